// From a word as it is used to the word as it is listed: "empiezan" to "empezar", "sung" to "sing".
import type { Language } from '../../contracts/language.ts';
import { stem } from './forms.ts';
import irregular from './irregular.json' with { type: 'json' };

/** Each entry is a verb, then its irregular forms (in Spanish, its irregular roots). */
function verbsByForm(lines: string[]): Map<string, string> {
  const entries = lines.flatMap((line) => line.split(', ')).map((entry) => entry.split(' '));
  return new Map(entries.flatMap(([verb = '', ...forms]) => forms.map((form) => [form, verb])));
}

const IRREGULAR = { en: verbsByForm(irregular.en), es: verbsByForm(irregular.es) };

const ENDINGS = {
  ar: 'a an amos o aron aba aban abamos ado ada ados adas ando ao e en aste ara aran aria arian aremos emos asteis'.split(
    ' ',
  ),
  er: 'e en emos io ieron ia ian iamos ido ida idos idas iendo imos iste a an era eran iera ieran eremos'.split(' '),
  ir: 'e en imos io ieron ia ian iamos ido ida idos idas iendo iste a an ira iran iera ieran iremos'.split(' '),
};
const IRREGULAR_ENDING = /(?:i?eron|imos|iste|endo|[aeo][ns]?|io)$/;

/** A root may change its last vowel or its spelling: "cuesta" is of "costar", "pide" of "pedir", "pague" of "pagar". */
function unstressed(root: string): string[] {
  const vowel = root.replace(/ie?(?=[^aeiou]+$)/, 'e').replace(/ue(?=[^aeiou]+$)/, 'o');
  return [root, vowel, root.replace(/(?:qu|zc)$/, 'c').replace(/gu$/, 'g')];
}

/** The verbs that a word would be a form of, if they exist. */
export function verbsOf(word: string, lang: Language): string[] {
  const known = IRREGULAR[lang].get(lang === 'es' ? word.replace(IRREGULAR_ENDING, '') : word);
  if (known) return [known];
  if (lang === 'en') return [];
  return Object.entries(ENDINGS).flatMap(([infinitive, endings]) =>
    endings
      .filter((ending) => word.endsWith(ending) && word.length > ending.length + 1)
      .flatMap((ending) => unstressed(word.slice(0, -ending.length)).map((root) => root + infinitive)),
  );
}

/** What a Spanish diminutive or superlative may come from: "baratito", "cervecitas", "carísimo". */
export function plainForms(word: string): string[] {
  const [, root, ending = ''] = /^(.{3,}?)(?:it|isim)([ao]s?)$/.exec(word) ?? [];
  if (!root) return [];
  const roots = [root, root.replace(/qu$/, 'c').replace(/gu$/, 'g'), root.replace(/c$/, 'z')];
  return [...roots.map((one) => one + ending), root.replace(/e?c$/, ''), root.replace(/c$/, ''), `${root}e`, root];
}

const OPENING = 3;

/** A list of words that can be searched by their inflections. Stemming is slow, so only those that open alike are. */
export class Inflected {
  readonly #lang: Language;
  readonly #byOpening: Map<string, string[]>;

  constructor(words: Iterable<string>, lang: Language) {
    this.#lang = lang;
    this.#byOpening = Map.groupBy(words, (word) => (word.includes(' ') ? '' : word.slice(0, OPENING)));
  }

  basesOf(word: string): string[] {
    const own = stem(word, this.#lang);
    const alike = this.#opening(word).filter(
      (base) => base.startsWith(own.slice(0, -1)) && stem(base, this.#lang) === own,
    );
    return [...alike, ...verbsOf(word, this.#lang).filter((verb) => this.has(verb))];
  }

  has(word: string): boolean {
    return this.#opening(word).includes(word);
  }

  startingWith(letters: string): string[] {
    return this.#opening(letters).filter((word) => word.startsWith(letters));
  }

  #opening(word: string): string[] {
    return this.#byOpening.get(word.slice(0, OPENING)) ?? [];
  }
}
