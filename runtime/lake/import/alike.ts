// Which files belong in one table.
import type { FoundTable } from './discover.ts';
import { findLayout } from './layout/header.ts';
import { columnKey, fold } from './names.ts';
import type { ReadContext } from './source.ts';
import { MONTHS } from './values/dates.ts';

export interface Group {
  /** What the names of its files have in common. */
  series: string;
  /** Of its sources; false for a database's table, which never joins another. */
  kind: string | false | undefined;
  keys: Set<string>;
  tables: FoundTable[];
}

export function columnKeys({ sources: [source] }: FoundTable, { options }: ReadContext): Set<string> {
  if (source?.kind !== 'grid') return new Set(source?.columns.map(columnKey));
  const { names, headers, headerLine } = findLayout(source, options.header);
  return new Set(names.filter((_, index) => headerLine === 0 || headers[index]).map(columnKey));
}

function overlap(a: Set<string>, b: Set<string>): number {
  return [...a].filter((key) => b.has(key)).length / Math.max(a.size, b.size);
}

/** "ventas_2024_enero" and "ventas_2024_02" are of the series "ventas". */
function seriesOf(name: string): string {
  return (name.match(/\p{L}+/gu) ?? []).filter((word) => !MONTHS.has(fold(word))).join('_');
}

export function areAllAlike(tables: FoundTable[], context: ReadContext): boolean {
  const [first = new Set<string>(), ...rest] = tables.map((table) => columnKeys(table, context));
  const kinds = new Set(tables.map(({ sources }) => sources[0]?.kind));
  return kinds.size === 1 && rest.every((keys) => overlap(first, keys) === 1);
}

/** Files with the same columns are one table. So, in a mixed folder, is a series whose columns mostly agree. */
export function groupAlike(tables: FoundTable[], context: ReadContext): Group[] {
  const isLoose = ({ sources }: FoundTable) => sources[0]?.format !== 'sqlite';
  const groups: Group[] = [];
  const allAlike = tables.every(isLoose) && areAllAlike(tables, context);
  for (const table of tables) {
    const [series, kind, keys] = [seriesOf(table.name), table.sources[0]?.kind, columnKeys(table, context)];
    const belongs = (group: Group) =>
      allAlike || (group.kind === kind && fold(group.series) === fold(series) && overlap(group.keys, keys) > 0.5);
    const group = isLoose(table) ? groups.find(belongs) : undefined;
    if (group) group.tables.push(table);
    else groups.push({ series, kind: isLoose(table) && kind, keys, tables: [table] });
  }
  return groups;
}
