// Alternatives of several conditions each: "Ana Ruiz or Luis Gil", "Leeds riders over 40 or Bath riders under 30".
import { allOf, anyOf } from '../parts.ts';
import { type Filter, type Sketch, spanning } from '../sketch.ts';
import { areAlike } from './logic.ts';

/** The two sides of an "or" that each start with a condition on one column, and go on to others. */
function sidesAround(filters: Filter[], at: number): Filter[][] | undefined {
  const [before, after] = [filters.filter(({ end }) => end <= at), filters.filter(({ start }) => start > at)];
  const [first] = after;
  const from = first ? before.findLastIndex((one) => areAlike(one, first)) : -1;
  const left = before.slice(from);
  return from >= 0 && left.length > 1 && after.length >= left.length ? [left, after.slice(0, left.length)] : undefined;
}

export function readAlternatives(sketch: Sketch): void {
  const { sentence } = sketch;
  const filters = sketch.filters.filter(({ kind, figure }) => !figure && kind !== 'sign');
  if (filters.length < 4 || sketch.open('not', 'except', 'versus', 'more', 'less').length > 0) return;
  const at = sentence.marks.findIndex((mark, i) => mark === 'or' && sidesAround(filters, i));
  const sides = at < 0 ? undefined : sidesAround(filters, at);
  if (!sides || sketch.chooser.choose('alternatives', at, { whole: 3, piecemeal: 0 }, []) === 'piecemeal') return;
  const condition = anyOf(sides.map((side) => allOf(sketch.takeFilters(side))));
  const [first] = sides.flat();
  if (first) sketch.addFilter({ kind: 'set', term: first.term, condition }, [], spanning(sides.flat()));
}
