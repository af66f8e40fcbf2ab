// The stored values that some words may name: those that the lake found for the question's phrases, and the catalog's
// frequent ones, which are also matched by meaning, so that "keyboards" finds "Teclado mecánico".
import type { Catalog, Column, Table, ValueMatch } from '../../../contracts/catalog.ts';
import { isListed } from '../../lexicon/concepts.ts';
import { isLight } from '../../lexicon/phrases.ts';
import type { Span } from '../../tokens.ts';
import { wordsOf } from '../names/headers.ts';
import type { NameMatch } from '../names/matches.ts';
import { LIKENESS } from '../names/senses.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import { type Lookup, lookupsOf } from './lookups.ts';

/** One value that some words may name. */
export interface Candidate extends Span {
  table: Table;
  column: Column;
  value: string;
  how: string;
  likeness: number;
  coverage: number;
  /** The phrase for which the lake had more values than it sent. */
  cutAt?: string;
  /** The words leave out what those of another value have said: "the 50 ml or the 100". */
  isElided?: boolean;
}

const TRUST = { same: 1, spelling: 1, elided: 1, country: 0.95, size: 0.95, concept: LIKENESS.concept, typo: 0.72 };

export const isInCatalog = ({ profile }: Column) => profile.distinct <= profile.frequent.length;

/** A person called Mark or Rosa is not found by the meaning of the word. */
export function namesPeople(column: Column): boolean {
  return column.meaning === 'person' || /^(?:f|first|l|last)_? ?name$/i.test(column.name);
}

/** The candidates of each run of words in each column. */
export function familiesOf(candidates: Candidate[]): Candidate[][] {
  const keyOf = ({ start, end, table, column, isElided = false }: Candidate) =>
    `${start} ${end} ${isElided} ${table.name}.${column.name}`;
  return [...Map.groupBy(candidates, keyOf).values()];
}

/** People's names and free text are full of everyday words that are not meant as such: Mr Rose sells no flowers. */
function isTranslatable(column: Column, how: ValueMatch['how']): boolean {
  const { role, meaning } = column;
  return !isInCatalog(column) && meaning !== 'person' && (how === 'exact' || role === 'label' || role === 'category');
}

/** A word of the language is not a slip for a value: "hecho" is not "Echo". */
function isSpeltRight({ start, end }: Span, sentence: Sentence): boolean {
  const { words, phrases, lang } = sentence;
  const isKnown = (word: string, at: number) =>
    isListed(word) || isLight(word, lang) || phrases.some((phrase) => phrase.start <= at && at < phrase.end);
  return words.slice(start, end).every((word, i) => isKnown(word, start + i) && !sentence.isProper(start + i));
}

export function foundByLake(sentence: Sentence, matches: ValueMatch[], catalog: Catalog): Candidate[] {
  const byPhrase = Map.groupBy(matches, ({ phrase }) => phrase);
  const lookups = lookupsOf(sentence.question, sentence.tokens, catalog).filter(({ phrase }) => byPhrase.has(phrase));
  // Of the words that may have been left out, as many as some value has.
  const isOutdone = (one: Lookup) =>
    one.as === 'elided' &&
    lookups.some(
      ({ as, start, phrase }) =>
        as === 'elided' &&
        start === one.start &&
        phrase.length > one.phrase.length &&
        byPhrase.get(phrase)?.[0]?.how !== 'fuzzy',
    );
  return lookups
    .filter((one) => !isOutdone(one))
    .flatMap(({ start, end, phrase, as }) => {
      const all = byPhrase.get(phrase) ?? [];
      return all.flatMap(({ value, how, matches: count, ...place }): Candidate[] => {
        const table = vocabularyOf(catalog).table(place.table);
        const column = table?.columns.find(({ name }) => name === place.column);
        if (!table || !column || (as === 'country' && how !== 'exact')) return [];
        if (as === 'concept' && !isTranslatable(column, how)) return [];
        if (how === 'fuzzy' && (as !== 'same' || isSpeltRight({ start, end }, sentence))) return [];
        if (as === 'elided' && isInCatalog(column)) return [];
        const coverage = how === 'exact' ? 1 : Math.min(1, wordsOf(phrase).length / wordsOf(value).length);
        const sent = all.filter((other) => other.table === table.name && other.column === column.name).length;
        const source = how === 'fuzzy' ? 'typo' : as;
        const found = {
          start,
          end,
          table,
          column,
          value,
          coverage,
          likeness: TRUST[source],
          isElided: as === 'elided',
        };
        const isAsTyped = source === 'spelling' || source === 'elided';
        return [{ ...found, how: isAsTyped ? 'same' : source, cutAt: count > sent ? phrase : undefined }];
      });
    });
}

export function foundInCatalog(matches: NameMatch[]): Candidate[] {
  return matches.flatMap(({ name: { target }, start, end, how, coverage }) =>
    target.kind === 'value' && (how === 'same' || !namesPeople(target.column))
      ? [{ ...target, start, end, how, likeness: LIKENESS[how], coverage }]
      : [],
  );
}
