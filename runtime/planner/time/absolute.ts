// Periods named by the calendar: 5/3/2024, "marzo de 2024", "4T 2024", "the first week of May".
import { Phrases } from '../cursor.ts';
import { addDays, around, dateOf, isRealDate, type Stretch, stretch, yearOf } from './calendar.ts';
import { readFiscal } from './fiscal.ts';
import { readHoliday } from './holidays.ts';
import { addUnits, fixed, type Mention, MONTHS_LONG, nthIn, partOf, wholeYear } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { readRelative } from './relative.ts';
import { MONTHS, SHORT_MONTHS, STEPS, STEPS_AFTER, UNIT, UNITS, type Unit, WORDS } from './words.ts';

import { inItsYear, JOINER, readDecade, readItsYear, readYear, someYear } from './years.ts';

/** Short months that are ordinary words too, and need a date or a preposition beside them. */
const ALSO_WORDS = Phrases.of('may|mar|set|ago');
export const BEFORE_A_COUNT = Phrases.of('top|bottom|los|las');
const AFTER_MAY = Phrases.of('i|we|you|be|have|not|need');
/** How a quarter or a half is abbreviated: Q1, T1, 1T, H2, 2S. */
const LETTERS: Record<string, Unit> = { q: 'quarter', t: 'quarter', h: 'half', s: 'half' };

export function dayIn(year: number, month: number, day: number): Stretch | undefined {
  return isRealDate(year, month, day) ? around('day', dateOf(year, month, day)) : undefined;
}

/** Day first, unless that is no date. */
function readDigits(reader: TimeReader): Mention | undefined {
  const isAnnounced = reader.follows('beforeDate');
  const [first = '', mark, second = '', third] = reader.match(/^(\d{1,4})([-/.])(\d{1,4})(?:\2(\d{1,4}))?$/) ?? [];
  const [a, b] = [Number(first), Number(second)];
  const isYear = (digits: string) => /^(19|20)\d\d$/.test(digits);
  const month = (year: number, number: number) =>
    fixed(dayIn(year, number, 1) && around('month', dateOf(year, number, 1)));
  if (third) {
    if (isYear(first)) return fixed(dayIn(a, b, Number(third)));
    const year = reader.fullYear(third);
    return isYear(third) || third.length === 2 ? fixed(dayIn(year, b, a) ?? dayIn(year, a, b)) : undefined;
  }
  if (!mark || mark === '.') return undefined;
  if (isYear(first) && second.length === 2) return month(a, b);
  if (isYear(second)) return month(b, a);
  const isDay = mark === '/' && dayIn(2024, b, a) && (isAnnounced || (first.length === 2 && second.length === 2));
  return isDay ? { kind: 'yearless', inYear: (year) => dayIn(year, b, a) } : undefined;
}

function readMonthName(reader: TimeReader, isDated: boolean): number | undefined {
  const isDoubtful = !isDated && reader.sees(ALSO_WORDS);
  const isMay = reader.word === 'may' && reader.lang === 'en';
  const month = reader.take(MONTHS) ?? reader.take(SHORT_MONTHS);
  if (!isDoubtful) return month;
  const isBesideDate = /^\d/.test(reader.word) || reader.sees(JOINER) || reader.sees(JOINER, -2);
  return isBesideDate || (isMay && !reader.sees(AFTER_MAY)) ? month : undefined;
}

export function readDayNumber(reader: TimeReader): number | undefined {
  return reader.attempt(() => {
    if (reader.attempt(() => reader.take(UNIT) === 'day' || undefined)) return reader.integer(1, 31, 'either');
    const isDigits = /^\d/.test(reader.word);
    const day = reader.integer(1, 31, 'either');
    return isDigits || reader.sees(WORDS.of) ? day : undefined;
  });
}

function readDayAndMonth(reader: TimeReader): Mention | undefined {
  // "Top 5 March 2024" and "los 3 de marzo" count things.
  if (reader.sees(BEFORE_A_COUNT, -1)) return undefined;
  const day = readDayNumber(reader);
  if (!reader.take(JOINER) && reader.word !== 'in' && reader.word !== 'en') reader.skip('of');
  const month = day && readMonthName(reader, reader.word !== 'ago' || reader.lang === 'es');
  if (!day || !month || !dayIn(2024, month, day)) return undefined;
  return inItsYear(reader, true, (year) => dayIn(year, month, day), 'day');
}

