// What can be told of a lake, and of its engine, with no hub running.
import { existsSync } from 'node:fs';
import { version } from '@duckdb/node-api';
import { lakeFile, openFile } from './database.ts';
import { defaultLimits } from './limits.ts';
import { formatOf } from './migrations.ts';
import { SCHEMA, selectRow } from './sql.ts';

export function engineVersion(): string {
  return version().replace(/^v/, '');
}

/** Looks at a lake that no hub has open, and changes nothing. A home that has none yet gives format 0. */
export async function inspectLake(home: string): Promise<{ format: number; tables: number }> {
  if (!existsSync(lakeFile(home))) return { format: 0, tables: 0 };
  const instance = await openFile(home, { ...defaultLimits(), lockSeconds: 2 }, 'read_only');
  const connection = await instance.connect();
  try {
    const count = `SELECT count(*)::INTEGER AS tables FROM duckdb_tables() WHERE schema_name = '${SCHEMA}'`;
    return { format: await formatOf(connection), ...(await selectRow<{ tables: number }>(connection, count)) };
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}
