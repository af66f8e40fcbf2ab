// A table that a load replaces is not dropped but renamed, which costs nothing and lets the load be undone.
import type { DuckDBConnection } from '@duckdb/node-api';
import { quoteName, SCHEMA, selectRow } from '../sql.ts';
import { deriveTable, forgetOrigins, moveOrigins } from './origins.ts';

const REWRITTEN = 'ventana.rewritten';

/** Nobody's query can read it, as it is not in the catalog, and no user's table has a full stop in its name. */
export const previousOf = (table: string) => `ventana.previous.${table}`;

export async function hasPrevious(connection: DuckDBConnection, table: string): Promise<boolean> {
  const sql = 'SELECT count(*) > 0 AS found FROM duckdb_tables() WHERE schema_name = $1 AND table_name = $2';
  return (await selectRow<{ found: boolean }>(connection, sql, [SCHEMA, previousOf(table)])).found;
}

export async function renameTable(connection: DuckDBConnection, from: string, to: string): Promise<void> {
  await connection.run(`ALTER TABLE ${quoteName(from)} RENAME TO ${quoteName(to)}`);
  await moveOrigins(connection, from, to);
}

export async function discardTable(connection: DuckDBConnection, table: string): Promise<void> {
  await connection.run(`DROP TABLE IF EXISTS ${quoteName(table)}`);
  await forgetOrigins(connection, table);
}

/** Frees the table's name. A load that does so twice keeps only what was there before it began. */
export async function retireTable(connection: DuckDBConnection, table: string): Promise<void> {
  if (await hasPrevious(connection, table)) await discardTable(connection, table);
  else await renameTable(connection, table, previousOf(table));
}

/** Puts in the table's place a query of its numbered rows. `dispose` takes the table as it was. */
export async function rewriteTable(
  connection: DuckDBConnection,
  table: string,
  query: string,
  dispose = discardTable,
): Promise<void> {
  await deriveTable(connection, REWRITTEN, table, query);
  await dispose(connection, table);
  await renameTable(connection, REWRITTEN, table);
}
