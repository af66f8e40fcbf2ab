// Whether two bounds on one value leave anything between them.
import { isSame } from '../../inspect.ts';
import type { Condition, Expression } from '../../plan.ts';

interface Stretch {
  of: Expression;
  low: number;
  high: number;
}

const [LOWEST, HIGHEST] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** A period is taken by its years, so that it can be set against a number. */
function stretchOf(condition: Condition): Stretch | undefined {
  if (condition.kind === 'period') {
    const { from, to } = condition.period;
    const yearOf = (date: string) => Number(date.slice(0, 4));
    return { of: condition.of, low: from ? yearOf(from) : LOWEST, high: to ? yearOf(to) : HIGHEST };
  }
  if (condition.kind !== 'compare' || condition.right.kind !== 'literal') return undefined;
  const { op, left, right } = condition;
  if (typeof right.value !== 'number' || op === '<>') return undefined;
  return { of: left, low: op.startsWith('<') ? LOWEST : right.value, high: op.startsWith('>') ? HIGHEST : right.value };
}

/** No day is both before March and after it, and no age both over 60 and under 30. */
export function areDisjoint(a: Condition, b: Condition): boolean {
  if (a.kind === 'period' && b.kind === 'period') {
    const endsBefore = ({ to }: typeof a.period, { from }: typeof a.period) => Boolean(to && from && to < from);
    return isSame(a.of, b.of) && (endsBefore(a.period, b.period) || endsBefore(b.period, a.period));
  }
  const [one, other] = [stretchOf(a), stretchOf(b)];
  return Boolean(one && other && (one.high < other.low || other.high < one.low) && isSame(one.of, other.of));
}
