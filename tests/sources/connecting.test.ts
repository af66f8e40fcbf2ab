import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { withoutPassword } from '../../runtime/contracts/sources.ts';
import { openLake } from '../../runtime/lake/lake.ts';
import { readAddress } from '../../runtime/lake/live/address.ts';
import { connectSource } from '../../runtime/lake/live/connecting.ts';
import { PASSWORD } from '../support/postgres.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { freePort } from '../support/servers.ts';
import { failure, hubAndServer, SHOP } from './support.ts';

const { hub, home, postgres, connect, rowsOf, ask } = await hubAndServer(SHOP);
const tableNames = async () => (await hub.tool('list_tables', {})).tables.map(({ name }) => name);
const ENDLESS = 'SELECT count(*) FROM (SELECT generate_series(1, 1000000000) FROM erp.orders) AS many';
const running = async () =>
  (
    await postgres.sql(
      "SELECT pid FROM pg_stat_activity WHERE state = 'active' AND query LIKE '%AS many%' AND application_name = 'ventana'",
    )
  ).flat();
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 100 });
const untilRunning = () => until(async () => expect(await running()).not.toEqual([]));
const untilStopped = () => until(async () => expect(await running()).toEqual([]));

test('a source that cannot be connected says why, and leaves everything as it was', async () => {
  const trusting = `sslrootcert=${postgres.certificate}`;
  for (const [url, password, code, words] of [
    [`postgresql://ana@127.0.0.1:${await freePort()}/postgres`, PASSWORD, 'source_unreachable', 'nothing is listening'],
    [postgres.url(), 'wrong', 'source_password', 'user and password'],
    [postgres.url(), '', 'password_needed', 'asks for a password'],
    [postgres.url('sslmode=verify-full', 'localhost'), PASSWORD, 'source_certificate', 'no known authority'],
    [postgres.url(trusting), PASSWORD, 'source_certificate', 'another host name'],
    [postgres.url('sslrootcert=/no/such.pem'), PASSWORD, 'invalid_url', 'sslrootcert'],
    [postgres.url().replace(/postgres$/, 'other'), PASSWORD, 'source_refused', '"other" does not exist'],
    [postgres.url('schema=empty'), PASSWORD, 'source_empty', 'no table'],
    ['mysql://ana@127.0.0.1/shop', PASSWORD, 'invalid_url', 'postgresql://user@host'],
  ]) {
    expect(await failure(connect('erp', url, password)), url).toEqual({
      code,
      message: expect.stringContaining(words),
    });
  }
  expect(await failure(connect('my erp'))).toMatchObject({ code: 'invalid_name' });
  expect(await tableNames()).toEqual(['ventas']);
  expect(readdirSync(home)).not.toContain('passwords');
});

test('its tables join the catalog with their keys, over TLS, and the sample goes', async () => {
  await connect('erp', postgres.url(`sslrootcert=${postgres.certificate}`, 'localhost'));
  expect(await tableNames()).toEqual(['erp.customers', 'erp.orders']);
  expect(await hub.tool('describe_table', { table: 'erp.orders' })).toMatchObject({
    rows: 12,
    key: ['id'],
    date: 'date',
    relations: [{ to: { table: 'erp.customers', columns: ['id'] }, origin: 'declared' }],
  });
  expect((await ask('Total amount by country')).rows).toEqual([
    ['Spain', 560],
    ['Sweden', 220],
  ]);
  const encrypted =
    "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'ventana'";
  expect(await postgres.sql(encrypted)).toEqual([[true]]);
});

test('a password is in one file that only its user can read, however it was given', async () => {
  await hub.tool('connect_source', {
    name: 'erp',
    url: postgres.url().replace('ana@', `ana:${encodeURIComponent(PASSWORD)}@`),
  });
  const holders = readdirSync(home, { recursive: true })
    .map((file) => join(home, file))
    // Opening the lake's own file a second time would drop its lock; what it holds is what `list_sources` gives.
    .filter((path) => statSync(path).isFile() && !path.endsWith('.duckdb') && readFileSync(path).includes('Quokka'));
  expect(holders).toEqual([expect.stringContaining(join(home, 'passwords'))]);
  expect(statSync(holders[0]).mode & 0o777).toBe(0o600);
  expect((await hub.tool('list_sources', {})).sources).toMatchObject([
    { url: postgres.url(), password_kept_in: 'file' },
  ]);
});

