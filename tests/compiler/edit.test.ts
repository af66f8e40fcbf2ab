import { beforeAll, describe, expect, test } from 'vitest';
import { editPlan } from '../../runtime/planner/edit/index.ts';
import { prepare } from '../../runtime/planner/explain/index.ts';
import { by, COUNTRY, CUSTOMER, EXAMPLES, MONTH } from './examples.ts';
import { column, compare, DATE, is, openShop, PRODUCT, plan, profiled, SALES, time, UNITS } from './shop.ts';

let shop;
let setting;
beforeAll(async () => {
  shop = await openShop();
  setting = { catalog: shop.catalog, lang: 'es', today: '2025-06-18' };
});

const rowsOf = async (asked) => (await shop.run(prepare(asked, setting).sql)).rows;
const chipOf = (asked, kind) => prepare(asked, setting).chips.find((chip) => chip.kind === kind);
const removing = (asked, kind) => editPlan(asked, { action: 'remove', chip: chipOf(asked, kind).id }, setting);
const replacing = (asked, kind, words, matches) =>
  editPlan(asked, { action: 'replace', chip: chipOf(asked, kind).id, words }, setting, matches);
const behind = (asked, row) => rowsOf(editPlan(asked, { action: 'drill', row }, setting));

test('a reading comes apart into chips', () => {
  expect(prepare(EXAMPLES.best, setting).chips).toMatchObject([
    { kind: 'measure', label: 'Importe total', removable: false, choices: expect.arrayContaining(['cantidad total']) },
    { kind: 'grouping', label: 'Por producto', removable: true, choices: expect.arrayContaining(['cliente', 'mes']) },
    { kind: 'period', label: '2024', removable: true, choices: expect.arrayContaining(['2023', 'mayo de 2025']) },
    {
      kind: 'ranking',
      label: 'El mayor',
      choices: expect.arrayContaining(['3', 'de menor a mayor']),
    },
  ]);
});

test.each(Object.keys(EXAMPLES))(
  'every change that the chips of "%s" offer gives a query that runs',
  { timeout: 60_000 },
  async (name) => {
    const asked = EXAMPLES[name];
    const { chips, sql } = prepare(asked, setting);
    const edits = chips.flatMap(({ id: chip, removable, choices }) => [
      ...(removable ? [{ action: 'remove', chip }] : []),
      ...choices.map((words) => ({ action: 'replace', chip, words })),
    ]);
    for (const edit of edits) {
      const changed = prepare(editPlan(asked, edit, setting), setting).sql;
      expect(changed, JSON.stringify(edit)).not.toBe(sql);
      await shop.run(changed);
    }
  },
);

describe('removing', () => {
  test('a period counts every date', async () => {
    expect(await rowsOf(removing(EXAMPLES.best, 'period'))).toEqual([['Router', 17_700]]);
  });

  test('the grouping of a ranking leaves the total', async () => {
    expect(await rowsOf(removing(EXAMPLES.best, 'grouping'))).toEqual([[3726]]);
  });

  test('the only figure is refused', () => {
    expect(() => removing(EXAMPLES.total, 'measure')).toThrow('nothing is left to ask');
  });
});

describe('replacing', () => {
  test('the figure of a ranking ranks by the new one', async () => {
    expect(await rowsOf(replacing(EXAMPLES.best, 'measure', 'Cantidad total'))).toEqual([
      ['Cable', 10],
      ['Tóner', 10],
    ]);
  });

  test('a period takes typed words', async () => {
    expect(await rowsOf(replacing(EXAMPLES.total, 'period', 'del 1 al 20 de enero de 2024'))).toEqual([[2025]]);
  });

  test('words that are only partly understood change nothing', () => {
    expect(() => replacing(EXAMPLES.total, 'period', '2024 sin domingos')).toThrow(
      'cannot be changed to “2024 sin domingos”',
    );
  });

  test('a value takes the one that the lake found for the words', async () => {
    const match = {
      table: 'ventas',
      column: 'producto',
      phrase: 'cables',
      value: 'Cable',
      how: 'words',
      score: 1,
      matches: 1,
    };
    expect(await rowsOf(replacing(EXAMPLES['total of a value'], 'filter', 'cables', [match]))).toEqual([[10]]);
  });

  test('a threshold takes a number', async () => {
    const dear = plan('ventas', [SALES], { where: [compare(column('ventas.precio'), '>', 10)] });
    expect(await rowsOf(replacing(dear, 'filter', 'mil cien'))).toEqual([[2]]);
  });

  test('a comparison takes two other periods', async () => {
    expect(await rowsOf(replacing(EXAMPLES['two years'], 'comparison', '2023 vs marzo de 2024'))).toEqual([
      ['2023', 1000],
      ['2024-03', 1401],
    ]);
  });
});

describe('the rows behind a row add up to its figure', () => {
  const sides = { kind: 'sides', sides: [[is(PRODUCT, 'Cable')], [is(COUNTRY, 'España')]] };
  const times = ['year', 'half', 'quarter', 'week', 'day', 'weekday', 'monthOfYear', 'dayOfMonth'].map((unit) => [
    unit,
    time(DATE, unit),
  ]);
  test.each([
    ['value', PRODUCT],
    ['entity', CUSTOMER],
    ['joined column', COUNTRY],
    ['side', sides],
    ['month', MONTH],
    ...times,
  ])('by %s', async (_, key) => {
    const rows = await rowsOf(by(key, UNITS));
    expect(rows.length).toBeGreaterThan(1);
    for (const row of rows) {
      const sales = await behind(by(key, UNITS), row);
      expect(sales.reduce((total, sale) => total + sale[3], 0)).toBe(row[1]);
    }
  });

  test('with namesakes kept apart', async () => {
    const twins = await openShop();
    await twins.run("UPDATE clientes SET nombre = 'Ana' WHERE id = 2");
    twins.catalog.tables[0] = await profiled(twins, 'clientes', { key: ['id'], label: ['nombre'] });
    const theirs = { ...setting, catalog: twins.catalog };
    const drilled = editPlan(by(CUSTOMER, UNITS), { action: 'drill', row: ['Ana', 16] }, theirs);
    expect((await twins.run(prepare(drilled, theirs).sql)).rows.map((sale) => sale[1])).toEqual([2, 2]);
  });

  test('and a count of groups stands for those groups', async () => {
    expect(await behind(EXAMPLES['groups over a total'], [1])).toEqual([['Ana', 3]]);
  });

  test('and a share stands for its part', async () => {
    expect((await behind(EXAMPLES['share of a part'], [85.9])).map((sale) => sale[2])).toEqual(['Router', 'Router']);
  });
});
