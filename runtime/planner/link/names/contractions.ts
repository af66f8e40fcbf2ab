// Header words with letters left out, which no list of abbreviations has: "lse", "ctgy", "cajro".
import type { Language } from '../../../contracts/language.ts';
import { conceptsAbbreviated, conceptsByStem, conceptsOf, isListed, wordsFor } from '../../lexicon/concepts.ts';
import { singulars } from '../../lexicon/forms.ts';

const SHORTEST = 3;
const LONGEST = 7;
/** Of the words for a concept, only the commonest are what a header would be made from. */
const COMMONEST = 2;

const consonantsOf = (word: string) => word.charAt(0) + word.slice(1).replace(/[aeiou]/g, '');

/** Whether a short word keeps the first letter of a long one, and some others in their order. */
export function abbreviates(short: string, long: string): boolean {
  let at = 0;
  for (const letter of long) if (letter === short[at]) at++;
  return short[0] === long[0] && at === short.length;
}

/** It has few vowels, and keeps either the word's first consonants or its end. */
function contracts(short: string, long: string): boolean {
  const vowels = short.slice(1, -1).replace(/[^aeiou]/g, '').length;
  if (long.length <= short.length || vowels > (short.length > 4 ? 1 : 0) || !abbreviates(short, long)) return false;
  const consonants = consonantsOf(long);
  const keepsEnd = short.at(-1) === long.at(-1) || short.at(-1) === consonants.at(-1);
  return consonants.startsWith(short) || (keepsEnd && 2 * short.length >= consonants.length + 1);
}

export class Contractions {
  readonly #byInitial = new Map<string, Set<string>>();

  add(word: string, isSurelyShort = false): void {
    if (word.length < SHORTEST || word.length > LONGEST || /\d/.test(word) || (isListed(word) && !isSurelyShort))
      return;
    const initial = word.charAt(0);
    this.#byInitial.set(initial, (this.#byInitial.get(initial) ?? new Set()).add(word));
  }

  /** The header words that may be short for a word of a question, or for what it is called in either language. */
  of(word: string, lang: Language): string[] {
    if (this.#byInitial.size === 0 || word.length <= SHORTEST) return [];
    const listed = conceptsOf([word], lang);
    const concepts = listed.length > 0 ? listed : conceptsByStem(word, lang);
    const others = concepts.flatMap((concept) => [
      ...wordsFor(concept, 'en').slice(0, COMMONEST),
      ...wordsFor(concept, 'es').slice(0, COMMONEST),
    ]);
    const among = (long: string) => [...(this.#byInitial.get(long.charAt(0)) ?? [])];
    const isUnusual = (short: string) => conceptsAbbreviated(short).length === 0;
    return [
      ...singulars(word).flatMap((long) => among(long).filter((short) => isUnusual(short) && contracts(short, long))),
      ...others
        .filter((long) => !long.includes(' '))
        .flatMap((long) =>
          among(long).filter((short) => (contracts(short, long) || long.startsWith(short)) && isUnusual(short)),
        ),
    ];
  }
}
