// Periods that lean on a neighbour for their noun, their month or their century: "el 7 y el 8 de junio", "el de 2024".
import { dayIn, readAbsolute } from './absolute.ts';
import { monthOf, shifted, yearOf } from './calendar.ts';
import { steppedFiscal } from './fiscal.ts';
import { fixed, isGrain, type Mention, nthIn, partOf, wholeYear } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { stepped } from './relative.ts';
import { STEPS_AFTER, UNIT, WORDS } from './words.ts';
import { readItsYear, someYear } from './years.ts';

/** How far back a year may be for its last two digits to be taken for it. */
const SHORT_YEARS = 8;

const isAtNoun = (reader: TimeReader) => /^[a-z]{4}/.test(reader.word) && !reader.sees(WORDS.noNoun);

export function dayOfSame(mention: Mention, day: number): Mention | undefined {
  return partOf(mention, ({ from }) => dayIn(yearOf(from), monthOf(from), day), 'day');
}

/** "Esta semana contra la pasada", "this year vs last", "el de aquel año y el de este". */
function readStep(reader: TimeReader, { unit, fiscalStart }: Mention): Mention | undefined {
  reader.skip('the');
  const step =
    reader.take(STEPS_AFTER) ??
    (reader.match(/^last$/) && 'last') ??
    (reader.match(/^(?:este|esta|this)$/) && 'current');
  if (!unit || !step || isAtNoun(reader)) return undefined;
  if (step === 'current' && /^\w/.test(reader.word)) return undefined;
  return fiscalStart && isGrain(unit)
    ? steppedFiscal(fiscalStart, unit, step, reader.today)
    : stepped(unit, step, reader.today);
}

/** "El cuarto trimestre y el tercero", "del primer trimestre de 2024 al primero de 2025". */
function readOrdinal(reader: TimeReader, { unit }: Mention): Mention | undefined {
  const hasArticle =
    reader.skip('the') || ['al', 'vs', 'versus', 'contra'].includes(reader.tokens[reader.at - 1]?.word ?? '');
  if (!hasArticle || (unit !== 'quarter' && unit !== 'half')) return undefined;
  const nth = reader.integer(1, 4, 'ordinal');
  if (!nth || isAtNoun(reader)) return undefined;
  return partOf(readItsYear(reader, false) ?? someYear(reader), (year) => nthIn(year, unit, nth), unit);
}

/** "El primer trimestre de 2025 contra el de 2024", "que en el mismo del año pasado". */
function readSameInYear(reader: TimeReader, { unit, feast }: Mention): Mention | undefined {
  if (unit === 'year') return undefined;
  reader.match(/^(?:en|in)$/);
  if (!reader.skip('thatOne')) return undefined;
  reader.skip('same');
  const year = reader.sees(WORDS.of) ? readItsYear(reader, false) : undefined;
  if (year?.kind !== 'fixed') return undefined;
  const { stretch } = year;
  if (feast) return fixed(feast(yearOf(stretch.from)), unit);
  return {
    kind: 'relative',
    unit,
    from: (other) => (other ? shifted(other, yearOf(stretch.from) - yearOf(other.from), 'year') : stretch),
  };
}

/** "June 7 and 8". */
function readLaterDay(reader: TimeReader, before: Mention): Mention | undefined {
  const day = before.unit === 'day' && reader.lang === 'en' && reader.past('the').integer(1, 31, 'either');
  if (!day || /^\w/.test(reader.word)) return undefined;
  return {
    kind: 'relative',
    unit: 'day',
    from: (other) => other && dayIn(yearOf(other.from), monthOf(other.from), day),
  };
}

function readTwoDigits(reader: TimeReader): Mention | undefined {
  const digits = reader.match(/^(\d\d)$/)?.[0];
  const year = digits ? reader.fullYear(digits) : 0;
  const age = yearOf(reader.today) - year;
  const isCounting =
    reader.sees(WORDS.of) ||
    reader.word === '%' ||
    reader.word === 'por' ||
    (/^[a-z]{4,}s$/.test(reader.word) && !/(?:mos|cuant[oa]s)$/.test(reader.word));
  return age >= 0 && age <= SHORT_YEARS && !isCounting ? fixed(wholeYear(year), 'year') : undefined;
}

/** "En el 24", "las ventas del 24". */
export function readShortYear(reader: TimeReader): Mention | undefined {
  const endsClause = reader.follows('beforeLastShortYear') && !/^\w/.test(reader.tokens[reader.at + 1]?.word ?? '');
  return reader.sees(WORDS.beforeShortYear, -2) || endsClause ? readTwoDigits(reader) : undefined;
}

/** "El 23 contra el 24": after a year, an article is enough. */
function readNextShortYear(reader: TimeReader, { unit }: Mention): Mention | undefined {
  return unit === 'year' && reader.lang === 'es' && reader.skip('the') ? readTwoDigits(reader) : undefined;
}

/** The second of two periods, which leaves out what the first has said. */
export function readElliptical(reader: TimeReader, before: Mention): Mention | undefined {
  if (!before.unit && before.kind === 'relative') return undefined;
  const isLinked = [1, 2, 3].some((back) =>
    [WORDS.against, WORDS.to].some((links) => links.at(reader.tokens, reader.at - back)?.end === reader.at),
  );
  if (!isLinked) return undefined;
  const readers = [readStep, readOrdinal, readSameInYear, readLaterDay, readNextShortYear];
  return reader.attempt(...readers.map((read) => () => read(reader, before)));
}

/** "Primer y segundo trimestre": the first has its noun only after the second. */
export function readEarlyOrdinal(reader: TimeReader): Mention | undefined {
  const nth = reader.integer(1, 4, 'ordinal');
  const end = reader.at;
  const unit =
    nth && reader.skip('against') && reader.past('of').past('the').integer(1, 4, 'ordinal') && reader.take(UNIT);
  reader.at = end;
  if (unit !== 'quarter' && unit !== 'half') return undefined;
  return partOf(someYear(reader), (year) => nthIn(year, unit, Number(nth)), unit);
}

/** "El 7 y el 8 de junio", "5, 6 y 7 de mayo": the first has its month only after the last. */
export function readEarlyDay(reader: TimeReader): Mention | undefined {
  const day =
    /^\d/.test(reader.word) &&
    (reader.follows('beforeDate') || reader.follows('or') || reader.follows('the') || reader.follows('days'))
      ? reader.integer(1, 31, 'either')
      : undefined;
  const end = reader.at;
  let last: Mention | undefined;
  while (day && !last && (reader.skip('and') || reader.skip('or'))) {
    last = readAbsolute(reader.past('the'));
    if (!last && !reader.integer(1, 31, 'either')) return undefined;
  }
  reader.at = end;
  return day && last?.unit === 'day' ? dayOfSame(last, day) : undefined;
}
