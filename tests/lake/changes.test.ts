import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, test } from 'vitest';
import { engineVersion, inspectLake } from '../../runtime/lake/inspect.ts';
import { openLake } from '../../runtime/lake/lake.ts';
import { MIGRATIONS, migrate } from '../../runtime/lake/migrations.ts';
import { dropTable, importData } from '../../runtime/lake/transfers.ts';
import { scratchFolder } from '../support/scratch.ts';
import { add, csvFiles, lakeAt, lakeWith, SHOP } from './lakes.ts';

const namesIn = (lake) => lake.catalog().tables.map(({ name }) => name);

test('a new home has a sample, which goes at the first import and never comes back', async () => {
  const home = scratchFolder();
  const lake = await lakeAt(home);
  expect(lake.catalog().tables).toMatchObject([{ name: 'ventas', sample: true, date: 'fecha' }]);
  await add(lake, { orders: SHOP.orders });
  expect(namesIn(lake)).toEqual(['orders']);
  await dropTable(lake, 'orders');
  await lake.close();
  expect(namesIn(await lakeAt(home))).toEqual([]);
});

test('a change that fails leaves the rows and the catalog as they were', async () => {
  const lake = await lakeWith(SHOP);
  const before = lake.catalog();
  const failing = lake.change(async ({ connection }, records) => {
    await connection.run('DROP TABLE orders');
    records.remove('table', 'orders');
    throw new Error('The disk is full.');
  });
  await expect(failing).rejects.toThrow('The disk is full.');
  expect(lake.catalog()).toBe(before);
  expect((await lake.query('SELECT count(*) FROM orders')).rows).toEqual([[40]]);
});

test('a change sent twice is applied once, even across a restart', async () => {
  const home = scratchFolder();
  const first = await add(await lakeAt(home), SHOP);
  const request = { paths: csvFiles({ orders: SHOP.orders.replaceAll('2024', '2025') }), mode: 'append', options: {} };
  const report = await importData(first, request, { requestId: 'once' });
  await first.close();
  const second = await lakeAt(home);
  expect(await importData(second, request, { requestId: 'once' })).toEqual(report);
  expect((await second.query('SELECT count(*) FROM orders')).rows).toEqual([[80]]);
});

test('a copy of an open lake opens with the same catalog', async () => {
  const [lake, elsewhere] = [await lakeWith(SHOP), scratchFolder()];
  await lake.copyTo(join(elsewhere, 'lake.duckdb'));
  expect(await inspectLake(elsewhere)).toEqual({ format: MIGRATIONS.length, tables: 2 });
  expect((await lakeAt(elsewhere)).catalog()).toEqual(lake.catalog());
});

test('inspecting a home that has no lake makes none', async () => {
  const home = scratchFolder();
  expect(await inspectLake(home)).toEqual({ format: 0, tables: 0 });
  expect(existsSync(join(home, 'lake.duckdb'))).toBe(false);
  expect(engineVersion()).toMatch(/^\d+\.\d+\.\d+/);
});

test('a newer format is reached after a backup, and an older Ventana then refuses the lake', async () => {
  const home = scratchFolder();
  await (await lakeAt(home)).close();
  const instance = await DuckDBInstance.create(join(home, 'lake.duckdb'));
  const connection = await instance.connect();
  await migrate(connection, home, [...MIGRATIONS, 'CREATE TABLE ventana.later (n INTEGER)']);
  connection.closeSync();
  instance.closeSync();
  expect(existsSync(join(home, `lake.format-${MIGRATIONS.length}.duckdb`))).toBe(true);
  await expect(openLake(home)).rejects.toMatchObject({ code: 'lake_too_new' });
});

test('a damaged lake is reported and left as it is', async () => {
  const file = join(scratchFolder(), 'lake.duckdb');
  writeFileSync(file, 'not a database'.repeat(1000));
  await expect(openLake(join(file, '..'))).rejects.toMatchObject({ code: 'lake_unreadable' });
  expect(readFileSync(file, 'utf8')).toBe('not a database'.repeat(1000));
});
