// What a question's conditions are about, which tells whether they hold of rows or of groups.
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { hopsFrom, routesBetween } from '../../routes.ts';
import { sameColumn } from '../parts.ts';
import type { Filter, Sketch, Thing } from '../sketch.ts';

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
export function isAskedCount(sketch: Sketch, { term, start, end }: Thing): boolean {
  if (term.type !== 'figure' || !qualifies(sketch.sentence, 'asksHowMany', start, end)) return false;
  // "Cities with more than one club, and how many" counts the same clubs for both ends.
  const subject = subjectOf(sketch);
  return !subject || subject.start >= start || subject.term === term.inner;
}

/** A row has one value in a column, so only what gathers several rows can have both of two. */
export function canHaveBoth({ linked }: Sketch, head: Term, { term, kind }: Filter): boolean {
  if (kind === 'text' || !head.table) return true;
  if (!term.table) {
    const table = head.type === 'entity' ? linked.vocabulary.table(head.table) : undefined;
    const later = table ? hopsFrom(linked.catalog, table.name).filter(({ many }) => many) : [];
    // An invoice has one date, and its lines have none of their own.
    const isOfOneDay = table?.date !== undefined && table.label.length === 0;
    return !table || later.some(({ to }) => !isOfOneDay || linked.vocabulary.table(to.table)?.date !== undefined);
  }
  if (head.type !== 'entity') return !sameColumn(head.expression, term.expression);
  return routesBetween(linked.catalog, head.table, term.table).some((route) => route.some(({ many }) => many));
}
