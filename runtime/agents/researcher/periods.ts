// What a period is compared with, and by what its trend is told, given how much of it the data covers.
import { type Coverage, isOutside, shortfall } from '../../planner/explain/coverage.ts';
import type { Grain } from '../../planner/plan.ts';
import {
  addDays,
  around,
  codeOf,
  dayOf,
  daysBetween,
  earlier,
  later,
  monthOf,
  type Stretch,
  shifted,
  stretch,
  yearOf,
} from '../../planner/time/calendar.ts';
import type { Compared } from '../kit/findings/outline.ts';

const FINEST_FIRST: Grain[] = ['day', 'week', 'month', 'quarter', 'half', 'year'];
/** The most days that a trend of each grain shows. */
const LONGEST: [Grain, number][] = [
  ['day', 45],
  ['month', 3 * 366],
  ['quarter', 6 * 366],
];

function isWhole(period: Stretch, data: Coverage): boolean {
  const { start, end } = shortfall(period, data);
  return !isOutside(period, data) && !start && !end;
}

/** The year to date goes back a year; any other stretch, its own length. */
function stepBack(period: Stretch): [count: number, grain: Grain] {
  const { from, to, grain } = period;
  if (grain) return [-1, grain];
  if (from.endsWith('-01-01') && yearOf(from) === yearOf(to)) return [-1, 'year'];
  const isWholeMonths = dayOf(from) === 1 && dayOf(addDays(to, 1)) === 1;
  if (isWholeMonths) return [-(12 * (yearOf(to) - yearOf(from)) + monthOf(to) - monthOf(from) + 1), 'month'];
  return [-(daysBetween(from, to) + 1), 'day'];
}

export function periodBefore(period: Stretch): Stretch {
  const [count, grain] = stepBack(period);
  const { from, to } = shifted(period, count, grain);
  return stretch(from, grain === 'day' || grain === 'week' ? addDays(period.from, -1) : to);
}

/** Where the data stops inside a period, only as much of the other is counted. Undefined if it lacks either. */
export function likeForLike(now: Stretch, before: Stretch, data: Coverage): Compared | undefined {
  if (isOutside(now, data) || shortfall(now, data).start) return undefined;
  if (!shortfall(now, data).end) return isWhole(before, data) ? { now, before } : undefined;
  const seen = stretch(now.from, data.to);
  const isSameDate = now.from.slice(4) === before.from.slice(4);
  const end = isSameDate
    ? shifted(seen, yearOf(before.from) - yearOf(now.from), 'year').to
    : addDays(before.from, daysBetween(seen.from, seen.to));
  const same = stretch(before.from, earlier(end, before.to));
  return isWhole(same, data) ? { now: seen, before: same } : undefined;
}

/** With nothing before a period, its last whole year, quarter or month is compared with the one before that. */
export function latestPair(period: Stretch, data: Coverage): Compared | undefined {
  const seen = { ...data, from: later(period.from, data.from), to: earlier(period.to, data.to) };
  return (['year', 'quarter', 'month'] as const)
    .map((grain) => {
      const offset = isWhole(around(grain, seen.to), seen) ? 0 : -1;
      return { now: around(grain, seen.to, offset), before: around(grain, seen.to, offset - 1) };
    })
    .find(({ now, before }) => isWhole(now, seen) && isWhole(before, seen));
}

/** No finer than the column can tell. Undefined if that leaves a single period. */
export function trendGrain(seen: Stretch, precision: Grain): Grain | undefined {
  const fitting = LONGEST.find(([, days]) => daysBetween(seen.from, seen.to) < days)?.[0] ?? 'year';
  const grain = FINEST_FIRST.findLast((one) => one === fitting || one === precision) ?? fitting;
  return around(grain, seen.from).to < seen.to ? grain : undefined;
}

/** The codes of a trend's first and last periods, if they are cut short by the request or by the data. */
export function partialCodes(grain: Grain, seen: Coverage): string[] {
  const isCut = (edge: Stretch) =>
    daysBetween(edge.from, seen.from) > seen.lull + 1 || daysBetween(seen.to, edge.to) > seen.lull + 1;
  return [around(grain, seen.from), around(grain, seen.to)].filter(isCut).map(({ from }) => codeOf(grain, from));
}
