// Which of a question's conditions pick out the part of a percentage, and which narrow its whole as well.
import { daysBetween } from '../../time/calendar.ts';
import { placing } from '../attach.ts';
import { periodOf } from '../changes/changes.ts';
import type { Filter, Operation, Sketch } from '../sketch.ts';

/** A stretch of time, or a season or a school year that is held as text. */
function isOfDates(filter: Filter): boolean {
  const { condition } = filter;
  if (condition.kind === 'in') return condition.values.every((value) => /^\d{4}[-/]\d/.test(String(value)));
  return periodOf(filter)?.from !== undefined || periodOf(filter)?.to !== undefined;
}

/** How many values or days a condition lets through. */
function breadthOf(filter: Filter | undefined): number | undefined {
  if (filter?.condition.kind === 'any')
    return filter.condition.of.reduce((sum, condition) => sum + (breadthOf({ ...filter, condition }) ?? 0), 0);
  const { from, to } = periodOf(filter) ?? {};
  return filter?.condition.kind === 'in'
    ? filter.condition.values.length
    : from && to
      ? daysBetween(from, to)
      : undefined;
}

/** "The rate of passes in the finals" names its part first, unlike "what share of the finals are passes". */
function namedPart({ sentence }: Sketch, operation: Operation, candidates: Filter[]): Filter | undefined {
  const [first, ...rest] = candidates.filter(({ kind }) => kind !== 'period');
  if (!first || first.start < operation.end || sentence.lead(operation.start) === 'which') return undefined;
  const isNext = ['', 'of'].includes(sentence.gap(operation.end, first.start));
  const isScope = ({ kind, start }: Filter) =>
    kind === 'value' && /^(?:in|of|by)\b/.test(sentence.gap(first.end, start));
  return isNext && rest.length > 0 && rest.every(isScope) ? first : undefined;
}

/** Whether a condition picks out the part, or narrows the whole as well. */
export function isOfPart(sketch: Sketch, operation: Operation, filter: Filter, candidates: Filter[]): boolean {
  const { sentence } = sketch;
  const at = candidates.indexOf(filter);
  const others = candidates.filter((other) => other !== filter && other.kind !== 'period' && !isOfDates(other)).length;
  const isDates = isOfDates(filter);
  const hasGroups = sentence.has('each') || sentence.has('by') || sketch.has('between');
  const kind = isDates ? 'dates' : filter.kind;
  const [place = ''] = placing(sketch, operation, filter).traits;
  const isLast = candidates.slice(at + 1).every((other) => other.kind === 'period' || isOfDates(other));
  const traits = [
    `${kind} others ${others} last ${isLast}`,
    `${kind} groups ${hasGroups} others ${others}`,
    `${kind} ${place}`,
    `led by ${sentence.lead(filter.start)} others ${others}`,
    ...filter.context.slice(1),
  ];
  traits.push(
    `verb before ${/\b(be|do|that|with)\b/.test(sentence.gap(operation.end, filter.start))} others ${others}`,
  );
  const [own, rival] = [
    filter,
    candidates.find((other) => other !== filter && other.term.column === filter.term.column),
  ].map(breadthOf);
  const isNarrower = own !== undefined && rival !== undefined && own !== rival ? own < rival : undefined;
  traits.push(`narrower ${isNarrower}`);
  // "Ana's share of the hake": what stands right before the word is the part.
  const hasOwner = candidates.some(
    (other) =>
      other.kind === 'value' &&
      other.end <= operation.start &&
      ['', 'owner'].includes(sentence.gap(other.end, operation.start)),
  );
  const isOwner = hasOwner && filter.end <= operation.start;
  traits.push(`owner ${isOwner} of ${hasOwner}`);
  const named = namedPart(sketch, operation, candidates);
  traits.push(`named ${named === filter} of ${named !== undefined}`);
  const isLikeliest = hasOwner ? isOwner : named ? named === filter : isLast;
  let part = isLikeliest ? 1.5 : -0.5;
  if (isDates) part = others > 0 || hasGroups ? -2 : 0.5;
  if (isNarrower !== undefined) part = isNarrower ? 2 : -2;
  return sketch.chooser.choose('condition in a share', filter.start, { part, whole: 0 }, traits) === 'part';
}
