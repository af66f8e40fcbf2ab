// The files that the import benchmark reads: the same invented sales, saved in several ways.
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { DuckDBInstance } from '@duckdb/node-api';
import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import { quoteText } from '../../runtime/lake/sql.ts';

const CITIES = "['Madrid', 'Málaga', 'A Coruña', 'León', 'Sevilla', 'Cádiz', 'Bilbao', 'Logroño']";

function sales(rows: number): string {
  return `SELECT i + 1 AS id, DATE '2022-01-01' + (i * 1095 // ${rows})::INTEGER AS fecha,
      'Artículo ' || hash(i, 1) % 500 AS producto, ${CITIES}[1 + (hash(i, 2) % 8)::INTEGER] AS ciudad,
      'C' || hash(i, 3) % 50000 AS cliente, 1 + (hash(i, 4) % 20)::INTEGER AS cantidad,
      ((hash(i, 5) % 250000) / 100)::DECIMAL(9, 2) AS precio
    FROM range(${rows}) AS numbers(i)`;
}

async function run(sql: string) {
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  const result = await connection.runAndReadAll(sql);
  connection.closeSync();
  instance.closeSync();
  return result;
}

export async function writeCleanCsv(path: string, rows: number): Promise<void> {
  await run(`COPY (${sales(rows)}) TO ${quoteText(path)}`);
}

/** As a Spanish Excel saves it: Windows-1252, semicolons, 31/12/2024 and 1.234,50. */
export async function writeSpanishCsv(path: string, rows: number): Promise<void> {
  const utf8 = `${path}.utf8`;
  const price = "translate(format('{:,.2f}', precio::DOUBLE), ',.', '.,')";
  await run(`COPY (SELECT * REPLACE (strftime(fecha, '%d/%m/%Y') AS fecha, ${price} AS precio) FROM (${sales(rows)}))
    TO ${quoteText(utf8)} (FORMAT csv, DELIMITER ';', NEW_LINE '\\r\\n')`);
  await pipeline(createReadStream(utf8, 'utf8'), iconv.encodeStream('windows-1252'), createWriteStream(path));
  await rm(utf8);
}

export async function writeWorkbook(path: string, rows: number): Promise<void> {
  const result = await run(`SELECT * REPLACE (id::INTEGER AS id) FROM (${sales(rows)})`);
  const book = new ExcelJS.stream.xlsx.WorkbookWriter({ filename: path, useSharedStrings: true, useStyles: true });
  const sheet = book.addWorksheet('Ventas');
  for (const row of [result.columnNames(), ...result.getRowsJS()]) sheet.addRow(row).commit();
  await book.commit();
}
