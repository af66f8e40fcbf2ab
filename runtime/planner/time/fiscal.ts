// Periods of a fiscal year that is not the calendar's: "24/25", "el ejercicio pasado", "FY25", "this quarter", "ytd".
import { Phrases } from '../cursor.ts';
import type { Grain } from '../plan.ts';
import { aroundFiscal, dateOf, shifted, stretch } from './calendar.ts';
import type { Mention } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { OFFSETS, readStepped, untilToday } from './relative.ts';
import { type Step, TO_DATE, UNIT, WORDS } from './words.ts';

const JOINER = Phrases.of('-|/');
const OF_THE = Phrases.of('del');

function startingIn(start: number, year: number): Mention {
  const dates = aroundFiscal(start, 'year', dateOf(year, start, 1));
  return { kind: 'fixed', stretch: dates, unit: 'year', fiscalStart: start };
}

/** The year that a quarter or a half with no year of its own is of. */
export function someFiscalYear(start: number): Mention {
  return {
    kind: 'yearless',
    inYear: (year) => aroundFiscal(start, 'year', dateOf(year, start, 1)),
    fiscalStart: start,
  };
}

/** "24/25", "2024/25", "2024-2025". With no noun before it, "11/12" is a day, "2011-12" a month and "2024-2025" a range. */
function readSpanned(reader: TimeReader, start: number, isNamed: boolean): Mention | undefined {
  const [first = '', mark, second = ''] = reader.match(/^((?:19|20)?\d\d)([/-])((?:19|20)?\d\d)$/) ?? [];
  const year = reader.fullYear(first);
  const isOtherwise = Number(second) <= 12 || (mark === '-' && first.length === second.length);
  return mark && reader.fullYear(second) === year + 1 && (isNamed || !isOtherwise)
    ? startingIn(start, year)
    : undefined;
}

/** "Ejercicio 2024" starts in 2024, whereas "FY25" and "fiscal 2025" end in 2025. */
function readNamed(reader: TimeReader, start: number): Mention | undefined {
  const abbreviated = reader.match(/^fy(\d\d|\d{4})$/)?.[0];
  if (abbreviated) {
    const year = reader.fullYear(abbreviated);
    const isFirst = reader.attempt(() => reader.take(JOINER) && reader.match(new RegExp(`^(20)?${(year + 1) % 100}$`)));
    return startingIn(start, isFirst ? year : year - 1);
  }
  const isNamedByEnd = /^(fy|fiscal|financial)$/.test(reader.word);
  if (!reader.skip('fiscalYear') && !reader.match(/^fiscal$/)) return undefined;
  reader.skip('of');
  return reader.attempt(
    () => readSpanned(reader, start, true),
    () => {
      const digits = reader.match(/^((?:19|20)?\d\d)$/)?.[0];
      return digits ? startingIn(start, reader.fullYear(digits) - Number(isNamedByEnd)) : undefined;
    },
  );
}

export function steppedFiscal(start: number, grain: Grain, step: Step, today: string): Mention {
  const fromToday = aroundFiscal(start, grain, today, OFFSETS[step]);
  const about = { unit: grain, fiscalStart: start };
  if (step !== 'previous' && step !== 'following' && step !== 'that')
    return { kind: 'fixed', stretch: fromToday, ...about };
  return { kind: 'relative', from: (other) => (other ? shifted(other, OFFSETS[step], grain) : fromToday), ...about };
}

function readFiscalNoun(reader: TimeReader): Grain | undefined {
  if (reader.skip('fiscalYear')) return 'year';
  const isCalendar = reader.word === 'calendar';
  reader.match(/^fiscal$/);
  const unit = reader.take(UNIT);
  reader.match(/^fiscal$/);
  return !isCalendar && (unit === 'quarter' || unit === 'half') ? unit : undefined;
}

function readFromToday(reader: TimeReader, start: number): Mention | undefined {
  const isRolling = reader.word === 'past' || reader.word === 'trailing';
  const [grain, step] = readStepped(reader, () => readFiscalNoun(reader)) ?? [];
  return grain && step && !isRolling ? steppedFiscal(start, grain, step, reader.today) : undefined;
}

/** "Los dos últimos ejercicios" are whole ones. */
function readSeveral(reader: TimeReader, start: number): Mention | undefined {
  const before = reader.integer(2, 99);
  const [count, step] = readStepped(reader, () => before ?? reader.integer(2, 99)) ?? [];
  if (!count || !step || OFFSETS[step] !== -1 || !reader.skip('fiscalYears')) return undefined;
  const [first, last] = [-count, -1].map((offset) => aroundFiscal(start, 'year', reader.today, offset));
  return first && last && { kind: 'fixed', stretch: stretch(first.from, last.to) };
}

/** "Las ventas del ejercicio" are this one's, but "el mejor ejercicio" and "por ejercicio" name none. */
function readPresent(reader: TimeReader, start: number): Mention | undefined {
  const isAnnounced = reader.sees(OF_THE, -1) || (reader.follows('the') && reader.sees(WORDS.within, -2));
  return isAnnounced && reader.skip('fiscalYear') ? steppedFiscal(start, 'year', 'current', reader.today) : undefined;
}

export function readFiscal(reader: TimeReader): Mention | undefined {
  const start = reader.fiscalStart;
  if (!start) return undefined;
  const readers = [readNamed, readFromToday, readSeveral, readPresent];
  return reader.attempt(() => readSpanned(reader, start, false), ...readers.map((read) => () => read(reader, start)));
}

export function readFiscalToDate(reader: TimeReader): Mention | undefined {
  const { fiscalStart: start, today } = reader;
  if (!start) return undefined;
  const grain = reader.skip('yearSoFar') ? 'year' : reader.take(TO_DATE);
  if (grain !== 'year' && grain !== 'quarter') return undefined;
  return { kind: 'fixed', stretch: untilToday(aroundFiscal(start, grain, today), today) };
}
