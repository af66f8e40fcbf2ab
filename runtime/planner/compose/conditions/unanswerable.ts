// Conditions that are read rightly, but whose answer would mislead.
import type { Plan } from '../../plan.ts';
import { rangeFit } from '../numbers/bounds.ts';
import type { Filter } from '../sketch.ts';
import { areDisjoint } from './stretches.ts';

/** A day with no sales has no row to be found by, so the count of such days would always be 0. */
function asksForMissingDays({ kind, condition, term }: Filter, plan: Plan): boolean {
  if (kind !== 'set' || term.type !== 'time' || condition.kind !== 'not' || condition.of.kind !== 'among') return false;
  const { from, where } = condition.of.plan;
  return (
    plan.from === from && plan.where.every((one) => one.kind !== 'among') && where.every((one) => one.kind === 'period')
  );
}

/** A customer whose number is not in the data did not spend nothing. */
function namesUnknownCode({ kind, condition, term: { column } }: Filter): boolean {
  if (kind !== 'number' || condition.kind !== 'in' || !column || column.kind === 'text') return false;
  const isOutside = (value: unknown) => !['inside', 'unknown'].includes(rangeFit(column, Number(value)));
  return ['key', 'reference', 'code'].includes(column.role) && condition.values.every(isOutside);
}

/** No date is in both 2024 and 2025, so nobody means that. */
export function contradictsItself({ where, having }: Plan): boolean {
  const all = [...where, ...having];
  return all.some((a, i) => all.slice(0, i).some((b) => areDisjoint(a, b)));
}

export function unanswerable(filter: Filter, plan: Plan): boolean {
  return asksForMissingDays(filter, plan) || namesUnknownCode(filter);
}
