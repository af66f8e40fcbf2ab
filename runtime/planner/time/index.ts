// The periods of a question. Each phrase is first read by itself, then given its dates in the light of the others.
import type { Language } from '../../contracts/language.ts';
import type { Period } from '../plan.ts';
import type { Span, Token } from '../tokens.ts';
import { add, addDays, around, earlier, type Stretch, shifted, stretch, yearOf } from './calendar.ts';
import { readElliptical } from './ellipsis.ts';
import type { Latest, Mention, Variants } from './mention.ts';
import { type Phrase, readPhrase } from './ranges.ts';
import { TimeReader } from './reader.ts';
import { readRecurring } from './recurring.ts';
import { untilToday } from './relative.ts';
import { MONTHS, type Unit, WORDS } from './words.ts';

export interface PeriodContext {
  today: string;
  lang: Language;
  /** The last date in the data: a month with no year is its latest occurrence. */
  latest?: string;
  /** The period of the previous turn. */
  anchor?: Period;
  /** The month in which the fiscal year starts, unless that is January. */
  fiscalStart?: number;
}

export interface PeriodSpan extends Span {
  period: Period;
  /** The two ends of a range, which the question may be comparing instead. */
  ends?: [Period, Period];
  /** Told from another period, as "the year before" is. */
  relative?: boolean;
  /** For one that is told from another, the unit by which it lies from it. */
  unit?: Unit;
  /** Its year was not said. */
  yearless?: boolean;
  variants?: Variants;
  latest?: Latest;
  feast?: Mention['feast'];
  /** The concept of the date that it must be of. */
  about?: string;
  /** It leaves out the number at this place, which would be its day unless it ends the name before it. */
  withoutDay?: number;
}

type Said = Span & Phrase;

/** Far enough back to find a 29 February. */
const YEARS_SEARCHED = [0, 1, 2, 3, 4];

/** A mention with no year takes that of the period beside it, unless that would put it in the future. */
function datesOf(mention: Mention, other: Stretch | undefined, context: PeriodContext): Stretch | undefined {
  if (mention.kind === 'fixed') return mention.stretch;
  if (mention.kind === 'relative') return mention.from(other);
  const { today } = context;
  // Dates of expiry and bookings run on into the future, but "in May" is usually asked of the past.
  const latest = earlier(context.latest ?? today, today);
  const beside = other && mention.inYear(yearOf(add(other.to, 1 - (mention.fiscalStart ?? 1), 'month')));
  if (other && beside && (beside.from <= today || other.from >= today)) return beside;
  return YEARS_SEARCHED.map((back) => mention.inYear(yearOf(latest) - back)).find((one) => one && one.from <= latest);
}

/** An end with no year takes the one that puts the two in order. */
function endsOf(first: Mention, last: Mention, other: Stretch | undefined, context: PeriodContext) {
  if (last.kind === 'yearless' && (first.kind !== 'yearless' || !other)) {
    const from = datesOf(first, other, context);
    const to =
      from && [0, 1].map((ahead) => last.inYear(yearOf(from.from) + ahead)).find((one) => one && one.to >= from.from);
    return [from, to];
  }
  const to = datesOf(last, first.kind === 'fixed' ? first.stretch : other, context);
  if (!to || first.kind !== 'yearless') return [datesOf(first, to, context), to];
  return [[0, 1].map((back) => first.inYear(yearOf(to.to) - back)).find((one) => one && one.from <= to.to), to];
}

/** "Entre el cuarto trimestre y el tercero de 2024" compares two of one year, although no stretch runs that way. */
function comparedEnds({ first, last, isUnordered }: Said, from: Stretch, to: Stretch, today: string): [Period, Period] {
  const inSameYear =
    isUnordered && first.kind === 'yearless' && last?.kind === 'fixed' && first.inYear(yearOf(to.from));
  return [inSameYear && inSameYear.from <= today && inSameYear.from !== to.from ? inSameYear : from, to];
}

/** With no year said, it may be the one that is to come. */
function toCome(dates: Stretch, today: string): Variants | undefined {
  const next = shifted(dates, 1, 'year');
  return next.from > today && dates.to < today ? { 'a year later': next } : undefined;
}

/** "Hasta mayo" may be counted from the start of that year. */
function boundVariants({ bound, mayBeUnbounded }: Said, dates: Stretch): Variants | undefined {
  const isOfYear = bound === 'until' && dates.grain !== 'year' && dates.grain !== 'day';
  if (!isOfYear && !mayBeUnbounded) return undefined;
  return {
    ...(mayBeUnbounded && { unbounded: dates }),
    ...(isOfYear && { 'in its year': stretch(around('year', dates.to).from, dates.to) }),
  };
}

