// The words of a request or a card that say what it is about, under the keys by which two words count as one.
import type { Language } from '../../../contracts/language.ts';
import { conceptsOf } from '../../../planner/lexicon/concepts.ts';
import { cognateShape, singulars, stem } from '../../../planner/lexicon/forms.ts';
import { isGrammar } from '../../../planner/lexicon/phrases.ts';
import { MONTH_NAMES, WEEKDAY_NAMES } from '../../../planner/time/calendar.ts';
import { fold } from '../../../planner/tokens.ts';
import { Phrasing } from './phrasing.ts';

export interface Term {
  text: string;
  /** Its own forms. */
  keys: string[];
  /** Those of words that mean the same, in either language. */
  kin: string[];
  /** A name after a preposition, as a rule a place's. */
  isPlace: boolean;
  /** Its offset in the text. */
  from: number;
}

const LANGUAGES: Language[] = ['es', 'en'];
/** A date may come in a request to anyone. */
const DATES = new Set([
  ...[MONTH_NAMES, WEEKDAY_NAMES].flatMap((names) => Object.values(names).flat().map(fold)),
  ...'today tomorrow yesterday tonight next last now hoy manana ayer proximo proxima pasado pasada ahora'.split(' '),
]);
/** "Resérvame" is "reserva". */
const ATTACHED_PRONOUNS = /(?<=\w{3}[aer])(?:me|nos|se)?(?:l[aeo]s?)?$/;

function isTelling(word: string): boolean {
  return word.length > 1 && !DATES.has(word) && !LANGUAGES.some((lang) => isGrammar(word, lang));
}

export function keysOf(word: string): Pick<Term, 'keys' | 'kin'> {
  const stems = [stem(word, 'en'), stem(word, 'es'), stem(word.replace(ATTACHED_PRONOUNS, ''), 'es')];
  const concepts = LANGUAGES.flatMap((lang) => conceptsOf([word], lang));
  const shape = cognateShape(word);
  return {
    keys: [...singulars(word), ...stems.filter(({ length }) => length > 3)],
    kin: [...concepts.map((concept) => `=${concept}`), ...(shape ? [`~${shape}`] : [])],
  };
}

export function termsOf(text: string): Term[] {
  const phrasing = new Phrasing(text);
  const terms = phrasing.tokens.flatMap(({ kind, word, text: typed, from }, i) => {
    const isAsking = phrasing.at(i, 'opening', 'question', 'helping', 'reference', 'empty')?.end === i + 1;
    if (kind !== 'word' || isAsking || !isTelling(word)) return [];
    const isPlace = /^\p{Lu}\p{Ll}/u.test(typed) && phrasing.at(i - 1, 'preposition', 'towards') !== undefined;
    return [[word, { text: typed, from, isPlace, ...keysOf(word) }] as const];
  });
  return [...new Map(terms).values()];
}

/** A name from a table, a schema or a card, as words: `unitPrice` and `unit_price` are "unit price". */
export function spelledOut(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replaceAll(/[_.-]/g, ' ')
    .toLowerCase();
}

export function wordsOf(name: string): string[] {
  return fold(spelledOut(name)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Tells whether a word is in a text, in any of its forms or in the other language. */
export function wordMatcher(text: string): (word: string) => boolean {
  const allKeys = (word: string) => (word.length > 2 ? Object.values(keysOf(word)).flat() : []);
  const known = new Set(wordsOf(text).flatMap(allKeys));
  return (word) => allKeys(word).some((key) => known.has(key));
}
