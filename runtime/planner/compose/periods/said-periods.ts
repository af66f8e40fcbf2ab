// The periods of a sketch before they become conditions, and how they stand to each other.
import type { Cue } from '../../lexicon/phrases.ts';
import type { Period } from '../../plan.ts';
import { shifted } from '../../time/calendar.ts';
import type { PeriodSpan } from '../../time/index.ts';
import type { Item, Sketch } from '../sketch.ts';

export type Said = Item & PeriodSpan;

const CONTRASTS: Cue[] = ['versus', 'growth', 'decline', 'difference', 'ratio', 'more', 'less', 'share'];

export const isYear = ({ period }: Said) => period.grain === 'year';
export const isPart = (one: Said) =>
  isClosed(one) && !isYear(one) && (one.period.to ?? '') < (shifted(one.period, 1, 'year').from ?? '');
export const holds = (whole: Period, part: Period) =>
  (whole.from ?? '') <= (part.from ?? '') && (part.to ?? '9') <= (whole.to ?? '9');
export const periodsOf = (sketch: Sketch): Said[] => sketch.periods;
export const isClosed = ({ period }: Said) => period.from !== undefined && period.to !== undefined;
export function drop(sketch: Sketch, item: Said): void {
  sketch.periods = sketch.periods.filter((other) => other !== item);
}

/** Whether the words between two periods set one against the other. */
export function areOpposed(sketch: Sketch, first: Said, second: Said): boolean {
  const isBetween = sketch.operations.some(
    ({ cue, start, end }) => CONTRASTS.includes(cue) && cue !== 'share' && start >= first.end && end <= second.start,
  );
  const marks = sketch.sentence.marks.slice(first.end, second.start);
  return isBetween || marks.includes('than') || (marks[0] === 'that' && sketch.has('more', 'less'));
}
