// Words that mean the same, in either language. Each line of concepts.json is "English | Spanish | abbreviations", and
// its first word names the concept. A line of `kin` lists concepts that may, at a pinch, stand for each other.
import type { Language } from '../../contracts/language.ts';
import data from './concepts.json' with { type: 'json' };
import { singulars, stem } from './forms.ts';

export const LONGEST_CONCEPT = 3;

type Index = Map<string, string[]>;

function add(index: Index, key: string, concept: string): void {
  const known = index.get(key);
  if (!known) index.set(key, [concept]);
  else if (!known.includes(concept)) known.push(concept);
}

/** A phrase is filed with its words' final letters cut, so that "formas de pago" finds "forma de pago". */
function phraseKey(words: string[]): string {
  return words.map((word) => (word.length > 3 ? word.replace(/e?s?$/, '') : word)).join(' ');
}

function build() {
  const index = (): Index => new Map();
  const built = {
    words: { en: index(), es: index() },
    stems: { en: index(), es: index() },
    abbreviations: index(),
    kin: index(),
  };
  for (const line of data.same) {
    const [en = [], es = [], short = []] = line.split(' | ').map((part) => part.split(', '));
    const concept = en[0] ?? '';
    for (const [lang, phrases] of [['en', en] as const, ['es', es] as const]) {
      for (const phrase of phrases) {
        const isWord = !phrase.includes(' ');
        add(built.words[lang], isWord ? phrase : phraseKey(phrase.split(' ')), concept);
        if (isWord && phrase.length > 3) add(built.stems[lang], stem(phrase, lang), concept);
      }
    }
    for (const word of short) add(built.abbreviations, word, concept);
  }
  for (const line of data.kin) {
    const concepts = line.split(', ');
    for (const one of concepts) for (const other of concepts) if (one !== other) add(built.kin, one, other);
  }
  return built;
}

let built: ReturnType<typeof build> | undefined;

function concepts() {
  built ??= build();
  return built;
}

export function conceptsOf(words: string[], lang: Language): string[] {
  const index = concepts().words[lang];
  if (words.length > 1) return index.get(phraseKey(words)) ?? [];
  return singulars(words[0] ?? '').flatMap((form) => index.get(form) ?? []);
}

/** For an inflected form that is not listed: "entregaron" has the concepts of "entregar". */
export function conceptsByStem(word: string, lang: Language): string[] {
  return word.length > 3 ? (concepts().stems[lang].get(stem(word, lang)) ?? []) : [];
}

export function conceptsAbbreviated(word: string): string[] {
  return concepts().abbreviations.get(word) ?? [];
}

export function kinOf(concept: string): string[] {
  return concepts().kin.get(concept) ?? [];
}

export function isListed(word: string): boolean {
  return conceptsOf([word], 'en').length > 0 || conceptsOf([word], 'es').length > 0;
}
