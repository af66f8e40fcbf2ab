// A client's rights as the boxes that the user ticks, and back.
import type { Rights } from '../../runtime/contracts/caller.ts';

interface Listed {
  name: string;
  columns: { name: string }[];
}

export const UNRESTRICTED: Rights = { others: true, tables: {} };

export function visibleColumns({ others, tables }: Rights, { name, columns }: Listed): string[] {
  const allowed = Object.hasOwn(tables, name) ? tables[name] : others;
  return columns
    .map((column) => column.name)
    .filter((column) => (Array.isArray(allowed) ? allowed.includes(column) : allowed));
}

export function withColumns(rights: Rights, table: Listed, columns: string[]): Rights {
  const allowed = columns.length === table.columns.length || (columns.length > 0 && columns);
  return { ...rights, tables: { ...rights.tables, [table.name]: allowed } };
}

/** Changes what later imports get. The tables that are here stay as they are ticked. */
export function withNewTables(rights: Rights, tables: Listed[], others: boolean): Rights {
  const present = Object.fromEntries(tables.map(({ name }) => [name, rights.others]));
  return { others, tables: { ...present, ...rights.tables } };
}

/** Null when nothing is withheld. */
export function restriction(rights: Rights): Rights | null {
  return rights.others && Object.values(rights.tables).every((allowed) => allowed === true) ? null : rights;
}
