import { beforeAll, describe, expect, test } from 'vitest';
import { compile, duckdb } from '../../runtime/planner/compile/index.ts';
import { by, COUNTRY, EXAMPLES, MONTH } from './examples.ts';
import {
  aggregate,
  BUYER,
  catalogOf,
  column,
  DATE,
  down,
  during,
  entity,
  inYear,
  is,
  largest,
  not,
  openDatabase,
  openShop,
  PRODUCT,
  plan,
  profiled,
  REVENUE,
  SALES,
  time,
  UNITS,
} from './shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop();
});

const rowsOf = async (asked, dialect = duckdb) => (await shop.run(compile(asked, shop.catalog, dialect, 'es'))).rows;

test('a plain question gives the SQL that an analyst would write', () => {
  expect(compile(by(COUNTRY, REVENUE, { where: [inYear(2024)] }), shop.catalog, duckdb, 'es')).toBe(
    `SELECT clientes.país, sum(ventas.cantidad * ventas.precio) AS importe
FROM ventas
LEFT JOIN clientes ON clientes.id = ventas.cliente_id
WHERE ventas.fecha BETWEEN DATE '2024-01-01' AND DATE '2024-12-31'
GROUP BY clientes.país
ORDER BY importe DESC, país`,
  );
});

test("a customer's credit is not multiplied by their sales", async () => {
  const country = column('clientes.país');
  const figures = [
    aggregate('sum', column('clientes.crédito')),
    aggregate('sum', column('ventas.cantidad', down(BUYER))),
  ];
  expect(await rowsOf(plan('clientes', [country, ...figures], { groupBy: [country] }))).toEqual([
    ['España', 900, 7],
    [null, 400, 4],
    ['México', 200, 16],
  ]);
});

test('those not from Spain include those with no country', async () => {
  const others = plan('clientes', [entity('clientes')], { where: [not(is(column('clientes.país'), 'España'))] });
  expect((await rowsOf(others)).flat().sort()).toEqual(['Eva', "Luis O'Hara"]);
});

test('growth reads the period before, even outside the one asked for, and skips no gap', async () => {
  const growth = { kind: 'growth', as: 'difference', of: UNITS, over: 'previous' };
  expect(await rowsOf(by(MONTH, growth, { where: [inYear(2024)] }))).toEqual([
    ['2024-01', 11],
    ['2024-03', null],
    ['2024-12', null],
  ]);
});

test('a share is of all groups, not of those that are shown', async () => {
  const share = { kind: 'share', of: SALES };
  expect(await rowsOf(by(PRODUCT, share, { order: largest(share), limit: { count: 1 } }))).toEqual([['Router', 50]]);
});

test('a pattern ignores accents, and its wildcards are plain text', async () => {
  const containing = (text) =>
    plan('ventas', [SALES], { where: [{ kind: 'text', of: PRODUCT, how: 'contains', text }] });
  expect([await rowsOf(containing('TONE')), await rowsOf(containing('%'))]).toEqual([[[2]], [[0]]]);
});

test.each(['best', 'second', 'top two', 'tie', 'best of each'])(
  '"%s" is the same on an engine with no QUALIFY',
  async (name) => {
    const plain = { ...duckdb, qualify: false };
    expect(compile(EXAMPLES[name], shop.catalog, plain)).not.toContain('QUALIFY');
    expect(await rowsOf(EXAMPLES[name], plain)).toEqual(await rowsOf(EXAMPLES[name]));
  },
);

test.each([
  ['an operator', { where: [{ kind: 'compare', op: '= 1; DROP TABLE ventas; --', left: DATE, right: DATE }] }],
  ['a limit', { limit: { count: '1; DROP TABLE ventas' } }],
  ['a function', { select: [aggregate('version() || sum', column('ventas.cantidad'))] }],
  ['a unit of time', { select: [time(DATE, "month', fecha) --")] }],
])('a plan that comes back with SQL for %s is refused', (_, tampered) => {
  expect(() => compile({ ...plan('ventas', [PRODUCT]), ...tampered }, shop.catalog)).toThrow('cannot be computed');
});

test('a plan about a column that has gone says so', () => {
  expect(() => compile(plan('ventas', [column('ventas.color')]), shop.catalog)).toThrow(
    '"color" is no longer in the data',
  );
});

describe('time that is not held as a date', () => {
  async function ledger(values) {
    const database = await openDatabase(`CREATE TABLE t AS SELECT unnest([${values}]) AS held, unnest([1, 2, 4]) AS n`);
    const catalog = catalogOf([await profiled(database, 't', { columns: { held: { role: 'time' } } })]);
    return async (period) => {
      const asked = plan('t', [aggregate('sum', column('t.n'))], { where: [during(column('t.held'), period)] });
      return (await database.run(compile(asked, catalog))).rows[0][0];
    };
  }
  const MARCH = { from: '2024-03-01', to: '2024-03-31', grain: 'month' };

  test.each([
    "TIMESTAMP '2024-02-29 23:59:59', TIMESTAMP '2024-03-31 23:59:59', TIMESTAMP '2024-04-01 00:00:00'",
    "'2024-02-29', '2024-03-15', '2024-04-01'",
    '202402, 202403, 202303',
    "'2024-02', '2024-03', '2023-03'",
    "'Febrero de 2024', 'Marzo de 2024', 'Marzo de 2023'",
  ])('finds March among %s', async (values) => expect(await (await ledger(values))(MARCH)).toBe(2));

  test('a column of years cannot say what happened in March', async () => {
    await expect((await ledger('2022, 2023, 2024'))(MARCH)).rejects.toThrow('does not hold time in enough detail');
  });
});
