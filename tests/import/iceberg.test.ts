import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIELDS, FIRST_COMMIT, icebergTable, LOCATION } from './iceberg-table.ts';
import { readPath, rowsOf } from './kit.ts';

const SECOND_COMMIT = { rows: "SELECT 'New jam' AS product, 2 AS id", ids: { product: 2, id: 1 } };

async function liveRows(folder, options = {}) {
  await readPath(folder, options);
  return rowsOf('FROM data ORDER BY ALL');
}

test('version 1: a moved table with no version hint, a renamed column and one added later', async () => {
  const folder = await icebergTable(
    1,
    [...FIELDS, { id: 3, name: 'price', type: 'decimal(9, 2)' }],
    [FIRST_COMMIT, SECOND_COMMIT],
  );
  expect(await liveRows(folder)).toEqual([
    [1, 'Tea', null],
    [2, 'Jam', null],
    [2, 'New jam', null],
    [3, 'Oil', null],
  ]);
});

test('version 2: deletes apply to the rows written before them, and an earlier snapshot has none', async () => {
  const folder = await icebergTable(2, FIELDS, [
    FIRST_COMMIT,
    { content: 1, rows: `SELECT '${LOCATION}/data/0.parquet' AS file_path, 0::BIGINT AS pos` },
    { content: 2, rows: 'SELECT 2 AS id', ids: { id: 1 } },
    SECOND_COMMIT,
  ]);
  expect(await liveRows(folder)).toEqual([
    [2, 'New jam'],
    [3, 'Oil'],
  ]);
  expect(await liveRows(folder, { snapshot: '100' })).toHaveLength(3);
  await expect(readPath(folder, { snapshot: '7' })).rejects.toThrow(/no snapshot 7.*100, 101, 102, 103/);
});

test('a missing file is named, and a later version is refused', async () => {
  const folder = await icebergTable(2, FIELDS, [FIRST_COMMIT]);
  rmSync(join(folder, 'data', '0.parquet'));
  await expect(readPath(folder)).rejects.toThrow(/its file 0.parquet is missing/);
  await expect(readPath(await icebergTable(3, FIELDS, [FIRST_COMMIT]))).rejects.toThrow(/version 3; versions 1 and 2/);
});
