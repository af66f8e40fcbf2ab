// Percentages: a part of a whole, each group of all, or one figure of another.

import type { Term } from '../link/mention.ts';
import type { Condition, Expression } from '../plan.ts';
import { daysBetween } from '../time/calendar.ts';
import { isQuantity } from './arithmetic.ts';
import { attach, placing } from './attach.ts';
import { periodOf } from './changes.ts';
import type { Option } from './chooser.ts';
import { hasGaps, presenceOf } from './conditions.ts';
import { among } from './heads.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { aggregateOf, anyOf, distinctParts, figureTerm } from './parts.ts';
import { isSameQuantity, readRate } from './rates.ts';
import type { Filter, Item, Operation, Sketch, Thing } from './sketch.ts';

const WHOLES = { figure: 1.5, number: 1.2, entity: 0, code: -0.5, text: -1.5, date: -3, time: -3, flag: -3 };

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
  const named = namedPart(sketch, operation, candidates);
  traits.push(`named ${named === filter} of ${named !== undefined}`);
  const isLikeliest = hasOwner ? isOwner : named ? named === filter : isLast;
  let part = isLikeliest ? 1.5 : -0.5;
  if (isDates) part = others > 0 || hasGroups ? -2 : 0.5;
  if (isNarrower !== undefined) part = isNarrower ? 2 : -2;
  return sketch.chooser.choose('condition in a share', filter.start, { part, whole: 0 }, traits) === 'part';
}

/** "What percentage of loans had a fine": with no other condition, the part is the rows that have the last thing named. */
function readPresence(sketch: Sketch, operation: Operation): void {
  const things = sketch.openThings.filter(
    ({ start }) => start > operation.start && !['by', 'each'].includes(sketch.sentence.lead(start)),
  );
  const [whole, thing] = [things[0], things.at(-1)];
  if (!whole || !thing) return;
  const { term } = thing;
  const filters = sketch.filters.filter(({ kind }) => kind !== 'period');
  if (filters.some((filter) => filter.end > thing.start || filter.term.column === term.column)) return;
  const isCounted = thing !== whole && (whole.term.type === 'entity' || whole.term.type === 'code');
  const isOther = isCounted && term.type === 'entity' && term.table !== whole.term.table;
  const hasZeros = term.type === 'number' && term.column?.profile.min === 0 && (isCounted || filters.length > 0);
  if (!isOther && !hasGaps(thing) && !hasZeros) return;
  const present = filters.length > 0 ? -1 : isCounted ? 1 : term.type === 'number' ? -1.5 : 0;
  const traits = [`${term.type} counted ${isCounted}`, `conditions ${filters.length > 0}`, thing.context[1] ?? ''];
  if (sketch.chooser.choose('presence', thing.start, { present, other: 0 }, traits) === 'other') return;
  sketch.addFilter({ kind: 'empty', term, condition: isOther ? among(whole.term, [], term.table) : presenceOf(term) }, [
    thing,
  ]);
}

/** What the percentage is of. Parts of a whole add up, so a number is summed even if it is usually averaged. */
function wholeOf(sketch: Sketch, operation: Operation): { term: Term; parts: Item[] } {
  const { sentence, openThings } = sketch;
  const isApart = ({ start }: Thing) => ['by', 'each'].includes(sentence.lead(start));
  const isOfIt = ({ start }: Thing) =>
    start >= operation.end
      ? /^of(?: all)?$/.test(sentence.gap(operation.end, start))
      : /^(?:of|in)(?: all)?$/.test(sentence.gap(0, start).replace(/^, ?/, ''));
  const fit = (thing: Thing) =>
    WHOLES[thing.term.type] +
    (isOfIt(thing) ? 0.8 : 0) -
    (isApart(thing) && thing.term.type === 'number' && !thing.term.meaning ? 2.5 : 0);
  const traits = (thing: Thing) => [`${thing.term.type} of it ${isOfIt(thing)}`];
  const thing = attach(sketch, 'figure of a share', operation, openThings, { none: -1.5, ahead: 0.3, fit, traits });
  let term = thing?.term.type === 'number' ? aggregateOf('sum', thing.term) : undefined;
  term ??= thing ? figureFrom(sketch, thing, 'share') : impliedFigure(sketch, 'share', operation.start);
  if (!thing && term.role === 'avg' && term.inner) term = aggregateOf('sum', term.inner);
  if (term.role === 'sum' && term.inner?.column && term.inner.aggregate === 'avg')
    sketch.chooser.note('oddity', -1.5, ['share of what does not add up']);
  const repeats = openThings.filter((other) => thing && isQuantity(other) && isSameQuantity(other.term, thing.term));
  return { term, parts: [operation, ...(thing ? [thing] : []), ...repeats] };
}

