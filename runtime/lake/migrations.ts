// The lake's format, and every step from an older one.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import { VentanaError } from '../contracts/errors.ts';
import { DATABASE, quoteText, SCHEMA, selectRow } from './sql.ts';

/** The step at index N turns format N into format N + 1. A released step never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE SCHEMA IF NOT EXISTS ${SCHEMA};
   CREATE SCHEMA ventana;
   CREATE TABLE ventana.format AS SELECT 0 AS version;
   CREATE TABLE ventana.records (kind VARCHAR NOT NULL, key VARCHAR NOT NULL, body VARCHAR NOT NULL);
   CREATE TABLE ventana.changes (request_id VARCHAR NOT NULL, applied_at TIMESTAMP NOT NULL, result VARCHAR NOT NULL)`,
  `CREATE TABLE ventana.origins (
     table_key VARCHAR NOT NULL, load_id VARCHAR NOT NULL, file VARCHAR NOT NULL, part VARCHAR NOT NULL,
     first_row BIGINT NOT NULL, row_count BIGINT NOT NULL, first_line BIGINT NOT NULL)`,
];

/** The lake's format, 0 if it is new. A format that this version does not know is refused. */
export async function formatOf(connection: DuckDBConnection, steps = MIGRATIONS): Promise<number> {
  const { found } = await selectRow<{ found: boolean }>(
    connection,
    "SELECT count(*) > 0 AS found FROM duckdb_tables() WHERE schema_name = 'ventana' AND table_name = 'format'",
  );
  const format = found ? (await selectRow<{ version: number }>(connection, 'FROM ventana.format')).version : 0;
  if (format <= steps.length) return format;
  throw new VentanaError('lake_too_new', {
    en: `A newer Ventana wrote this lake (format ${format}; this one reads up to ${steps.length}). Update Ventana.`,
    es: `Este lago es de un Ventana más reciente (formato ${format}; este lee hasta el ${steps.length}). Actualiza Ventana.`,
  });
}

/** Copies through DuckDB, because opening the file a second time would drop this process's lock on it. */
export async function backUp(connection: DuckDBConnection, path: string): Promise<void> {
  const partial = `${path}.partial`;
  for (const leftover of [partial, `${partial}.wal`]) rmSync(leftover, { force: true });
  await connection.run(`ATTACH ${quoteText(partial)} AS backup`);
  await connection.run(`COPY FROM DATABASE ${DATABASE} TO backup`).finally(() => connection.run('DETACH backup'));
  renameSync(partial, path);
}

export async function migrate(connection: DuckDBConnection, home: string, steps = MIGRATIONS): Promise<void> {
  const format = await formatOf(connection, steps);
  if (format === steps.length) return;
  if (format > 0) await backUp(connection, join(home, `${DATABASE}.format-${format}.duckdb`));
  const setFormat = `UPDATE ventana.format SET version = ${steps.length}`;
  await connection.run(['BEGIN', ...steps.slice(format), setFormat, 'COMMIT'].join(';\n'));
}
