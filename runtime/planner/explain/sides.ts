// Labels for the things that a comparison sets side by side.
import type { Setting } from '../api.ts';
import type { Condition } from '../plan.ts';
import { codeOf, fiscalCodeOf, stretch } from '../time/calendar.ts';
import { conditionPhrase } from './words/conditions.ts';
import { voiceOf } from './words/index.ts';
import { periodName } from './words/periods.ts';
import type { Voice } from './words/voice.ts';

function codeOfCondition(voice: Voice, condition: Condition): string {
  if (condition.kind === 'in' && condition.values.every((value) => typeof value !== 'boolean')) {
    return condition.called ?? condition.values.join(', ');
  }
  if (condition.kind !== 'period') return conditionPhrase(voice, condition);
  const { from, to, weekdays, months, hours } = condition.period;
  if (!from || !to || weekdays || months || hours) return periodName(voice, condition.period);
  const { fiscalYearStart } = voice.catalog;
  const fiscal = fiscalYearStart && fiscalCodeOf(fiscalYearStart, { from, to });
  if (fiscal) return fiscal;
  const { grain } = stretch(from, to);
  return grain ? codeOf(grain, from) : `${from} – ${to}`;
}

/** As the result's rows have them: periods as codes, and values as they are stored. */
export function sideCodes(sides: Condition[][], setting: Pick<Setting, 'catalog' | 'lang'>): string[] {
  const voice = voiceOf(setting);
  return sides.map((side) => side.map((one) => codeOfCondition(voice, one)).join(', ') || 'total');
}
