// A date told by how long ago it was: "hace más de un año", "over 90 days old", "hasn't ordered in six months".
import { around } from './calendar.ts';
import { addUnits, fixed } from './mention.ts';
import type { Phrase } from './ranges.ts';
import type { TimeReader } from './reader.ts';
import { LAPSES, UNIT, UNITS, type Unit, WORDS } from './words.ts';

const BOUND = { over: 'before', atLeast: 'until', under: 'since' } as const;

function readLength(reader: TimeReader): { count: number; unit: Unit } | undefined {
  const count = reader.skip('one') ? 1 : reader.integer(1, 9999);
  const unit = count && (reader.take(UNITS) ?? reader.take(UNIT));
  return count && unit ? { count, unit } : undefined;
}

function isDenied({ tokens, at }: TimeReader): boolean {
  return tokens.slice(0, at).some((_, i) => WORDS.denial.at(tokens, i));
}

export function readLapse(reader: TimeReader): Phrase | undefined {
  // What has not happened for over a year has not happened since a year ago.
  const isAbsence = reader.sees(WORDS.lapseAfterDenial) && isDenied(reader) && reader.skip('lapseAfterDenial');
  const isAgo = !isAbsence && reader.attempt(() => reader.past('from').skip('agoBefore') || undefined);
  const lapse = reader.take(LAPSES);
  const length = readLength(reader);
  const first = length && fixed(around('day', addUnits(reader.today, -length.count, length.unit)));
  if (!length || !first) return undefined;
  // A few days are more likely how long something took: "not delivered in 3 days".
  const isBrief = length.unit === 'day' && length.count < 14;
  if (isAbsence) return lapse === 'under' || isBrief ? undefined : { first, bound: 'since' };
  if (!lapse) return undefined;
  if (lapse !== 'under' && reader.skip('overdue')) return { first, bound: BOUND[lapse], about: 'due' };
  // Someone who is "over 60 years old" has an age, which may be a column of its own.
  const isOld = reader.word === 'ago' ? reader.skip('old') : length.unit !== 'year' && reader.skip('old');
  return isAgo || isOld ? { first, bound: BOUND[lapse] } : undefined;
}
