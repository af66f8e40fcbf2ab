// What a question's conditions are about, which tells whether they hold of rows or of groups.
import { qualifies } from '../lexicon/qualifiers.ts';
import type { Term } from '../link/mention.ts';
import { routesBetween } from '../routes.ts';
import type { Sketch, Thing } from './sketch.ts';

/** The first thing named that is not a quantity: the days, in "how many days had sales over 70". */
export function subjectOf({ things }: Sketch, other?: Thing): Thing | undefined {
  return things.find((thing) => thing !== other && thing.term.type !== 'figure' && thing.term.type !== 'number');
}

/** Whether what the question is about gathers many rows of a term, as a customer or a month does of sales. */
export function isOfGroups({ previous, linked }: Sketch, head: Thing | undefined, term: Term): boolean {
  if (!head) return Boolean(previous?.groupBy.length);
  const { type, table, role, column } = head.term;
  const isAbove = Boolean(
    table && term.table && routesBetween(linked.catalog, table, term.table)[0]?.some(({ many }) => many),
  );
  if (type === 'entity') return isAbove;
  if (type === 'time') return true;
  if (type !== 'text' && type !== 'code') return false;
  const isUnique = role === 'key' || (column?.profile.distinct ?? 0) >= (linked.vocabulary.table(table)?.rows ?? 1);
  return isAbove || !isUnique;
}

/** The count that "how many" asks for is the answer, so no condition is about it. */
export function isAskedCount({ sentence }: Sketch, { term, start, end }: Thing): boolean {
  return term.type === 'figure' && sentence.opening === 'count' && qualifies(sentence, 'asksHowMany', start, end);
}
