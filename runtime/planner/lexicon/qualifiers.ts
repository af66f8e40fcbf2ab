// Small words that say how far a number or a denial reaches: "not even", "but", "every".

import type { Language } from '../../contracts/language.ts';
import { Phrases } from '../cursor.ts';
import type { Token } from '../tokens.ts';
import qualifiers from './qualifiers.json' with { type: 'json' };

export type Qualifier = keyof typeof qualifiers;

interface Said {
  tokens: Token[];
  lang: Language;
}

const PHRASES = new Map(
  Object.entries(qualifiers).map(([name, { en, es }]) => [name, { en: Phrases.of(en), es: Phrases.of(es) }]),
);

export function qualifiesAt({ tokens, lang }: Said, at: number, qualifier: Qualifier): boolean {
  return PHRASES.get(qualifier)?.[lang].at(tokens, at) !== undefined;
}

/** Whether one of its phrases starts in a stretch of the question, by default anywhere. */
export function qualifies(said: Said, qualifier: Qualifier, from = 0, to = said.tokens.length): boolean {
  for (let at = Math.max(0, from); at < to; at++) if (qualifiesAt(said, at, qualifier)) return true;
  return false;
}
