// All that a catalog has a name for, filed by the senses of each name's words. Built once for each catalog.
import type { Catalog, Column, Measure, Table } from '../../contracts/catalog.ts';
import { ownName } from '../../contracts/sources.ts';
import { LONGEST_CONCEPT, topicOf } from '../lexicon/concepts.ts';
import type { Topic } from '../lexicon/topics/index.ts';
import { subsetFlags } from '../rules/columns.ts';
import { isCoded, spelledOut } from './codes.ts';
import { columnWords, headerWords, wordsOf } from './headers.ts';
import { conceptKey, type Likeness, type Sense, storedSenses } from './senses.ts';

export type Target =
  | { kind: 'table'; table: Table }
  | { kind: 'column'; table: Table; column: Column }
  | { kind: 'measure'; table: Table; measure: Measure }
  | { kind: 'value'; table: Table; column: Column; value: string };

export interface Name {
  target: Target;
  words: string[];
  /** How much each word says: little for "id", or for the table's own name in a column's. */
  weights: number[];
  /** The words that only repeat the name of the column's table, as bits. */
  echo: number;
}

/** Some words of a name, as bits. */
export interface Posting {
  name: Name;
  mask: number;
  how: Likeness;
}

const MOST_WORDS = 12;
const LONGEST_VALUE = 60;
const JOINING_WORDS = new Set('de del la el los las of the and y en in a al por per is has es'.split(' '));
const VAGUE_CONCEPTS = [
  'code',
  'name',
  'description',
  'number',
  'total',
  'dollar',
  'euro',
  'percent',
  'detail',
  'count',
];
const VAGUE_KEYS = new Set(VAGUE_CONCEPTS.map(conceptKey));
const WEIGHT = { joining: 0, echo: 0.15, vague: 0.35, plain: 1 };

export class Vocabulary {
  readonly #postings = new Map<string, Posting[]>();
  readonly #senses = new Map<string, Sense[]>();
  readonly #concepts = new Map<Table | Column, Set<string>>();
  readonly #tables: Map<string, Table>;
  readonly #tableWords: Set<string>;

  constructor(catalog: Catalog) {
    this.#tables = new Map(catalog.tables.map((table) => [table.name, table]));
    this.#tableWords = new Set(catalog.tables.flatMap(({ name }) => wordsOf(ownName(name))));
    for (const table of catalog.tables) this.#fileTable(table);
    for (const measure of catalog.measures) {
      const table = this.table(measure.table);
      for (const text of table ? [measure.name, ...measure.synonyms] : []) {
        if (table) this.#file({ kind: 'measure', table, measure }, headerWords(text, this.#tableWords));
      }
    }
    for (const { word, value, ...place } of catalog.valueSynonyms) {
      const table = this.table(place.table);
      const column = table?.columns.find(({ name }) => name === place.column);
      if (table && column) this.#file({ kind: 'value', table, column, value }, wordsOf(word));
    }
  }

  table(name: string): Table | undefined {
    return this.#tables.get(name);
  }

  postings(key: string): Posting[] {
    return this.#postings.get(key) ?? [];
  }

  /** Whether a table's or a column's name has a word for one of these concepts. */
  isAbout(named: Table | Column, ...concepts: string[]): boolean {
    const keys = this.#concepts.get(named);
    return concepts.some((concept) => keys?.has(conceptKey(concept)));
  }

