// A measure's formula as a tree, so that the planner can join its tables and write it in any dialect.
import { z } from 'zod';

export const columnRef = z.object({ table: z.string(), column: z.string() });
export type ColumnRef = z.infer<typeof columnRef>;

export type Literal = string | number | boolean;
export type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';
export type AggregateFunction = 'sum' | 'avg' | 'median' | 'min' | 'max' | 'count' | 'count_distinct';

export type Formula =
  | ({ kind: 'column' } & ColumnRef)
  | { kind: 'literal'; value: Literal }
  | { kind: 'arithmetic'; op: '+' | '-' | '*' | '/'; left: Formula; right: Formula }
  | { kind: 'coalesce'; of: Formula[] }
  | { kind: 'case'; when: Predicate; value: Formula; otherwise?: Formula }
  /** With no `of`, a count of the rows of the measure's table. */
  | { kind: 'aggregate'; fn: AggregateFunction; of?: Formula; where?: Predicate };

export type Predicate =
  | { kind: 'compare'; op: Comparison; left: Formula; right: Formula }
  | { kind: 'in'; of: Formula; values: Literal[] }
  | { kind: 'like'; of: Formula; pattern: string; ignoreCase: boolean }
  | { kind: 'null'; of: Formula }
  | { kind: 'not'; of: Predicate }
  | { kind: 'and' | 'or'; of: Predicate[] };
