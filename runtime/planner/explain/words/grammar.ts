// Nouns: their gender, their plural and their articles.
import type { Language } from '../../../contracts/language.ts';
import nouns from './nouns.json' with { type: 'json' };
import type { Voice } from './voice.ts';

export interface Noun {
  text: string;
  feminine?: boolean;
  plural?: boolean;
}

/** Something that can be counted. */
export interface Thing {
  one: Noun;
  many: Noun;
}

const FEMININE = new Set(nouns.feminine.split(' '));
const MASCULINE = new Set(nouns.masculine.split(' '));
const ADJECTIVE = /(al|ari[oa]|iv[oa]|ónom[oa]|[éóí]\w+ic[oa]|net[oa]|brut[oa])(e?s)?$/;
const PLURALS = new Map(Object.entries(nouns.irregular));
const SINGULARS = new Map([...PLURALS].map(([one, many]) => [many, one]));

function pluralWord(word: string, lang: Language): string {
  const irregular = PLURALS.get(word);
  if (irregular) return irregular;
  if (lang === 'en') return /(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word.replace(/([^aeiou])y$/, '$1ie')}s`;
  if (/[sx]$/.test(word)) return word;
  if (!/[lrndzj]$/.test(word)) return `${word}s`;
  return `${word.replace(/ón$/, 'on').replace(/én$/, 'en').replace(/z$/, 'c')}es`;
}

function singularWord(word: string, lang: Language): string {
  const irregular = SINGULARS.get(word);
  if (irregular) return irregular;
  if (PLURALS.has(word) || !/[^sui]s$/.test(word)) return word;
  if (lang === 'en') return word.replace(/ies$/, 'ys').replace(/(?<=ss|x|ch|sh)es$|s$/, '');
  return word.replace(/ones$/, 'óns').replace(/(?<=[aeiou][lrnd])es$|s$/, '');
}

/** Changes the word that carries the number: the first in Spanish, the last in English. */
function inflected(name: string, lang: Language, inflect: typeof pluralWord): string {
  const words = name.split(' ');
  const head = lang === 'es' ? 0 : words.length - 1;
  const agrees = (word: string, at: number) => at === head || (lang === 'es' && at === 1 && ADJECTIVE.test(word));
  return words.map((word, at) => (agrees(word, at) ? inflect(word, lang) : word)).join(' ');
}

export const singular = (name: string, lang: Language): string => inflected(name, lang, singularWord);
export const plural = (name: string, lang: Language): string => inflected(name, lang, pluralWord);

/** `lang` is that of the name itself. */
export function nounOf(text: string, lang: Language): Noun {
  const one = singular(text, lang);
  const head = String(one.split(' ')[0]);
  const looksFeminine = /(a|i[oó]n|[dt]ad|tud|umbre)$/.test(head) && !MASCULINE.has(head);
  return { text, feminine: lang === 'es' && (looksFeminine || FEMININE.has(head)), plural: one !== text };
}

export function thingOf(name: string, lang: Language): Thing {
  const one = nounOf(singular(name, lang), lang);
  return { one, many: { ...one, text: one.text === name ? plural(name, lang) : name, plural: true } };
}

export function article({ lang }: Voice, { feminine, plural }: Noun): string {
  if (lang === 'en') return 'the';
  return plural ? (feminine ? 'las' : 'los') : feminine ? 'la' : 'el';
}

export function the(voice: Voice, noun: Noun): string {
  const startsStressed = voice.lang === 'es' && !noun.plural && /^(área|aula|agua|alta)\b/.test(noun.text);
  return `${startsStressed ? 'el' : article(voice, noun)} ${noun.text}`;
}

/** A Spanish adjective, given in the masculine singular, as this noun needs it. */
export function agreeing(adjective: string, { feminine, plural }: Noun): string {
  const gendered = feminine ? adjective.replace(/o$/, 'a') : adjective;
  return plural ? pluralWord(gendered, 'es') : gendered;
}

export function toBe({ say }: Voice, { plural }: Pick<Noun, 'plural'>, past = false): string {
  if (past) return plural ? say('fueron', 'were') : say('fue', 'was');
  return plural ? say('son', 'are') : say('es', 'is');
}
