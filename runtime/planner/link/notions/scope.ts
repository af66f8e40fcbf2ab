// What an everyday word is weighed against: the tables that the question may be about.
import type { Catalog, Column, Table } from '../../../contracts/catalog.ts';
import type { Elapsed } from '../../plan.ts';
import type { Term } from '../mention.ts';
import { columnTerm } from '../terms.ts';

/** A term, and how well a notion fits it. */
export type Fit = [Term, number];

export interface Scope {
  catalog: Catalog;
  /** The tables that the question may be about. */
  tables: Table[];
  today: string;
  /** The unit of time that the question asks in. */
  unit: Elapsed['unit'];
}

export function columnsOf({ tables }: Scope, test: (column: Column, table: Table) => boolean): Term[] {
  return tables.flatMap((table) =>
    table.columns.filter((column) => test(column, table)).map((column) => columnTerm(table, column)),
  );
}
