// The keys under which a word of a question meets a word of the catalog. Two words match when they share a key.
import type { Language } from '../../contracts/language.ts';
import {
  conceptsAbbreviated,
  conceptsByStart,
  conceptsByStem,
  conceptsOf,
  isListed,
  kinOf,
} from '../lexicon/concepts.ts';
import { cognateShape, singulars, stem } from '../lexicon/forms.ts';
import { otherLanguage } from '../lexicon/phrases.ts';
import { countryNames } from '../lexicon/places.ts';

/** How two words came to match, and how far that can be trusted. */
export const LIKENESS = {
  same: 1,
  stem: 0.85,
  concept: 0.85,
  inflected: 0.75,
  cognate: 0.7,
  prefix: 0.65,
  kin: 0.5,
} as const;
export type Likeness = keyof typeof LIKENESS;

export interface Sense {
  key: string;
  how: Likeness;
}

export const conceptKey = (concept: string) => `#${concept}`;
export const prefixKey = (prefix: string) => `${prefix}…`;
export const weaker = (a: Likeness, b: Likeness) => (LIKENESS[a] <= LIKENESS[b] ? a : b);

const SHORTEST_PREFIX = 3;
const sensesFor = (keys: string[], how: Likeness): Sense[] => keys.map((key) => ({ key, how }));
const countrySenses = (words: string[]) =>
  sensesFor(countryNames(words.join(' ')).slice(0, 1).map(conceptKey), 'concept');

function spellingSenses(word: string, languages: Language[]): Sense[] {
  const shape = cognateShape(word);
  const stems = word.length > 3 ? languages.map((lang) => `~${lang} ${stem(word, lang)}`) : [];
  return [
    ...sensesFor(singulars(word), 'same'),
    ...sensesFor(stems, 'stem'),
    ...sensesFor(shape ? [`^${shape}`] : [], 'cognate'),
  ];
}

function conceptSenses(words: string[], languages: Language[]): Sense[] {
  const listed = languages.flatMap((lang) => conceptsOf(words, lang));
  if (listed.length > 0 || words.length > 1) return sensesFor(listed.map(conceptKey), 'concept');
  return sensesFor(languages.flatMap((lang) => conceptsByStem(words[0] ?? '', lang)).map(conceptKey), 'inflected');
}

/** Of a word or short phrase of the catalog, whose language is not known. Only headers are abbreviated. */
export function storedSenses(words: string[], isHeader: boolean): Sense[] {
  const senses = [...conceptSenses(words, ['en', 'es']), ...(isHeader ? [] : countrySenses(words))];
  const [word] = words;
  if (word === undefined || words.length > 1) return senses;
  if (isHeader && !isListed(word) && word.length >= SHORTEST_PREFIX) {
    const completions = conceptsAbbreviated(word).length > 0 ? [] : conceptsByStart(word);
    senses.push({ key: prefixKey(word), how: 'prefix' }, ...sensesFor(completions.map(conceptKey), 'inflected'));
  }
  if (isHeader) senses.push(...sensesFor(conceptsAbbreviated(word).map(conceptKey), 'concept'));
  return [...spellingSenses(word, ['en', 'es']), ...senses];
}

const prefixesOf = (word: string) =>
  Array.from({ length: word.length - SHORTEST_PREFIX + 1 }, (_, i) => word.slice(0, SHORTEST_PREFIX + i));

/** How a header may cut words short: to their start, to their consonants ("rsn") or to their initials ("mpg"). */
function shortenings(words: string[]): string[] {
  const [word = ''] = words;
  if (words.length > 1) {
    const isTerm = words.length >= SHORTEST_PREFIX && words.every((one) => one.length > 3 || one === 'per');
    return isTerm ? [words.map((one) => one[0]).join('')] : [];
  }
  const consonants = word.slice(0, 1) + word.slice(1).replace(/[aeiou]/g, '');
  return [...prefixesOf(word.slice(0, -1)), ...(word.length > 5 ? prefixesOf(consonants) : [])];
}

/** Of a word or short phrase of a question. */
export function askedSenses(words: string[], lang: Language): Sense[] {
  const [word = ''] = words;
  let concepts = conceptSenses(words, [lang]);
  if (concepts.length === 0) concepts = sensesFor(conceptsOf(words, otherLanguage(lang)).map(conceptKey), 'concept');
  if (concepts.length === 0 && words.length === 1)
    concepts = sensesFor(conceptsAbbreviated(word).map(conceptKey), 'inflected');
  const kin = sensesFor(concepts.flatMap(({ key }) => kinOf(key.slice(1))).map(conceptKey), 'kin');
  const senses = [...concepts, ...countrySenses(words), ...kin];
  const shortened = sensesFor(shortenings(words).map(prefixKey), 'prefix');
  return [...(words.length > 1 ? [] : spellingSenses(word, [lang])), ...senses, ...shortened];
}
