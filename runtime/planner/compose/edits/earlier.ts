// What a follow-up needs to know of the plan that it changes.
import { isFigure, isSame, type Part, partsOfPlan, within } from '../../inspect.ts';
import type { Term } from '../../link/mention.ts';
import type { Condition, Expression, Plan } from '../../plan.ts';
import type { Sketch } from '../sketch.ts';

export const DATES = 'dates';

/** What a condition is about, so that a new one can take its place. All stretches of time count as one topic. */
export function topicOf(condition: Condition): string {
  if (condition.kind === 'not') return topicOf(condition.of);
  if (condition.kind === 'any' || condition.kind === 'all') return condition.of[0] ? topicOf(condition.of[0]) : '';
  if (condition.kind === 'period')
    return condition.period.from || condition.period.to ? DATES : Object.keys(condition.period).join();
  return condition.kind === 'among' ? '' : placeOf(condition);
}

/** The first column, measure or table that a part speaks of. */
export function placeOf(part: Part): string {
  const field = within([part]).find(({ kind }) => kind === 'column' || kind === 'measure' || kind === 'entity');
  if (field?.kind === 'column') return `${field.table}.${field.column}`;
  if (field?.kind === 'measure') return `${field.table}.${field.name}`;
  return field?.kind === 'entity' ? `${field.table}.` : '';
}

export function figuresOf({ linked }: Sketch, { select }: Plan): Expression[] {
  return select.filter((one) => isFigure(linked.catalog, one));
}

export function keysOf({ linked }: Sketch, { select }: Plan): Expression[] {
  return select.filter((one) => !isFigure(linked.catalog, one));
}

/** Whether a term only names again something that the plan has. */
export function isInPlan(plan: Plan, { expression }: Term): boolean {
  const isAlike = (part: Part) =>
    part.kind === 'time' && expression.kind === 'time' ? part.unit === expression.unit : isSame(part, expression);
  return within(partsOfPlan(plan)).some(isAlike) || (expression.kind === 'entity' && expression.table === plan.from);
}

/** The thing that each row of a plan's result stands for. */
export function headOfPlan(sketch: Sketch, plan: Plan): Expression | undefined {
  const keys = keysOf(sketch, plan);
  if (plan.groupBy.length > 0) return plan.groupBy.find(({ kind }) => kind === 'entity') ?? keys[0];
  const isOfRows = keys.length > 1 && keys[0]?.kind !== 'entity' && !plan.distinct;
  return isOfRows && plan.from ? { kind: 'entity', table: plan.from } : keys[0];
}

export function openingOf({ sentence }: Sketch): string {
  return `opens ${sentence.words.find((word) => /\w/.test(word))}`;
}
