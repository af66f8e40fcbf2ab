// Words that say nothing in some places, and much in others. Each list holds both languages.
import type { Language } from '../../contracts/language.ts';
import lists from './idle-places.json' with { type: 'json' };
import spellings from './spellings.json' with { type: 'json' };

export type IdleList = keyof typeof lists;

const split = (lines: string[]) => lines.flatMap((line) => line.split(', '));

/** By list, then by first word, the longest first. */
const PHRASES = new Map(
  Object.entries(lists).map(([list, lines]) => {
    const phrases = split(lines).map((phrase) => phrase.split(' '));
    return [
      list,
      Map.groupBy(
        phrases.sort((a, b) => b.length - a.length),
        ([first]) => first,
      ),
    ];
  }),
);

/** Where a listed phrase that starts at a word ends. */
export function idleEnd(list: IdleList, words: string[], at: number): number | undefined {
  const phrases = PHRASES.get(list)?.get(words[at]);
  const found = phrases?.find((phrase) => phrase.every((word, i) => words[at + i] === word));
  return found && at + found.length;
}

export function isIdle(list: IdleList, word = ''): boolean {
  return idleEnd(list, [word], 0) !== undefined;
}

/** Each entry is a word, then its short forms. */
function byShortForm(lines: string[]): Map<string, string> {
  const entries = split(lines).map((entry) => entry.split(' '));
  return new Map(entries.flatMap(([word = '', ...forms]) => forms.map((form) => [form, word])));
}

const SPELLED_OUT = { en: byShortForm(spellings.en), es: byShortForm(spellings.es) };

/** The word that a chat spelling stands for: "donde" for "dnd". */
export function spelledInFull(word: string, lang: Language): string | undefined {
  return SPELLED_OUT[lang].get(word);
}