function readMonth(reader: TimeReader): Mention | undefined {
  const isCalled = reader.attempt(() => (reader.take(UNIT) === 'month' && reader.skip('of')) || undefined);
  const before = reader.attempt(() => reader.take(STEPS));
  const month = readMonthName(reader, isCalled ?? false);
  if (!month) return undefined;
  const inYear = (year: number) => around('month', dateOf(year, month, 1));
  const step = before === 'latest' ? 'last' : (before ?? reader.attempt(() => reader.take(STEPS_AFTER)));
  if (step === 'previous') {
    const from = (other?: Stretch) => {
      const start = other?.from ?? around('month', reader.today).from;
      return [0, 1].map((back) => inYear(yearOf(start) - back)).find(({ to }) => to < start);
    };
    return { kind: 'relative', from };
  }
  if (step) {
    const { from, to } = inYear(yearOf(reader.today));
    const years = { current: 0, last: to < reader.today ? 0 : -1, next: from > reader.today ? 0 : 1 }[step as string];
    if (years === undefined) return undefined;
    const year = yearOf(from) + years;
    // Said in June, "last May" may be a month ago or thirteen.
    const variants = step === 'last' && years === 0 ? { 'a year earlier': inYear(year - 1) } : undefined;
    return { kind: 'fixed', stretch: inYear(year), unit: 'month', variants };
  }
  const days = reader.lang === 'en' ? readDaysAfterMonth(reader) : undefined;
  if (!days) return inItsYear(reader, true, inYear, 'month');
  return inItsYear(reader, false, (year) => daysIn(year, month, days), 'day');
}

function daysIn(year: number, month: number, [first, last]: [number, number]): Stretch | undefined {
  const [from, to] = [dayIn(year, month, first), dayIn(year, month, last)];
  return from && to && first <= last ? stretch(from.from, to.to) : undefined;
}

/** "March 5", "March the 1st", "March 1-15". */
function readDaysAfterMonth(reader: TimeReader): [number, number] | undefined {
  return reader.attempt<[number, number]>(() => {
    const [first, last] = (reader.match(/^(\d\d?)-(\d\d?)$/) ?? []).map(Number);
    if (first && last) return [first, last];
    reader.skip('the');
    const day = /^\d/.test(reader.word) ? reader.integer(1, 31, 'either') : undefined;
    return day ? [day, day] : undefined;
  });
}

/** "1-15 de marzo". */
function readDaysBeforeMonth(reader: TimeReader): Mention | undefined {
  const [first, last] = (reader.match(/^(\d\d?)-(\d\d?)$/) ?? []).map(Number);
  reader.skip('of');
  const month = first && last && readMonthName(reader, true);
  return month ? inItsYear(reader, false, (year) => daysIn(year, month, [first, last])) : undefined;
}

/** "Q1", "1T25", "H2 2024", "2024-Q1". */
function readAbbreviation(reader: TimeReader): Mention | undefined {
  const leading = reader.attempt(() => {
    const year = reader.year();
    reader.take(JOINER);
    return year;
  });
  const [yearBefore, letter, nth, nthBefore, letterAfter, yearAfter] =
    reader.match(/^(\d{4})?(?:([qths])([1-4])|([1-4])([qts]))(\d\d|\d{4})?$/) ?? [];
  const unit = LETTERS[letter ?? letterAfter ?? ''];
  const part = (year: number) => unit && nthIn(wholeYear(year), unit, Number(nth ?? nthBefore));
  if (!part(2024)) return undefined;
  const digits = yearBefore ?? yearAfter;
  const year = leading ?? (digits && reader.fullYear(digits));
  if (year || !unit) return year ? fixed(part(year), unit) : undefined;
  const whole = readItsYear(reader, true) ?? someYear(reader);
  return partOf(whole, (dates) => nthIn(dates, unit, Number(nth ?? nthBefore)), unit);
}

