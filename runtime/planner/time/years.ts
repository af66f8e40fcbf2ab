// Years, by themselves or closing a date: "FY24", "marzo del año pasado", "the 1990s".
import { Phrases } from '../cursor.ts';
import { add, addDays, dateOf, type Stretch, yearOf } from './calendar.ts';
import { readFiscal, someFiscalYear } from './fiscal.ts';
import { fixed, type Mention, partOf, SOME_YEAR, wholeYear } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { readNounlessYear, readRelative } from './relative.ts';
import { STEPS_AFTER, UNIT, type Unit } from './words.ts';

export const JOINER = Phrases.of('-|/|.');
const APOSTROPHE = Phrases.of("'|’");

/** "2024", "el año 24", "FY24", "'24". */
export function readYear(reader: TimeReader): Mention | undefined {
  const short = () => {
    const digits = reader.match(/^(\d\d)$/)?.[0];
    return digits ? reader.fullYear(digits) : undefined;
  };
  const year = reader.attempt(
    () => reader.year(),
    () => (reader.take(UNIT) === 'year' ? (reader.year() ?? short()) : undefined),
    () => (reader.take(UNIT) === 'year' && reader.match(/^(?:of|de)$/) ? reader.year() : undefined),
    () => (reader.take(APOSTROPHE) ? short() : undefined),
    () => {
      const digits = reader.match(/^fy(\d\d|\d{4})$/)?.[0];
      return digits ? reader.fullYear(digits) : undefined;
    },
  );
  return year ? fixed(wholeYear(year), 'year') : undefined;
}

/** The year that closes "marzo de…": a number, "este año", "del año pasado", or after a Spanish month just "24". */
export function readItsYear(reader: TimeReader, allowsShort: boolean): Mention | undefined {
  return reader.attempt(() => {
    const isJoined = reader.take(JOINER);
    const isOf = !isJoined && reader.skip('of');
    reader.skip('the');
    const named = reader.attempt(
      () => readFiscal(reader),
      () => readYear(reader),
      () => readRelative(reader),
      () => (reader.take(UNIT) === 'year' && !reader.sees(STEPS_AFTER) ? SOME_YEAR : undefined),
      () => (isOf ? readNounlessYear(reader) : undefined),
    );
    if (named) return named === SOME_YEAR || named.unit === 'year' ? named : undefined;
    const digits = (allowsShort || isJoined) && reader.match(/^(\d\d)$/)?.[0];
    const year = digits ? reader.fullYear(digits) : 0;
    return Math.abs(year - yearOf(reader.today) + 4) <= 6 ? fixed(wholeYear(year)) : undefined;
  });
}

export function inItsYear(
  reader: TimeReader,
  short: boolean,
  part: (year: number) => Stretch | undefined,
  unit?: Unit,
) {
  // A fiscal year lies in two of the calendar's.
  const inside = ({ from, to }: Stretch) =>
    [part(yearOf(from)), part(yearOf(to))].find(
      (one) => from.slice(0, 4) === to.slice(0, 4) || (one && one.from >= from),
    );
  return partOf(readItsYear(reader, short) ?? SOME_YEAR, inside, unit);
}

/** A quarter or a half is the fiscal year's, unless it is given a year of the calendar. */
export function someYear({ fiscalStart }: TimeReader): Mention {
  return fiscalStart ? someFiscalYear(fiscalStart) : SOME_YEAR;
}

/** "The 1990s", "la década de los 90". */
export function readDecade(reader: TimeReader): Mention | undefined {
  const digits = reader.match(reader.skip('decade') ? /^((?:19|20)?\d0)$/ : /^((?:19|20)\d0|[5-9]0)s$/)?.[0];
  const from = digits && dateOf(reader.fullYear(digits), 1, 1);
  return from ? fixed({ from, to: addDays(add(from, 10, 'year'), -1) }) : undefined;
}
