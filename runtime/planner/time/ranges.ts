// Periods built on others: "del 7 al 10 de enero", "since March", "antes de 2020", "this year so far".
import { readAbsolute, readDayNumber } from './absolute.ts';
import { addDays, around, dayOf, earlier, lastOn, stretch, yearOf } from './calendar.ts';
import { readDayOfMonth, readNthWeekday } from './days.ts';
import { readByItsEdge } from './edged.ts';
import { dayOfSame, readEarlyDay, readEarlyOrdinal, readShortYear } from './ellipsis.ts';
import { readFiscalToDate } from './fiscal.ts';
import { readLapse, readUpcoming } from './lapses.ts';
import { addUnits, fixed, type Mention, partOf, unitAround, wholeYear } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { readAgo, readRelative, untilToday } from './relative.ts';
import { BOUNDS, type Bound, DAYS_FROM_TODAY, EDGES, TRAILING_BOUNDS, UNIT, WEEKDAYS, WORDS } from './words.ts';
import { readItsYear } from './years.ts';

const QUOTE = /^['"‘’“”«»]$/;

/** One period, one with a side left open, or all from one to another. */
export interface Phrase {
  first: Mention;
  last?: Mention;
  bound?: Bound;
  /** The word of the bound may only tell of the rows: "contracts starting last quarter". */
  mayBeUnbounded?: boolean;
  /** Said with "between", which puts its ends in no order. */
  isUnordered?: boolean;
  /** It is a period only for data that reaches past today; of any other, it asks for a forecast. */
  isToCome?: boolean;
  /** The concept of the date that it must be of. */
  about?: string;
}

/** A bare "año" or "the month" where only the present one can be meant. */
function readPresentUnit(reader: TimeReader): Mention | undefined {
  const unit = reader.take(UNIT);
  return unit && fixed(unitAround(unit, reader.today), unit);
}

function readSingle(reader: TimeReader): Mention | undefined {
  return reader.attempt(
    () => {
      // "El lunes 5 de mayo": the date says it all.
      const day = reader.take(WEEKDAYS) ? readAbsolute(reader.past('or')) : undefined;
      return day?.unit === 'day' ? day : undefined;
    },
    () => readNthWeekday(reader),
    () => readAbsolute(reader),
    () => readDayOfMonth(reader),
    () => readRelative(reader),
    () => readShortYear(reader),
  );
}

/** As in "before '2024-03-01'". */
function readQuoted(reader: TimeReader): Mention | undefined {
  const quoted = reader.match(QUOTE) && readAbsolute(reader);
  reader.match(QUOTE);
  return quoted;
}

/** One end of a range, which may be "the start of March" or "hace tres meses". */
function readEnd(reader: TimeReader): Mention | undefined {
  return reader.attempt(() => {
    const start = reader.at;
    reader.skip('the');
    const ago = reader.attempt(() => readAgo(reader));
    if (ago?.fromToday) return fixed(around('day', addUnits(reader.today, -ago.count, ago.unit)));
    if (ago) reader.at = start;
    const edge = reader.take(EDGES);
    if (!edge) return readSingle(reader) ?? readQuoted(reader);
    reader.skip('the');
    const whole = readSingle(reader) ?? readPresentUnit(reader);
    return whole && partOf(whole, ({ from, to }) => around('day', edge === 'start' ? from : to));
  });
}

/** "January 6 through 12, 2025": the year comes after both days. */
function withinMonth(reader: TimeReader, from: Mention, day: number): (Mention | undefined)[] {
  const year = from.kind === 'yearless' ? readItsYear(reader, false) : undefined;
  const first =
    from.kind === 'yearless' && year ? partOf(year, (dates) => from.inYear(yearOf(dates.from)), 'day') : from;
  return [first, first && dayOfSame(first, day)];
}

function readRange(reader: TimeReader): Phrase | undefined {
  const isBetween = reader.skip('between');
  const isOpened = isBetween || reader.skip('from');
  const link = () => (isBetween && reader.skip('and')) || reader.skip('to');
  const [first, last] =
    reader.attempt<(Mention | undefined)[]>(
      () => {
        const from = isOpened ? readEnd(reader) : readSingle(reader);
        if (!from || !link()) return undefined;
        const to = reader.skip('now') ? fixed(around('day', reader.today)) : readEnd(reader);
        const day = !to && from.unit === 'day' && readDayNumber(reader.past('the'));
        if (day) return withinMonth(reader, from, day);
        // Without "from", "compare 2024 to 2023" and "this year to last" are no ranges.
        return to && (isOpened || (from.kind !== 'relative' && to.kind !== 'relative')) ? [from, to] : undefined;
      },
      () => {
        if (isOpened) reader.skip('the');
        const day = readDayNumber(reader) ?? reader.integer(1, 31, 'either');
        const to = day && link() && readEnd(reader);
        return to && to.unit === 'day' ? [dayOfSame(to, day), to] : undefined;
      },
    ) ?? [];
  if (!first || !last) return undefined;
  if (first.kind === 'fixed' && last.kind === 'fixed' && first.stretch.from > last.stretch.to && !isOpened)
    return undefined;
  reader.attempt(() => {
    const isBracketed = reader.match(/^([,(])$/)?.[0] === '(';
    return (reader.skip('included') && (!isBracketed || reader.match(/^\)$/))) || undefined;
  });
  return { first, last, isUnordered: isBetween };
}

/** "La semana del 2 al 8 de junio", "el bimestre marzo-abril": the noun only names the range. */
function readNamedRange(reader: TimeReader): Phrase | undefined {
  const isNamed = reader.follows('the') || reader.follows('of');
  const unit = reader.skip('weekend') ? 'week' : reader.skip('period') ? 'period' : reader.take(UNIT);
  if (!isNamed || !unit || unit === 'month' || unit === 'day' || unit === 'year') return undefined;
  reader.match(/^of$/);
  const range = reader.attempt(
    () => readRange(reader),
    () => readYears(reader),
  );
  const ends = unit === 'week' || unit === 'fortnight' ? 'day' : 'month';
  return range && (unit === 'period' || range.first.unit === ends) ? range : undefined;
}

/** "El fin de semana del 7 de junio". */
function readDatedWeekend(reader: TimeReader): Phrase | undefined {
  const day = reader.skip('weekend') && reader.skip('of') ? readAbsolute(reader) : undefined;
  if (day?.unit !== 'day') return undefined;
  const first = partOf(day, ({ from }) => {
    const sunday = around('week', from).to;
    return stretch(earlier(from, addDays(sunday, -1)), sunday);
  });
  return first && { first };
}

/** "2021-2023", which is one token. Two years in a row with a slash name a season, which only the data can explain. */
function readYears(reader: TimeReader): Phrase | undefined {
  const [from, to] = (reader.match(/^((?:19|20)\d\d)-((?:19|20)\d\d)$/) ?? []).map(Number);
  const [first, last] = [from, to].map((year) => fixed(year ? wholeYear(year) : undefined));
  return first && last && Number(from) < Number(to) ? { first, last } : undefined;
}

/** "Since Monday", but not "desde el lunes hasta el viernes". */
function readLastWeekday(reader: TimeReader): Mention | undefined {
  const weekday = reader.past('the').take(WEEKDAYS);
  return weekday && !reader.sees(WORDS.to) ? fixed(around('day', lastOn(weekday, reader.today)), 'day') : undefined;
}

/** In "before March or after June" the second bound has a date of its own. */
function readTrailingBound(reader: TimeReader): Bound | undefined {
  return reader.attempt(() => {
    const bound = reader.take(TRAILING_BOUNDS);
    const end = reader.at;
    if (!bound) return undefined;
    reader.at = end - 1;
    const isLeading = reader.take(BOUNDS) && readEnd(reader);
    reader.at = end;
    return isLeading ? undefined : bound;
  });
}

function readBounded(reader: TimeReader): Phrase | undefined {
  if (reader.sees(DAYS_FROM_TODAY)) return undefined;
  const mayBeUnbounded = reader.sees(WORDS.starting);
  // "Post 2020" is a bound, but "what did we post last month" has a verb.
  const isPost = reader.attempt(() => (reader.skip('post') && /^\d/.test(reader.word)) || undefined);
  const bound = isPost ? 'after' : reader.take(BOUNDS);
  // "Before the end of the year" takes in its last day.
  const isToEnd =
    bound === 'before' && reader.attempt(() => EDGES.at(reader.past('the').tokens, reader.at)?.meaning) === 'end';
  const first = bound && (readEnd(reader) ?? readLastWeekday(reader));
  if (!first) return undefined;
  readTrailingBound(reader);
  reader.skip('included');
  return { first, bound: isToEnd ? 'until' : bound, mayBeUnbounded };
}

/** "Bought in 2023 and not since": all that comes after the other period. */
function readSinceThen(reader: TimeReader): Phrase | undefined {
  if (!reader.skip('sinceThen') || /^\w/.test(reader.word)) return undefined;
  return { first: { kind: 'relative', from: (other) => other }, bound: 'after' };
}

/** "From March on": by itself "on" bounds nothing. */
function readOnwards(reader: TimeReader): Phrase | undefined {
  const first = reader.skip('from') && readEnd(reader);
  return first && reader.skip('onwards') && !/^\w/.test(reader.word) ? { first, bound: 'since' } : undefined;
}

/** "Lo que queda de año". */
function readRest(reader: TimeReader): Phrase | undefined {
  const whole = reader.skip('rest') && (readSingle(reader.past('the')) ?? readPresentUnit(reader));
  const { today } = reader;
  const first =
    whole && partOf(whole, ({ from, to }) => (from <= today && today <= to ? { from: today, to } : undefined));
  return first && first.kind === 'fixed' ? { first } : undefined;
}

function readSoFar(reader: TimeReader): Phrase | undefined {
  const ofFiscalYear = reader.attempt(() => readFiscalToDate(reader));
  if (ofFiscalYear) return { first: ofFiscalYear };
  const whole = reader.skip('soFar') && (readSingle(reader.past('the')) ?? readPresentUnit(reader));
  const first = whole && partOf(whole, (dates) => untilToday(dates, reader.today));
  return first ? { first } : undefined;
}

/** "Saldo a 31/12/2024": a month's last day, after a bare preposition, is a closing date. */
function readAsOf(reader: TimeReader): Phrase | undefined {
  const first = reader.skip('asOf') ? readAbsolute(reader) : undefined;
  if (first?.kind !== 'fixed' || first.stretch.grain !== 'day') return undefined;
  return dayOf(addDays(first.stretch.to, 1)) === 1 ? { first, bound: 'until' } : undefined;
}

function readPlain(reader: TimeReader): Phrase | undefined {
  const first = readSingle(reader);
  if (!first) return undefined;
  const bound = readTrailingBound(reader);
  if (bound) return { first, bound };
  const soFar = reader.skip('untilNow') && partOf(first, (dates) => untilToday(dates, reader.today));
  return { first: soFar || first };
}

/** "Before and after 1 March": the first bound has its date only after the second. */
function readEarlyBound(reader: TimeReader): Phrase | undefined {
  const start = reader.at;
  const first = reader.skip('beforeAndAfter') && readEnd(reader.past('of'));
  reader.at = start + 1;
  return first ? { first, bound: 'before' } : undefined;
}

function readEarly(reader: TimeReader): Phrase | undefined {
  const first = reader.attempt(
    () => readEarlyOrdinal(reader),
    () => readEarlyDay(reader),
  );
  return first && { first };
}

export function readPhrase(reader: TimeReader, isFirst: boolean): Phrase | undefined {
  const readers = [
    readSoFar,
    readRest,
    readLapse,
    readByItsEdge,
    readNamedRange,
    readDatedWeekend,
    readRange,
    readYears,
    readOnwards,
    readEarlyBound,
    readBounded,
    isFirst ? readAsOf : readSinceThen,
    readPlain,
    readEarly,
    readUpcoming,
  ];
  return reader.attempt(...readers.map((read) => () => read(reader)));
}