/** The month, quarter or year that an "Nth something of…" lies in. */
export function readWhole(reader: TimeReader): Mention | undefined {
  return reader.attempt(
    () => {
      reader.skip('of');
      reader.skip('the');
      const whole = reader.attempt(
        () => readFiscal(reader),
        () => readMonth(reader),
        () => readAbbreviation(reader),
        () => readRelative(reader),
      );
      return whole?.unit === 'day' ? undefined : whole;
    },
    () => readItsYear(reader, false),
  );
}

/** "Tercer trimestre de 2023", "primera quincena de marzo", "the last week of May", "trimestre 2". */
function readNth(reader: TimeReader): Mention | undefined {
  const isLast = reader.attempt(() => ['last', 'latest'].includes(String(reader.take(STEPS))) || undefined);
  const before = isLast ? -1 : reader.integer(1, 12, 'ordinal');
  // "Second-half revenue".
  if (before) reader.match(/^-$/);
  const unit = reader.take(UNIT);
  const nth = before ?? (unit === 'quarter' || unit === 'half' ? reader.integer(1, 4) : undefined);
  // "El segundo mes de 2024 con más ventas" is a place in a ranking.
  if (!unit || !nth || unit === 'year' || ((unit === 'month' || unit === 'day') && nth > 1)) return undefined;
  const fitsYear = (MONTHS_LONG[unit] ?? 0) > 1;
  reader.match(/^fiscal$/);
  const whole = readWhole(reader) ?? (fitsYear && !isLast ? someYear(reader) : undefined);
  return whole && partOf(whole, (dates) => nthIn(dates, unit, nth), unit);
}

/** "Los tres primeros meses de 2024", "the last 10 days of March". */
function readRun(reader: TimeReader): Mention | undefined {
  const before = reader.integer(2, 366);
  const isFirst = reader.skip('first') || reader.integer(1, 1, 'ordinal') === 1;
  if (!isFirst && !['last', 'latest'].includes(String(reader.take(STEPS)))) return undefined;
  const count = before ?? reader.integer(2, 366);
  const unit = reader.take(UNITS);
  const whole = reader.sees(WORDS.of) && reader.word !== ',' && readWhole(reader);
  if (!count || !unit || !whole) return undefined;
  return partOf(whole, ({ from, to }) =>
    isFirst
      ? stretch(from, addDays(addUnits(from, count, unit), -1))
      : stretch(addUnits(addDays(to, 1), -count, unit), to),
  );
}

/** "La semana del 5 de mayo", "week 12 of 2024". Weeks are numbered as ISO 8601 does. */
function readWeek(reader: TimeReader): Mention | undefined {
  if (reader.take(UNIT) !== 'week') return undefined;
  return reader.attempt(
    () => {
      const day =
        reader.skip('of') &&
        reader.attempt(
          () => readDigits(reader),
          () => readDayAndMonth(reader),
          () => readMonth(reader),
        );
      return day && day.unit !== 'month' ? partOf(day, ({ from }) => around('week', from), 'week') : undefined;
    },
    () => {
      const nth = /^\d/.test(reader.word) && reader.integer(1, 53);
      return nth ? inItsYear(reader, false, (year) => around('week', dateOf(year, 1, 4), nth - 1), 'week') : undefined;
    },
  );
}

/** Before any date, which "24/25" would not be. "El último trimestre" waits, as it may be that of a year that follows. */
function readFiscalYear(reader: TimeReader): Mention | undefined {
  const mention = readFiscal(reader);
  return mention?.unit === 'year' ? mention : undefined;
}

function readDatedHoliday(reader: TimeReader): Mention | undefined {
  const holiday = readHoliday(reader);
  const mention = holiday && inItsYear(reader, false, holiday, 'day');
  return mention && { ...mention, feast: holiday };
}

export function readAbsolute(reader: TimeReader): Mention | undefined {
  const readers = [
    readDatedHoliday,
    readFiscalYear,
    readDigits,
    readDayAndMonth,
    readDaysBeforeMonth,
    readMonth,
    readAbbreviation,
    readRun,
    readNth,
    readWeek,
    readFiscal,
    readYear,
    readDecade,
  ];
  return reader.attempt(...readers.map((read) => () => read(reader)));
}
