// What comes round again: weekdays, weekends, hours of the day, "every January".
import type { Period } from '../plan.ts';
import { addDays, around, lastOn } from './calendar.ts';
import type { Variants } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { BOUNDS, EVERY_MONTH, MERIDIEM, NAMED_HOURS, PARTS_OF_DAY, TRAILING_BOUNDS, WEEKDAYS, WORDS } from './words.ts';

export interface Recurring {
  period: Period;
  ends?: [Period, Period];
  variants?: Variants;
}

function readWeekdayRange(reader: TimeReader): Recurring | undefined {
  const isBetween = !reader.skip('from') && reader.skip('between');
  const first = reader.take(WEEKDAYS);
  const last = reader.skip(isBetween ? 'and' : 'to') && reader.take(WEEKDAYS);
  if (!first || !last) return undefined;
  const weekdays = Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, i) => ((first + i - 1) % 7) + 1);
  return { period: { weekdays }, ends: [{ weekdays: [first] }, { weekdays: [last] }] };
}

/** A list is one period, since no date is both a Saturday and a Sunday. Two may also be things to compare. */
function readWeekdays(reader: TimeReader): Recurring | undefined {
  const weekdays: number[] = [];
  const isOne = reader.follows('beforeDate') && (reader.lang === 'es' || !reader.word.endsWith('s'));
  for (let day = reader.take(WEEKDAYS); day; ) {
    weekdays.push(day);
    day = reader.attempt(() => {
      if (!reader.skip('and') && !reader.skip('or')) return undefined;
      reader.skip('the');
      return reader.take(WEEKDAYS);
    });
  }
  const [first, second, third] = weekdays;
  if (!first) return undefined;
  if (isOne && !second)
    return { period: { weekdays }, variants: { 'the last one': around('day', lastOn(first, reader.today)) } };
  return { period: { weekdays }, ...(second && !third && { ends: [{ weekdays: [first] }, { weekdays: [second] }] }) };
}

function readPartOfWeek(reader: TimeReader): Recurring | undefined {
  const isOne = reader.follows('beforeDate') || reader.tokens[reader.at - 1]?.word === 'the';
  if (reader.skip('weekend')) {
    const saturday = lastOn(6, reader.today);
    const variants = { 'the last one': { from: saturday, to: addDays(saturday, 1) } };
    return { period: { weekdays: [6, 7] }, ...(isOne && { variants }) };
  }
  // "By weekday" is a breakdown; beside "weekend", a weekday is Monday to Friday.
  const isContrasted = () => reader.tokens.some((_, i) => WORDS.weekend.at(reader.tokens, i));
  const isWorkweek = reader.skip('workweek') || (reader.skip('maybeWorkweek') && isContrasted());
  return isWorkweek ? { period: { weekdays: [1, 2, 3, 4, 5] } } : undefined;
}

interface Clock {
  hour: number;
  meridiem?: 'am' | 'pm';
  /** Whether anything but its place says that this number is an hour. */
  isMarked: boolean;
}

/** Whole hours only: a period cannot say 9:30, and must not round it. */
function readClock(reader: TimeReader): Clock | undefined {
  const hasArticle = reader.skip('clock');
  const named = reader.attempt(() => {
    reader.skip('the');
    return reader.take(NAMED_HOURS);
  });
  if (named) return { hour: Number(named), isMarked: true };
  const [digits, minutes, ending] = reader.match(/^(\d\d?)(?:[:.](00)(?::00)?)?(am|pm|h|hs)?$/) ?? [];
  const hour = digits ? Number(digits) : hasArticle ? reader.integer(1, 24) : undefined;
  if (hour === undefined || hour > 24) return undefined;
  if (hasArticle || minutes) reader.skip('oClock');
  const meridiem = ending === 'am' || ending === 'pm' ? ending : reader.take(MERIDIEM);
  // "Las 3 primeras" and "24h" are no times of day.
  const endsPhrase =
    !/^\w{4}/.test(reader.word) ||
    reader.sees(WORDS.to) ||
    reader.sees(TRAILING_BOUNDS) ||
    reader.sees(WORDS.oClock, -1);
  const hasColon = minutes && reader.tokens.slice(reader.at - 2, reader.at).some(({ word }) => word.includes(':'));
  return { hour, meridiem, isMarked: Boolean(meridiem || hasColon || (hasArticle && endsPhrase)) };
}

function hourOf({ hour, meridiem }: Clock): number {
  return meridiem && hour <= 12 ? (hour % 12) + (meridiem === 'pm' ? 12 : 0) : hour;
}

function readHourRange(reader: TimeReader): [number, number] | undefined {
  const isBetween = !reader.skip('from') && reader.skip('between');
  const first = readClock(reader);
  const last =
    first && (isBetween ? reader.skip('and') : reader.skip('upToBefore') || reader.skip('to')) && readClock(reader);
  if (!first || !last || !(first.isMarked || last.isMarked)) return undefined;
  // In "de 2 a 5 de la tarde" both are afternoon; in "9 to 5pm", only the second.
  const shared = hourOf({ ...first, meridiem: first.meridiem ?? last.meridiem });
  const from = shared < hourOf(last) ? shared : hourOf(first);
  return from === hourOf(last) ? undefined : [from, hourOf(last) || 24];
}

function readHourBound(reader: TimeReader): [number, number] | undefined {
  const leading = reader.take(BOUNDS) ?? (reader.skip('at') ? 'at' : undefined);
  const isFrom = !leading && reader.skip('from');
  const clock = readClock(reader);
  if (!clock?.isMarked) return undefined;
  // "At 8 pm or later", "de las nueve en adelante", "from 10pm on".
  const isOnwards = isFrom && reader.attempt(() => (reader.skip('onwards') && !/^\w/.test(reader.word)) || undefined);
  const bound = isOnwards ? 'since' : (reader.take(TRAILING_BOUNDS) ?? leading);
  if (!bound) return undefined;
  reader.take(MERIDIEM);
  const hour = hourOf(clock);
  if (bound === 'at') return [hour % 24, (hour % 24) + 1];
  if (bound === 'before' || bound === 'until') return [0, hour || 24];
  return hour % 24 === 0 ? [0, 6] : [hour, 24];
}

function readHours(reader: TimeReader): Recurring | undefined {
  const exact = () =>
    reader.attempt(
      () => readHourRange(reader),
      () => readHourBound(reader),
    );
  const hours = exact();
  if (hours) return { period: { hours } };
  const [from, to] = reader.take(PARTS_OF_DAY)?.split('-').map(Number) ?? [];
  if (from === undefined || to === undefined) return undefined;
  // "De madrugada, de 0 a 5": the user's own hours say what they mean by it.
  const stated = reader.attempt(() => {
    reader.match(/^[,(]$/);
    return exact();
  });
  return { period: { hours: stated ?? [from, to] } };
}

function readEveryMonth(reader: TimeReader): Recurring | undefined {
  const month = reader.take(EVERY_MONTH);
  if (!month) return undefined;
  // "Todos los eneros, todos los febreros, etc." goes on through the year.
  const rest = reader.tokens.slice(reader.at, reader.at + 8).findIndex((_, i) => reader.sees(WORDS.andSoOn, i));
  if (rest < 0) return { period: { months: [month] } };
  reader.at += rest;
  reader.skip('andSoOn');
  return { period: { months: Array.from({ length: 12 }, (_, i) => i + 1) } };
}

export function readRecurring(reader: TimeReader): Recurring | undefined {
  const readers = [readWeekdayRange, readWeekdays, readPartOfWeek, readHours, readEveryMonth];
  return reader.attempt(...readers.map((read) => () => read(reader)));
}
