// How much each word of a name says. "Net weight (kg)" is well named by "net weight", and `dim_store` by "store".
import type { Column, Table } from '../../../contracts/catalog.ts';
import lists from '../../lexicon/headers.json' with { type: 'json' };
import { conceptKey } from './senses.ts';
import type { Target } from './vocabulary.ts';

export interface Wording {
  words: string[];
  /** How much is missed when a word is not said: little for "id", a unit, or the table's own name in a column's. */
  weights: number[];
  /** How much it tells when it is said. */
  worths: number[];
  /** The words that only repeat the name of the column's table, as bits. */
  echo: number;
  /** The same, in a table whose rows are not the things that it is named after. */
  shared: number;
  /** The words that make it the opposite of the others, as in "not hospitalised", as bits. */
  denial: number;
}

export interface Setting {
  kind: Target['kind'];
  table: Table;
  column?: Column;
  /** The senses of the table's name. */
  echoes?: Set<string>;
  /** Where the words in brackets start. */
  bracket?: number;
}

const setOf = (list: string) => new Set(list.split(' '));
export const JOINING = setOf(lists.joining);
export const DENIALS = setOf(lists.denials);
const CLOSING = setOf(lists.closing);
const OF_FLAGS = setOf(lists.ofFlags);
const OF_FILES = setOf(lists.ofFiles);
const OF_LINES = setOf(lists.ofLines);
const PERIODS = setOf(lists.periods);
const UNITS = setOf(lists.units);
const VAGUE = ['code', 'name', 'description', 'number', 'total', 'dollar', 'euro', 'percent', 'detail', 'count'];
export const VAGUE_KEYS = new Set(VAGUE.map(conceptKey));

/** When it is not said, and when it is. */
const WEIGHTS = {
  joining: [0, 0],
  echo: [0.15, 0.15],
  /** In a table of lines or of statistics, its own name does not mean its rows: it is a thing that a column holds. */
  shared: [0.15, 1],
  unit: [0.15, 0.8],
  /** "Patients treated in month" is not named by "month". */
  period: [0.1, 0.1],
  vague: [0.35, 0.35],
  denial: [1, 1],
  plain: [1, 1],
} as const;
type Part = keyof typeof WEIGHTS;

function partOfTableName(word: string, at: number): Part | undefined {
  // A table called "has_pet" is less the pets than one called "pets" is.
  if ((at === 0 && word === 'has') || OF_LINES.has(word)) return 'vague';
  return OF_FILES.has(word) || /^\d+$/.test(word) ? 'joining' : undefined;
}

function partOfHeader(words: string[], at: number, { column, bracket = words.length }: Setting): Part | undefined {
  const word = words[at] ?? '';
  const isLast = at === bracket - 1;
  if (at >= bracket) return JOINING.has(word) ? 'joining' : 'unit';
  if (column?.role === 'flag' && OF_FLAGS.has(word)) return 'joining';
  if (column?.role === 'time' && isLast && CLOSING.has(word)) return 'joining';
  if (column?.role !== 'measure' || at === 0) return undefined;
  const isAfterJoining = JOINING.has(words[at - 1] ?? '') && !['per', 'por', 'al'].includes(words[at - 1] ?? '');
  if (at > 1 && PERIODS.has(word) && isAfterJoining) return 'period';
  if (isLast && UNITS.has(word)) return 'unit';
  return !isLast && DENIALS.has(word) && !JOINING.has(words[at + 1] ?? '') ? 'denial' : undefined;
}

function partOf(words: string[], at: number, setting: Setting, keysOf: (word: string) => string[]): Part {
  const { kind, table, column, echoes } = setting;
  const word = words[at] ?? '';
  const own = kind === 'table' ? partOfTableName(word, at) : kind === 'column' && partOfHeader(words, at, setting);
  if (own) return own;
  if (JOINING.has(word)) return 'joining';
  const keys = kind === 'value' ? [] : keysOf(word);
  if (!keys.some((key) => echoes?.has(key))) return keys.some((key) => VAGUE_KEYS.has(key)) ? 'vague' : 'plain';
  // A row of a table called "stock" is a product, and the stock one of its figures.
  if (column?.role === 'measure' && keys.includes(conceptKey('stock'))) return 'shared';
  const hasOwnRows = table.key.length > 0 || table.label.length > 0;
  return !hasOwnRows && ['measure', 'category', 'code'].includes(column?.role ?? '') ? 'shared' : 'echo';
}

export function wordingOf(words: string[], setting: Setting, keysOf: (word: string) => string[]): Wording {
  const found = words.map((_, at) => partOf(words, at, setting, keysOf));
  const isBare = words.length === 1 || (setting.kind === 'table' && found.every((part) => part === 'joining'));
  const parts = isBare ? found.map((): Part => 'plain') : found;
  const bitsOf = (wanted: Part) => parts.reduce((bits, part, i) => (part === wanted ? bits | (1 << i) : bits), 0);
  return {
    words,
    weights: parts.map((part) => WEIGHTS[part][0]),
    worths: parts.map((part) => WEIGHTS[part][1]),
    echo: bitsOf('echo'),
    shared: bitsOf('shared'),
    denial: bitsOf('denial'),
  };
}
