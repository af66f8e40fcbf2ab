// Runs a query that the guard has passed, within the limits.
import type { DuckDBConnection, DuckDBResult } from '@duckdb/node-api';
import { cancelled, errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { Cell, QueryResult } from '../../contracts/rows.ts';
import type { Limits } from '../limits.ts';
import { interruptibly, quoteText } from '../sql.ts';
import { toCell } from './cells.ts';
import { invalidSql } from './syntax.ts';

export interface Page {
  maxRows: number;
  offset: number;
}

/** The same query in a form that can stand inside another, whatever semicolon or comment ends it. */
export function asSubquery(sql: string): string {
  return `SELECT * FROM query(${quoteText(sql)})`;
}

function sizeOf(cell: Cell): number {
  if (typeof cell === 'string') return cell.length + 3;
  return typeof cell === 'object' && cell !== null ? JSON.stringify(cell).length : 12;
}

async function readResult(result: DuckDBResult, maxRows: number, maxSize: number): Promise<QueryResult> {
  const types = result.columnTypes();
  const columns = result.columnNames().map((name, i) => ({ name, type: types[i]?.alias ?? String(types[i]) }));
  const rows: Cell[][] = [];
  let size = 0;
  for await (const chunk of result) {
    for (const row of chunk.convertRows(toCell)) {
      for (const cell of row) size += sizeOf(cell);
      if (rows.length === maxRows || size > maxSize) return { columns, rows, truncated: true };
      rows.push(row);
    }
  }
  return { columns, rows, truncated: false };
}

/** DuckDB's message as one line, with its suggestions and without its copy of the SQL. */
export function sqlError(error: unknown): VentanaError {
  const [explanation = ''] = errorInfo(error).message.split(/\n+LINE \d+:/);
  return invalidSql(explanation.replaceAll(/\s+/g, ' ').trim().slice(0, 600));
}

function failure(error: unknown, { memoryMegabytes }: Limits): VentanaError {
  if (!errorInfo(error).message.includes('Out of Memory Error')) return sqlError(error);
  return new VentanaError('out_of_memory', {
    en: `The query was stopped: it needs more than ${memoryMegabytes} MB of memory.`,
    es: `Se detuvo la consulta: necesita más de ${memoryMegabytes} MB de memoria.`,
  });
}

export function timedOut(seconds: number): VentanaError {
  return new VentanaError('timeout', {
    en: `The query was stopped after ${seconds} s, its time limit.`,
    es: `Se detuvo la consulta a los ${seconds} s, su límite de tiempo.`,
  });
}

export async function runQuery(
  connection: DuckDBConnection,
  sql: string,
  { maxRows, offset }: Page,
  limits: Limits,
  signal: AbortSignal,
): Promise<QueryResult> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), limits.querySeconds * 1000);
  try {
    // A streamed result that fails half-way just ends, as if whole. So the page is computed in full before it is read.
    const page = `${asSubquery(sql)} LIMIT ${maxRows + 1} OFFSET ${offset}`;
    const result = await interruptibly(connection, AbortSignal.any([signal, late.signal]), () => connection.run(page));
    return await readResult(result, maxRows, limits.resultMegabytes * 1e6);
  } catch (error) {
    if (signal.aborted) throw cancelled();
    throw late.signal.aborted ? timedOut(limits.querySeconds) : failure(error, limits);
  } finally {
    clearTimeout(timer);
  }
}
