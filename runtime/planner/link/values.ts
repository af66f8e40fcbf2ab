// Mentions of stored values: those that the lake found for the question's phrases, and the catalog's frequent ones,
// which are also matched by meaning, so that "keyboards" finds "Teclado mecánico".

import type { Catalog, Column, Table, ValueMatch } from '../../contracts/catalog.ts';
import { isListed } from '../lexicon/concepts.ts';
import { singulars } from '../lexicon/forms.ts';
import type { Condition, Field } from '../plan.ts';
import { fold, type Span } from '../tokens.ts';
import { wordsOf } from './headers.ts';
import { lookupsOf } from './lookups.ts';
import type { NameMatch } from './matches.ts';
import type { Found, ValueMention } from './mention.ts';
import { tenths } from './names.ts';
import { LIKENESS } from './senses.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm, fieldOf } from './terms.ts';
import { vocabularyOf } from './vocabulary.ts';

/** One value that some words may name. */
interface Candidate extends Span {
  table: Table;
  column: Column;
  value: string;
  how: string;
  likeness: number;
  coverage: number;
  /** The phrase for which the lake had more values than it sent. */
  cutAt?: string;
}

const TRUST = { same: 1, country: 0.95, concept: LIKENESS.concept, typo: 0.72 };

/** People's names and free text are full of everyday words that are not meant as such: Mr Rose sells no flowers. */
function isTranslatable({ role, meaning, profile }: Column, how: ValueMatch['how']): boolean {
  const isInCatalog = profile.distinct <= profile.frequent.length;
  return !isInCatalog && meaning !== 'person' && (how === 'exact' || role === 'label' || role === 'category');
}

function foundByLake(sentence: Sentence, matches: ValueMatch[], catalog: Catalog): Candidate[] {
  const byPhrase = Map.groupBy(matches, ({ phrase }) => phrase);
  return lookupsOf(sentence.question, sentence.tokens, catalog).flatMap(({ start, end, phrase, as }) => {
    const all = byPhrase.get(phrase) ?? [];
    return all.flatMap(({ value, how, matches: count, ...place }): Candidate[] => {
      const table = vocabularyOf(catalog).table(place.table);
      const column = table?.columns.find(({ name }) => name === place.column);
      if (!table || !column || (as === 'country' && how !== 'exact')) return [];
      if (as === 'concept' && (how === 'fuzzy' || !isTranslatable(column, how))) return [];
      if (how === 'fuzzy' && end - start === 1 && !sentence.isProper(start) && isListed(sentence.words[start] ?? ''))
        return [];
      const coverage = how === 'exact' ? 1 : Math.min(1, wordsOf(phrase).length / wordsOf(value).length);
      const sent = all.filter((other) => other.table === table.name && other.column === column.name).length;
      const source = how === 'fuzzy' ? 'typo' : as;
      return [
        {
          start,
          end,
          table,
          column,
          value,
          how: source,
          likeness: TRUST[source],
          coverage,
          cutAt: count > sent ? phrase : undefined,
        },
      ];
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

/** A family too large to list is told by the words that its members hold. */
function conditionOf(group: Candidate[], of: Field, values: string[], called: string): Condition {
  // "Lamps" finds "Lamp, brass", which does not hold it.
  const heldByAll = (phrase: string) => {
    const own = group.filter(({ cutAt }) => cutAt === phrase);
    return singulars(phrase).find((form) => own.every(({ value }) => fold(value).includes(fold(form)))) ?? phrase;
  };
  const texts = [...new Set(group.flatMap(({ cutAt }) => cutAt ?? []))].map(heldByAll);
  if (texts.length === 0) return { kind: 'in', of, values, ...(values.length > 1 && { called }) };
  const ways = texts.map((text): Condition => ({ kind: 'text', of, how: 'contains', text }));
  const isHeld = (value: string) => texts.some((text) => fold(value).includes(fold(text)));
  const others = group.filter(({ value, cutAt }) => !cutAt && !isHeld(value)).map(({ value }) => value);
  if (others.length > 0) ways.push({ kind: 'in', of, values: [...new Set(others)] });
  return ways.length === 1 && ways[0] ? ways[0] : { kind: 'any', of: ways };
}

function linkOf(group: Candidate[], sentence: Sentence, besideWhole: boolean): Found<ValueMention>[] {
  const [first] = group;
  if (!first) return [];
  const { start, end, table, column, how, likeness } = first;
  const values = [...new Set(group.map(({ value }) => value))].sort();
  const coverage = Math.max(...group.map((found) => found.coverage));
  const whole = group.every((found) => found.coverage === 1);
  const condition = conditionOf(group, fieldOf(table, column), values, sentence.textOf(first));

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
