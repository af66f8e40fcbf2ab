// Words that mean the same, in either language: see topics/. A line of kin.json lists concepts that may, at a pinch,
// stand for each other. With a ">" it goes one way: a customer may be stored as a donor, but a donor is no customer.
import type { Language } from '../../contracts/language.ts';
import antonyms from './antonyms.json' with { type: 'json' };
import { cognateShape, masculines, singulars } from './forms.ts';
import { Inflected } from './inflections.ts';
import kin from './kin.json' with { type: 'json' };
import { RARE, TOPICS, type Topic } from './topics/index.ts';

export const LONGEST_CONCEPT = 3;
const MOST_COMPLETIONS = 5;
const COGNATE_OPENING = 4;
const ADJECTIVE = /...(?:ad|id|ic|iv|os|an|en)as?$/;

const SIDES = antonyms.map((line) => line.split(' / ').map((side) => side.split(', ')));

type Index = Map<string, string[]>;

function add(index: Index, key: string, concept: string): void {
  const known = index.get(key);
  if (!known) index.set(key, [concept]);
  else if (!known.includes(concept)) known.push(concept);
}

const LINKING_WORDS = new Set(['de', 'del', 'of']);

/** A phrase is filed without endings or linking words, so that "formas de pago" and "forma_pago" find "forma de pago". */
function phraseKey(words: string[]): string {
  return words
    .filter((word, i) => i === 0 || i === words.length - 1 || !LINKING_WORDS.has(word))
    .map((word) => (word.length > 3 ? word.replace(/[aeo]?s?$/, '') : word))
    .join(' ');
}

function kinships(): Index {
  const index: Index = new Map();
  for (const line of kin) {
    const [asked = [], stored = asked] = line.split(' > ').map((part) => part.split(', '));
    for (const one of asked) for (const other of stored) if (one !== other) add(index, one, other);
  }
  return index;
}

interface Entry {
  topic: Topic;
  isRare: boolean;
  line: string;
}

/** This runs before the first answer, over thousands of lines, so it keeps nothing that can be worked out later. */
function build() {
  const words: Record<Language, Index> = { en: new Map(), es: new Map() };
  const abbreviations: Index = new Map();
  const entries = new Map<string, Entry>();
  const indexes = [words.en, words.es, abbreviations];
  for (const [topic, lines] of [...Object.entries(TOPICS), ...Object.entries(RARE)]) {
    const isRare = lines !== TOPICS[topic as Topic];
    for (const line of lines) entries.set(file(line, indexes), { topic: topic as Topic, isRare, line });
  }
  const inflected = { en: new Inflected(words.en.keys(), 'en'), es: new Inflected(words.es.keys(), 'es') };
  return { words, inflected, abbreviations, entries, kin: kinships() };
}

/** Files each part of a line in its own index, and gives the name of its concept. */
function file(line: string, indexes: Index[]): string {
  const parts = line.split(' | ');
  let concept = '';
  indexes.forEach((index, i) => {
    parts[i]?.split(', ').forEach((phrase) => {
      concept ||= phrase;
      add(index, phrase.includes(' ') ? phraseKey(phrase.split(' ')) : phrase, concept);
    });
  });
  return concept;
}

let built: ReturnType<typeof build> | undefined;

function concepts() {
  built ??= build();
  return built;
}

export function conceptsOf(words: string[], lang: Language): string[] {
  const index = concepts().words[lang];
  if (words.length > 1) return index.get(phraseKey(words)) ?? [];
  const [word = ''] = words;
  const listed = singulars(word).flatMap((form) => index.get(form) ?? []);
  if (lang === 'en' || listed.some(isCommon)) return listed;
  // People and adjectives are listed in the masculine. Other nouns change their meaning with it: "rata", "rato".
  const agrees = (concept: string) => ADJECTIVE.test(word) || ['people', 'states'].includes(topicOf(concept) ?? '');
  const agreeing = masculines(word).flatMap((form) => index.get(form) ?? []);
  return [...new Set([...listed, ...agreeing.filter(agrees)])];
}

/** Whether a concept is met with in any trade, and not just in a few. */
export function isCommon(concept: string): boolean {
  return concepts().entries.get(concept)?.isRare === false;
}

/** Of words that are made up, and count only if they are listed just so. */
export function conceptsSpelt(forms: string[], lang: Language): string[] {
  const index = concepts().words[lang];
  return [...new Set(forms.flatMap((form) => index.get(form) ?? []))];
}

/** For a word that is listed only as the other language spells it: "itinerary" has the concepts of "itinerario". */
export function conceptsByCognate(word: string, listedIn: Language): string[] {
  const shape = cognateShape(word);
  if (!shape) return [];
  const alike = concepts().inflected[listedIn].startingWith(word.slice(0, COGNATE_OPENING));
  return conceptsSpelt(
    alike.filter((other) => cognateShape(other) === shape),
    listedIn,
  );
}

/** For an inflected form that is not listed: "entregaron" has the concepts of "entregar". */
export function conceptsByStem(word: string, lang: Language): string[] {
  const { words, inflected } = concepts();
  const bases = word.length > 3 ? inflected[lang].basesOf(word).filter((base) => base.length > 3 || lang === 'en') : [];
  return [...new Set(bases.flatMap((base) => words[lang].get(base) ?? []))];
}

export function conceptsAbbreviated(word: string): string[] {
  return concepts().abbreviations.get(word) ?? [];
}

/** For a header cut short: "comerc" may be "comercial" or "comercio". None, if it may be too many things. */
export function conceptsByStart(letters: string): string[] {
  const { words, inflected } = concepts();
  const inLanguage = (lang: Language) =>
    inflected[lang].startingWith(letters).flatMap((word) => words[lang].get(word) ?? []);
  const all = [...new Set(letters.length > 3 ? [...inLanguage('en'), ...inLanguage('es')] : [])];
  const found = all.some(isCommon) ? all.filter(isCommon) : all;
  return found.length > MOST_COMPLETIONS ? [] : found;
}

export function kinOf(concept: string): string[] {
  return concepts().kin.get(concept) ?? [];
}

/** What a thing is not, if it is this. A line of antonyms.json has the two sides of a yes or no. */
export function antonymsOf(concept: string): string[] {
  return SIDES.flatMap(([one = [], other = []]) =>
    one.includes(concept) ? other : other.includes(concept) ? one : [],
  );
}

export function topicOf(concept: string): Topic | undefined {
  return concepts().entries.get(concept)?.topic;
}

/** The topics of a word that is listed, perhaps in the masculine. */
export function topicsOf(word: string, lang: Language): Topic[] {
  const own = conceptsOf([word], lang);
  const listed = own.length > 0 || lang === 'en' ? own : conceptsOf([word.replace(/a(s?)$/, 'o$1')], lang);
  return listed.flatMap((concept) => topicOf(concept) ?? []);
}

export function wordsFor(concept: string, lang: Language): string[] {
  const parts = concepts().entries.get(concept)?.line.split(' | ') ?? [];
  return parts[lang === 'en' ? 0 : 1]?.split(', ') ?? [];
}

export function isListed(word: string): boolean {
  return conceptsOf([word], 'en').length > 0 || conceptsOf([word], 'es').length > 0;
}
