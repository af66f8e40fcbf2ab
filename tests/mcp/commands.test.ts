import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectToHub } from '../../runtime/host/client.ts';
import { csvFiles, SHOP } from '../lake/lakes.ts';
import { ventana } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';

const home = scratchFolder();
const hub = connectToHub(home);
beforeAll(() => hub.tool('import_data', { paths: csvFiles(SHOP) }));
afterAll(() => hub.close());
const run = (...args) => ventana(home, args);

test('`catalog` shows what is understood, and takes corrections', async () => {
  expect((await run('catalog')).stdout).toContain('Relation orders.customer_id → customers.customer_id (inferred)');
  await run('catalog', 'table', 'orders', '--synonyms', 'pedidos, ventas');
  await run('catalog', 'column', 'orders', 'price', '--unit', '€');
  await run('catalog', 'value', 'orders', 'product', 'teapot', 'tetera');
  await run('catalog', 'relation', 'orders', 'customer_id', 'customers', 'customer_id', '--remove');
  const orders = (await run('catalog', 'measure', 'orders', 'ticket', 'sum(amount) / count(*)', '--json')).json();
  expect(orders).toMatchObject({
    synonyms: ['pedidos', 'ventas'],
    measures: [{ name: 'ticket' }, { name: 'amount', unit: '€' }],
    valueSynonyms: [{ value: 'Teapot', word: 'tetera' }],
    relations: [],
  });
});

test('`catalog` defines a subset and the fiscal year', async () => {
  const subset = (...args) => run('catalog', 'subset', 'orders', 'towels', ...args);
  expect((await subset("product = 'Tea towel'", '--exclude')).stdout).toContain('left out unless a question names it');
  expect((await subset('--remove', '--json')).json().subsets).toBeUndefined();
  expect((await run('catalog', 'fiscal-year', 'abril', '--json')).json()).toEqual({ fiscal_year_start: 4 });
  expect((await run('catalog', 'fiscal-year', '13')).stderr).toContain('Give a month');
});

test('`saved` keeps a question, runs it with other values and forgets it', async () => {
  const sql = "SELECT count(*) FROM orders WHERE product IN ('Teapot') AND quantity > 0";
  const { id } = (await run('saved', 'add', 'Teapot orders', '--sql', sql, '--json')).json();
  expect((await run('saved')).stdout).toContain('product=Teapot  quantity_after=0');
  const values = ['product=Red mug', 'product=Blue mug', 'product=Teapot', 'quantity_after=1'];
  expect((await run('saved', 'run', id, ...values, '--json')).json().rows).toEqual([[20]]);
  await run('saved', 'remove', id);
  expect((await run('saved', '--json')).json()).toEqual([]);
});

test('`rights` hides columns one by one, and gives the table back whole', async () => {
  const rule = async (...args) => (await run('rights', ...args, '--json')).json().rights.tables.customers;
  expect(await rule('hide', 'bot', 'customers', 'name')).toEqual(['customer_id', 'city']);
  expect(await rule('show', 'bot', 'customers', 'name')).toBe(true);
  expect(await rule('hide', 'bot', 'customers', 'name', 'city', 'customer_id')).toBe(false);
});

test.each([
  [['catalog', 'show', 'nope'], 1, 'no table "nope"'],
  [['catalog', 'column', 'orders', 'price', '--role', 'king'], 2, 'Allowed choices'],
  [['saved', 'run', 'nope'], 1, 'no saved question'],
  [['rights', 'hide', 'bot', 'orders', 'nope'], 1, 'no column "nope"'],
])('%j fails with one line', async (args, exit, cause) => {
  const { code, stderr } = await run(...args);
  expect([code, stderr.trim().split('\n')]).toEqual([exit, [expect.stringContaining(cause)]]);
});
