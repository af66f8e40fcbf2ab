// The keys under which a word of a question meets a word of the catalog. Two words match when they share a key.
import type { Language } from '../../../contracts/language.ts';
import {
  conceptsAbbreviated,
  conceptsByCognate,
  conceptsByStart,
  conceptsByStem,
  conceptsOf,
  conceptsSpelt,
  isCommon,
  isListed,
  kinOf,
} from '../../lexicon/concepts.ts';
import { deedsOf, doneBy, relativesOf } from '../../lexicon/derivations.ts';
import { cognateShape, otherSpellings, singulars, stem } from '../../lexicon/forms.ts';
import { otherLanguage } from '../../lexicon/phrases.ts';
import { countryNames } from '../../lexicon/places.ts';

/** How two words came to match, and how far that can be trusted. */
export const LIKENESS = {
  same: 1,
  stem: 0.85,
  concept: 0.85,
  inflected: 0.75,
  cognate: 0.7,
  prefix: 0.65,
  derived: 0.6,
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
const SHORTEST_COGNATE = 4;
const SHORTEST_COMPOUND = 6;
const MOST_KEPT = 20_000;
const sensesFor = (keys: string[], how: Likeness): Sense[] => keys.map((key) => ({ key, how }));
const LANGUAGES: Language[] = ['en', 'es'];
const meaning = (concepts: string[], how: Likeness) => sensesFor(concepts.map(conceptKey), how);
const countrySenses = (words: string[]) =>
  sensesFor(countryNames(words.join(' ')).slice(0, 1).map(conceptKey), 'concept');

/** Spanish nouns that differ only in their last vowel share a stem, but seldom a meaning: "plazo" and "plaza". */
function hasFalseTwin(word: string): boolean {
  const twin = word.replace(/[ao](?=s?$)/, (vowel) => (vowel === 'a' ? 'o' : 'a'));
  const [own, others] = [conceptsOf([word], 'es'), conceptsOf([twin], 'es')];
  return own.length > 0 && others.length > 0 && !own.some((concept) => others.includes(concept));
}

function spellingSenses(word: string, languages: Language[]): Sense[] {
  const listedIn = languages.filter((lang) => conceptsOf([word], lang).length > 0);
  // A short word that the dictionary knows has no need of a look-alike, which may be a false friend: "carta", "cart".
  const shape = cognateShape(word, isListed(word) ? undefined : SHORTEST_COGNATE);
  const stems = (word.length > 3 ? languages : []).map((lang): Sense => {
    const isForeign = listedIn.length > 0 && !listedIn.includes(lang);
    return { key: `~${lang} ${stem(word, lang)}`, how: isForeign ? 'cognate' : 'stem' };
  });
  return [...sensesFor(singulars(word), 'same'), ...stems, ...sensesFor(shape ? [`^${shape}`] : [], 'cognate')];
}

function askedSpellings(word: string, lang: Language): Sense[] {
  const senses = spellingSenses(word, [lang]);
  if (lang === 'en' || !hasFalseTwin(word)) return senses;
  return senses.map(({ key, how }) => ({ key, how: how === 'same' ? how : 'derived' }));
}

function conceptSenses(words: string[], languages: Language[]): Sense[] {
  const listed = languages.flatMap((lang) => conceptsOf(words, lang));
  const senses = meaning(listed, 'concept');
  if (listed.some(isCommon) || words.length > 1) return senses;
  // The noun of some trade may also be a form of an everyday word.
  const inflected = languages.flatMap((lang) => conceptsByStem(words[0] ?? '', lang));
  const others = listed.length > 0 ? inflected.filter(isCommon) : inflected;
  return [...senses, ...meaning(others, 'inflected')];
}

/** Two words that others write as one: "call outs" and "callouts", "sub total" and "subtotal". */
function compoundSenses(words: string[]): Sense[] {
  const joined = words.join('');
  const isCompound = words.length === 2 && joined.length >= SHORTEST_COMPOUND && !/\d/.test(joined);
  return isCompound && words.every((word) => word.length > 1) ? sensesFor(singulars(joined), 'stem') : [];
}

/** An agent noun meets another of the same deed, and a header such as "checked by", but never the deed itself. */
function doerSenses(words: string[], languages: Language[]): Sense[] {
  const [word = '', by = ''] = words;
  const isPassive = words.length === 2 && ['by', 'por'].includes(by);
  if (words.length > 1 && !isPassive) return [];
  const deeds = languages.flatMap((lang) =>
    isPassive ? [...conceptsOf([word], lang), ...conceptsByStem(word, lang)] : conceptsSpelt(doneBy(word, lang), lang),
  );
  return sensesFor(
    deeds.map((deed) => `doer of ${deed}`),
    'derived',
  );
}

/** The other words of its family and its other spellings, both as they are written and by what they mean. */
function familySenses(word: string, lang: Language): Sense[] {
  const isKnown = conceptsOf([word], lang).length > 0;
  const relatives = relativesOf(word, lang);
  const spellings = lang === 'en' ? otherSpellings(word).flatMap(singulars) : [];
  return [
    ...sensesFor(spellings, 'stem'),
    ...meaning(isKnown ? [] : conceptsSpelt(spellings, lang), 'concept'),
    ...meaning(isKnown ? [] : conceptsByCognate(word, otherLanguage(lang)), 'cognate'),
    ...sensesFor(relatives, 'derived'),
    ...meaning(conceptsSpelt(relatives, lang), 'derived'),
    ...doerSenses([word], [lang]),
  ];
}

/** A header that the dictionary lacks may be a form of a word that it has. */
function unlistedHeaderSenses(word: string): Sense[] {
  const deeds = LANGUAGES.flatMap((lang) => conceptsSpelt(deedsOf(word, lang, false), lang));
  return [...meaning(conceptsSpelt(otherSpellings(word), 'en'), 'concept'), ...meaning(deeds, 'derived')];
}

/** Of a word or short phrase of the catalog, whose language is not known. Only headers are abbreviated. */
export function storedSenses(words: string[], isHeader: boolean): Sense[] {
  const senses = [...conceptSenses(words, ['en', 'es']), ...(isHeader ? [] : countrySenses(words))];
  if (isHeader) senses.push(...compoundSenses(words), ...doerSenses(words, LANGUAGES));
  const [word] = words;
  if (word === undefined || words.length > 1) return senses;
  const listed = LANGUAGES.flatMap((lang) => conceptsOf(words, lang));
  const isAbbreviation = conceptsAbbreviated(word).length > 0;
  if (isHeader && listed.length === 0 && !isAbbreviation) senses.push(...unlistedHeaderSenses(word));
  // A short word of some trade is as likely the start of a longer one: "vent", "cart", "prim".
  const mayBeCut = listed.length === 0 || (word.length < SHORTEST_COMPOUND && !listed.some(isCommon));
  if (isHeader && mayBeCut && word.length >= SHORTEST_PREFIX) {
    const completions = isAbbreviation ? [] : conceptsByStart(word);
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

/** A word taken from the other language. A short and rare one is only spelt alike: the Spanish "son", "era", "dice". */
function borrowed(words: string[], lang: Language): string[] {
  const concepts = conceptsOf(words, otherLanguage(lang));
  return words.join('').length > SHORTEST_COGNATE ? concepts : concepts.filter(isCommon);
}

function sensesAsked(words: string[], lang: Language): Sense[] {
  const [word = ''] = words;
  let concepts = conceptSenses(words, [lang]);
  if (concepts.length === 0) concepts = meaning(borrowed(words, lang), 'concept');
  if (concepts.length === 0 && words.length === 1)
    concepts = sensesFor(conceptsAbbreviated(word).map(conceptKey), 'inflected');
  const kin = sensesFor(concepts.flatMap(({ key }) => kinOf(key.slice(1))).map(conceptKey), 'kin');
  const senses = [...concepts, ...countrySenses(words), ...kin];
  const shortened = sensesFor(shortenings(words).map(prefixKey), 'prefix');
  const written = words.length > 1 ? compoundSenses(words) : askedSpellings(word, lang);
  return [...written, ...senses, ...shortened, ...(words.length === 1 ? familySenses(word, lang) : [])];
}

const asked = new Map<string, Sense[]>();

/** Of a word or short phrase of a question. */
export function askedSenses(words: string[], lang: Language): readonly Sense[] {
  const key = `${lang} ${words.join(' ')}`;
  let senses = asked.get(key);
  if (!senses) {
    senses = sensesAsked(words, lang);
    if (asked.size > MOST_KEPT) asked.clear();
    asked.set(key, senses);
  }
  return senses;
}
