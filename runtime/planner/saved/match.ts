// Fitting a question to a saved one: the same words, and something of the right kind in each blank.
import type { ValueMatch } from '../../contracts/catalog.ts';
import type { NumberSpan } from '../numbers/index.ts';
import type { Period } from '../plan.ts';
import type { PeriodSpan } from '../time/index.ts';
import { type Token, tokenize } from '../tokens.ts';
import { type Blank, isSlight, type Template, wordsIn } from './template.ts';

export interface Heard {
  tokens: Token[];
  periods: PeriodSpan[];
  numbers: NumberSpan[];
  values: ValueMatch[];
}

/** What a blank had, what goes in it, and where the words for that end. */
export type Filling = { end: number } & (
  | { kind: 'value'; old: string; next: string }
  | { kind: 'number'; old: number; next: number }
  | { kind: 'period'; old: Period; next: Period }
);

/** Only a whole value, or words that can be just one: a family of values would need another query. */
function valuesAt({ tokens, values }: Heard, start: number, blank: Extract<Blank, { kind: 'value' }>): Filling[] {
  const own = values.filter((match) =>
    blank.columns.some(({ table, column }) => table === match.table && column === match.column),
  );
  const sure = [
    ...['', 's', 'es'].map((ending) => ({ phrase: blank.value + ending, value: blank.value })),
    ...own.map(({ value }) => ({ phrase: value, value })),
    ...own.filter(({ how }) => how === 'exact'),
    ...own.filter(({ how, matches }) => how === 'words' && matches === 1),
  ];
  return sure.flatMap(({ phrase, value }) => {
    const typed = tokenize(phrase);
    const end = start + typed.length;
    const words = wordsIn(tokens, { start, end });
    return words === wordsIn(typed, { start: 0, end }) ? [{ kind: 'value', old: blank.value, next: value, end }] : [];
  });
}

function fillingsAt(heard: Heard, at: number, blank: Blank): Filling[] {
  if (blank.kind === 'value') return valuesAt(heard, at, blank);

  if (blank.kind === 'period') {
    const spans = heard.periods.filter(({ start }) => start === at);
    return spans.map(({ period, end }) => ({ kind: 'period', old: blank.period, next: period, end }));
  }
  const spans = heard.numbers.filter(
    ({ start, ordinal, upTo, percent }) => start === at && !ordinal && !upTo && Boolean(percent) === blank.percent,
  );
  return spans.map(({ value, end }) => ({ kind: 'number', old: blank.value, next: value, end }));
}

export function fit(pieces: Template['pieces'], heard: Heard, at = 0): Filling[] | undefined {
  const [piece, ...rest] = pieces;
  const token = heard.tokens[at];
  if (!token) return piece === undefined ? [] : undefined;
  if (piece === token.word) return fit(rest, heard, at + 1);
  for (const filling of typeof piece === 'object' ? fillingsAt(heard, at, piece) : []) {
    const others = fit(rest, heard, filling.end);
    if (others) return [filling, ...others];
  }
  return isSlight(token) ? fit(pieces, heard, at + 1) : undefined;
}