  /** Whether its name has a word for a concept of this topic. */
  touches(named: Table | Column, topic: Topic): boolean {
    return [...(this.#concepts.get(named) ?? [])].some((key) => key[0] === '#' && topicOf(key.slice(1)) === topic);
  }

  /** The concept that says most about a column, such as "delivery" for a date of delivery. */
  conceptOf(column: Column): string | undefined {
    const keys = [...(this.#concepts.get(column) ?? [])].filter((key) => key.startsWith(conceptKey('')));
    return (keys.find((key) => !VAGUE_KEYS.has(key) && key !== conceptKey('date')) ?? keys[0])?.slice(1);
  }

  #fileTable(table: Table): void {
    const ownWords = headerWords(ownName(table.name), this.#tableWords);
    const echoes = new Set(ownWords.flatMap((word) => this.#sensesOf([word], true)).map(({ key }) => key));
    this.#file({ kind: 'table', table }, ownWords);
    for (const synonym of table.synonyms) this.#file({ kind: 'table', table }, wordsOf(synonym));

    for (const column of [...table.columns, ...subsetFlags(table)]) {
      const target = { kind: 'column', table, column } as const;
      this.#file(target, columnWords(column.name, table, ownWords, this.#tableWords), echoes);
      for (const synonym of column.synonyms) this.#file(target, wordsOf(synonym));
      if (column.kind !== 'text' || column.role === 'time') continue;
      for (const { value } of column.profile.frequent) {
        if (typeof value !== 'string' || value.length > LONGEST_VALUE || !/\p{L}/u.test(value)) continue;
        const said = spelledOut(value, column, (concept) => this.isAbout(column, concept)) ?? value;
        this.#file(
          { kind: 'value', table, column, value },
          isCoded(said) && /[a-z]/.test(said) ? headerWords(said, this.#tableWords) : wordsOf(said),
        );
      }
    }
  }

  #sensesOf(words: string[], isHeader: boolean): Sense[] {
    const key = `${isHeader} ${words.join(' ')}`;
    let senses = this.#senses.get(key);
    if (!senses) {
      senses = storedSenses(words, isHeader);
      this.#senses.set(key, senses);
    }
    return senses;
  }

  #weigh(word: string, isHeader: boolean, echoes?: Set<string>): number {
    if (JOINING_WORDS.has(word)) return WEIGHT.joining;
    const keys = isHeader ? this.#sensesOf([word], true).map(({ key }) => key) : [];
    if (keys.some((key) => echoes?.has(key))) return WEIGHT.echo;
    return keys.some((key) => VAGUE_KEYS.has(key)) ? WEIGHT.vague : WEIGHT.plain;
  }

  #file(target: Target, allWords: string[], echoes?: Set<string>): void {
    const words = allWords.slice(0, MOST_WORDS);
    const isHeader = target.kind !== 'value';
    const weights = words.map((word) => (words.length === 1 ? WEIGHT.plain : this.#weigh(word, isHeader, echoes)));
    // A table called "has_pet" is less the pets than one called "pets" is.
    if (target.kind === 'table' && words[0] === 'has') weights[0] = WEIGHT.vague;
    const echo = weights.reduce((bits, weight, i) => (weight === WEIGHT.echo ? bits | (1 << i) : bits), 0);
    const name: Name = { target, words, weights, echo };
    const about = target.kind === 'table' ? target.table : target.kind === 'column' ? target.column : undefined;
    if (about && !this.#concepts.has(about)) this.#concepts.set(about, new Set());

    for (let start = 0; start < words.length; start++) {
      for (let length = 1; length <= LONGEST_CONCEPT && start + length <= words.length; length++) {
        if (length === 1 && weights[start] === WEIGHT.joining) continue;
        const run = words.slice(start, start + length);
        const asCode = target.kind === 'value' && isCoded(target.value) ? this.#sensesOf(run, true) : [];
        for (const { key, how } of [...this.#sensesOf(run, isHeader), ...asCode]) {
          const posting = { name, mask: ((1 << length) - 1) << start, how };
          if (!this.#postings.get(key)?.push(posting)) this.#postings.set(key, [posting]);
          if (about) this.#concepts.get(about)?.add(key);
        }
      }
    }
  }
}

const vocabularies = new WeakMap<Catalog, Vocabulary>();

export function vocabularyOf(catalog: Catalog): Vocabulary {
  let vocabulary = vocabularies.get(catalog);
  if (!vocabulary) {
    vocabulary = new Vocabulary(catalog);
    vocabularies.set(catalog, vocabulary);
  }
  return vocabulary;
}
