// What words are linked to, whichever reading the ranker then prefers.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openLake } from '../../runtime/lake/lake.ts';
import { importData } from '../../runtime/lake/transfers.ts';
import { phrasesToLookUp } from '../../runtime/planner/link/values/lookups.ts';
import { linksOf } from '../../runtime/planner/read.ts';
import { buildTables } from '../../training/corpus/cases.ts';
import { scratchFolder } from '../support/scratch.ts';

const DATA = `
  CREATE TABLE students AS SELECT i AS student_id, 'Name' || i AS FName, 'Surname' || i AS LName, ['F', 'M'][1 + i % 2] AS sex,
    ['ES', 'DE', 'PT'][1 + i % 3] AS country, ['TX', 'OR'][1 + i // 5 % 2] AS state, i % 3 = 0 AS insured
    FROM range(1, 21) t(i);
  CREATE TABLE games AS SELECT i AS game_id, 'Title ' || i AS GName, 2000 + i % 9 AS year FROM range(1, 21) t(i);
  CREATE TABLE stock AS SELECT i AS id,
    CASE WHEN i <= 150 THEN 'Teclado K' || i WHEN i <= 153 THEN 'Zapatillas Z' || i ELSE 'Armario A' || i END AS producto,
    ['CANC', 'PEND'][1 + i % 2] AS estado, ['Ana', 'Luis'][1 + i % 2] AS COMERC, 1.5 + i % 7 AS precio_kilo, 2 + i % 9 AS kilos
    FROM range(1, 301) t(i);`;

let lake;
beforeAll(async () => {
  const folder = scratchFolder();
  const { files, instance } = await buildTables(DATA, folder, 'mixed');
  instance.closeSync();
  lake = await openLake(join(folder, 'home'));
  await importData(lake, { paths: files.map((file) => join(folder, file)), mode: 'create', options: {} });
});
afterAll(() => lake.close());

/** The ways to take just these words of a question, strongest first. */
async function waysOf(words, question) {
  const catalog = lake.catalog();
  const values = await lake.matchValues(phrasesToLookUp(question, catalog));
  const { links, sentence } = linksOf({ question, catalog, values, today: '2025-06-15' });
  const own = links.filter(({ mention }) => sentence.textOf(mention) === words);
  return own.sort((a, b) => b.strength - a.strength).map(({ mention }) => mention);
}
const first = async (kind, words, question) => (await waysOf(words, question)).find((way) => way.kind === kind);

describe('headers', () => {
  test.each([
    ['last names', 'last names of the students', 'LName'],
    ['game name', 'show each game name', 'GName'],
    ['sales rep', 'kilos by sales rep', 'COMERC'],
  ])('"%s" in "%s" is %s', async (words, question, column) => {
    expect((await first('thing', words, question)).term.column.name).toBe(column);
  });

  test('a price per kilo is not a weight', async () => {
    const things = (await waysOf('heaviest', 'the heaviest product')).filter(({ kind }) => kind === 'thing');
    expect(things.map(({ term }) => term.column.name)).toEqual(['kilos']);
  });

  test('a prefix denies a flag', async () => {
    const { term } = await first('thing', 'uninsured', 'how many uninsured students');
    expect(term.holds).toMatchObject({ kind: 'not', of: { of: { column: 'insured' }, values: [true] } });
  });

  test('a noun in the feminine leaves the men out', async () => {
    const given = async (noun) => (await first('thing', noun, `¿cuántas ${noun} hay?`)).term.given;
    expect(await given('alumnas')).toMatchObject({ of: { column: 'sex' }, values: ['F'] });
    expect(await given('estudiantes')).toBeUndefined();
  });

  test('data that has only years has no quarters', async () => {
    expect(await first('thing', 'quarter', 'games by quarter')).toBeUndefined();
  });
});

describe('values', () => {
  test.each([
    ['Alemania', 'estudiantes de Alemania', 'DE'],
    ['Portuguese', 'how many Portuguese students', 'PT'],
    ['Oregon', 'students in Oregon', 'OR'],
    ['cancelled', 'cancelled kilos', 'CANC'],
  ])('"%s" in "%s" is the code %s', async (words, question, code) => {
    expect((await first('value', words, question)).condition.values).toEqual([code]);
  });

  test('a rare value is found from the other language', async () => {
    const { condition } = await first('value', 'sneakers', 'kilos of sneakers');
    expect(condition.values).toEqual(['Zapatillas Z151', 'Zapatillas Z152', 'Zapatillas Z153']);
  });

  test.each(['keyboards', 'teclados'])('"%s" takes in the whole of a large family', async (word) => {
    const { condition } = await first('value', word, `kilos: ${word}`);
    expect(condition).toMatchObject({ kind: 'text', how: 'contains', text: 'teclado' });
  });
});

describe('words that the data lacks', () => {
  test.each([
    ['insecticida', 'kilos de insecticida'],
    ['recibos', 'kilos de los recibos'],
    ['suppliers', 'top 10 suppliers by kilos'],
    ['discounted', 'discounted products'],
    ['financiados', 'productos financiados'],
    ['juan', 'kilos de juan'],
    ['refurbished', 'refurbished products'],
    ['helmets', 'we sold helmets and more'],
  ])('"%s" cannot be left out of "%s"', async (word, question) => {
    expect(await first('passed', word, question)).toMatchObject({ binds: true });
  });

  test.each([
    ['incurred', 'kilos that we incurred'],
    ['venían', 'kilos que venían'],
    ['honestly', 'honestly, how many games'],
  ])('"%s" is harmless in "%s"', async (word, question) => {
    expect(await first('passed', word, question)).toMatchObject({
      binds: false,
      as: expect.stringMatching(/light|filler/),
    });
  });
});

describe('operations', () => {
  test('a word of an idiom is no operation by itself', async () => {
    expect(await first('cue', 'mayor', 'kilos de mayor a menor')).toBeUndefined();
    expect(await first('cue', 'mayor', 'el de mayor precio')).toMatchObject({ cue: 'more' });
  });

  test('the future tense asks for a forecast, and a journey does not', async () => {
    expect(await first('cue', 'pagaremos', '¿cuánto pagaremos?')).toMatchObject({ cue: 'forecast' });
    expect(await first('cue', 'going to', 'students going to Oregon')).toBeUndefined();
  });
});
