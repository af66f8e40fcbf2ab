// Periods built on others: "del 7 al 10 de enero", "since March", "antes de 2020", "this year so far".
import { dayIn, readAbsolute, readDayNumber, someYear } from './absolute.ts';
import { addDays, around, dayOf, monthOf, yearOf } from './calendar.ts';
import { readFiscalToDate, steppedFiscal } from './fiscal.ts';
import { addUnits, fixed, isGrain, type Mention, nthIn, partOf, unitAround, wholeYear } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { readAgo, readRelative, stepped, untilToday } from './relative.ts';
import { BOUNDS, type Bound, EDGES, STEPS_AFTER, TRAILING_BOUNDS, UNIT, WEEKDAYS } from './words.ts';

/** One period, one with a side left open, or all from one to another. */
export interface Phrase {
  first: Mention;
  last?: Mention;
  bound?: Bound;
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
    () => readAbsolute(reader),
    () => readRelative(reader),
  );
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
    if (!edge) return readSingle(reader);
    reader.skip('the');
    const whole = readSingle(reader) ?? readPresentUnit(reader);
    return whole && partOf(whole, ({ from, to }) => around('day', edge === 'start' ? from : to));
  });
}

function readRange(reader: TimeReader): Phrase | undefined {
  const isBetween = reader.skip('between');
  const isOpened = isBetween || reader.skip('from');
  const link = () => (isBetween && reader.skip('and')) || reader.skip('to');
  const dayOfSame = (mention: Mention, day: number) =>
    partOf(mention, ({ from }) => dayIn(yearOf(from), monthOf(from), day));
  const [first, last] =
    reader.attempt<(Mention | undefined)[]>(
      () => {
        const from = isOpened ? readEnd(reader) : readSingle(reader);
        if (!from || !link()) return undefined;
        const to = reader.skip('now') ? fixed(around('day', reader.today)) : readEnd(reader);
        const day = !to && from.unit === 'day' && readDayNumber(reader.past('the'));
        if (day) return [from, dayOfSame(from, day)];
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
  return { first, last };
}

/** "2021-2023", which is one token. Two years in a row with a slash name a season, which only the data can explain. */
function readYears(reader: TimeReader): Phrase | undefined {
  const [from, to] = (reader.match(/^((?:19|20)\d\d)-((?:19|20)\d\d)$/) ?? []).map(Number);
  const [first, last] = [from, to].map((year) => fixed(year ? wholeYear(year) : undefined));
  return first && last && Number(from) < Number(to) ? { first, last } : undefined;
}

function readBounded(reader: TimeReader): Phrase | undefined {
  const bound = reader.take(BOUNDS);
  const first = bound && readEnd(reader);
  if (!first) return undefined;
  reader.take(TRAILING_BOUNDS);
  reader.skip('included');
  return { first, bound };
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
  const bound = reader.take(TRAILING_BOUNDS);
  if (bound) return { first, bound };
  const soFar = reader.skip('untilNow') && partOf(first, (dates) => untilToday(dates, reader.today));
  return { first: soFar || first };
}

/** "Esta semana contra la pasada", "el cuarto trimestre y el tercero", "this year vs last": the noun is left out. */
export function readElliptical(reader: TimeReader, { unit, fiscalStart }: Mention): Phrase | undefined {
  if (!unit) return undefined;
  const isContrasted = reader.follows('against') || reader.follows('to');
  const hasArticle = reader.skip('the');
  if (!isContrasted) return undefined;
  const step = reader.take(STEPS_AFTER) ?? (reader.match(/^last$/) && 'last');
  const nth = !step && hasArticle && (unit === 'quarter' || unit === 'half') && reader.integer(1, 4, 'ordinal');
  if (/^\w{4}/.test(reader.word)) return undefined;
  if (step && fiscalStart && isGrain(unit)) return { first: steppedFiscal(fiscalStart, unit, step, reader.today) };
  const first = step
    ? stepped(unit, step, reader.today)
    : nth && partOf(someYear(reader), (year) => nthIn(year, unit, nth));
  return first ? { first } : undefined;
}

/** "Primer y segundo trimestre": the first has its noun only after the second. */
function readEarlyOrdinal(reader: TimeReader): Phrase | undefined {
  const nth = reader.integer(1, 4, 'ordinal');
  const end = reader.at;
  const unit = nth && reader.skip('against') && reader.past('the').integer(1, 4, 'ordinal') && reader.take(UNIT);
  reader.at = end;
  const first =
    (unit === 'quarter' || unit === 'half') && partOf(someYear(reader), (year) => nthIn(year, unit, Number(nth)), unit);
  return first ? { first } : undefined;
}

export function readPhrase(reader: TimeReader, isFirst: boolean): Phrase | undefined {
  const readers = [
    readSoFar,
    readRange,
    readYears,
    readBounded,
    ...(isFirst ? [readAsOf] : []),
    readPlain,
    readEarlyOrdinal,
  ];
  return reader.attempt(...readers.map((read) => () => read(reader)));
}
