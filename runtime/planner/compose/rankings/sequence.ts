// Words of degree that put everything in order, and keep no winner: "dearest first", "del más antiguo al más nuevo".
import { signalsAt } from '../../lexicon/signals.ts';
import { overlap, type Span } from '../../tokens.ts';
import { justAfter } from '../attach.ts';
import type { Operation, Sketch } from '../sketch.ts';

/** The most words between the two ends, as in "from the one that sells most to the one that sells least". */
const REACH = 7;

/** Whatever was made of some words that only tell the order is taken back. */
function absorb(sketch: Sketch, span: Span): void {
  for (const item of [...sketch.operations, ...sketch.things]) item.used ||= overlap(item, span);
  if (sketch.limit && overlap(sketch.limit, span)) sketch.limit = undefined;
}

/** The word of degree at the far end of "from the dearest to the cheapest". */
function farEndOf({ sentence, operations, things }: Sketch, near: Operation): Span | undefined {
  // "Menos" may have been linked as a minus or an exception.
  const isDegree = ({ start, cue }: Operation) =>
    ['most', 'least', 'more', 'less'].includes(cue) || signalsAt(sentence.words, start, 'superlative');
  const far = operations.find((one) => one.start >= near.end && isDegree(one));
  if (!far || far.start - near.end > REACH || sentence.clauses[far.start] !== sentence.clauses[near.start]) return;
  const between = sentence.gap(near.end, far.start);
  const opens = /(?:from|of)(?: that| w)*$/.test(sentence.gap(Math.max(0, near.start - 4), near.start));
  if (between !== 'to' && !(opens && /^(?:w )?to(?: that| w)*$/.test(between))) return;
  const quality = justAfter(things, far, 0);
  return quality?.isLoose ? { start: far.start, end: quality.end } : far;
}

/** The "first" of "dearest first", which ends its clause. */
function closingOf({ sentence, things }: Sketch, { end }: Operation): Span | undefined {
  const { words, clauses } = sentence;
  const clauseEnd = clauses.lastIndexOf(clauses[end - 1] as number) + 1;
  for (let start = end; start < Math.min(clauseEnd, end + 3); start++) {
    const isLast = words
      .slice(start + 1, clauseEnd)
      .every((_, i, rest) => i === rest.length - 1 || sentence.marks[start + 1 + i]);
    const fits = sentence.marks[start] ? clauseEnd - start <= 3 && isLast : clauseEnd - start === 1;
    // "Weeks on top" may be a column.
    const isInName = things.some((thing) => thing.term.column && thing.start < start && start < thing.end);
    if (fits && !isInName && signalsAt(words, start, 'leading')) return { start, end: clauseEnd };
  }
  return undefined;
}

/** "Starting with the dearest", "primero los más caros". */
function openingOf({ sentence }: Sketch, operation: Operation): Span | undefined {
  for (let start = Math.max(0, operation.start - 4); start < operation.start; start++) {
    const isOpening = signalsAt(sentence.words, start, 'startingWith') && sentence.lead(start) === 'pause';
    if (isOpening) return { start, end: operation.start };
  }
  return undefined;
}

/** Whether a ranking word only says which end comes first. The words that go with it are then used up. */
export function isSequence(sketch: Sketch, operation: Operation): boolean {
  const rest = farEndOf(sketch, operation) ?? closingOf(sketch, operation) ?? openingOf(sketch, operation);
  if (rest) absorb(sketch, rest);
  return rest !== undefined;
}

/** "The runner-up" is the second; "the second and third" are two places in a row. */
export function readPlaces(sketch: Sketch): void {
  for (const operation of sketch.open('runnerUp')) {
    sketch.limit ??= { start: operation.start, end: operation.end, count: 1, skip: 1 };
    operation.used = true;
  }
  const { limit, numbers, filters, sentence } = sketch;
  if (limit?.skip === undefined) return;
  // The limit may have been taken from the last of the places.
  for (const number of numbers.toReversed()) {
    if (!number.ordinal || number.end > limit.start || filters.some((filter) => overlap(filter, number))) continue;
    const gap = sentence.gap(number.end, limit.start);
    const places: number = limit.skip + 1 - number.value;
    if (!((['and', ','].includes(gap) && places === 1) || (gap === 'to' && places > 0))) continue;
    Object.assign(limit, { start: number.start, skip: number.value - 1, count: limit.count + places });
  }
  for (const number of numbers) {
    const gap = sentence.gap(limit.end, number.start);
    if (!number.ordinal || number.start < limit.end || filters.some((filter) => overlap(filter, number))) continue;
    const isNext = ['and', ','].includes(gap) && number.value === limit.skip + limit.count + 1;
    if (isNext || (gap === 'to' && number.value > limit.skip))
      Object.assign(limit, { count: number.value - limit.skip, end: number.end });
  }
}

/** In "by name, the first three" the order is given, and "first" only says where to cut. */
export function readCut(sketch: Sketch): void {
  const { limit, sentence, chooser } = sketch;
  if (!limit || sketch.open('order', 'ascending', 'descending', 'alphabetical').length === 0) return;
  const first = sketch.operations.find(
    ({ start, end, own, used }) =>
      own && !used && (start === limit.end || end === limit.start) && signalsAt(sentence.words, start, 'leading'),
  );
  if (first && chooser.choose('the first few', first.start, { cut: 2, earliest: 0 }, []) === 'cut')
    absorb(sketch, first);
}
