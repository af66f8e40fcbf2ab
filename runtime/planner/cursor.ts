// Walking over tokens, phrase by phrase, with a way back.
import { type Token, tokenize } from './tokens.ts';

/** Phrases and what each stands for. They are written as in a question, several to a string, between bars. */
export class Phrases<Meaning = true> {
  readonly #byFirstWord = new Map<string, { words: string[]; meaning: Meaning }[]>();

  constructor(entries: [phrases: string, meaning: Meaning][]) {
    for (const [phrases, meaning] of entries) {
      for (const phrase of phrases.split('|').filter(Boolean)) {
        const words = tokenize(phrase).map(({ word }) => word);
        const known = [...(this.#byFirstWord.get(String(words[0])) ?? []), { words, meaning }];
        this.#byFirstWord.set(
          String(words[0]),
          known.sort((a, b) => b.words.length - a.words.length),
        );
      }
    }
  }

  static of(...phrases: string[]): Phrases {
    return new Phrases(phrases.map((some) => [some, true]));
  }

  /** From tables whose keys are the meanings. */
  static byKey<Key extends string>(...tables: Record<Key, string>[]): Phrases<Key> {
    return new Phrases(
      tables.flatMap((table) => (Object.keys(table) as Key[]).map((key): [string, Key] => [table[key], key])),
    );
  }

  /** From lists in which the first entry means 1. */
  static byPlace(...lists: string[][]): Phrases<number> {
    return new Phrases(lists.flatMap((list) => list.map((phrases, i): [string, number] => [phrases, i + 1])));
  }

  /** The longest phrase that starts at this token. */
  at(tokens: Token[], start: number): { meaning: Meaning; end: number } | undefined {
    const found = this.#byFirstWord
      .get(tokens[start]?.word ?? '')
      ?.find(({ words }) => words.every((word, i) => tokens[start + i]?.word === word));
    return found && { meaning: found.meaning, end: start + found.words.length };
  }
}

export class Cursor {
  readonly tokens: Token[];
  at: number;

  constructor(tokens: Token[], at = 0) {
    this.tokens = tokens;
    this.at = at;
  }

  get word(): string {
    return this.tokens[this.at]?.word ?? '';
  }

  sees(phrases: Phrases<unknown>, offset = 0): boolean {
    return phrases.at(this.tokens, this.at + offset) !== undefined;
  }

  take<Meaning>(phrases: Phrases<Meaning>): Meaning | undefined {
    const found = phrases.at(this.tokens, this.at);
    if (found) this.at = found.end;
    return found?.meaning;
  }

  /** Takes one token if it matches, and gives the pattern's groups. */
  match(pattern: RegExp): (string | undefined)[] | undefined {
    const found = pattern.exec(this.word);
    if (found) this.at++;
    return found?.slice(1);
  }

  /** The first of these readers that gives something. One that gives nothing takes nothing. */
  attempt<Read>(...readers: (() => Read | undefined)[]): Read | undefined {
    const start = this.at;
    for (const reader of readers) {
      const read = reader();
      if (read !== undefined) return read;
      this.at = start;
    }
    return undefined;
  }
}
