// Finding, in a request, the words that say what kind of work is wanted. They are in words.json, in both languages and
// without accents; a final * stands for any ending.
import type { Language } from '../../../contracts/language.ts';
import { conceptsOf } from '../../../planner/lexicon/concepts.ts';
import { languageOf } from '../../../planner/lexicon/phrases.ts';
import { type Span, type Token, tokenize } from '../../../planner/tokens.ts';
import lists from './words.json' with { type: 'json' };

export type List = keyof typeof lists;

/** Enough of a word's start to narrow the search, and no more than any open ending keeps. */
const keyOf = (word = ''): string => word.slice(0, 4);

const PHRASES = new Map(
  Object.entries(lists).map(([list, lines]) => {
    const phrases = lines.flatMap((line) => line.split(', ')).map((phrase) => phrase.split(' '));
    const longestFirst = phrases.sort((a, b) => b.length - a.length);
    return [list, Map.groupBy(longestFirst, ([first]) => keyOf(first))];
  }),
);

const fits = (listed: string, word = ''): boolean =>
  listed.endsWith('*') ? word.startsWith(listed.slice(0, -1)) : word === listed;

export class Phrasing {
  readonly text: string;
  readonly tokens: Token[];

  constructor(text: string) {
    this.text = text;
    this.tokens = tokenize(text);
  }

  /** The longest phrase of these lists that starts at a token. */
  at(start: number, ...names: List[]): Span | undefined {
    const lengths = names.map(
      (name) =>
        PHRASES.get(name)
          ?.get(keyOf(this.tokens[start]?.word))
          ?.find((phrase) => phrase.every((word, i) => fits(word, this.tokens[start + i]?.word)))?.length ?? 0,
    );
    const length = Math.max(...lengths);
    return length > 0 ? { start, end: start + length } : undefined;
  }

  all(...names: List[]): Span[] {
    return this.tokens.flatMap((_, i) => this.at(i, ...names) ?? []);
  }

  first(...names: List[]): Span | undefined {
    return this.all(...names)[0];
  }

  /** The first token from `start` that is neither a sign nor in a phrase of these lists. */
  after(start: number, ...names: List[]): number {
    const next = this.at(start, ...names)?.end ?? (this.tokens[start]?.kind === 'sign' ? start + 1 : start);
    return next === start ? start : this.after(next, ...names);
  }

  hasOnly(...names: List[]): boolean {
    return this.after(0, ...names) >= this.tokens.length;
  }

  /** The text as it was typed, less some spans. */
  without(spans: Span[]): string {
    const isCut = (i: number) => spans.some(({ start, end }) => start <= i && i < end);
    const pieces = this.tokens.map(({ from }, i) => (isCut(i) ? ' ' : this.text.slice(from, this.tokens[i + 1]?.from)));
    return pieces.join('').replaceAll(/\s+/g, ' ').trim();
  }

  language(fallback: Language): Language {
    const knows = (word: string, lang: Language) => conceptsOf([word], lang).length > 0;
    // "Tradúcelo" has no word that the planner knows.
    return languageOf(this.tokens, knows, /[áéíóúñ]/i.test(this.text) ? 'es' : fallback);
  }

  /** The language that it asks for, and where. */
  wantedLanguage(): (Span & { lang: Language }) | undefined {
    const span = this.all('english', 'spanish').at(-1);
    return span && { ...span, lang: this.at(span.start, 'english') ? 'en' : 'es' };
  }
}
