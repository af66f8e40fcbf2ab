// From a span of time to a span of entries, without an index that every append would pay for.
import { VentanaError } from '../../contracts/errors.ts';
import type { Database } from '../../store/database.ts';

export interface SeqRange {
  from: number;
  to: number;
}

const DAY = /^\d{4}-\d\d-\d\d$/;
const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(?<zone>Z|[+-]\d\d:\d\d)?$/;
const EDGE_OF_A_DAY = { since: 'T00:00:00.000Z', until: 'T23:59:59.999Z' };

function isRealDay(day: string): boolean {
  return new Date(day).toJSON()?.startsWith(day) ?? false;
}

/** As a stored timestamp. A day is taken whole, and a time with no zone is in UTC, as the log's are. */
export function instantOf(text: string, edge: 'since' | 'until'): string {
  const time = DAY.test(text) ? text + EDGE_OF_A_DAY[edge] : text;
  const parts = TIME.exec(time);
  const instant = parts && new Date(time.replace(' ', 'T') + (parts.groups?.zone ? '' : 'Z')).toJSON();
  if (instant && isRealDay(text.slice(0, 10))) return instant;
  throw new VentanaError('invalid_params', {
    en: `"${text}" is not a day or a time. Write it as 2025-03-31 or 2025-03-31T14:30.`,
    es: `«${text}» no es un día ni una hora. Escríbelo como 2025-03-31 o 2025-03-31T14:30.`,
  });
}

/** The stretches of the log within which time never goes back. */
function orderedStretches(database: Database, highest: number): SeqRange[] {
  const steps = database.prepare<[], number>('SELECT seq FROM clock_steps ORDER BY seq').pluck().all();
  const starts = [1, ...steps];
  return starts.map((from, index) => ({ from, to: (starts[index + 1] ?? highest + 1) - 1 }));
}

/** The narrowest range that holds every entry from `since` to `until`. It may hold others too. */
export function rangeOfTimes(database: Database, highest: number, since = '', until = '9999'): SeqRange {
  const timeAt = database
    .prepare<[number, number], string>('SELECT timestamp FROM audit WHERE seq BETWEEN ? AND ? ORDER BY seq LIMIT 1')
    .pluck();

  function firstWhere({ from, to }: SeqRange, isLateEnough: (time: string) => boolean): number {
    let [low, high] = [from, to + 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const time = timeAt.get(middle, to);
      if (time === undefined || isLateEnough(time)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  const found = orderedStretches(database, highest)
    .map((stretch) => ({
      from: firstWhere(stretch, (time) => time >= since),
      to: firstWhere(stretch, (time) => time > until) - 1,
    }))
    .filter(({ from, to }) => from <= to);
  return { from: found[0]?.from ?? 1, to: found.at(-1)?.to ?? 0 };
}

/** How long a hop took, as its entry states it. `started` is a reading of `performance.now()`. */
export function msSince(started: number): number {
  return Math.round((performance.now() - started) * 100) / 100;
}