test.each([
  ['postgresql://ana:p@ss/w#1@db/shop', 'postgresql://ana@db/shop', 'p@ss/w#1'],
  ['postgresql://ana:a%20b@db:5433/shop?schema=s', 'postgresql://ana@db:5433/shop?schema=s', 'a b'],
  ['postgresql://ana@db:5433/shop?password=a@b&schema=s', 'postgresql://ana@db:5433/shop?schema=s', 'a@b'],
  ['trino://ana@db:8443/lake/sales', 'trino://ana@db:8443/lake/sales', undefined],
])('the password of %s is set apart', (given, url, password) => {
  expect(withoutPassword(given)).toEqual({ url, password });
});

test('only loopback goes without a checked certificate by default', () => {
  expect(readAddress('postgresql://ana@db.example/shop').tls).toMatchObject({ rejectUnauthorized: true });
  expect(readAddress('trino://ana@db.example/lake/sales')).toMatchObject({
    port: 443,
    tls: { rejectUnauthorized: true },
  });
  expect(readAddress('postgresql://ana@localhost/shop').tls).toBe(false);
});

test('rows are capped, and paged in order', async () => {
  const sql = 'SELECT id FROM erp.orders ORDER BY id DESC';
  expect(await hub.tool('query', { sql, max_rows: 2, offset: 1 })).toMatchObject({
    rows: [[11], [10]],
    truncated: true,
  });
  expect(await hub.tool('query', { sql, max_rows: 2, offset: 10 })).toMatchObject({
    rows: [[2], [1]],
    truncated: false,
  });
});

test('cancelling stops the query on the server', async () => {
  const controller = new AbortController();
  const ended = failure(hub.tool('query', { sql: ENDLESS }, { signal: controller.signal }));
  await untilRunning();
  controller.abort();
  expect(await ended).toMatchObject({ code: 'cancelled' });
  await untilStopped();
  expect(postgres.log()).toContain('canceling statement due to user request');
});

test('the limits of time and size hold', async () => {
  const lake = await openLake(scratchFolder(), { querySeconds: 4, resultMegabytes: 1 });
  await connectSource(lake, { name: 'erp', url: postgres.url('tables=orders'), password: PASSWORD });
  expect(await failure(lake.query(ENDLESS))).toMatchObject({ code: 'timeout' });
  await untilStopped();
  const { rows, truncated } = await lake.query("SELECT repeat('x', 300000) FROM erp.orders");
  expect([rows.length, truncated]).toEqual([3, true]);
  await lake.close();
});

test('a table that has changed is named, and a refresh mends it and keeps the edits', async () => {
  await hub.tool('edit_catalog', { edit: { target: 'table', table: 'erp.orders', synonyms: ['tickets'] } });
  await postgres.sql('ALTER TABLE orders RENAME amount TO total');
  expect((await ask('Total amount')).error).toMatchObject({
    code: 'source_changed',
    message: expect.stringContaining('erp.orders'),
  });
  await hub.tool('refresh_source', { name: 'erp' });
  expect((await ask('Average total of the tickets')).rows).toEqual([[65]]);
  expect(await failure(rowsOf('SELECT nothing FROM erp.orders'))).toMatchObject({ code: 'sql_error' });
});

test('a lost connection is told, the lake goes on working, and so does the source once it is back', async () => {
  await hub.tool('import_data', { paths: [scratchFile('notes.csv', 'topic,words\nlamps,12\n')] });
  await hub.tool('copy_table', { table: 'erp.orders' });
  const ended = failure(rowsOf(ENDLESS));
  await untilRunning();
  await postgres.stop();
  expect(await ended).toMatchObject({ code: 'source_lost' });
  expect(await failure(rowsOf('SELECT 1 FROM erp.orders'))).toMatchObject({ code: 'source_unreachable' });
  expect(await rowsOf('SELECT words FROM notes')).toEqual([[12]]);
  expect((await ask('How many orders are there?')).rows).toEqual([[12]]);
  await postgres.start();
  expect(await rowsOf('SELECT count(*) FROM erp.orders')).toEqual([[12]]);
});

test('disconnecting forgets the tables and the password, and keeps the copies', async () => {
  await hub.tool('disconnect_source', { name: 'erp' });
  expect(await tableNames()).toEqual(['notes', 'orders']);
  expect(readdirSync(join(home, 'passwords'))).toEqual([]);
  expect(await failure(hub.tool('disconnect_source', { name: 'erp' }))).toMatchObject({ code: 'unknown_source' });
});
