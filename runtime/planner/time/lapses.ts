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

function comesAfter({ tokens, at }: TimeReader, word: keyof typeof WORDS): boolean {
  return tokens.slice(0, at).some((_, i) => WORDS[word].at(tokens, i));
}

/** Whether the words around a length of time make it one that runs until today. */
function endsToday(reader: TimeReader, unit: Unit): boolean {
  // Someone who is "over 60 years old" has an age, which may be a column of its own.
  return reader.skip('agoAfter') || reader.skip('withUs') || (unit !== 'year' && reader.skip('old'));
}

export function readLapse(reader: TimeReader): Phrase | undefined {
  const isLasting = comesAfter(reader, 'lasting');
  const isDenied = comesAfter(reader, 'denial') && reader.skip('lapseAfterDenial');
  const isAgo = !isDenied && reader.attempt(() => reader.past('from').skip('agoBefore') || undefined);
  const lapse = reader.take(LAPSES);
  const length = readLength(reader);
  const first = length && fixed(around('day', addUnits(reader.today, -length.count, length.unit)));
  if (!length || !first) return undefined;
  // What has not happened for over a year has not happened since a year ago.
  if (isDenied || (isLasting && reader.sees(WORDS.lacking))) {
    // A few days are more likely how long something took: "not delivered in 3 days".
    const isBrief = isDenied && length.unit === 'day' && length.count < 14;
    return lapse === 'under' || isBrief ? undefined : { first, bound: 'since' };
  }
  if (!lapse) return undefined;
  if (lapse !== 'under' && reader.skip('overdue')) return { first, bound: BOUND[lapse], about: 'due' };
  // "Have been open for over a month" is still so; "have been delivered in under a week" is not.
  const goesOn =
    isLasting && lapse !== 'under' && !reader.sees(WORDS.of) && (reader.lang === 'es' || comesAfter(reader, 'for'));
  return endsToday(reader, length.unit) || isAgo || goesOn ? { first, bound: BOUND[lapse] } : undefined;
}

/** "Upcoming" and "próximas", with no unit after them. */
export function readUpcoming(reader: TimeReader): Phrase | undefined {
  const first = reader.skip('upcoming') ? fixed(around('day', reader.today)) : undefined;
  return first && !reader.sees(UNITS) && !reader.sees(UNIT) ? { first, bound: 'since', isToCome: true } : undefined;
}
