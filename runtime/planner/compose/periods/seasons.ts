// School years, seasons and financial years that are held as labels, such as "2023-24". Which days they cover is not
// known, but their order is: "since 2021-22" and "from 2019/20 to 2022/23" name several of them.
import { isSeason } from '../../time/columns.ts';
import { BOUNDS, type Bound, TRAILING_BOUNDS, WORDS } from '../../time/words.ts';
import { justBefore } from '../attach.ts';
import { comparators } from '../numbers/bounds.ts';
import { type Filter, type Sketch, spanning } from '../sketch.ts';

const KEEPS: Record<Bound, (label: string, bound: string) => boolean> = {
  since: (label, bound) => label >= bound,
  after: (label, bound) => label > bound,
  until: (label, bound) => label <= bound,
  before: (label, bound) => label < bound,
};

function labelOf({ condition, term }: Filter): string | undefined {
  return condition.kind === 'in' && condition.values.length === 1 && isSeason(term.column)
    ? String(condition.values[0])
    : undefined;
}

function widen(filter: Filter, keeps: (label: string) => boolean): void {
  const values = (filter.term.column?.profile.frequent ?? [])
    .map(({ value }) => String(value))
    .filter(keeps)
    .sort();
  if (values.length > 0) filter.condition = { kind: 'in', of: filter.term.expression, values };
}

function readRange(sketch: Sketch, first: Filter, last: Filter): void {
  const { tokens } = sketch.sentence;
  const between = justBefore(sketch.open('between'), first, 3);
  const isLinked = [0, 1].some((ahead) => WORDS.to.at(tokens, first.end + ahead)) && last.start - first.end <= 4;
  if (!between && !isLinked) return;
  const isCompared = sketch.has('growth', 'decline', 'difference', 'versus', 'ratio');
  if (
    sketch.chooser.choose('range of seasons', first.start, { whole: isCompared ? -2 : 2, ends: 0 }, [
      `compared ${isCompared}`,
    ]) === 'ends'
  )
    return;
  const [low = '', high = ''] = [labelOf(first), labelOf(last)].sort();
  widen(first, (label) => label >= low && label <= high);
  sketch.takeFilters([last]);
  Object.assign(first, spanning([first, last]));
  if (between) between.used = true;
}

function readBound(sketch: Sketch, filter: Filter): void {
  const { tokens } = sketch.sentence;
  const leading = [4, 3, 2, 1]
    .map((back) => BOUNDS.at(tokens, filter.start - back))
    .find((one) => one && one.end <= filter.start);
  const bound = (TRAILING_BOUNDS.at(tokens, filter.end) ?? leading)?.meaning;
  if (!bound || sketch.chooser.choose('bound of a season', filter.start, { bound: 2, plain: 0 }, [bound]) === 'plain')
    return;
  const own = labelOf(filter) ?? '';
  widen(filter, (label) => KEEPS[bound](label, own));
  for (const operation of comparators(sketch))
    operation.used ||= operation.start >= filter.start - 4 && operation.start <= filter.end;
}

export function readSeasons(sketch: Sketch): void {
  const [first, second, third] = sketch.filters.filter(labelOf);
  if (first && !second) readBound(sketch, first);
  if (first && second && !third) readRange(sketch, first, second);
}
