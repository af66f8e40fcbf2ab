// Mentions of stored values: those that the lake found for the question's phrases, and the catalog's frequent ones,
// which are also matched by meaning, so that "keyboards" finds "Teclado mecánico".

import type { Catalog, Column, Table, ValueMatch } from '../../contracts/catalog.ts';
import { isListed } from '../lexicon/concepts.ts';
import { isGrammar } from '../lexicon/phrases.ts';
import { countryNames } from '../lexicon/places.ts';
import type { Condition } from '../plan.ts';
import { type Span, type Token, textOf, tokenize } from '../tokens.ts';
import type { NameMatch } from './matches.ts';
import type { Found, ValueMention } from './mention.ts';
import { tenths } from './names.ts';
import { LIKENESS } from './senses.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm, fieldOf } from './terms.ts';
import { vocabularyOf, wordsOf } from './vocabulary.ts';

const LONGEST_PHRASE = 8;
const MOST_PHRASES = 600;

interface Lookup extends Span {
  phrase: string;
  /** Another name of the country that the words name. */
  translated: boolean;
}

/** One value that some words may name. */
interface Candidate extends Span {
  table: Table;
  column: Column;
  value: string;
  how: string;
  likeness: number;
  coverage: number;
  /** The lake had more such values than it sent. */
  cut?: boolean;
}

function lookupsOf(question: string, tokens: Token[]): Lookup[] {
  const isSmall = tokens.map(({ word, text }, i) => {
    return (isGrammar(word, 'en') || isGrammar(word, 'es')) && (i === 0 || text === text.toLowerCase());
  });
  const lookups: Lookup[] = [];
  for (let length = 1; length <= LONGEST_PHRASE; length++) {
    for (let start = 0, end = length; end <= tokens.length; start++, end++) {
      const inside = tokens.slice(start, end);
      if (inside[0]?.kind === 'sign' || inside.at(-1)?.kind === 'sign' || isSmall[end - 1]) continue;
      if (inside.some(({ text }) => '?¿;'.includes(text))) continue;
      lookups.push({ start, end, phrase: textOf(question, tokens, { start, end }), translated: false });
      const words = inside.flatMap(({ kind, word }) => (kind === 'sign' ? [] : [word]));
      for (const phrase of countryNames(words.join(' '))) lookups.push({ start, end, phrase, translated: true });
    }
  }
  return lookups.slice(0, MOST_PHRASES);
}

export function phrasesToLookUp(question: string, _catalog: Catalog): string[] {
  return [...new Set(lookupsOf(question, tokenize(question)).map(({ phrase }) => phrase))];
}

function foundByLake(sentence: Sentence, matches: ValueMatch[], catalog: Catalog): Candidate[] {
  const byPhrase = Map.groupBy(matches, ({ phrase }) => phrase);
  return lookupsOf(sentence.question, sentence.tokens).flatMap(({ start, end, phrase, translated }) => {
    const all = byPhrase.get(phrase) ?? [];
    return all.flatMap(({ value, how, matches: count, ...place }): Candidate[] => {
      const table = vocabularyOf(catalog).table(place.table);
      const column = table?.columns.find(({ name }) => name === place.column);
      if (!table || !column || (translated && how !== 'exact')) return [];
      if (how === 'fuzzy' && end - start === 1 && !sentence.isProper(start) && isListed(sentence.words[start] ?? ''))
        return [];
      const coverage = how === 'exact' ? 1 : Math.min(1, wordsOf(phrase).length / wordsOf(value).length);
      const sent = all.filter((other) => other.table === table.name && other.column === column.name).length;
      const [source, likeness] = how === 'fuzzy' ? ['typo', 0.72] : translated ? ['country', 0.95] : ['same', 1];
      return [{ start, end, table, column, value, how: source, likeness, coverage, cut: count > sent }];
    });
  });
}

