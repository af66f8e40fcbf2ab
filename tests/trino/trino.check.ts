import { afterAll, expect, test, vi } from 'vitest';
import { readAddress } from '../../runtime/lake/live/address.ts';
import { openDriver } from '../../runtime/lake/live/driver.ts';
import { quoteName } from '../../runtime/lake/sql.ts';
import { publish } from '../sources/publish.ts';
import { testSamePlans } from '../sources/same-plans.ts';
import { testSameRows } from '../sources/same-rows.ts';
import { failure, hubAndServer, SHOP } from '../sources/support.ts';
import { PASSWORD } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { freePort } from '../support/servers.ts';
import { startTrino } from './cluster.ts';

const { hub, as, postgres, connect, rowsOf, ask } = await hubAndServer(SHOP);
const trino = await startTrino(scratchFolder(), postgres);
afterAll(trino.close);

async function toIceberg(schema, tables) {
  await trino.sql(`CREATE SCHEMA iceberg.${schema}`);
  for (const name of tables.map(quoteName)) {
    await trino.sql(`CREATE TABLE iceberg.${schema}.${name} AS SELECT * FROM staging.${schema}.${name}`);
  }
}

async function serve(schema, catalog, rowsIn) {
  await publish(postgres, schema, catalog, rowsIn);
  await toIceberg(
    schema,
    catalog.tables.map(({ name }) => name),
  );
  return { url: trino.url(schema), password: PASSWORD };
}

const ENDLESS = `SELECT count(*) FROM erp.orders, unnest(sequence(1, 10000)) AS a(i), unnest(sequence(1, 10000)) AS b(j),
  unnest(sequence(1, 10000)) AS many(k) WHERE i + j + k = id`;
const statesOfEndless = async () =>
  (
    await trino.sql(
      "SELECT state FROM system.runtime.queries WHERE source = 'ventana' AND query LIKE '%AS many%' ORDER BY created DESC",
    )
  ).flat();
const until = (state) =>
  vi.waitFor(async () => expect((await statesOfEndless())[0]).toBe(state), { timeout: 120_000, interval: 500 });

test('a wrong port, password or certificate is told', async () => {
  await toIceberg('public', ['customers', 'orders']);
  for (const [url, password, code] of [
    [`trino://ana@127.0.0.1:${await freePort()}/iceberg/public`, '', 'source_unreachable'],
    [trino.url('public'), 'wrong', 'source_password'],
    [trino.url('public'), '', 'password_needed'],
    [trino.url('public').replace(/\?.*/, '?sslmode=verify-full'), PASSWORD, 'source_certificate'],
    [trino.plainUrl('public'), PASSWORD, 'source_tls'],
    [trino.url('nothing'), PASSWORD, 'source_empty'],
  ]) {
    expect.soft(await failure(connect('erp', url, password)), url).toMatchObject({ code });
  }
});

test('its tables are asked in place, joined by the keys that their values show', async () => {
  await connect('erp', trino.url('public'));
  expect((await ask('Total amount by country')).rows).toEqual([
    ['Spain', 560],
    ['Sweden', 220],
  ]);
  const sql = 'SELECT id, 9007199254740993, amount FROM erp.orders ORDER BY id DESC';
  expect(await hub.tool('query', { sql, max_rows: 1, offset: 1 })).toMatchObject({
    rows: [[11, '9007199254740993', 110]],
    truncated: true,
  });
  expect(await hub.tool('copy_table', { table: 'erp.customers', as: 'kept' })).toEqual({ table: 'kept', rows: 3 });
  await hub.tool('drop_table', { table: 'kept' });
});

test('it is only read, and only as far as a client may', async () => {
  for (const sql of [
    'DELETE FROM erp.orders',
    'SELECT * FROM erp.orders, system.runtime.queries',
    'SELECT * FROM erp."orders$files"',
  ]) {
    expect((await failure(rowsOf(sql))).code).toMatch(/sql_refused|unknown_table/);
  }
  const driver = await openDriver({ name: 'erp', address: readAddress(trino.url('public')), password: PASSWORD });
  const write = driver.read('DELETE FROM iceberg.public.orders', { signal: new AbortController().signal, onRow() {} });
  await expect(write).rejects.toThrow(/read-only/);
  await driver.close();
  await hub.call('rights.set', { client: 'guest', rights: { others: false, tables: { 'erp.customers': ['name'] } } });
  expect(await rowsOf('SELECT * FROM erp.customers ORDER BY 1 LIMIT 1', as('guest'))).toEqual([['Ana Ruiz']]);
});

test('a big table is profiled from its statistics, and searched for what its sample lacks', async () => {
  await trino.sql('CREATE SCHEMA iceberg.big');
  await trino.sql(`CREATE TABLE iceberg.big.sales AS
    SELECT date_add('day', i, DATE '2023-01-01') AS date, 'Kettle' AS product, 2 AS quantity
    FROM unnest(sequence(0, 499)) AS a(i), unnest(sequence(1, 100)) AS b(j)`);
  await connect('big', trino.plainUrl('big'), '');
  const { rows, columns } = await hub.tool('describe_table', { table: 'big.sales' });
  expect([rows, columns[0].profile.max]).toEqual([50_000, '2024-05-14']);
  await trino.sql("INSERT INTO iceberg.big.sales VALUES (DATE '2024-01-01', 'Xilófono', 7)");
  expect((await ask('Total quantity of xilofono')).rows).toEqual([[7]]);
  await hub.tool('disconnect_source', { name: 'big' });
});

test('cancelling stops the query on the server', async () => {
  const controller = new AbortController();
  const ended = failure(hub.tool('query', { sql: ENDLESS }, { signal: controller.signal }));
  await until('RUNNING');
  controller.abort();
  expect(await ended).toMatchObject({ code: 'cancelled' });
  await until('FAILED');
});

test('a table that has changed is named', async () => {
  await trino.sql('ALTER TABLE iceberg.public.orders DROP COLUMN product');
  expect(await failure(rowsOf('SELECT product FROM erp.orders'))).toMatchObject({ code: 'source_changed' });
});

testSamePlans(serve);
// Trino has only lower-case names, and no keys.
testSameRows(['garden-webshop'], serve, { lowerCase: true });

test('a server that has gone is told', async () => {
  await trino.close();
  expect((await failure(rowsOf('SELECT 1 FROM erp.orders'))).code).toMatch(/source_unreachable|source_lost/);
});
