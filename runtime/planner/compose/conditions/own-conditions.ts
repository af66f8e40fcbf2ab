// Figures that each have conditions of their own: "revenue in 2024 and orders in 2025", "orders, and how many were late".
import { isSame } from '../../inspect.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import { topicOf } from '../edits/earlier.ts';
import { restricted, totalOf } from '../parts.ts';
import type { Filter, Sketch, Thing } from '../sketch.ts';

/** A figure, and the conditions that stand in its part of the sentence. */
interface Segment {
  thing: Thing;
  filters: Filter[];
}

/** Nothing, unless an "and" or a pause stands between each figure and the next. */
function segmentsOf({ openThings, filters, sentence }: Sketch): Segment[] {
  const quantities = openThings.filter(({ term }) => term.type === 'figure' || term.type === 'number');
  const isJoint = (at: number) => sentence.marks[at] === 'and' || sentence.words[at] === ',';
  const starts = quantities.map((thing, i) => {
    const from = quantities[i - 1]?.end;
    if (from === undefined) return 0;
    return sentence.words.findLastIndex((_, at) => at >= from && at < thing.start && isJoint(at));
  });
  if (starts.includes(-1)) return [];
  return quantities.map((thing, i) => ({
    thing,
    filters: filters.filter(
      ({ start, figure }) =>
        !figure && start >= (starts[i] ?? 0) && start < (starts[i + 1] ?? Number.POSITIVE_INFINITY),
    ),
  }));
}

export function readOwnConditions(sketch: Sketch): void {
  if (sketch.filters.length === 0 || sketch.open('not', 'except', 'versus', 'share', 'growth', 'difference').length > 0)
    return;
  const segments = segmentsOf(sketch);
  const [first, ...later] = segments;
  if (!first || later.length === 0) return;
  const isRivalled = (filter: Filter, own: Segment) =>
    segments.some(
      (other) =>
        other !== own && other.filters.some(({ condition }) => topicOf(condition) === topicOf(filter.condition)),
    );
  // In "how many orders were paid and how many cancelled" the second count is of orders too.
  const isBareCount = ({ start, end }: Thing) =>
    first.thing.term.role.startsWith('count') &&
    sketch.operations.some((one) => one.cue === 'count' && one.start === start && one.end === end);
  const isRepeated = later.some(
    ({ thing }) => isBareCount(thing) || isSame(thing.term.expression, first.thing.term.expression),
  );
  const isOfThose = hasSignal(sketch.sentence.words.slice(first.thing.end), 'ofThose');
  const isPart = (filter: Filter, own: Segment) =>
    (isRepeated || isOfThose) && own !== first && filter.kind !== 'period';
  const owned = segments.map((own) => own.filters.filter((one) => isRivalled(one, own) || isPart(one, own)));
  if (owned.every((filters) => filters.length === 0)) return;

  const areRivals = segments.some((own) => own.filters.some((one) => isRivalled(one, own)));
  const traits = [`rivals ${areRivals} repeated ${isRepeated}`, `of those ${isOfThose}`];
  const ways = { own: 2, shared: 0 };
  if (sketch.chooser.choose('conditions of figures', first.thing.start, ways, traits) === 'shared') return;
  for (const { thing } of later) if (isBareCount(thing)) thing.term = first.thing.term;
  for (const [i, { thing }] of segments.entries()) {
    const filters = owned[i] ?? [];
    const term = thing.term.type === 'number' ? totalOf(thing.term, 'usual') : thing.term;
    const expression = filters.length > 0 ? restricted(term.expression, sketch.takeFilters(filters)) : term.expression;
    thing.term = { ...term, expression };
  }
}
