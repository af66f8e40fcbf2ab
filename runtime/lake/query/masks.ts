// Hides tables and columns from a query by leaving them out of the only database that it can name.
import { randomUUID } from 'node:crypto';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Table } from '../../contracts/catalog.ts';
import type { Database } from '../database.ts';
import { DATABASE, quoteName, SCHEMA, tablePath } from '../sql.ts';

/**
 * Lends a connection on which each table's name means a view of the given columns. The views are in a database of
 * their own, in memory, and the guard refuses a name that picks another database.
 */
export async function readMasked<T>(
  database: Database,
  tables: Table[],
  work: (connection: DuckDBConnection) => Promise<T>,
): Promise<T> {
  const masks = `masks_${randomUUID().replaceAll('-', '')}`;
  const views = tables.map(({ name, columns }) => {
    const visible = columns.map((column) => quoteName(column.name)).join(', ');
    return `CREATE VIEW ${quoteName(name)} AS SELECT ${visible} FROM ${tablePath(name)}`;
  });
  const connection = await database.connect();
  try {
    const prepare = [`ATTACH ':memory:' AS ${masks}`, `CREATE SCHEMA ${masks}.${SCHEMA}`, `USE ${masks}.${SCHEMA}`];
    await connection.run([...prepare, ...views, 'BEGIN TRANSACTION READ ONLY'].join(';\n'));
    return await work(connection);
  } finally {
    // There is no transaction to end if a view could not be made.
    await connection.run('ROLLBACK').catch(() => {});
    await connection.run(`USE ${DATABASE}; DETACH DATABASE IF EXISTS ${masks}`);
    connection.closeSync();
  }
}
