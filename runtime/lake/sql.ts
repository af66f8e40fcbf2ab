// Small helpers for the SQL that the lake itself writes.
import type { DuckDBConnection, DuckDBValue } from '@duckdb/node-api';

export const DATABASE = 'lake';
/** Where the user's tables live. */
export const SCHEMA = 'iceberg_space';

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function tablePath(table: string): string {
  return `${DATABASE}.${SCHEMA}.${quoteName(table)}`;
}

/** A name as DuckDB compares it: case counts for nothing, but only among ASCII letters. */
export function nameKey(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export async function selectRows<Row>(
  connection: DuckDBConnection,
  sql: string,
  values?: DuckDBValue[],
): Promise<Row[]> {
  return (await connection.runAndReadAll(sql, values)).getRowObjectsJS() as Row[];
}

/** For a query that always gives one row. */
export async function selectRow<Row>(connection: DuckDBConnection, sql: string, values?: DuckDBValue[]): Promise<Row> {
  const [row] = await selectRows<Row>(connection, sql, values);
  if (!row) throw new Error(`No row from: ${sql}`);
  return row;
}

/** Runs the work, and interrupts its statements once the signal is aborted. */
export async function interruptibly<T>(
  connection: DuckDBConnection,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  // DuckDB forgets an interruption that comes between two statements, so it is repeated.
  const interrupt = () => {
    connection.interrupt();
    timer = setInterval(() => connection.interrupt(), 20);
  };
  signal.addEventListener('abort', interrupt, { once: true });
  try {
    return await work();
  } finally {
    signal.removeEventListener('abort', interrupt);
    clearInterval(timer);
  }
}
