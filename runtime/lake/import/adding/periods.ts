// Which days a new file stands for, given what the table already holds.
import type { Period } from '../../../contracts/import.ts';

/** How many rows one file has on one day. */
export interface DayCount {
  day: string;
  file: string;
  rows: number;
}

/** A month with under this share of the file's fullest may be only late entries, such as January's in February's file. */
const LATE_ENTRIES = 0.1;
/** A corrected month may have lost its first or last days, but not more than this share of its rows. */
const LOST_EDGES = 1 / 3;

const monthOf = ({ day }: DayCount) => day.slice(0, 7);
const isWithin = ({ from, to }: Period, { day }: DayCount) => day >= from && day <= to;

export const rowsIn = (counts: DayCount[]) => counts.reduce((sum, { rows }) => sum + rows, 0);

function spanOf(counts: DayCount[]): Period {
  const days = counts.map(({ day }) => day).sort();
  return { from: days[0] ?? '', to: days.at(-1) ?? '' };
}

/** One for each month that the incoming rows cover, in order. */
export function periodsCovered(incoming: DayCount[], existing: DayCount[]): Period[] {
  const months = Map.groupBy(incoming, monthOf);
  const held = Map.groupBy(existing, monthOf);
  const fullest = Math.max(...[...months.values()].map(rowsIn));
  return [...months.keys()].sort().flatMap((month) => {
    const [own, old] = [months.get(month) ?? [], held.get(month) ?? []];
    const areLate = rowsIn(own) < fullest * LATE_ENTRIES && rowsIn(own) * 2 < rowsIn(old);
    return areLate ? [] : [widened(own, old)];
  });
}

/** The file's own days, and the rest of that month's from the files that it is a new version of. */
function widened(own: DayCount[], old: DayCount[]): Period {
  const span = spanOf(own);
  const overlapped = new Set(old.filter((count) => isWithin(span, count)).map(({ file }) => file));
  const earlier = old.filter(({ file }) => overlapped.has(file));
  const outside = earlier.filter((count) => !isWithin(span, count));
  return rowsIn(outside) <= rowsIn(earlier) * LOST_EDGES ? spanOf([...own, ...earlier]) : span;
}

export function within(periods: Period[], counts: DayCount[]): DayCount[] {
  return counts.filter((count) => periods.some((period) => isWithin(period, count)));
}
