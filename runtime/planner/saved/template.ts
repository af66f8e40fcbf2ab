// A saved question as fixed words and blanks: the values, periods and numbers that its query is seen to use.
import type { Catalog, SavedQuestion } from '../../contracts/catalog.ts';
import type { Language } from '../../contracts/language.ts';
import { findNumbers } from '../numbers/index.ts';
import type { Period } from '../plan.ts';
import { findPeriods } from '../time/index.ts';
import { type Span, type Token, tokenize } from '../tokens.ts';
import { type Query, queryOf, type UsedValue } from './query.ts';

export type Blank =
  | ({ kind: 'value' } & UsedValue)
  | { kind: 'number'; value: number; percent: boolean }
  | { kind: 'period'; period: Period };

export interface Template {
  saved: SavedQuestion;
  query: Query;
  pieces: (string | Blank)[];
}

/** Words that may come and go without changing what is asked. */
const SLIGHT = new Set(
  'el la los las de del en the of in for on dime dame muestrame please porfa ¿ ? ¡ ! . , : ; " « » “ ”'.split(' '),
);

export const isSlight = ({ word }: Token): boolean => SLIGHT.has(word);

export function wordsIn(tokens: Token[], { start, end }: Span): string {
  return tokens
    .slice(start, end)
    .map(({ word }) => word)
    .join(' ');
}

function valueBlanks(tokens: Token[], query: Query): (Span & { blank: Blank })[] {
  return query.values.flatMap((used) => {
    const own = tokenize(used.value);
    const words = wordsIn(own, { start: 0, end: own.length });
    const start = tokens.findIndex((_, at) =>
      [words, `${words}s`, `${words}es`].includes(wordsIn(tokens, { start: at, end: at + own.length })),
    );
    return start < 0 || own.length === 0 ? [] : [{ start, end: start + own.length, blank: { kind: 'value', ...used } }];
  });
}

export function templateOf(saved: SavedQuestion, catalog: Catalog, lang: Language): Template {
  const tokens = tokenize(saved.question);
  const query = queryOf(saved, catalog);
  const periods = findPeriods(tokens, {
    today: saved.saved_at.slice(0, 10),
    lang,
    fiscalStart: catalog.fiscalYearStart,
  });
  const spans = [
    ...valueBlanks(tokens, query).sort((a, b) => b.end - b.start - (a.end - a.start)),
    ...periods.map((span) => {
      // "Marzo" meant whichever March the query has.
      const period = (periods.length === 1 && query.onlyPeriod(span.period)) || span.period;
      return { ...span, blank: { kind: 'period', period } as const };
    }),
    ...findNumbers(tokens, lang)
      .filter(({ value, ordinal, upTo }) => !ordinal && !upTo && query.usesOnce(value))
      .map((span) => ({
        ...span,
        blank: { kind: 'number', value: span.value, percent: Boolean(span.percent) } as const,
      })),
  ];
  const pieces: Template['pieces'] = [];
  for (let at = 0; at < tokens.length; ) {
    const span = spans.find(({ start }) => start === at);
    const token = tokens[at] as Token;
    if (span || !isSlight(token)) pieces.push(span?.blank ?? token.word);
    at = span?.end ?? at + 1;
  }
  return { saved, query, pieces };
}
