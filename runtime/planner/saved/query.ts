// What a saved question runs, be it a plan or only SQL, as something whose values can be swapped.
import type { Catalog, SavedQuestion } from '../../contracts/catalog.ts';
import type { ColumnRef } from '../../contracts/expression.ts';
import type { Period, Plan } from '../plan.ts';
import { planQuery } from './plan-query.ts';
import { sqlQuery } from './sql-query.ts';

/** A text value that a query tests for, and the columns that it may be of. */
export interface UsedValue {
  value: string;
  columns: ColumnRef[];
}

export interface Swaps {
  values: Map<string, string>;
  numbers: Map<number, number>;
  /** Every period that the question names, changed or not. */
  periods: [old: Period, next: Period][];
}

export interface Query {
  values: UsedValue[];
  usesOnce(number: number): boolean;
  /** The one period that it has, if that is of this one's kind. */
  onlyPeriod(like: Period): Period | undefined;
  /** Nothing, unless it is sure to have changed all that had to change. */
  swapped(swaps: Swaps): { sql: string } | { plan: Plan } | undefined;
}

export function queryOf({ sql, plan }: SavedQuestion, catalog: Catalog): Query {
  return (plan ? planQuery(plan as Plan, catalog) : undefined) ?? sqlQuery(sql, catalog);
}
