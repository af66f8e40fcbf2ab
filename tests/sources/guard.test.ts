// The server's user may do anything, so all that is refused here is refused by Ventana.
import { expect, test } from 'vitest';
import { readAddress } from '../../runtime/lake/live/address.ts';
import { openDriver } from '../../runtime/lake/live/driver.ts';
import { PASSWORD } from '../support/postgres.ts';
import { failure, hubAndServer, SHOP } from './support.ts';

const { hub, as, postgres, connect, rowsOf } = await hubAndServer(`${SHOP}
  CREATE TABLE bonuses AS SELECT 1 AS customer_id, 'Zanzibar' AS trip;
  CREATE SEQUENCE tickets;
  CREATE FUNCTION wipe() RETURNS integer LANGUAGE sql AS 'DELETE FROM public.orders RETURNING 1';`);
await connect();
await hub.call('rights.set', {
  client: 'guest',
  rights: { others: true, tables: { 'erp.bonuses': false, 'erp.customers': ['id', 'name'] } },
});
const guest = as('guest');

test.each([
  ['SELECT count(*) FROM erp.orders;', 12],
  ['SELECT count(*) FROM "erp.orders" -- as the window names it', 12],
  ["SELECT /* ñ */ 'ñandú' || count(orders.id) FROM ERP . /* here */ orders", 'ñandú12'],
  ['WITH big(n) AS (SELECT id FROM erp.orders WHERE amount > 100) SELECT max(b.m) FROM big AS b(m)', 12],
  ["SELECT count(*) FROM erp.orders o JOIN erp.customers c ON c.id = o.customer_id WHERE c.name ILIKE 'ana%'", 4],
  ['SELECT extract(year FROM min(date))::int FROM erp.orders', 2024],
  [String.raw`SELECT 'erp.orders; a\' FROM erp.orders LIMIT 1`, 'erp.orders; a\\'],
])('%s runs, for the owner and for a client', async (sql, value) => {
  expect([await rowsOf(sql), await rowsOf(sql, guest)]).toEqual([[[value]], [[value]]]);
});

test.each([
  'DELETE FROM erp.orders',
  'SELECT 1 FROM erp.orders; DROP TABLE erp.orders',
  'WITH gone AS (DELETE FROM erp.orders RETURNING *) SELECT * FROM gone',
  'SELECT * INTO copied FROM erp.orders',
  'SELECT * FROM erp.orders FOR UPDATE',
  'SELECT wipe() FROM erp.orders',
  'SELECT public.wipe() FROM erp.orders',
  'SELECT "wipe"() FROM erp.orders AS wipe(a)',
  'SELECT wipe() FROM erp.orders AS wipe(a)',
  "SELECT nextval('public.tickets') FROM erp.orders",
  "SELECT pg_read_file('PG_VERSION') FROM erp.orders",
  "SELECT ('PG_VERSION'::text).pg_read_file FROM erp.orders",
  "SELECT f.pg_read_file FROM erp.orders, unnest(ARRAY['PG_VERSION']) f",
  "SELECT lo_import('PG_VERSION') FROM erp.orders",
  "SELECT query_to_xml('TABLE public.bonuses', true, true, '') FROM erp.orders",
  "SELECT set_config('transaction_read_only', 'off', true) FROM erp.orders",
  'SELECT 1 FROM erp.orders WINDOW unused AS (ORDER BY (SELECT trip::int FROM public.bonuses))',
  "SELECT 'public.bonuses'::regclass FROM erp.orders",
  'SELECT NULL::public.bonuses FROM erp.orders',
  'SELECT * FROM erp.orders, public.bonuses',
  'SELECT * FROM erp.orders, pg_authid',
  'SELECT * FROM erp.orders, pg_catalog.pg_authid',
  'WITH "PG_AUTHID" AS (SELECT 1) SELECT * FROM erp.orders, pg_authid',
  'WITH "BONUSES" AS (SELECT 1) SELECT * FROM erp.orders, bonuses',
  String.raw`SELECT E'\'', 1 FROM erp.orders`,
  'SELECT $$x$$ FROM erp.orders',
])('%s is refused', async (sql) => {
  const { code, message } = await failure(rowsOf(sql));
  expect(code).toMatch(/^(sql_refused|sql_error|unknown_table)$/);
  expect(message).not.toMatch(/Zanzibar|read-only transaction/);
  expect(await postgres.sql('SELECT count(*)::int FROM orders')).toEqual([[12]]);
});

test('a write that got past the guard would meet a read-only transaction, and a second statement an error', async () => {
  const driver = await openDriver({ name: 'erp', address: readAddress(postgres.url()), password: PASSWORD });
  const read = (sql) => driver.read(sql, { signal: new AbortController().signal, onRow() {} });
  await expect(read('SELECT public.wipe()')).rejects.toThrow(/read-only transaction/);
  await expect(read('COMMIT; DELETE FROM public.orders')).rejects.toThrow(/multiple commands/);
  await driver.close();
});

test.each([
  ['query', { sql: 'SELECT * FROM erp.customers' }],
  ['query', { sql: 'SELECT c, c::text FROM erp.customers c' }],
  ['query', { sql: 'SELECT d FROM erp.customers AS c(a, b, c, d)' }],
  ['query', { sql: 'SELECT credit_limi FROM erp.customers' }],
  ['query', { sql: 'SELECT * FROM erp.nothing' }],
  ['list_tables', {}],
  ['describe_table', { table: 'erp.customers' }],
  ['search_values', { text: 'sweden' }],
  ['search_values', { text: 'zanzibar' }],
])('%s %j tells a client nothing that is hidden from it', async (tool, args) => {
  const secrets = /credit_limit|71234|Sweden|bonuses|Zanzibar/;
  const heard = async (asker) => JSON.stringify(await failure(asker.tool(tool, args)));
  expect(await heard(hub)).toMatch(secrets);
  expect(await heard(guest)).not.toMatch(secrets);
});

test('a client cannot filter on a hidden column, read a hidden table, or manage sources', async () => {
  await expect(rowsOf("SELECT id FROM erp.customers WHERE country = 'Spain'", guest)).rejects.toThrow(/does not exist/);
  expect(await failure(rowsOf('SELECT * FROM erp.bonuses', guest))).toMatchObject({ code: 'unknown_table' });
  expect(await failure(guest.tool('list_sources', {}))).toMatchObject({ code: 'forbidden' });
  expect(await failure(guest.tool('copy_table', { table: 'erp.bonuses' }))).toMatchObject({ code: 'forbidden' });
  const question = 'How many customers are there in Spain?';
  expect((await hub.ask({ question, engine: 'planner' })).rows).toEqual([[2]]);
  expect((await guest.ask({ question, engine: 'planner' })).status).toBe('declined');
});
