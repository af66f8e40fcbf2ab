// The phrases of a question that the lake is asked to find among its values: as they are typed, and in other words.
import type { Catalog } from '../../contracts/catalog.ts';
import { conceptsOf, LONGEST_CONCEPT, topicOf, wordsFor } from '../lexicon/concepts.ts';
import { singulars } from '../lexicon/forms.ts';
import { isGrammar } from '../lexicon/phrases.ts';
import { countryNames } from '../lexicon/places.ts';
import type { Topic } from '../lexicon/topics/index.ts';
import { type Span, type Token, textOf, tokenize } from '../tokens.ts';

const LONGEST_PHRASE = 8;
const MOST_PHRASES = 600;
/** Things of these kinds are mostly stored as values, and seldom as the names of columns. */
const VALUE_TOPICS: (Topic | undefined)[] = ['goods', 'food', 'places', 'nature', 'health', 'sport'];

export interface Lookup extends Span {
  phrase: string;
  /** The words themselves, another name of their country, or a synonym in either language. */
  as: 'same' | 'country' | 'concept';
}

function synonymsOf(words: string[]): string[] {
  if (words.length > LONGEST_CONCEPT) return [];
  const concepts = [...conceptsOf(words, 'en'), ...conceptsOf(words, 'es')];
  const stored = concepts.filter((concept) => VALUE_TOPICS.includes(topicOf(concept)));
  const synonyms = new Set(stored.flatMap((concept) => [...wordsFor(concept, 'en'), ...wordsFor(concept, 'es')]));
  return [...synonyms].filter((phrase) => !singulars(words.join(' ')).includes(phrase));
}

/** The catalog's own values are matched by meaning without the lake; only the others need synonyms looked up. */
function hasUnlistedValues({ tables }: Catalog): boolean {
  return tables.some(({ columns }) =>
    columns.some(({ kind, profile }) => kind === 'text' && profile.distinct > profile.frequent.length),
  );
}

export function lookupsOf(question: string, tokens: Token[], catalog: Catalog): Lookup[] {
  const isSmall = tokens.map(({ word, text }, i) => {
    return (isGrammar(word, 'en') || isGrammar(word, 'es')) && (i === 0 || text === text.toLowerCase());
  });
  const needsSynonyms = hasUnlistedValues(catalog);
  const lookups: Lookup[] = [];
  for (let length = 1; length <= LONGEST_PHRASE; length++) {
    for (let start = 0, end = length; end <= tokens.length; start++, end++) {
      const inside = tokens.slice(start, end);
      if (inside[0]?.kind === 'sign' || inside.at(-1)?.kind === 'sign' || isSmall[end - 1]) continue;
      if (inside.some(({ text }) => '?¿;'.includes(text))) continue;
      lookups.push({ start, end, phrase: textOf(question, tokens, { start, end }), as: 'same' });
      const words = inside.flatMap(({ kind, word }) => (kind === 'sign' ? [] : [word]));
      for (const phrase of countryNames(words.join(' '))) lookups.push({ start, end, phrase, as: 'country' });
      for (const phrase of needsSynonyms ? synonymsOf(words) : []) lookups.push({ start, end, phrase, as: 'concept' });
    }
  }
  return lookups.slice(0, MOST_PHRASES);
}

export function phrasesToLookUp(question: string, catalog: Catalog): string[] {
  return [...new Set(lookupsOf(question, tokenize(question), catalog).map(({ phrase }) => phrase))];
}
