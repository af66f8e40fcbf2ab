// The one way by which anyone's SQL reaches the lake.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { QueryResult } from '../../contracts/rows.ts';
import type { View } from '../catalog/view.ts';
import type { Database } from '../database.ts';
import type { Limits } from '../limits.ts';
import { guard } from './guard.ts';
import { readMasked } from './masks.ts';
import { type Page, runQuery } from './run.ts';
import { parseQuery } from './syntax.ts';

/** Gives the tables that the SQL reads, or refuses it. */
export async function checkQuery(connection: DuckDBConnection, sql: string, view: View): Promise<string[]> {
  return guard(
    await parseQuery(connection, sql),
    view.catalog.tables.map((table) => table.name),
  );
}

/** Gives the result, and the tables that it was read from. */
export async function readQuery(
  database: Database,
  view: View,
  sql: string,
  page: Page,
  limits: Limits,
  signal: AbortSignal,
): Promise<{ result: QueryResult; tables: string[] }> {
  const run = (connection: DuckDBConnection) => runQuery(connection, sql, page, limits, signal);
  if (!view.restricted) {
    return database.read(async (connection) => {
      const tables = await checkQuery(connection, sql, view);
      return { result: await run(connection), tables };
    });
  }
  const names = await database.read((connection) => checkQuery(connection, sql, view));
  const tables = view.catalog.tables.filter((table) => names.includes(table.name));
  return { result: await readMasked(database, tables, run), tables: names };
}
