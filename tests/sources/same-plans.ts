// Runs plans of every shape in DuckDB and, in its own dialect, on a server.
import { expect, test } from 'vitest';
import { givesRows } from '../../cli/eval/compare.ts';
import { openLake } from '../../runtime/lake/lake.ts';
import { connectSource } from '../../runtime/lake/live/connecting.ts';
import { compile } from '../../runtime/planner/compile/index.ts';
import { EXAMPLES } from '../compiler/examples.ts';
import { aggregate, column, DATE, openShop, PRODUCT, plan, SALES, time } from '../compiler/shop.ts';
import { scratchFolder } from '../support/scratch.ts';

const PRICE = column('ventas.precio');
const elapsed = (unit) => ({ kind: 'elapsed', unit, from: DATE, to: { kind: 'literal', value: '2025-06-15' } });
const GRAINS = ['year', 'half', 'quarter', 'month', 'week', 'day', 'weekday', 'monthOfYear', 'dayOfMonth'];

/** Where engines have habits of their own. */
const HABITS = [
  plan('ventas', [aggregate('median', PRICE), aggregate('avg', column('ventas.cantidad'))]),
  plan('ventas', [PRODUCT, aggregate('median', PRICE, [{ kind: 'in', of: PRODUCT, values: ['Router'] }])], {
    groupBy: [PRODUCT],
  }),
  plan('ventas', [SALES], { where: [{ kind: 'text', of: PRODUCT, how: 'contains', text: 'TONER' }] }),
  plan(
    'ventas',
    ['hour', 'day', 'year'].map((unit) => aggregate('avg', elapsed(unit))),
  ),
  ...GRAINS.map((unit) => plan('ventas', [time(DATE, unit), SALES], { groupBy: [time(DATE, unit)] })),
];

const inSource = (value) =>
  JSON.parse(JSON.stringify(value).replace(/(?<="(table|from|name)":")(?=(ventas|clientes)")/g, 'remote.'));

export function testSamePlans(serve) {
  test('plans of every shape give the same rows as in the lake', { timeout: 900_000 }, async () => {
    const [shop, lake] = await Promise.all([openShop(), openLake(scratchFolder(), { querySeconds: 120 })]);
    const rowsOf = async (table) => (await shop.run(`FROM ${table}`)).rows;
    await connectSource(lake, { name: 'remote', ...(await serve('shop', shop.catalog, rowsOf)) });
    const catalog = inSource(shop.catalog);
    for (const table of catalog.tables) table.live = lake.catalog().tables[0].live;

    for (const asked of [...Object.values(EXAMPLES), ...HABITS]) {
      const expected = await shop.run(compile(asked, shop.catalog));
      const sql = compile(inSource(asked), catalog);
      const { rows } = await lake.query(sql).catch(({ message }) => ({ rows: [[message]] }));
      const isOrdered = /^ORDER BY/m.test(sql);
      expect
        .soft(givesRows(rows, expected.rows, isOrdered), `${sql}\n${JSON.stringify([rows, expected.rows])}`)
        .toBe(true);
    }
    await lake.close();
  });
}
