// An inverted index from words to the stored text values that hold them.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ColumnRef } from '../../contracts/expression.ts';
import { wordsOf } from './words.ts';

/** Queries are served between two turns. */
const VALUES_A_TURN = 20_000;

export interface ColumnValues extends ColumnRef {
  /** Most frequent first. */
  values: string[];
}

/** Many lists of numbers in two flat arrays: list N is `items` from `starts[N]` to `starts[N + 1]`. */
export interface Lists {
  starts: Uint32Array;
  items: Uint32Array;
}

export interface ValueIndex {
  columns: ColumnRef[];
  values: string[];
  /** By value: its place in `columns`. */
  columnOf: Uint32Array;
  /** Each word's number. */
  vocabulary: Map<string, number>;
  /** By value: its words, in order. */
  words: Lists;
  /** By word: the values that hold it, in order. */
  holders: Lists;
}

export function listOf({ starts, items }: Lists, number: number): Uint32Array {
  return items.subarray(starts[number], starts[number + 1]);
}

function invert(lists: Lists, size: number): Lists {
  const starts = new Uint32Array(size + 1);
  for (const item of lists.items) starts[item + 1] = (starts[item + 1] ?? 0) + 1;
  for (let item = 1; item <= size; item++) starts[item] = (starts[item] ?? 0) + (starts[item - 1] ?? 0);

  const next = starts.slice();
  const items = new Uint32Array(lists.items.length);
  let list = 0;
  lists.items.forEach((item, position) => {
    while (position >= (lists.starts[list + 1] ?? Infinity)) list++;
    const place = next[item] ?? 0;
    items[place] = list;
    next[item] = place + 1;
  });
  return { starts, items };
}

export async function buildValueIndex(columns: ColumnValues[]): Promise<ValueIndex> {
  const values = ([] as string[]).concat(...columns.map((column) => column.values));
  const columnOf = new Uint32Array(values.length);
  let first = 0;
  columns.forEach((column, number) => {
    columnOf.fill(number, first, first + column.values.length);
    first += column.values.length;
  });

  const vocabulary = new Map<string, number>();
  const starts = new Uint32Array(values.length + 1);
  const items: number[] = [];
  for (const [number, value] of values.entries()) {
    if (number % VALUES_A_TURN === VALUES_A_TURN - 1) await nextTurn();
    for (const word of wordsOf(value)) {
      const known = vocabulary.get(word);
      items.push(known ?? vocabulary.size);
      if (known === undefined) vocabulary.set(word, vocabulary.size);
    }
    starts[number + 1] = items.length;
  }

  const words = { starts, items: Uint32Array.from(items) };
  const refs = columns.map(({ table, column }) => ({ table, column }));
  return { columns: refs, values, columnOf, vocabulary, words, holders: invert(words, vocabulary.size) };
}
