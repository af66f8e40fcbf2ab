// Words that are not known as they stand, but are one slip or one suffix away from a word that matters here.
import type { Language } from '../../contracts/language.ts';
import { conceptsByStem, conceptsOf, isListed } from '../lexicon/concepts.ts';
import { respellings, singulars } from '../lexicon/forms.ts';
import { spelledInFull } from '../lexicon/idle.ts';
import { plainForms } from '../lexicon/inflections.ts';
import { isLight, isListedAsLight, otherLanguage, phrasesAt } from '../lexicon/phrases.ts';
import { countryNames } from '../lexicon/places.ts';
import { conceptKey } from './names/senses.ts';
import type { Vocabulary } from './names/vocabulary.ts';

const SHORTEST_MISSPELT = 4;
const SHORTEST_GENERAL = 7;
const PRONOUNS = /^(.{2,}?)(me|nos|se)?(l[aeo]s?)?$/;

/** An order without the pronouns that hang on it: "muéstremelos" is "muéstreme", and "réstales" is "resta". */
function withoutPronouns(word: string): string[] {
  const [, verb = '', person = ''] = PRONOUNS.exec(word) ?? [];
  const isPlainPlural = singulars(word).some((form) => form !== word && phrasesAt([form], 0, 'es').length > 0);
  if (verb === word || isPlainPlural) return [];
  return [verb + person, `${verb}me`, verb].filter((form) => form !== word && form.length > 3);
}

/** As it is spoken: "llevao", "vendíos". */
function withLostD(word: string): string[] {
  return /^.{3,}[ai]os?$/.test(word) ? [word.replace(/(os?)$/, 'd$1')] : [];
}

export function respelt(word: string, lang: Language, vocabulary: Vocabulary): string {
  const isFiled = (key: string) => vocabulary.postings(key).length > 0;
  const isStored = (form: string) => singulars(form).some(isFiled);
  const inFull = spelledInFull(word, lang);
  if (inFull && !isStored(word)) return inFull;
  if (word.length < SHORTEST_MISSPELT || /\d/.test(word)) return word;
  const isPhrase = (form: string, language = lang) => phrasesAt([form], 0, language).length > 0;
  const matters = (form: string) =>
    isStored(form) || isPhrase(form) || conceptsOf([form], lang).map(conceptKey).some(isFiled);

  if (isStored(word) || isListed(word) || isPhrase(word) || isPhrase(word, otherLanguage(lang))) return word;
  const order = lang === 'es' ? withoutPronouns(word).find((form) => isPhrase(form)) : undefined;
  if (order) return order;
  if (isLight(word, lang) || conceptsByStem(word, lang).length > 0 || countryNames(word).length > 0) return word;
  const plain = lang === 'es' ? [...plainForms(word), ...withLostD(word)].find(matters) : undefined;
  if (plain) return plain;
  for (const form of respellings(word)) {
    const isLongEnough = form.length > SHORTEST_MISSPELT || (form.length === word.length && isStored(form));
    const isGeneral = word.length >= SHORTEST_GENERAL && form.length === word.length && isListedAsLight(form, lang);
    if (isGeneral || (isLongEnough && matters(form))) return form;
  }
  return word;
}
