// The phrases of a question that the lake is asked to find among its values: as they are typed, and in other words.
import type { Catalog } from '../../../contracts/catalog.ts';
import { conceptsOf, LONGEST_CONCEPT, topicOf, wordsFor } from '../../lexicon/concepts.ts';
import { singulars } from '../../lexicon/forms.ts';
import { isGrammar } from '../../lexicon/phrases.ts';
import { countryNames } from '../../lexicon/places.ts';
import type { Topic } from '../../lexicon/topics/index.ts';
import { type Span, type Token, textOf, tokenize } from '../../tokens.ts';
import { sizesSaid, spellingsOf } from './sizes.ts';

const LONGEST_PHRASE = 8;
const MOST_PHRASES = 600;
const LONGEST_LOOSE = 5;
const LINKING_WORDS = new Set(['de', 'del', 'of', 'en', 'in']);
const JOINING_WORDS = new Set(['vs', 'versus', 'or', 'and', 'o', 'y', 'contra']);
const TWO_YEARS = /^(?:20)?(\d\d)[/-](?:20)?(\d\d)$/;
/** Things of these kinds are mostly stored as values, and seldom as the names of columns. */
const VALUE_TOPICS: (Topic | undefined)[] = ['goods', 'food', 'places', 'nature', 'health', 'sport'];

export interface Lookup extends Span {
  phrase: string;
  /**
   * The words themselves, the same spelt otherwise, with those that they leave out, as a size, as another name of their
   * country, or as a synonym in either language.
   */
  as: 'same' | 'spelling' | 'elided' | 'size' | 'country' | 'concept';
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

/** "2024/25" may be stored as "2024-2025", and "bolsas de papel" as "Bolsa papel kraft". */
function otherSpellings(words: string[], isLoose: boolean): string[] {
  const [, first, second] = (words.length === 1 && TWO_YEARS.exec(words[0] ?? '')) || [];
  if (first && Number(second) === Number(first) + 1)
    return [`20${first}-${second}`, `20${first}-20${second}`, `${first}-${second}`];
  const bare = words.filter((word) => !LINKING_WORDS.has(word));
  const hasInner = bare.length < words.length && bare[0] === words[0] && words.length <= LONGEST_LOOSE;
  return isLoose && hasInner ? [bare.join(' ')] : [];
}

/** In "wicker heart small vs large" the last word stands for "wicker heart large". */
function elisions(tokens: Token[], isSmall: boolean[]): Lookup[] {
  const isWord = (at: number) => tokens[at] !== undefined && tokens[at].kind !== 'sign' && !isSmall[at];
  const said = (...places: number[]) => places.map((at) => tokens[at]?.word).join(' ');
  return tokens.flatMap(({ word }, at): Lookup[] => {
    if (!JOINING_WORDS.has(word) || !isWord(at - 1) || !isWord(at + 1)) return [];
    const before = [at - 4, at - 3, at - 2].filter(isWord);
    const heads = isWord(at - 2) ? before.map((_, i) => before.slice(i)) : [];
    const tails = isWord(at + 2) ? [[at + 2], ...(isWord(at + 3) ? [[at + 2, at + 3]] : [])] : [];
    return [
      ...heads.map((head) => ({ start: at + 1, end: at + 2, phrase: said(...head, at + 1), as: 'elided' as const })),
      ...tails.map((tail) => ({ start: at - 1, end: at, phrase: said(at - 1, ...tail), as: 'elided' as const })),
    ];
  });
}

export function lookupsOf(question: string, tokens: Token[], catalog: Catalog): Lookup[] {
  const isSmall = tokens.map(({ word, text }, i) => {
    return (isGrammar(word, 'en') || isGrammar(word, 'es')) && (i === 0 || text === text.toLowerCase());
  });
  const needsSynonyms = hasUnlistedValues(catalog);
  const lookups = sizesSaid(tokens).flatMap(({ start, end, ...size }) =>
    spellingsOf(size).map((phrase): Lookup => ({ start, end, phrase, as: 'size' })),
  );
  if (needsSynonyms) lookups.push(...elisions(tokens, isSmall));
  for (let length = 1; length <= LONGEST_PHRASE; length++) {
    for (let start = 0, end = length; end <= tokens.length; start++, end++) {
      const inside = tokens.slice(start, end);
      if (inside[0]?.kind === 'sign' || inside.at(-1)?.kind === 'sign' || isSmall[end - 1]) continue;
      if (inside.some(({ text }) => '?¿;'.includes(text))) continue;
      lookups.push({ start, end, phrase: textOf(question, tokens, { start, end }), as: 'same' });
      const words = inside.flatMap(({ kind, word }) => (kind === 'sign' ? [] : [word]));
      for (const phrase of otherSpellings(words, needsSynonyms)) lookups.push({ start, end, phrase, as: 'spelling' });
      for (const phrase of countryNames(words.join(' '))) lookups.push({ start, end, phrase, as: 'country' });
      for (const phrase of needsSynonyms ? synonymsOf(words) : []) lookups.push({ start, end, phrase, as: 'concept' });
    }
  }
  return lookups.slice(0, MOST_PHRASES);
}

export function phrasesToLookUp(question: string, catalog: Catalog): string[] {
  return [...new Set(lookupsOf(question, tokenize(question), catalog).map(({ phrase }) => phrase))];
}
