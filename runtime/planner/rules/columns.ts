// Columns that no table stores. A subset is a flag of each row, so it is named, negated and grouped by like any other.
import type { Column, Subset, Table } from '../../contracts/catalog.ts';

function flagOf({ name, synonyms }: Subset): Column {
  const profile = { distinct: 2, nulls: 0, min: null, max: null, frequent: [] };
  return { name, synonyms, type: 'BOOLEAN', kind: 'boolean', role: 'flag', profile };
}

const flags = new WeakMap<Table, Column[]>();

export function subsetFlags(table: Table): Column[] {
  if (!flags.has(table)) flags.set(table, (table.subsets ?? []).map(flagOf));
  return flags.get(table) ?? [];
}

/** The name of the date on which a running balance is next restated. The last row of each account has none. */
export function restatedOn(balance: string): string {
  return `${balance}_next_date`;
}

export function computedColumn(table: Table, name: string): Column | undefined {
  const date = table.columns.find((column) => column.name === table.date);
  const isRestated = table.columns.some((column) => column.closing?.per && restatedOn(column.name) === name);
  if (date && isRestated) return { ...date, name, profile: { ...date.profile, nulls: 1 } };
  return subsetFlags(table).find((flag) => flag.name === name);
}
