// All that a catalog has a name for, filed by the senses of each name's words. Built once for each catalog.
import type { Catalog, Column, Measure, Table } from '../../../contracts/catalog.ts';
import { ownName } from '../../../contracts/sources.ts';
import { conceptsAbbreviated, isListed, LONGEST_CONCEPT, topicOf } from '../../lexicon/concepts.ts';
import lists from '../../lexicon/headers.json' with { type: 'json' };
import type { Topic } from '../../lexicon/topics/index.ts';
import { subsetFlags } from '../../rules/columns.ts';
import { isCoded, spelledOut } from '../values/codes.ts';
import { dimensionIn, doingsOf, listsPersons, sortsIn } from './aliases.ts';
import { wholesIn } from './bands.ts';
import { Contractions } from './contractions.ts';
import { gluedReadings, isCryptic } from './glued.ts';
import { columnWords, headerWords, wordsOf } from './headers.ts';
import { conceptKey, type Likeness, prefixKey, type Sense, storedSenses } from './senses.ts';
import { JOINING, type Setting, VAGUE_KEYS, type Wording, wordingOf } from './wording.ts';

export type Target =
  | { kind: 'table'; table: Table }
  | { kind: 'column'; table: Table; column: Column }
  | { kind: 'measure'; table: Table; measure: Measure }
  /** A column by what its values are, or by the verb for its role, and not by its header. */
  | { kind: 'sort' | 'doing'; table: Table; column: Column }
  | { kind: 'whole'; table: Table; parts: Column[] }
  | { kind: 'value'; table: Table; column: Column; value: string };

export interface Name extends Wording {
  target: Target;
}

/** Some words of a name, as bits. */
export interface Posting {
  name: Name;
  mask: number;
  how: Likeness;
}

