import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { openLake } from '../../runtime/lake/lake.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { add, SHOP } from './lakes.ts';

const home = scratchFolder();
const outside = scratchFile('outside.csv', 'word\nprivate\n');
const written = join(home, 'staging', 'written.csv');
const lake = await add(await openLake(home), SHOP);
afterAll(() => lake.close());

describe('SQL that only reads', () => {
  test.each([
    ['SELECT count(*) FROM orders;', 40],
    ['select count(*) from iceberg_space.ORDERS -- all of them', 40],
    ['FROM orders SELECT max(order_id)', 40],
    ["SELECT 'DROP TABLE orders; --'", 'DROP TABLE orders; --'],
    ['WITH big AS (FROM orders WHERE quantity = 4) SELECT count(*) FROM big', 10],
    ['WITH orders AS (FROM orders LIMIT 3) SELECT count(*) FROM orders', 3],
    ['WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT sum(i) FROM n', 15],
    ['SELECT count(*) FROM orders JOIN customers USING (customer_id), range(2)', 80],
    ['SELECT city FROM customers UNION SELECT product FROM orders ORDER BY 1', 'Blue mug'],
    ["PIVOT (SELECT product FROM orders) ON product IN ('Teapot') USING count(*)", 10],
    ['DESCRIBE orders', 'order_id'],
    ['SUMMARIZE orders', 'order_id'],
    ['VALUES (7)', 7],
  ])('%s', async (sql, first) => {
    expect((await lake.query(sql)).rows[0][0]).toBe(first);
  });
});

describe('SQL that would write, attach, change a setting or reach a file', () => {
  test.each([
    'DROP TABLE orders',
    'DELETE FROM orders',
    'UPDATE orders SET price = 0',
    'INSERT INTO orders FROM orders',
    'CREATE TEMP TABLE kept AS SELECT 1',
    'CREATE VIEW v AS SELECT 1',
    'CREATE MACRO m() AS 1',
    'SELECT 1; DROP TABLE orders',
    'SELECT 1; SELECT 2',
    'SELECT 1\0; DROP TABLE orders',
    'EXPLAIN ANALYZE DELETE FROM orders',
    "ATTACH ':memory:' AS other",
    'SET threads = 1',
    'PRAGMA database_list',
    'CHECKPOINT',
    'COMMIT',
    'LOAD json',
    'SHOW ALL TABLES',
    "CALL enable_logging(storage = 'stdout')",
    "FROM enable_logging(storage = 'stdout')",
    "FROM query('SELECT 1')",
    "FROM query_table('ventana.records')",
    'FROM duckdb_databases()',
    'FROM ventana.records',
    'FROM information_schema.tables',
    'FROM lake.iceberg_space.orders',
    "SELECT current_setting('allowed_directories')",
    'SELECT 1 WHERE 1 IN (SELECT 1 FROM orders, LATERAL (FROM duckdb_settings()))',
    'COPY orders TO WRITTEN',
    'FROM read_csv(OUTSIDE)',
    'SELECT (SELECT content FROM read_text(OUTSIDE))',
    'DESCRIBE FROM read_csv(OUTSIDE)',
  ])('%j is refused', async (sql) => {
    const sent = sql.replace('OUTSIDE', `'${outside}'`).replace('WRITTEN', `'${written}'`);
    await expect(lake.query(sent)).rejects.toMatchObject({ code: 'sql_refused' });
    expect((await lake.query('SELECT count(*), sum(price) FROM orders')).rows).toEqual([[40, 352.5]]);
    expect(existsSync(written)).toBe(false);
  });

  test.each([
    "FROM 'OUTSIDE'",
    'FROM sqlite_master',
    'FROM duckdb_tables',
    'SELECT * FROM (WITH sqlite_master AS (SELECT 1) SELECT 1), sqlite_master',
    'WITH a AS (FROM sqlite_master), sqlite_master AS (SELECT 1) FROM a',
    'WITH sqlite_master AS (FROM sqlite_master) FROM sqlite_master',
  ])('%s names no table', async (sql) => {
    await expect(lake.query(sql.replace('OUTSIDE', outside))).rejects.toMatchObject({ code: 'unknown_table' });
  });

  test("every one of DuckDB's own macros that reads the database is refused", async () => {
    const macros = await lake.rehearse(async ({ connection }) => {
      const found = await connection.runAndReadAll(
        `SELECT DISTINCT function_name FROM duckdb_functions()
         WHERE function_type = 'macro' AND regexp_matches(macro_definition, 'duckdb_|pragma_|current_setting')`,
      );
      return found.getRows().flat();
    });
    expect(macros.length).toBeGreaterThan(2);
    for (const name of macros) {
      await expect(lake.query(`SELECT ${name}(1)`), name).rejects.toMatchObject({ code: 'sql_refused' });
    }
  });
});

describe('SQL that is wrong', () => {
  test.each([
    ['', /empty/],
    ['SELEC 1', /syntax error at or near "SELEC"/],
    ['SELECT prise FROM orders', /"prise" not found.*"price"/],
    ['FROM order_lines', /no table "order_lines".*customers, orders/],
    ['SELECT ?', /parameter/],
    ['PIVOT orders ON product', /must list its values/],
    [`SELECT ${'('.repeat(20_000)}1${')'.repeat(20_000)}`, /not valid|nested/],
  ])('gets one line that names the cause (%#)', async (sql, cause) => {
    const { message } = await lake.query(sql).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toContain('\n');
  });

  test('a failure far into the rows is an error, and not a shorter result', async () => {
    const sql = "SELECT (CASE WHEN range = 400000 THEN 'x' ELSE '1' END)::INTEGER FROM range(500000)";
    await expect(lake.query(sql, { maxRows: 1_000_000 })).rejects.toMatchObject({ code: 'sql_error' });
  });
});
