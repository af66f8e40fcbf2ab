// Percentages: a part of a whole, each group of all, or one figure of another.

import type { Term } from '../../link/mention.ts';
import type { Condition, Expression } from '../../plan.ts';
import { attach } from '../attach.ts';
import type { Option } from '../chooser.ts';
import { hasGaps, presenceOf } from '../conditions/conditions.ts';
import { among } from '../conditions/heads.ts';
import { aggregateOf, anyOf, distinctParts, figureTerm, restricted } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';
import { isQuantity } from './arithmetic.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { isSameQuantity, readRate, readRateOfValues, valuesInRate, wholesOf } from './rates.ts';
import { isOfPart } from './share-parts.ts';

const WHOLES = { figure: 1.5, number: 1.2, entity: 0, code: -0.5, text: -1.5, date: -3, time: -3, flag: -3 };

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

/** "Of those that have a mark, what share got over 5": the rows without one are no part of the whole. */
function readKnown(sketch: Sketch): Filter | undefined {
  const bound = sketch.filters.find(({ kind, term }) => kind === 'number' && term.column?.profile.nulls);
  const thing = bound && sketch.things.find(({ term }) => term.column === bound.term.column);
  if (!bound || !thing) return undefined;
  const isHad = sketch.sentence.lead(thing.start) === 'with' && thing.end < (sketch.open('share')[0]?.start ?? 0);
  if (!isHad) return undefined;
  return sketch.addFilter({ kind: 'empty', term: thing.term, condition: presenceOf(thing.term) }, [thing]);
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

/** "What share of the creams is each one": the values that a word stands for are also the groups. */
function readMembers(sketch: Sketch, operation: Operation): Filter | undefined {
  const { sentence } = sketch;
  const family = sketch.filters.find(({ condition }) => condition.kind === 'in' && condition.values.length > 1);
  if (
    !family ||
    sketch.openThings.some(
      ({ term, start }) =>
        term.column === family.term.column || (term.type !== 'number' && ['by', 'each'].includes(sentence.lead(start))),
    )
  )
    return undefined;
  const spread = sketch.open('between', 'distinct');
  if (!sentence.has('each') && spread.length === 0) return undefined;
  const traits = [`each ${sentence.has('each')}`];
  if (sketch.chooser.choose('members of a share', operation.start, { each: 1, together: 0 }, traits) === 'together')
    return undefined;
  sketch.addThing(family.term, spread, family).isWanted = true;
  return family;
}

/** "Revenue and its share" and "how many, and what percentage" ask for the figure too. */
function isShownBeside({ sentence, chooser }: Sketch, { start, end }: Operation): boolean {
  const isJoined = /(?:and|with)(?: (?:in|which|than))*$/.test(sentence.gap(Math.max(0, start - 4), start));
  if (!isJoined && sentence.marks[end] !== 'and') return false;
  return chooser.choose('figure with its share', start, { both: 0.7, share: 0 }, [`after ${isJoined}`]) === 'both';
}

export function readShares(sketch: Sketch): void {
  const [operation, ...others] = sketch.open('share');
  if (!operation) return;
  for (const other of others) other.used = true;
  const known = readKnown(sketch);
  readPresence(sketch, operation);
  const family = readMembers(sketch, operation);
  const quantities = sketch.openThings.filter(isQuantity);
  const different = quantities.filter(
    (one, i) => quantities.findIndex(({ term }) => isSameQuantity(term, one.term)) === i,
  );
  const candidates = sketch.filters.filter(
    (filter) => !filter.figure && filter.kind !== 'sign' && filter !== family && filter !== known,
  );
  const hasKey = sketch.openThings.some(
    ({ term }) => term.type === 'text' || term.type === 'time' || term.role === 'named',
  );
  const traits = [
    `quantities ${Math.min(2, different.length)} conditions ${candidates.some(({ kind }) => kind !== 'period')} key ${hasKey}`,
    operation.context[0] ?? '',
  ];
  const summable = quantities.filter(({ term }) => term.meaning !== 'percent' && term.role !== 'avg');
  // In "what share of accidents had alcohol", both words name the column of the part.
  const [first, last] = [quantities[0], quantities.at(-1)];
  const isNamedTwice = first?.term.aggregate === 'sum' && !first.term.meaning && last && last.start > first.end + 1;
  const pair = valuesInRate(sketch, operation, candidates);
  const hasPart = candidates.some(({ kind }) => kind !== 'period');
  const isStored = quantities.some(
    ({ term }) => term.meaning === 'percent' || (term.inner ?? term).aggregate === 'avg',
  );
  const ways = {
    share: 0,
    rate:
      (different.length > 1 ? summable.length > 0 : summable.some(({ term }) => wholesOf(sketch, term).length > 0)) &&
      (different.length > 1 || isNamedTwice ? 0.8 : hasPart || hasKey ? -1.5 : 0),
    values: pair && 2,
    // "The occupancy rate", where a column holds it.
    stored: isStored && (quantities.some(({ term }) => term.meaning === 'percent') ? 1.5 : -2),
  };
  const way = sketch.chooser.choose('percentage', operation.start, ways, traits);
  operation.used = true;
  if (way === 'stored') return;
  for (const over of sketch.open('divided')) over.used = true;
  if (way === 'rate') return void readRate(sketch, operation, summable);
  const { term, parts } = wholeOf(sketch, operation);
  if (way === 'values' && pair) return void sketch.addThing(readRateOfValues(sketch, term, pair), parts, operation);
  // "Split between the brands".
  if (hasKey) for (const between of sketch.open('between')) between.used = true;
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
  if (isShownBeside(sketch, operation)) {
    const expression = part.length > 0 ? restricted(term.expression, part) : term.expression;
    sketch.addThing({ ...term, expression }, [], operation).isWanted = true;
  }
  sketch.addThing(figureTerm(share, 'share', term), parts, operation);
}
