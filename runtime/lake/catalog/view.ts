// The catalog as one caller may see it.
import { createHash } from 'node:crypto';
import type { Rights } from '../../contracts/caller.ts';
import type { Catalog, Column, Relation, Subset, Table } from '../../contracts/catalog.ts';
import type { ColumnRef, Formula, Predicate } from '../../contracts/expression.ts';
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

type CanRead = (table: string, defined: Formula | Predicate) => boolean;

/** The table with those of these subsets that can be read. Answers must say so when one that always applies cannot. */
export function withSubsets(table: Table, subsets: Subset[], canRead: CanRead): Table {
  if (subsets.length === 0) return table;
  const kept = subsets.filter(({ predicate }) => canRead(table.name, predicate));
  const isMissing = subsets.some((subset) => subset.use !== 'named' && !kept.includes(subset));
  return { ...table, subsets: kept, ...(isMissing && { ruleMissing: true }) };
}

/** The table without the rules that rest on what the caller may not see. */
function withVisibleRules(whole: Table, canRead: CanRead, figures: string[]): Table {
  const { currency, ...table } = withSubsets(whole, whole.subsets ?? [], canRead);
  const has = (name: string) => [...figures, ...table.columns.map((column) => column.name)].includes(name);
  const holds = ({ closing, weight }: Column) =>
    (!closing || (table.date !== undefined && (closing.per ?? []).every(has))) && (!weight || has(weight));
  const seesCurrency =
    currency && canRead(table.name, { kind: 'column', table: currency.table, column: currency.column });
  return {
    ...table,
    columns: table.columns.map((column) =>
      holds(column) ? column : { ...column, closing: undefined, weight: undefined },
    ),
    ...(seesCurrency && { currency: { ...currency, figures: currency.figures.filter(has) } }),
    ...((!table.columns.every(holds) || (currency && !seesCurrency)) && { ruleMissing: true }),
  };
}

export function viewOf(whole: Catalog, saved: SavedRecord[], rights?: Rights): View {
  const tables = rights ? whole.tables.flatMap((table) => visiblePart(table, rights) ?? []) : whole.tables;
  const entire = new Set(whole.tables);
  const visible = new Map(tables.map(({ name, columns }) => [name, new Set(columns.map((column) => column.name))]));
  const sees = ({ table, column }: ColumnRef) => visible.get(table)?.has(column) ?? false;
  const seesEnd = ({ table, columns }: Relation['from']) => columns.every((column) => sees({ table, column }));

  const relations = whole.relations.filter(({ from, to }) => seesEnd(from) && seesEnd(to));
  const canRead: CanRead = (table, defined) => {
    const columns = columnsOf(defined);
    return visible.has(table) && columns.every(sees) && isWithinReach(table, columns, relations);
  };
  const measures = whole.measures.filter(({ table, formula }) => canRead(table, formula));
  const measuresOf = (table: Table) => measures.flatMap((one) => (one.table === table.name ? one.name : []));
  // A saved question's words and SQL may tell of any column of its tables.
  const isOpen = (name: string) => tables.some((table) => table.name === name && entire.has(table));
  const stamp = rights ? `-${createHash('sha256').update(JSON.stringify(rights)).digest('hex').slice(0, 16)}` : '';
  const catalog: Catalog = {
    ...whole,
    version: whole.version + stamp,
    tables: rights ? tables.map((table) => withVisibleRules(table, canRead, measuresOf(table))) : tables,
    relations,
    measures,
    valueSynonyms: whole.valueSynonyms.filter(sees),
    saved: saved
      .filter((one) => !rights || one.tables.every(isOpen))
      .map(({ tables: _, template: __, ...question }) => question),
  };
  return { catalog, restricted: rights !== undefined, sees };
}
