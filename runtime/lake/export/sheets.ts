// What a sheet of a workbook holds: a query's result, or rows that were computed earlier.
import { DuckDBDateValue, DuckDBTimestampValue, type DuckDBValue } from '@duckdb/node-api';
import { VentanaError } from '../../contracts/errors.ts';
import type { Cell } from '../../contracts/rows.ts';
import type { DataSheet } from '../../contracts/tools/exporting.ts';
import type { WriteSession } from '../loading.ts';
import { DAY_MS, STYLE } from './cells.ts';

export interface Sheet {
  name: string;
  /** The name of the Excel table that covers it, if one does. */
  table?: string;
  headers: string[];
  /** By column, the style of its plain numbers. */
  numberStyles?: number[];
  rowCount: number;
  chunks: AsyncIterable<DuckDBValue[][]> | Iterable<DuckDBValue[][]>;
}

const MAX_ROWS = 1_048_575;

export async function querySheet({ connection }: WriteSession, name: string, sql: string): Promise<Sheet> {
  // Counted before any is written, so that too many are refused at once.
  const result = await connection.run(`FROM (${sql}) LIMIT ${MAX_ROWS + 1}`);
  if (result.rowCount > MAX_ROWS) {
    throw new VentanaError('export_limit', {
      en: 'There are more rows than the 1,048,575 that a sheet holds. Export as CSV or Parquet.',
      es: 'Hay más filas que las 1.048.575 que caben en una hoja. Exporta a CSV o Parquet.',
    });
  }
  return { name, headers: result.columnNames(), rowCount: result.rowCount, chunks: result.yieldRows() };
}

/** A result holds its dates as ISO text. */
function typedValue(cell: Cell, type = ''): DuckDBValue {
  if (typeof cell === 'object' && cell !== null) return JSON.stringify(cell);
  if (typeof cell !== 'string' || !/^(DATE|TIMESTAMP)/.test(type)) return cell;
  const instant = Date.parse(type === 'DATE' || cell.endsWith('Z') ? cell : `${cell}Z`);
  if (Number.isNaN(instant)) return cell;
  return type === 'DATE' ? new DuckDBDateValue(instant / DAY_MS) : new DuckDBTimestampValue(BigInt(instant) * 1000n);
}

/** Excel calls a file damaged if a table's headers are empty, span lines or repeat. */
function tableHeaders(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain = name.replaceAll(/\s+/g, ' ').trim().slice(0, 250) || '_';
    let header = plain;
    for (let copy = 2; taken.has(header.toLowerCase()); copy++) header = `${plain} ${copy}`;
    taken.add(header.toLowerCase());
    return header;
  });
}

export function dataSheet({ name, table, columns, rows, formats = [] }: DataSheet): Sheet {
  return {
    name,
    table,
    headers: tableHeaders(columns.map((column) => column.name)),
    numberStyles: formats.map(({ style }) => (style === 'money' || style === 'percent' ? STYLE.money : STYLE.plain)),
    rowCount: rows.length,
    chunks: [rows.map((row) => row.map((cell, at) => typedValue(cell, columns[at]?.type)))],
  };
}
