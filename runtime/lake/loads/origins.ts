// Which file and line each row came from. Consecutive lines are kept as one run, beside the table and not in it, so
// that they cost next to nothing and never show as columns. A row is known by its place, which holds because a table
// is only ever added to or written anew.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { RowOrigin } from '../../contracts/import.ts';
import { nameKey, quoteName, quoteText, selectRows } from '../sql.ts';

/** `rows` rows, from consecutive lines. */
export interface LineRun extends RowOrigin {
  rows: number;
}

/** The column of `numbered`. No file's column has this name, as theirs are trimmed. */
export const ROW = quoteName(' row');

/** The table's rows with their places, counted from 1. */
export function numbered(table: string): string {
  return `(SELECT row_number() OVER () AS ${ROW}, * FROM ${quoteName(table)})`;
}

const keyOf = (table: string) => quoteText(nameKey(table));

export function runsOf(table: string): string {
  return `(SELECT * EXCLUDE (table_key) FROM ventana.origins WHERE table_key = ${keyOf(table)})`;
}

/** `rows` is a query with a ROW of `table`; each comes with its run as `origin`. */
export function withOrigins(rows: string, table: string): string {
  return `(${rows}) AS found ASOF JOIN ${runsOf(table)} AS origin ON found.${ROW} >= origin.first_row`;
}

export async function writeOrigins(
  connection: DuckDBConnection,
  table: string,
  load: string,
  runs: LineRun[],
): Promise<void> {
  await forgetOrigins(connection, table);
  const appender = await connection.createAppender('origins', 'ventana');
  let firstRow = 1;
  for (const { file, part = '', line, rows } of runs.filter((run) => run.rows > 0)) {
    for (const text of [nameKey(table), load, file, part]) appender.appendVarchar(text);
    for (const number of [firstRow, rows, line]) appender.appendBigInt(BigInt(number));
    appender.endRow();
    firstRow += rows;
  }
  appender.closeSync();
}

/** Of the whole table, or of the rows beyond the first `kept`. */
export async function forgetOrigins(connection: DuckDBConnection, table: string, kept = 0): Promise<void> {
  await connection.run(`DELETE FROM ventana.origins WHERE table_key = ${keyOf(table)} AND first_row > ${kept}`);
}

/** For rows that have moved to another table, after its first `offset`. */
export async function moveOrigins(connection: DuckDBConnection, from: string, to: string, offset = 0): Promise<void> {
  await connection.run(
    `INSERT INTO ventana.origins SELECT ${keyOf(to)}, * REPLACE (first_row + ${offset} AS first_row) FROM ${runsOf(from)}`,
  );
  await forgetOrigins(connection, from);
}

/** Creates `table` from a query of `source`'s numbered rows, which may leave some out or repeat them. */
export async function deriveTable(
  connection: DuckDBConnection,
  table: string,
  source: string,
  query: string,
): Promise<void> {
  await connection.run(`CREATE TABLE ${quoteName(table)} AS SELECT * EXCLUDE (${ROW}) FROM (${query})`);
  await connection.run(
    `INSERT INTO ventana.origins
     WITH places AS (SELECT row_number() OVER () AS new, ${ROW} AS old, lag(${ROW}) OVER () AS before FROM (${query})),
       stretches AS (
         SELECT new, old, old - new + lead(new, 1, (SELECT count(*) + 1 FROM ${quoteName(table)})) OVER (ORDER BY new) AS beyond
         FROM places WHERE old IS DISTINCT FROM before + 1),
       pieces AS (
         SELECT *, greatest(old, first_row) AS start FROM stretches
         JOIN ${runsOf(source)} ON old < first_row + row_count AND first_row < beyond)
     SELECT ${keyOf(table)}, load_id, file, part, new + start - old,
       least(beyond, first_row + row_count) - start, first_line + start - first_row
     FROM pieces`,
  );
}

/** By row. A table that came from no file has none. */
export async function originsOf(
  connection: DuckDBConnection,
  table: string,
  rows: number[],
): Promise<Map<number, RowOrigin>> {
  const wanted = `SELECT unnest([${rows.join(', ')}]::BIGINT[]) AS ${ROW}`;
  const found = await selectRows<Required<RowOrigin> & { row: number }>(
    connection,
    `SELECT ${ROW}::DOUBLE AS row, file, part, (first_line + ${ROW} - first_row)::DOUBLE AS line
     FROM ${withOrigins(wanted, table)}`,
  );
  return new Map(found.map(({ row, file, part, line }) => [row, { file, ...(part ? { part } : {}), line }]));
}

/** How many of the table's rows each load still has. */
export async function rowsByLoad(connection: DuckDBConnection, table: string): Promise<Map<string, number>> {
  const sql = `SELECT load_id AS id, sum(row_count)::DOUBLE AS rows FROM ${runsOf(table)} GROUP BY ALL`;
  return new Map((await selectRows<{ id: string; rows: number }>(connection, sql)).map(({ id, rows }) => [id, rows]));
}
