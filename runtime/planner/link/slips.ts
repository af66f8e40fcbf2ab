// Words that are not known as they stand, but are one slip or one suffix away from a word that matters here.
import type { Language } from '../../contracts/language.ts';
import { conceptsByStem, conceptsOf, isListed } from '../lexicon/concepts.ts';
import { respellings, singulars } from '../lexicon/forms.ts';
import { plainForms } from '../lexicon/inflections.ts';
import { isLight, otherLanguage, phrasesAt } from '../lexicon/phrases.ts';
import { countryNames } from '../lexicon/places.ts';
import { conceptKey } from './senses.ts';
import type { Vocabulary } from './vocabulary.ts';

const SHORTEST_MISSPELT = 4;

export function respelt(word: string, lang: Language, vocabulary: Vocabulary): string {
  if (word.length < SHORTEST_MISSPELT || /\d/.test(word)) return word;
  const isFiled = (key: string) => vocabulary.postings(key).length > 0;
  const isStored = (form: string) => singulars(form).some(isFiled);
  const isPhrase = (form: string, language = lang) => phrasesAt([form], 0, language).length > 0;
  const matters = (form: string) =>
    isStored(form) || isPhrase(form) || conceptsOf([form], lang).map(conceptKey).some(isFiled);

  if (isStored(word) || isListed(word) || isPhrase(word) || isPhrase(word, otherLanguage(lang))) return word;
  if (isLight(word, lang) || conceptsByStem(word, lang).length > 0 || countryNames(word).length > 0) return word;
  const plain = lang === 'es' ? plainForms(word).find(matters) : undefined;
  if (plain) return plain;
  for (const form of respellings(word)) {
    const isLongEnough = form.length > SHORTEST_MISSPELT || (form.length === word.length && isStored(form));
    if (isLongEnough && matters(form)) return form;
  }
  return word;
}
