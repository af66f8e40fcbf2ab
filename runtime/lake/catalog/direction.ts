// Whether a file lists its newest rows first, as many bank statements do. It tells which row closes a day.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ColumnFacts } from '../records.ts';
import { quoteName, selectRow, tablePath } from '../sql.ts';

const ROWS_LOOKED_AT = 2000;

async function isFalling(connection: DuckDBConnection, table: string, column: string): Promise<boolean> {
  const { falling } = await selectRow<{ falling: boolean }>(
    connection,
    `SELECT count(*) FILTER (moment < above) > count(*) FILTER (moment > above) AS falling
     FROM (SELECT moment, lag(moment) OVER () AS above
           FROM (SELECT ${quoteName(column)} AS moment FROM ${tablePath(table)} LIMIT ${ROWS_LOOKED_AT}))`,
  );
  return falling;
}

export async function withDirections(
  connection: DuckDBConnection,
  table: string,
  columns: ColumnFacts[],
): Promise<ColumnFacts[]> {
  const directed: ColumnFacts[] = [];
  for (const column of columns) {
    const isDate = column.kind === 'date' || column.kind === 'timestamp';
    directed.push(isDate && (await isFalling(connection, table, column.name)) ? { ...column, falling: true } : column);
  }
  return directed;
}
