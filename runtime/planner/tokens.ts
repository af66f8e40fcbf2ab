// A question as words, numbers and signs. Everything that reads a question works over these.

export interface Token {
  /** `number` is digits with any inner marks, whatever they turn out to mean: 1.250,50, 3/6/2025, 2024-03, 14:30. */
  kind: 'word' | 'number' | 'sign';
  /** As it was typed. */
  text: string;
  /** In lower case, without accents or apostrophes: "año" is "ano", "didn't" is "didnt". A possessive is its own "'s". */
  word: string;
  /** Offsets in the question. */
  from: number;
  to: number;
}

/** Some tokens in a row: from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

const LETTER_OR_DIGIT = String.raw`[\p{L}\p{M}\p{N}]`;
const TOKEN = new RegExp(
  [
    String.raw`(?<number>\d+(?:[.,/:-]\d+)*(?!${LETTER_OR_DIGIT}|[.,]\d))`,
    `(?<possessive>(?<=${LETTER_OR_DIGIT})['’]s(?!${LETTER_OR_DIGIT}))`,
    String.raw`(?<word>(?:\d+[.,](?=\d))?${LETTER_OR_DIGIT}+(?:['’](?:t|d|m|ve|re|ll)(?!${LETTER_OR_DIGIT}))?)`,
    String.raw`[<>!]=|<>|\S`,
  ].join('|'),
  'giu',
);

/** Text as it is compared: capitals and accents do not count. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function tokenize(question: string): Token[] {
  return [...question.matchAll(TOKEN)].map(({ 0: text, index, groups = {} }): Token => {
    const at = { text, from: index, to: index + text.length };
    if (groups.number) return { kind: 'number', word: text, ...at };
    if (groups.possessive) return { kind: 'word', word: "'s", ...at };
    if (groups.word) return { kind: 'word', word: fold(text).replace(/['’]/, ''), ...at };
    return { kind: 'sign', word: text, ...at };
  });
}

/** What was typed for these tokens. */
export const overlap = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

export function textOf(question: string, tokens: Token[], { start, end }: Span): string {
  return question.slice(tokens[start]?.from, tokens[end - 1]?.to);
}
