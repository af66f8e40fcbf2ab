import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importData, refreshTable } from '../../runtime/lake/transfers.ts';
import { scratchFolder } from '../support/scratch.ts';
import { add, csvFiles, lakeAt, lakeWith, relationsIn, SHOP } from './lakes.ts';

const orders = { table: 'orders' };
const measure = (definition, name = 'm') => ({ target: 'measure', ...orders, name, definition });
const relation = (from, to) => ({
  target: 'relation',
  from: { ...orders, columns: [from] },
  to: { table: 'customers', columns: [to] },
});

test("the user's edits survive a refresh and a restart", async () => {
  const home = scratchFolder();
  const lake = await lakeAt(home);
  const paths = csvFiles(SHOP);
  await importData(lake, { paths, mode: 'create', options: {} });
  await lake.edit({ target: 'table', table: 'ORDERS', synonyms: ['pedidos'] });
  await lake.edit({ target: 'table', ...orders, description: 'Web only' });
  await lake.edit({ target: 'column', ...orders, column: 'Price', unit: '€' });
  await lake.edit({ target: 'value', ...orders, column: 'product', value: 'teapot', word: 'tetera' });
  await lake.edit(measure('sum(amount) / count(*)', 'ticket'));
  await lake.edit({ ...relation('customer_id', 'customer_id'), remove: true });

  writeFileSync(paths[1], `${SHOP.orders}41,2024-03-01,1,Teapot,1,20.25\n`);
  await refreshTable(lake, 'orders');
  await lake.close();

  const { tables, measures, valueSynonyms, relations } = (await lakeAt(home)).catalog();
  expect(tables[1]).toMatchObject({ rows: 41, synonyms: ['pedidos'], description: 'Web only' });
  expect(measures).toMatchObject([
    { name: 'ticket', origin: 'user' },
    { name: 'amount', unit: '€' },
  ]);
  expect(valueSynonyms).toEqual([{ ...orders, column: 'product', value: 'Teapot', word: 'tetera' }]);
  expect(relations).toEqual([]);
});

test('a measure whose column goes away waits for it to come back', async () => {
  const lake = await lakeWith(SHOP);
  await lake.edit(measure('price * 1.21', 'with tax'));
  await add(lake, { orders: SHOP.orders.replace('price', 'weight') }, 'replace');
  expect(lake.catalog().measures).toEqual([]);
  await add(lake, { orders: SHOP.orders }, 'replace');
  expect(lake.catalog().measures[0].name).toBe('with tax');
});

test('correcting a role changes what is derived from it', async () => {
  const lake = await lakeWith(SHOP);
  const { version } = lake.catalog();
  await lake.edit({ target: 'column', ...orders, column: 'quantity', role: 'category' });
  expect(lake.catalog().measures).toEqual([]);
  expect(lake.catalog().version).not.toBe(version);
});

test('the amount that the user chooses is the only one', async () => {
  const lake = await lakeWith(SHOP);
  await lake.edit({ ...measure('quantity * price / 1.21', 'net'), meaning: 'amount' });
  expect(lake.catalog().measures.map(({ name, meaning }) => [name, meaning])).toEqual([
    ['net', 'amount'],
    ['amount', undefined],
  ]);
});

test('the user can state a relation that no name hints at', async () => {
  const lake = await lakeWith({ ...SHOP, orders: SHOP.orders.replace('customer_id', 'who') });
  await lake.edit(relation('who', 'customer_id'));
  expect(relationsIn(lake)).toEqual(['orders.who -> customers.customer_id']);
});

test('a definition becomes a formula, and may use a table that its own points to', async () => {
  const lake = await lakeWith(SHOP);
  await lake.edit(measure("sum(quantity) FILTER (city = 'Lund')"));
  expect(lake.catalog().measures[0].formula).toEqual({
    kind: 'aggregate',
    fn: 'sum',
    of: { kind: 'column', ...orders, column: 'quantity' },
    where: {
      kind: 'compare',
      op: '=',
      left: { kind: 'column', table: 'customers', column: 'city' },
      right: { kind: 'literal', value: 'Lund' },
    },
  });
});

test('an edit that cannot hold is refused with its cause, and changes nothing', async () => {
  const lake = await lakeWith(SHOP);
  const before = lake.catalog();
  for (const [edit, cause] of [
    [measure('prise * 2'), /no column "prise"/],
    [measure('product * 2'), /product is not a number/],
    [measure('sum(price) * quantity'), /mixes totals/],
    [measure('sum(avg(price))'), /aggregate inside another/],
    [measure('random()'), /uses random\(\)/],
    [measure('(SELECT 1)'), /uses subquery/],
    [measure('1) FROM orders WHERE (true'), /one expression/],
    [measure('m + 1'), /uses itself/],
    [measure('1', 'price'), /name that no column/],
    [{ target: 'table', ...orders, date: 'product' }, /holds no dates/],
    [{ target: 'column', ...orders, column: 'product', role: 'measure' }, /no numbers/],
    [{ target: 'column', ...orders, column: 'product', role: 'key' }, /repeated values/],
    [{ target: 'value', ...orders, column: 'product', value: 'Kettle', word: 'k' }, /No row has "Kettle"/],
    [relation('product', 'city'), /repeated values/],
    [relation('product', 'customer_id'), /text and number/],
  ]) {
    await expect(lake.edit(edit)).rejects.toThrow(cause);
  }
  expect(lake.catalog()).toBe(before);
});
