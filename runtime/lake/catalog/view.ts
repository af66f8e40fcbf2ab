// The catalog as one caller may see it.
import { createHash } from 'node:crypto';
import type { Rights } from '../../contracts/caller.ts';
import type { Catalog, Relation, Table } from '../../contracts/catalog.ts';
import type { ColumnRef } from '../../contracts/expression.ts';
import type { SavedRecord } from '../records.ts';
import { nameKey } from '../sql.ts';
import { columnsOf } from './formula.ts';

export interface View {
  catalog: Catalog;
  restricted: boolean;
  sees(column: ColumnRef): boolean;
}

/** Names are compared as SQL compares them, so that importing "Staff" over "staff" opens nothing. */
function visiblePart(table: Table, rights: Rights): Table | undefined {
  const rule = Object.entries(rights.tables).find(([name]) => nameKey(name) === nameKey(table.name))?.[1];
  const allowed = rule ?? rights.others;
  if (typeof allowed === 'boolean') return allowed ? table : undefined;

  const listed = new Set(allowed.map(nameKey));
  const isListed = (column: string) => listed.has(nameKey(column));
  const columns = table.columns.filter((column) => isListed(column.name));
  if (columns.length === 0) return undefined;
  if (columns.length === table.columns.length) return table;
  const { date, key, label, ...rest } = table;
  return {
    ...rest,
    columns,
    key: key.every(isListed) ? key : [],
    label: label.filter(isListed),
    ...(date && isListed(date) ? { date } : {}),
  };
}

/** Whether the columns all belong to the table, or to those that it points to through the relations. */
export function isWithinReach(table: string, columns: ColumnRef[], relations: Relation[]): boolean {
  const reached = new Set([table]);
  for (const from of reached) {
    for (const relation of relations) if (relation.from.table === from) reached.add(relation.to.table);
  }
  return columns.every((column) => reached.has(column.table));
}

export function viewOf(whole: Catalog, saved: SavedRecord[], rights?: Rights): View {
  const tables = rights ? whole.tables.flatMap((table) => visiblePart(table, rights) ?? []) : whole.tables;
  const entire = new Set(whole.tables);
  const visible = new Map(tables.map(({ name, columns }) => [name, new Set(columns.map((column) => column.name))]));
  const sees = ({ table, column }: ColumnRef) => visible.get(table)?.has(column) ?? false;
  const seesEnd = ({ table, columns }: Relation['from']) => columns.every((column) => sees({ table, column }));

  const relations = whole.relations.filter(({ from, to }) => seesEnd(from) && seesEnd(to));
  const measures = whole.measures.filter(({ table, formula }) => {
    const columns = columnsOf(formula);
    return visible.has(table) && columns.every(sees) && isWithinReach(table, columns, relations);
  });
  // A saved question's words and SQL may tell of any column of its tables.
  const isOpen = (name: string) => tables.some((table) => table.name === name && entire.has(table));
  const stamp = rights ? `-${createHash('sha256').update(JSON.stringify(rights)).digest('hex').slice(0, 16)}` : '';
  const catalog: Catalog = {
    version: whole.version + stamp,
    tables,
    relations,
    measures,
    valueSynonyms: whole.valueSynonyms.filter(sees),
    saved: saved
      .filter((one) => !rights || one.tables.every(isOpen))
      .map(({ tables: _, template: __, ...question }) => question),
  };
  return { catalog, restricted: rights !== undefined, sees };
}
