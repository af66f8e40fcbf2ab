// Percentages: a part of a whole, each group of all, or one figure of another.

import type { Term } from '../link/mention.ts';
import type { Condition, Expression } from '../plan.ts';
import { daysBetween } from '../time/calendar.ts';
import { combined, isQuantity } from './arithmetic.ts';
import { attach, placing } from './attach.ts';
import { periodOf } from './changes.ts';
import { deadEnd } from './chooser.ts';
import { figureFor } from './comparisons.ts';
import { hasGaps, presenceOf } from './conditions.ts';
import { among } from './heads.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { anyOf, figureTerm } from './parts.ts';
import type { Filter, Operation, Sketch, Thing } from './sketch.ts';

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

/** Whether a condition picks out the part, or narrows the whole as well. */
function isOfPart(sketch: Sketch, operation: Operation, filter: Filter, candidates: Filter[]): boolean {
  const { sentence } = sketch;
  const at = candidates.indexOf(filter);
  const others = candidates.filter((other) => other !== filter && other.kind !== 'period').length;
  const isDates = periodOf(filter)?.from !== undefined || periodOf(filter)?.to !== undefined;
  const hasGroups = sketch.sentence.has('each') || sketch.sentence.has('by');
  const kind = isDates ? 'dates' : filter.kind;
  const [place = ''] = placing(sketch, operation, filter).traits;
  const isLast = candidates.slice(at + 1).every((other) => other.kind === 'period');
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
  const part =
    isNarrower !== undefined
      ? isNarrower
        ? 2
        : -2
      : isDates
        ? others > 0 || hasGroups
          ? -2
          : 0.5
        : isOwner || (isLast && !hasOwner)
          ? 1.5
          : -0.5;
  return sketch.chooser.choose('condition in a share', filter.start, { part, whole: 0 }, traits) === 'part';
}

function rateOf(sketch: Sketch, operation: Operation, quantities: Thing[]): void {
  const top = attach(sketch, 'top of a rate', operation, quantities) ?? deadEnd();
  const bottom = attach(
    sketch,
    'bottom of a rate',
    operation,
    quantities.filter((thing) => thing !== top),
    { none: -2, ahead: 1 },
  );
  const whole = bottom ? figureFrom(sketch, bottom, 'share') : impliedFigure(sketch, 'operation', operation.start);
  const hundred: Term = { ...whole, expression: { kind: 'literal', value: 100 }, type: 'figure' };
  const rate = combined('/', combined('*', hundred, figureFrom(sketch, top, 'share')), whole);
  sketch.addThing({ ...rate, table: top.term.table }, [operation, top, ...(bottom ? [bottom] : [])], operation);
}

/** "What percentage of loans had a fine": with no other condition, the part is the rows that have the last thing named. */
function readPresence(sketch: Sketch, operation: Operation): void {
  const things = sketch.openThings.filter(
    ({ start }) => start > operation.start && !['by', 'each'].includes(sketch.sentence.lead(start)),
  );
  const [whole, thing] = [things[0], things.at(-1)];
  if (
    !whole ||
    !thing ||
    thing === whole ||
    (whole.term.type !== 'entity' && whole.term.type !== 'code') ||
    sketch.filters.some(({ kind }) => kind !== 'period')
  )
    return;
  const { term } = thing;
  const isOther = term.type === 'entity' && term.table !== whole.term.table;
  if (!isOther && !hasGaps(thing) && term.column?.profile.min !== 0) return;
  if (
    sketch.chooser.choose('presence', thing.start, { present: 1, other: 0 }, [term.type, thing.context[1] ?? '']) ===
    'other'
  )
    return;
  sketch.addFilter({ kind: 'empty', term, condition: isOther ? among(whole.term, [], term.table) : presenceOf(term) }, [
    thing,
  ]);
}

export function readShares(sketch: Sketch): void {
  const [operation, ...others] = sketch.open('share');
  if (!operation) return;
  for (const other of others) other.used = true;
  readPresence(sketch, operation);
  const quantities = sketch.openThings.filter(isQuantity);
  const candidates = sketch.filters.filter(({ figure, kind }) => !figure && kind !== 'sign');
  const hasKey = sketch.openThings.some(
    ({ term }) => term.type === 'text' || term.type === 'time' || term.role === 'named',
  );
  const traits = [
    `quantities ${Math.min(2, quantities.length)} conditions ${candidates.some(({ kind }) => kind !== 'period')} key ${hasKey}`,
    operation.context[0] ?? '',
  ];
  const ways = { share: 0, rate: quantities.length > 0 && (quantities.length > 1 ? 0.3 : -3) };
  if (sketch.chooser.choose('percentage', operation.start, ways, traits) === 'rate') {
    rateOf(sketch, operation, quantities);
    return;
  }
  const { term, parts } = figureFor(sketch, operation, 'share');
  const part: Condition[] = sketch.takeFilters(
    candidates.filter((filter) => isOfPart(sketch, operation, filter, candidates)),
  );
  const [contrast] = part.length === 0 && !hasKey ? sketch.contrasts : [];
  if (
    contrast &&
    sketch.chooser.choose('contrast in a share', operation.start, { together: 0, apart: 0 }, []) === 'together'
  ) {
    part.push(anyOf(contrast.map(({ condition }) => condition)));
    sketch.contrasts.shift();
  }
  const share: Expression = { kind: 'share', of: term.expression, ...(part.length > 0 && { part }) };
  sketch.addThing(figureTerm(share, 'share', term), parts, operation);
}
