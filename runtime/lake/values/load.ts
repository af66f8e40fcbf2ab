// Chooses the text values that a question may name, and reads them into the index.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ColumnFacts, TableFacts } from '../records.ts';
import { quoteName, selectRow, tablePath } from '../sql.ts';
import { buildValueIndex, type ColumnValues, type ValueIndex } from './value-index.ts';

/** Columns are taken whole or not at all, the smaller first: half a column would give half an answer. */
const MOST_VALUES = 1_500_000;
/** Above this mean length a column is prose, which nobody names. */
const LONGEST_MEAN = 120;

export function isNameable({ text }: ColumnFacts): boolean {
  return text !== undefined && text.length <= LONGEST_MEAN;
}

async function valuesOf(connection: DuckDBConnection, table: string, column: ColumnFacts): Promise<string[]> {
  const { frequent, distinct } = column.profile;
  const known = frequent.map(({ value }) => String(value));
  if (known.length === distinct && !known.some((value) => value.endsWith('…'))) return known;

  const name = quoteName(column.name);
  // As one text: taking each value across on its own costs several times as much.
  const { json } = await selectRow<{ json: string | null }>(
    connection,
    `SELECT to_json(list(value ORDER BY count DESC, value))::VARCHAR AS json
     FROM (SELECT ${name}::VARCHAR AS value, count(*) AS count FROM ${tablePath(table)} WHERE ${name} IS NOT NULL GROUP BY 1)`,
  );
  return JSON.parse(json ?? '[]');
}

export async function loadValueIndex(connection: DuckDBConnection, tables: TableFacts[]): Promise<ValueIndex> {
  const candidates = tables
    .flatMap((table) => table.columns.map((column) => ({ table: table.name, column })))
    .filter(({ column }) => isNameable(column))
    .sort((a, b) => a.column.profile.distinct - b.column.profile.distinct);

  const columns: ColumnValues[] = [];
  let room = MOST_VALUES;
  for (const { table, column } of candidates) {
    room -= column.profile.distinct;
    if (room < 0) break;
    columns.push({ table, column: column.name, values: await valuesOf(connection, table, column) });
  }
  return buildValueIndex(columns);
}
