// What the planner does with a trained reader's opinions. Each test alters the shipped reader's, to say what it needs.
import { afterAll, expect, test } from 'vitest';
import { compile } from '../../runtime/planner/compile/index.ts';
import { phrasesToLookUp, readQuestion } from '../../runtime/planner/index.ts';
import { reader } from '../support/reader.ts';
import { lakeOf } from './readings.ts';

const lake = await lakeOf(`CREATE TABLE sales AS SELECT DATE '2024-01-01' + i::INT AS date,
  ['Kettle', 'Toaster', 'Blender'][1 + i % 3] AS product, ['North', 'South'][1 + i % 2] AS region,
  1 + i % 4 AS quantity, 20.5 + i % 7 AS price FROM range(300) t(i)`);
afterAll(() => lake.close());

async function ask(question, given) {
  const catalog = lake.catalog();
  const values = await lake.matchValues(phrasesToLookUp(question, catalog));
  return readQuestion({ question, catalog, values, today: '2025-06-15', reader: given });
}

/** Reads the question with another word in the place of one, and so has that word's opinion of it. */
const taking = (word, other) => (input) =>
  reader({
    ...input,
    question: { ...input.question, words: input.question.words.map((one) => (one === word ? other : one)) },
  });

const believing = (word, beliefs) => (input) => {
  const { whole, words } = reader(input);
  return { whole, words: words.map((own, at) => (input.question.words[at] === word ? { ...own, ...beliefs } : own)) };
};

test('a word that the lexicon lacks is linked to the column that the reader points to', async () => {
  const question = 'total quantity by blorp';
  expect(await ask(question)).toMatchObject({ kind: 'decline', reason: { words: ['blorp'] } });
  const outcome = await ask(question, taking('blorp', 'region'));
  const plan = outcome.plan ?? outcome.memory.offered[0];
  expect(compile(plan, lake.catalog())).toContain('GROUP BY region');
});

test('a word that the reader takes for idle is left out, and the answer says so', async () => {
  const question = 'total blorp revenue in 2024';
  expect(await ask(question)).toMatchObject({ kind: 'decline', reason: { words: ['blorp'] } });
  expect(await ask(question, taking('blorp', 'overall'))).toMatchObject({
    kind: 'plan',
    warnings: [{ code: 'words_not_applied', message: expect.stringContaining('blorp') }],
  });
});

test('a word that the reader takes for something that the data lacks is declined', async () => {
  const wary = believing('blorp', { points: { missing: 0.9, nothing: 0.1 } });
  expect(await ask('total blorp revenue in 2024', wary)).toMatchObject({
    kind: 'decline',
    reason: { words: ['blorp'] },
  });
});

test('no opinion excuses a negation', async () => {
  const idle = { kind: { idle: 1 }, points: { nothing: 1 } };
  const { plan } = await ask('revenue not from the North', believing('not', idle));
  expect(plan === undefined || /<>|NOT|DISTINCT FROM/.test(compile(plan, lake.catalog()))).toBe(true);
});

test('where the reader makes another question of the words, they are not answered', async () => {
  const question = 'total revenue by region';
  expect(await ask(question, reader)).toMatchObject({ kind: 'plan' });
  const words = ['products', 'never', 'sold', 'yet'];
  const otherwise = (input) => reader({ ...input, question: { words, hints: words.map(() => '') } });
  expect((await ask(question, otherwise)).kind).not.toBe('plan');
});
