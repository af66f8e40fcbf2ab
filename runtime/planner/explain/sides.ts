// Labels for the things that a comparison sets side by side.
import type { Setting } from '../api.ts';
import type { Condition } from '../plan.ts';
import { codeOf } from '../time/calendar.ts';

function codeOfCondition(condition: Condition): string {
  if (condition.kind === 'in') return condition.called ?? condition.values.join(', ');
  if (condition.kind !== 'period') return condition.kind;
  const { from, to, grain } = condition.period;
  return grain && from ? codeOf(grain, from) : `${from} – ${to}`;
}

export function sideCodes(sides: Condition[][], _setting: Pick<Setting, 'catalog' | 'lang'>): string[] {
  return sides.map((side) => side.map(codeOfCondition).join(', '));
}
