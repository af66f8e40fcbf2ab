// Whether a draft has the question's numbers: the 5 of "top 5", the 500 of "over 500".
import { findNumbers, type NumberSpan } from '../../../planner/numbers/index.ts';
import { findPeriods } from '../../../planner/time/index.ts';
import { tokenize } from '../../../planner/tokens.ts';
import type { Brief } from './prompt.ts';
import type { SqlToken } from './sql-text.ts';

/** Without those of its periods, which are checked as dates, and those that a query may say in other ways. */
export function numbersAsked({ question, today, lang }: Brief): NumberSpan[] {
  const tokens = tokenize(question);
  const periods = findPeriods(tokens, { today, lang });
  return findNumbers(tokens, lang)
    .filter(({ value, ordinal }) => value > 1 && !ordinal)
    .filter((number) => !periods.some(({ start, end }) => number.start < end && start < number.end));
}

export function missedNumber(tokens: SqlToken[], brief: Brief): number | undefined {
  // A number may be part of a text, as in 'Room 12'.
  const written = new Set(tokens.flatMap(({ value }) => value.match(/\d+(?:\.\d+)?/g) ?? []).map(Number));
  const isWritten = ({ value, percent }: NumberSpan) => written.has(value) || (percent && written.has(value / 100));
  return numbersAsked(brief).find((number) => !isWritten(number))?.value;
}

export function limitsIn(tokens: SqlToken[]): number[] {
  return tokens.filter((_, i) => tokens[i - 1]?.value === 'limit').map(({ value }) => Number(value));
}
