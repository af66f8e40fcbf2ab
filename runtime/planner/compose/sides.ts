import type { Condition, Expression } from '../plan.ts';
import { yearOf } from '../time/calendar.ts';
import { anyOf, sameColumn } from './parts.ts';
import type { Filter } from './sketch.ts';

/** A side is best labelled by the word that its values begin with, as the data spells it. */
function underFamilyName(condition: Condition): Condition {
  if (condition.kind !== 'in' || condition.values.length < 2) return condition;
  const [called, ...others] = new Set(condition.values.map((value) => String(value).split(' ')[0]));
  return others.length === 0 ? { ...condition, called } : condition;
}

/** Values of one column go side by side as that column, and whole months as months; anything else as named sides. */
export function contrastKey(sides: Filter[]): { key: Expression; where: Condition[] } {
  const conditions = sides.map(({ condition }) => condition);
  const [first] = conditions;
  const isOneValue = (one: Condition) =>
    one.kind === 'in' && first?.kind === 'in' && one.values.length === 1 && sameColumn(one.of, first.of);
  if (first?.kind === 'in' && conditions.every(isOneValue)) return { key: first.of, where: [anyOf(conditions)] };
  const periods = conditions.flatMap((one) => (one.kind === 'period' ? [one.period] : []));
  const years = new Set(
    periods.map(({ from, to, grain }) =>
      !grain && from && to && yearOf(from) === yearOf(to) ? yearOf(from) : undefined,
    ),
  );
  const isByYear = years.size === conditions.length && !years.has(undefined);
  const isByWeekday = periods.length === conditions.length && periods.every(({ weekdays }) => weekdays?.length === 1);
  if (first?.kind === 'period' && first.of.kind === 'column' && (isByYear || isByWeekday)) {
    return { key: { kind: 'time', of: first.of, unit: isByYear ? 'year' : 'weekday' }, where: [anyOf(conditions)] };
  }
  if (
    sides.every(({ kind, term }) => kind === 'flag' && term.column && term.column === sides[0]?.term.column) &&
    sides[0]
  )
    return { key: sides[0].term.expression, where: [] };
  return { key: { kind: 'sides', sides: conditions.map((condition) => [underFamilyName(condition)]) }, where: [] };
}
