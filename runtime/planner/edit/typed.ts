// A chip changed to words that the user typed, rather than to one of its choices.
import type { ValueMatch } from '../../contracts/catalog.ts';
import type { Setting } from '../api.ts';
import { coverageOf } from '../explain/coverage.ts';
import { kindOf } from '../inspect.ts';
import { findNumbers } from '../numbers/index.ts';
import type { Condition, Expression, Period, Plan } from '../plan.ts';
import { earlier, type Stretch, stretch } from '../time/calendar.ts';
import { findPeriods } from '../time/index.ts';
import { fold, type Span, type Token, tokenize } from '../tokens.ts';
import { dateFieldOf } from './offers.ts';
import { type Piece, swapped } from './pieces.ts';

const LITTLE_WORDS = new Set(
  'el la los las en de del y a top the in on of and to vs versus frente contra against'.split(' '),
);

/** No word may be left over: "2024 sin agosto" is not 2024. */
function whole<Some extends Span>(tokens: Token[], spans: Some[]): Some[] {
  const isRead = ({ word }: Token, at: number) =>
    LITTLE_WORDS.has(word) || spans.some(({ start, end }) => start <= at && at < end);
  return tokens.every((token, at) => token.kind === 'sign' || isRead(token, at)) ? spans : [];
}

/** `dataEnd` is the last date in the data: a month with no year is its latest occurrence. */
function periodsNamed(words: string, dataEnd: string | undefined, setting: Setting): Period[] {
  const { today, lang } = setting;
  const tokens = tokenize(words);
  const latest = earlier(dataEnd ?? today, today);
  return whole(tokens, findPeriods(tokens, { today, lang, latest, fiscalStart: setting.catalog.fiscalYearStart })).map(
    ({ period }) => period,
  );
}

function periodsIn(words: string, of: Expression, setting: Setting): Condition[] {
  return periodsNamed(words, coverageOf(setting, of)?.to, setting).map((period) => ({ kind: 'period', of, period }));
}

/** The one stretch of days that some words name, for no table in particular. */
export function typedPeriod(words: string, setting: Setting): Stretch | undefined {
  const { catalog, today } = setting;
  const dates = catalog.tables.flatMap(({ name }) => dateFieldOf(catalog, name) ?? []);
  const ends = dates.flatMap((date) => coverageOf(setting, date)?.to ?? []);
  const [period, another] = periodsNamed(words, ends.sort().at(-1), setting);
  const { from, to = today, weekdays, months, hours } = period ?? {};
  return from && from <= to && !(another || weekdays || months || hours) ? stretch(from, to) : undefined;
}

function numbersIn(words: string, { lang }: Setting): number[] {
  const tokens = tokenize(words);
  // A sign would be a comparison of its own.
  if (/[<>=]/.test(words)) return [];
  return whole(tokens, findNumbers(tokens, lang)).map(({ value }) => value);
}

/** The whole value if there is one, else all that have those words; a typo counts only when nothing else does. */
function valuesIn(words: string, of: Expression, matches: ValueMatch[]): string[] {
  if (of.kind !== 'column') return [];
  const own = matches.filter(
    ({ table, column, phrase }) => table === of.table && column === of.column && fold(phrase) === fold(words),
  );
  const best =
    (['exact', 'words', 'fuzzy'] as const)
      .map((how) => own.filter((one) => one.how === how))
      .find((some) => some.length > 0) ?? [];
  const isClear = best.every((one) => one.matches <= best.length && (one.how !== 'fuzzy' || best.length === 1));
  return isClear ? best.map(({ value }) => value) : [];
}

function retyped(condition: Condition, words: string, setting: Setting, matches: ValueMatch[]): Condition | undefined {
  const [first, second] = numbersIn(words, setting);
  switch (condition.kind) {
    case 'not': {
      const of = retyped(condition.of, words, setting, matches);
      return of && { kind: 'not', of };
    }
    case 'period': {
      const [period, another] = periodsIn(words, condition.of, setting);
      return another ? undefined : period;
    }
    case 'in': {
      const isText = kindOf(setting.catalog, condition.of) === 'text';
      const values = isText ? valuesIn(words, condition.of, matches) : numbersIn(words, setting);
      return values.length > 0
        ? { kind: 'in', of: condition.of, values, ...(isText && values.length > 1 && { called: words }) }
        : undefined;
    }
    case 'text':
      return { ...condition, text: words };
    case 'compare':
      return first === undefined || second !== undefined
        ? undefined
        : { ...condition, right: { kind: 'literal', value: first } };
    case 'between':
      return first === undefined || second === undefined ? undefined : { ...condition, low: first, high: second };
    default:
      return undefined;
  }
}

export function withTyped(
  plan: Plan,
  piece: Piece,
  words: string,
  setting: Setting,
  matches: ValueMatch[],
): Plan | undefined {
  if (piece.kind === 'ranking') {
    const [count = 0, another] = numbersIn(words, setting);
    return Number.isInteger(count) && count > 0 && !another
      ? { ...plan, limit: { count, per: plan.limit?.per } }
      : undefined;
  }
  if (piece.kind === 'comparison') {
    const dated = piece.part.sides.flat().find((one) => one.kind === 'period');
    const sides = dated ? periodsIn(words, dated.of, setting).map((period) => [period]) : [];
    return sides.length > 1 ? swapped(plan, piece.part, { kind: 'sides', sides }) : undefined;
  }
  if (piece.kind === 'measure' || piece.kind === 'grouping') return undefined;
  const condition = retyped(piece.part, words, setting, matches);
  return condition && swapped(plan, piece.part, condition);
}