const MOST_WORDS = 12;
const LONGEST_VALUE = 60;
/** What a header adds in brackets, and of that, what only tells how its cells are filled in: "(Y/N)", "(1-5)". */
const BRACKETED = /(?<=\S)\s*[([].*/;
const LEGEND = /^\s*[([](?:\w{1,3} ?\/ ?no?|\d+ ?[-–] ?\d+)[)\]]$/iu;
/** Letters that are units only in brackets. */
const SYMBOLS: Record<string, string> = lists.symbols;
/** What the people of any list may be called. */
const ANYONE = ['member', 'person'];
const FEWEST_INITIALS = 3;

export const initialsKey = (initials: string) => `${initials}.`;

export class Vocabulary {
  readonly contractions = new Contractions();
  readonly #postings = new Map<string, Posting[]>();
  readonly #senses = new Map<string, Sense[]>();
  readonly #concepts = new Map<Table | Column, Set<string>>();
  readonly #tables: Map<string, Table>;
  readonly #tableWords: Set<string>;

  constructor(catalog: Catalog) {
    this.#tables = new Map(catalog.tables.map((table) => [table.name, table]));
    this.#tableWords = new Set(catalog.tables.flatMap(({ name }) => wordsOf(ownName(name))));
    for (const table of catalog.tables) this.#fileTable(table, catalog);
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

  /** Whether a word of a header stands for one of these concepts. */
  means(word: string, ...concepts: string[]): boolean {
    return this.#sensesOf([word], true).some(({ key }) => concepts.some((concept) => key === conceptKey(concept)));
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

  #fileTable(table: Table, catalog: Catalog): void {
    const ownWords = headerWords(ownName(table.name), this.#tableWords);
    const echoes = new Set(ownWords.flatMap((word) => this.#sensesOf([word], true)).map(({ key }) => key));
    const name = this.#file({ kind: 'table', table }, ownWords);
    for (const concept of listsPersons(table) ? ANYONE : [])
      this.#post(conceptKey(concept), { name, mask: (1 << name.words.length) - 1, how: 'kin' });
    for (const synonym of table.synonyms) this.#file({ kind: 'table', table }, wordsOf(synonym));
    for (const { words, parts } of wholesIn(table)) this.#file({ kind: 'whole', table, parts }, words);

    for (const column of [...table.columns, ...subsetFlags(table)]) {
      const target = { kind: 'column', table, column } as const;
      const { words } = this.#fileHeader(target, ownWords, echoes);
      for (const verb of doingsOf(words, table, column, catalog)) this.#file({ ...target, kind: 'doing' }, [verb]);
      for (const noun of sortsIn(column)) this.#file({ ...target, kind: 'sort' }, [noun]);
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

  #fileHeader(target: Extract<Target, { kind: 'column' }>, tableWords: string[], echoes: Set<string>): Name {
    const { table, column } = target;
    const added = BRACKETED.exec(column.name)?.[0] ?? '';
    const own = columnWords(column.name.replace(added, ''), table, tableWords, this.#tableWords);
    const spelt = (word: string) => (column.role === 'measure' && word.length === 1 && SYMBOLS[word]) || word;
    const words = LEGEND.test(added) ? own : [...own, ...wordsOf(added).map(spelt)];
    const name = this.#file(target, words, { echoes, bracket: own.length });
    const readings = new Map(gluedReadings(column, table).map((reading) => [reading.join(), reading]));
    for (const [text, reading] of readings) if (text !== words.join()) this.#file(target, reading, { echoes });

    const dimension = dimensionIn(name.words, column, (word, concept) => this.means(word, concept));
    if (dimension && !this.isAbout(column, dimension.concept)) {
      this.#post(conceptKey(dimension.concept), { name, mask: 1 << dimension.at, how: 'inflected' });
      this.#concepts.get(column)?.add(conceptKey(dimension.concept));
    }
    if (isCryptic(table)) this.#fileAsCutShort(name);

    // People call a "Gross Domestic Product" the GDP, whatever goes before it in the header.
    const telling = name.words.flatMap((word, i) => (i < own.length && !JOINING.has(word) ? [i] : []));
    for (let from = 0; from + FEWEST_INITIALS <= telling.length; from++) {
      const places = telling.slice(from);
      const mask = places.reduce((bits, i) => bits | (1 << i), 0);
      this.#post(initialsKey(places.map((i) => words[i]?.charAt(0)).join('')), { name, mask, how: 'concept' });
    }
    return name;
  }

  /** Among headers that are all cut short, `BID` or `CAR` is likelier the start of a word than a word. */
  #fileAsCutShort(name: Name): void {
    for (const [at, word] of name.words.entries()) {
      if (word.length !== 3 || name.weights[at] !== 1 || !isListed(word) || conceptsAbbreviated(word).length > 0)
        continue;
      this.#post(prefixKey(word), { name, mask: 1 << at, how: 'prefix' });
      this.contractions.add(word, true);
    }
  }

  #post(key: string, posting: Posting): void {
    if (!this.#postings.get(key)?.push(posting)) this.#postings.set(key, [posting]);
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

  #file(target: Target, allWords: string[], header: Pick<Setting, 'echoes' | 'bracket'> = {}): Name {
    const words = allWords.slice(0, MOST_WORDS);
    const isHeader = target.kind !== 'value';
    const keysOf = (word: string) => this.#sensesOf([word], true).map(({ key }) => key);
    const name: Name = { target, ...wordingOf(words, { ...target, ...header }, keysOf) };
    if (target.kind === 'table' || target.kind === 'column') for (const word of words) this.contractions.add(word);
    const about = target.kind === 'table' ? target.table : target.kind === 'column' ? target.column : undefined;
    if (about && !this.#concepts.has(about)) this.#concepts.set(about, new Set());

    for (let start = 0; start < words.length; start++) {
      for (let length = 1; length <= LONGEST_CONCEPT && start + length <= words.length; length++) {
        if (length === 1 && name.weights[start] === 0) continue;
        const run = words.slice(start, start + length);
        const asCode = target.kind === 'value' && isCoded(target.value) ? this.#sensesOf(run, true) : [];
        for (const { key, how } of [...this.#sensesOf(run, isHeader), ...asCode]) {
          this.#post(key, { name, mask: ((1 << length) - 1) << start, how });
          if (about) this.#concepts.get(about)?.add(key);
        }
      }
    }
    return name;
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