/** With two groupings, "the mix of channels in each store" makes a hundred for each store. */
function groupsWithin(sketch: Sketch, operation: Operation): Expression[] {
  const keys = sketch.openThings.filter(
    ({ term }) => term.type === 'text' || term.type === 'time' || ['named', 'pointed'].includes(term.role),
  );
  if (keys.length !== 2 || distinctParts(keys.map(({ term }) => term.expression)).length < 2) return [];
  const options = keys.map((key, i): Option<Expression[]> => {
    const lead = sketch.sentence.lead(key.start);
    const isFronted = key.start < operation.start;
    const isTime = key.term.type === 'time';
    return {
      label: String(i),
      value: [key.term.expression],
      prior: (lead === 'each' ? 0.5 : 0) + (isTime ? 0.5 : 0) + (isFronted ? 0.3 : 0.2 * i) - 0.3,
      traits: [`led by ${lead}`, `time ${isTime}`, `place ${i} fronted ${isFronted}`],
    };
  });
  const none = { label: 'none', value: [], prior: 0, traits: ['none'] };
  return sketch.chooser.pick('whole of a share', operation.start, [...options, none]) ?? [];
}

export function readShares(sketch: Sketch): void {
  const [operation, ...others] = sketch.open('share');
  if (!operation) return;
  for (const other of others) other.used = true;
  readPresence(sketch, operation);
  const quantities = sketch.openThings.filter(isQuantity);
  const different = quantities.filter(
    (one, i) => quantities.findIndex(({ term }) => isSameQuantity(term, one.term)) === i,
  );
  const candidates = sketch.filters.filter(({ figure, kind }) => !figure && kind !== 'sign');
  const hasKey = sketch.openThings.some(
    ({ term }) => term.type === 'text' || term.type === 'time' || term.role === 'named',
  );
  const traits = [
    `quantities ${Math.min(2, different.length)} conditions ${candidates.some(({ kind }) => kind !== 'period')} key ${hasKey}`,
    operation.context[0] ?? '',
  ];
  const hasPart = candidates.some(({ kind }) => kind !== 'period');
  const isStored = quantities.some(
    ({ term }) => term.meaning === 'percent' || (term.inner ?? term).aggregate === 'avg',
  );
  const ways = {
    share: 0,
    rate: quantities.length > 0 && (different.length > 1 ? 0.8 : hasPart || hasKey ? -1.5 : 0),
    // "The occupancy rate", where a column holds it.
    stored: isStored && (quantities.some(({ term }) => term.meaning === 'percent') ? 1.5 : -2),
  };
  const way = sketch.chooser.choose('percentage', operation.start, ways, traits);
  operation.used = true;
  if (way === 'stored') return;
  for (const over of sketch.open('divided')) over.used = true;
  if (way === 'rate') return void readRate(sketch, operation, quantities);
  const { term, parts } = wholeOf(sketch, operation);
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
  for (const item of parts) item.used = true;
  const within = part.length === 0 ? groupsWithin(sketch, operation) : [];
  const share: Expression = {
    kind: 'share',
    of: term.expression,
    ...(part.length > 0 && { part }),
    ...(within.length > 0 && { within }),
  };
  sketch.addThing(figureTerm(share, 'share', term), parts, operation);
}