/** A person called Mark or Rosa is not found by the meaning of the word. */
function namesPeople(column: Column): boolean {
  return column.meaning === 'person' || /^(?:f|first|l|last)_? ?name$/i.test(column.name);
}

function foundInCatalog(matches: NameMatch[]): Candidate[] {
  return matches.flatMap(({ name: { target }, start, end, how, coverage }) =>
    target.kind === 'value' && (how === 'same' || !namesPeople(target.column))
      ? [{ ...target, start, end, how, likeness: LIKENESS[how], coverage }]
      : [],
  );
}

function linkOf(group: Candidate[], sentence: Sentence, besideWhole: boolean): Found<ValueMention>[] {
  const [first] = group;
  if (!first) return [];
  const { start, end, table, column, how, likeness } = first;
  const values = [...new Set(group.map(({ value }) => value))].sort();
  const coverage = Math.max(...group.map((found) => found.coverage));
  const whole = group.every((found) => found.coverage === 1);
  const [of, called] = [fieldOf(table, column), sentence.textOf(first)];
  const condition: Condition = group.some(({ cut }) => cut)
    ? { kind: 'text', of, how: 'contains', text: called }
    : { kind: 'in', of, values, ...(values.length > 1 && { called }) };

  const isPlural =
    /s$/.test(sentence.words[start] ?? '') &&
    !values.some((value) => wordsOf(value).includes(sentence.words[start] ?? ''));
  const leadsValue = values.every((value) => wordsOf(value)[0]?.slice(0, 4) === sentence.words[start]?.slice(0, 4));
  const quoted = sentence.quotes.some((quote) => quote.start === start && quote.end === end);
  const count = values.length === 1 ? 'one' : values.length < 7 ? 'few' : 'many';
  const traits = [
    how,
    `covers ${tenths(coverage)}`,
    `${count} ${isPlural ? 'plural' : 'singular'}`,
    `in ${column.role}`,
  ];
  if (leadsValue) traits.push('leads');
  if (quoted) traits.push('quoted');
  if (besideWhole) traits.push(`beside whole ${isPlural}`);
  const said = whole ? 1 : 0.62 + 0.3 * coverage + (leadsValue ? 0.08 : 0) - (column.role === 'text' ? 0.15 : 0);
  const strength = likeness * said * (besideWhole && !isPlural ? 0.8 : 1) + (quoted ? 0.2 : 0);
  const mention: ValueMention = { kind: 'value', start, end, term: columnTerm(table, column), condition, whole };
  return [{ mention, source: whole ? 'value' : 'part of value', strength, traits }];
}

/** For each run of words and each column: the value that they are, and the family of those that hold them. */
export function valueLinks(
  sentence: Sentence,
  stored: ValueMatch[],
  named: NameMatch[],
  catalog: Catalog,
): Found<ValueMention>[] {
  const found = [...foundByLake(sentence, stored, catalog), ...foundInCatalog(named)].filter(
    ({ start, end, coverage }) => {
      const isFiller =
        sentence.phrases.some((phrase) => phrase.kind === 'filler' && phrase.start === start && phrase.end === end) &&
        (sentence.words[start]?.length ?? 0) < 4;
      const isSmall = end - start === 1 && (sentence.marks[start] || isFiller) && !sentence.isProper(start);
      return !isSmall && (coverage === 1 || sentence.marks[start] === undefined || sentence.isProper(start));
    },
  );
  const groups = Map.groupBy(found, ({ start, end, table, column }) => `${start} ${end} ${table.name}.${column.name}`);
  return [...groups.values()].flatMap((group) => {
    const best = Math.max(...group.map(({ likeness }) => likeness));
    const family = group.filter(({ likeness }) => likeness === best);
    const whole = family.filter(({ coverage }) => coverage === 1);
    const hasOthers = family.some(({ value }) => !whole.some((other) => other.value === value));
    return [...linkOf(whole, sentence, false), ...(hasOthers ? linkOf(family, sentence, whole.length > 0) : [])];
  });
}