function resolveRange(
  said: Said,
  last: Mention,
  other: Stretch | undefined,
  context: PeriodContext,
): PeriodSpan | undefined {
  const { start, end, first } = said;
  const [from, to] = endsOf(first, last, other, context);
  if (!from || !to) return undefined;
  const period = from.from <= to.to ? stretch(from.from, to.to) : stretch(to.from, from.to);
  const isYearless = first.kind === 'yearless' && last.kind === 'yearless';
  const span = {
    start,
    end,
    period,
    ...(isYearless && { yearless: true, variants: other ? undefined : toCome(period, context.today) }),
  };
  // "From 2023 to 2024" may compare them; "from 1 to 15 March" never does.
  return from.grain === 'day' ? span : { ...span, ends: comparedEnds(said, from, to, context.today) };
}

function resolve(said: Said, other: Stretch | undefined, context: PeriodContext): PeriodSpan | undefined {
  const { start, end, first, last, bound, about } = said;
  if (last) return resolveRange(said, last, other, context);
  const dates = datesOf(first, other, context);
  if (!dates || (said.isToCome && (context.latest ?? '') <= context.today)) return undefined;
  const periods = {
    since: { from: dates.from },
    until: { to: dates.to },
    before: { to: addDays(dates.from, -1) },
    after: { from: addDays(dates.to, 1) },
  };
  const variants = bound
    ? boundVariants(said, dates)
    : first.kind === 'yearless' && !other && !first.feast
      ? toCome(dates, context.today)
      : first.variants;
  return {
    start,
    end,
    period: bound ? periods[bound] : dates,
    ...(first.kind === 'relative' && { relative: true, unit: first.unit }),
    ...(first.kind === 'yearless' && { yearless: true }),
    ...(variants && { variants }),
    ...(first.latest && !bound && { latest: first.latest }),
    ...(about && { about }),
    ...(first.feast && { feast: first.feast }),
  };
}

function closed(period: Period | undefined, today: string): Stretch | undefined {
  return period?.from ? { ...period, from: period.from, to: period.to ?? today } : undefined;
}

/** Those that stand alone are settled first, then those that lack a year, then those told from another. */
function resolveAll(phrases: Said[], context: PeriodContext): PeriodSpan[] {
  const settled = new Map<Said, PeriodSpan | undefined>();
  const kindOf = ({ first, last }: Said) => (last?.kind === 'fixed' ? 'fixed' : first.kind);
  for (const kind of ['fixed', 'yearless', 'relative']) {
    const known = new Map(settled);
    for (const [i, said] of phrases.entries()) {
      if (kindOf(said) !== kind) continue;
      const [before, after] = [phrases.slice(0, i).reverse(), phrases.slice(i + 1)];
      // In "marzo y abril de 2024" the year comes last; "el año anterior" looks back.
      const neighbours = kind === 'yearless' ? [...after, ...before] : [...before, ...after];
      const sibling = neighbours.map((one) => known.get(one)).find((span) => span?.period.from);
      // "A 31 de marzo de 2024, desde el 1 de enero": a closing date has a year to lend, too.
      const closing = neighbours.map((one) => known.get(one)?.period.to).find((to) => to && to !== context.today);
      const other = closed(sibling?.period ?? context.anchor ?? { from: closing, to: closing }, context.today);
      settled.set(said, resolve(said, other, context));
      // Against "the same period", a year that is still running stops today, as the other does.
      if (sibling && other && said.first.kind === 'relative' && said.first.isSame) {
        sibling.period = untilToday(other, context.today);
      }
    }
  }
  return [...settled.values()].filter((span) => span !== undefined);
}

/** In "la sala 3 de marzo" the number may be the room's, and the period all of March. */
function monthAlone(span: PeriodSpan, tokens: Token[]): PeriodSpan[] {
  const { start, end, period, yearless } = span;
  const isAfterNoun = /^[a-z]{4}/.test(tokens[start - 1]?.word ?? '') && !WORDS.beforeDate.at(tokens, start - 1);
  const month = [start + 1, start + 2].find((at) => at < end && MONTHS.at(tokens, at));
  if (period.grain !== 'day' || !period.from || !isAfterNoun || !month || !/^\d+$/.test(tokens[start]?.word ?? ''))
    return [];
  return [{ start: month, end, period: around('month', period.from), yearless, withoutDay: start }];
}

/** The longest spans, in order; only a month `withoutDay` lies within another. A bare year may be just a number. */
export function findPeriods(tokens: Token[], context: PeriodContext): PeriodSpan[] {
  const reader = new TimeReader(tokens, context.today, context.lang, context.fiscalStart);
  const phrases: Said[] = [];
  const recurring: PeriodSpan[] = [];
  while (reader.at < tokens.length) {
    const start = reader.at;
    const before = phrases.at(-1)?.first;
    const whole = readPhrase(reader, phrases.length === 0);
    const first = whole || !before ? undefined : readElliptical(reader, before);
    const phrase = whole ?? (first && { first });
    const cycle = phrase ? undefined : readRecurring(reader);
    if (phrase) phrases.push({ start, end: reader.at, ...phrase });
    else if (cycle) recurring.push({ start, end: reader.at, ...cycle });
    else reader.at++;
  }
  const dated = resolveAll(phrases, context).flatMap((span) => [span, ...monthAlone(span, tokens)]);
  return [...dated, ...recurring].sort((a, b) => a.start - b.start);
}
