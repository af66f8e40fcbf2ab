// What every step of compiling one plan works with.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Language } from '../../contracts/language.ts';
import type { Expression, Plan } from '../plan.ts';
import type { Dialect } from './dialect.ts';
import type { Names } from './names.ts';
import type { Tree } from './tree.ts';

/** What a plan's rows are for: the reader, one side of a budget, a comparison with its one value, or a test of membership (as text). */
export type Purpose = 'result' | 'side' | 'value' | 'members' | 'textMembers';

export interface Scope {
  catalog: Catalog;
  lang: Language;
  dialect: Dialect;
  tree: Tree;
  names: Names;
  /** What stands for a table after FROM or JOIN. */
  rows(table: string): string;
  /** Adds a step to the query's WITH clause, and gives the name that it got. */
  define(name: string, sql: string, columns?: string[]): string;
  /** Another plan, as a subquery in brackets. */
  nested(plan: Plan, purpose: Purpose): string;
  /** Once rows are grouped: the SQL of a key or a figure, and nothing for what is only made of them. */
  ofGroup?(expression: Expression): string | undefined;
}
