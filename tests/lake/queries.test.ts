import { expect, test } from 'vitest';
import { lakeAt } from './lakes.ts';

const ENDLESS = 'SELECT sum(hash(a.range + b.range)) FROM range(10000000) a, range(10000000) b';

test('a query past its time limit is stopped, and the next one works', async () => {
  const lake = await lakeAt(undefined, { querySeconds: 2 });
  await expect(lake.query(ENDLESS)).rejects.toMatchObject({ code: 'timeout' });
  expect((await lake.query('SELECT 1')).rows).toEqual([[1]]);
});

test('a query past its memory limit is stopped, and the next one works', async () => {
  const lake = await lakeAt(undefined, { memoryMegabytes: 64 });
  await expect(lake.query('SELECT list(range) FROM range(100000000)')).rejects.toMatchObject({ code: 'out_of_memory' });
  expect((await lake.query('SELECT 1')).rows).toEqual([[1]]);
});

test('a cancelled query stops, while others run beside it', async () => {
  const lake = await lakeAt();
  const cancel = new AbortController();
  const slow = lake.query(ENDLESS, { signal: cancel.signal });
  expect((await lake.query('SELECT 2')).rows).toEqual([[2]]);
  cancel.abort();
  await expect(slow).rejects.toMatchObject({ code: 'cancelled' });
});

test('many slow queries at once leave room for a change', async () => {
  const lake = await lakeAt(undefined, { querySeconds: 600 });
  const cancel = new AbortController();
  const slow = Array.from({ length: 8 }, () =>
    lake.query(ENDLESS, { signal: cancel.signal }).catch(({ code }) => code),
  );
  await new Promise((resolve) => setTimeout(resolve, 300));
  await lake.edit({ target: 'table', table: 'ventas', description: 'Still alive' });
  cancel.abort();
  expect(new Set(await Promise.all(slow))).toEqual(new Set(['cancelled']));
});

test('closing the lake stops its queries', async () => {
  const lake = await lakeAt();
  const slow = lake.query(ENDLESS).catch((error) => error.code);
  await lake.close();
  expect(await slow).toBe('cancelled');
});

test('a result is cut by rows and by size, and says so', async () => {
  const lake = await lakeAt(undefined, { resultMegabytes: 1 });
  const sql = 'SELECT range FROM range(5) ORDER BY 1 DESC';
  expect(await lake.query(sql, { maxRows: 5 })).toMatchObject({ truncated: false });
  expect(await lake.query(sql, { maxRows: 2, offset: 1 })).toMatchObject({ rows: [[3], [2]], truncated: true });
  const wide = await lake.query("SELECT repeat('x', 400000) FROM range(5)");
  expect([wide.rows.length, wide.truncated]).toEqual([2, true]);
});

test('columns of one name stay apart', async () => {
  const { columns, rows } = await (await lakeAt()).query('SELECT 1 AS a, 2 AS a');
  expect(new Set(columns.map(({ name }) => name)).size).toBe(2);
  expect(rows).toEqual([[1, 2]]);
});

test('values keep every digit, and dates are ISO', async () => {
  const cells = {
    '9007199254740992': 9007199254740992,
    '9007199254740993': '9007199254740993',
    'sum(2)': 2,
    '1234.50::DECIMAL(18, 4)': 1234.5,
    '1234567890123456.78': '1234567890123456.78',
    '0.07': 0.07,
    '-8.2345678901234': -8.2345678901234,
    '0.1::FLOAT': 0.1,
    '1 / 0': null,
    "'nan'::DOUBLE": null,
    "DATE '2024-02-29'": '2024-02-29',
    "TIMESTAMP '2024-02-29 08:05:00'": '2024-02-29T08:05:00',
    "TIMESTAMPTZ '2024-02-29 08:05:00+01'": '2024-02-29T07:05:00Z',
    '{n: [1::BIGINT]}': { n: [1] },
  };
  const { rows } = await (await lakeAt()).query(`SELECT ${Object.keys(cells)}`);
  expect(rows).toEqual([Object.values(cells)]);
});
