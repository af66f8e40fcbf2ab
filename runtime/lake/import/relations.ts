// The keys and relations that a database file declares, under the names that its tables have in the lake.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Relation } from '../../contracts/catalog.ts';
import type { ResultColumn } from '../../contracts/rows.ts';
import { isEmptyColumn } from './adding/fit.ts';
import type { Source } from './source.ts';

export interface Related {
  name: string;
  source: Source;
  columns: ResultColumn[];
}

interface End {
  table: Related;
  column: string;
}

/** SQLite ignores case in names, and lets a key name columns that do not exist. */
function resolve(table: Related, names: string[]): string[] | undefined {
  const found = names.flatMap(
    (name) => table.columns.find((it) => it.name.toLowerCase() === name.trim().toLowerCase())?.name ?? [],
  );
  return found.length > 0 && found.length === names.length ? found : undefined;
}

export function declaredKey(table: Related): string[] | undefined {
  return table.source.kind === 'grid' ? resolve(table, table.source.key ?? []) : undefined;
}

export function declaredRelations(table: Related, all: Related[]): Relation[] {
  const foreignKeys = (table.source.kind === 'grid' && table.source.foreignKeys) || [];
  return foreignKeys.flatMap(({ part, columns, references }) => {
    const target = all.find(
      ({ source }) => source.file === table.source.file && source.part?.toLowerCase() === part.toLowerCase(),
    );
    const [from, to] = [resolve(table, columns), target && resolve(target, references)];
    if (!target || !from || !to || from.length !== to.length) return [];
    return [
      { from: { table: table.name, columns: from }, to: { table: target.name, columns: to }, origin: 'declared' },
    ];
  });
}

/** Columns that became numbers or dates although the column that they are joined with holds text. */
export async function unjoinableColumns(connection: DuckDBConnection, all: Related[]): Promise<End[]> {
  const endOf = (name: string, column = ''): End => ({ table: all.find((it) => it.name === name) as Related, column });
  const isText = ({ table, column }: End) => table.columns.some((it) => it.name === column && it.type === 'VARCHAR');
  const unjoinable: End[] = [];
  for (const { from, to } of all.flatMap((table) => declaredRelations(table, all))) {
    for (const [index, column] of from.columns.entries()) {
      const ends = [endOf(from.table, column), endOf(to.table, to.columns[index])];
      const [text, other] = [ends.find(isText), ends.find((end) => !isText(end))];
      if (text && other && !(await isEmptyColumn(connection, text.table.name, text.column))) unjoinable.push(other);
    }
  }
  return unjoinable;
}
