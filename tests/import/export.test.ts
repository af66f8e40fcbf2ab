import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { exportData } from '../../runtime/lake/transfers.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { lake, lines, read, readPath } from './kit.ts';

async function exported(name, request) {
  return (await exportData(lake, { path: join(scratchFolder(), name), ...request })).path;
}

test.each(['csv', 'xlsx', 'parquet'])('a table comes back from %s as it was', async (format) => {
  const table = await read(
    lines(
      'día;hora;código;texto;importe;serie;pagado',
      '25/12/2024;2024-12-25 10:30:05;007;"Añil <&> ""x""\ny";-1.234,50;12345678901234567;true',
      '26/12/2024;;12;_x000D_;;2;false',
    ),
  );
  const again = await readPath(await exported(`a.${format}`, { table: 'data' }));
  expect([again.names, again.types, again.rows]).toEqual([table.names, table.types, table.rows]);
});

const FORMULAS = `SELECT '=1+1' AS "=head", '@SUM(A1)' AS b, '-2+3' AS c, -2 AS d, DATE '2024-03-01' AS e`;

test('in a CSV, text that looks like a formula is marked as text, and a negative number is not', async () => {
  const text = readFileSync(await exported('a.csv', { sql: FORMULAS }), 'utf8');
  expect(text).toBe(`\ufeff'=head,b,c,d,e\n'=1+1,'@SUM(A1),'-2+3,-2,2024-03-01\n`);
});

test('in a workbook, each cell has its type, and none is a formula', async () => {
  const book = await new ExcelJS.Workbook().xlsx.readFile(await exported('a.xlsx', { sql: FORMULAS }));
  expect(book.worksheets[0].getRow(2).values.slice(1)).toEqual([
    '=1+1',
    '@SUM(A1)',
    '-2+3',
    -2,
    new Date('2024-03-01'),
  ]);
});

test('a result is written whole, past the rows that a query shows', async () => {
  const { rows } = await exportData(lake, { sql: 'FROM range(25000);', path: join(scratchFolder(), 'a.csv') });
  expect(rows).toBe(25_000);
});

test.each([
  [{ sql: 'SELECT 1' }, /already exists. --overwrite/],
  [{ sql: "SELECT error('late')", overwrite: true }, /late/],
  [{ sql: 'FROM ventana.records', overwrite: true }, /only the tables of/],
  [{ sql: 'FROM range(2000000)', overwrite: true, format: 'xlsx' }, /more rows than the 1,048,575/],
  [{ table: 'nothing', overwrite: true }, /no table "nothing"/],
])('a refused export leaves the file that was there: %j', async (request, message) => {
  const path = scratchFile('a.csv', 'mine');
  await expect(exportData(lake, { path, ...request })).rejects.toThrow(message);
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['mine', ['a.csv']]);
});
