// What "without" means beside a total: it leaves something out of the sum.
import { isSame, partsOfPlan, within } from '../../inspect.ts';
import { qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Condition, Plan } from '../../plan.ts';
import { deadEnd } from '../chooser.ts';
import { allOf, negated } from '../parts.ts';
import type { Filter, Operation, Sketch } from '../sketch.ts';
import { withThoseOfNone } from './fewness.ts';
import { contradictsItself, unanswerable } from './unanswerable.ts';

const tablesIn = (parts: Parameters<typeof within>[0]) =>
  within(parts).flatMap((part) => ('table' in part && part.table ? [part.table] : []));

function tablesAddedUp(plan: Plan): string[] {
  return tablesIn(within(partsOfPlan(plan)).filter((part) => part.kind === 'aggregate' && part.fn === 'sum'));
}

/** The "without" or "except" that a filter came of. The "not" of "who did not buy" is another matter. */
function excluderOf({ operations, sentence }: Sketch, filter: Filter): Operation | undefined {
  const denial = operations.findLast(({ cue, start }) => ['not', 'except'].includes(cue) && start <= filter.start);
  if (!denial || filter.start - denial.end > 2) return undefined;
  return denial.cue === 'except' || ['sin', 'without'].includes(sentence.words[denial.start] ?? '')
    ? denial
    : undefined;
}

/** "Sales by customer without the cancelled ones" drops those sales, and not each customer who has one. */
function asRowFilter({ condition, term }: Filter, plan: Plan, added: string[]): Condition | undefined {
  if (condition.kind !== 'not' || condition.of.kind !== 'among') return undefined;
  const { where } = condition.of.plan;
  const tested = tablesIn(where);
  const isOfAddedRows = tested.length > 0 && tested.every((table) => added.includes(table));
  return isOfAddedRows && tablesIn(plan.groupBy).includes(term.table) ? negated(allOf(where)) : undefined;
}

/** "Revenue without VAT" asks for an amount net of another, and not for the rows that lack the other. */
function asksForNet({ linked, sentence }: Sketch, { kind, condition, start, term: { column } }: Filter): boolean {
  if (kind !== 'empty' || !column) return false;
  // "Without the tips" takes them off; "without tips" may be the rows that have none.
  if (condition.kind === 'in' || condition.kind === 'any')
    return linked.vocabulary.isAbout(column, 'tax') || qualifiesAt(sentence, start - 1, 'definite');
  const isAmount = column.role === 'measure' && column.meaning !== 'discount';
  return condition.kind === 'empty' && (isAmount || column.profile.nulls === 0);
}

export function leavingOut(sketch: Sketch, plan: Plan): Plan {
  const added = tablesAddedUp(plan);
  let { where } = plan;
  for (const filter of sketch.filters) {
    const ofRows = excluderOf(sketch, filter) && asRowFilter(filter, plan, added);
    if (ofRows) where = where.map((one) => (isSame(one, filter.condition) ? ofRows : one));
  }
  return withThoseOfNone(sketch, { ...plan, where });
}

/** The words that ask for what the plan does not give, such as a net total. The judge declines, naming them. */
export function unmetExclusions(sketch: Sketch, plan: Plan): Operation[] {
  if (contradictsItself(plan)) deadEnd();
  return sketch.filters.flatMap((filter): Operation[] => {
    if (unanswerable(filter, plan)) return [{ ...filter, cue: 'not' }];
    const excluder = asksForNet(sketch, filter) && excluderOf(sketch, filter);
    return excluder && tablesAddedUp(plan).length > 0 ? [{ ...excluder, end: filter.end }] : [];
  });
}
