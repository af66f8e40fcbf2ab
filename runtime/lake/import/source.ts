// What a reader makes of a file. Everything after the readers is the same for every format.
import type { ImportNote, ReadOptions } from '../../contracts/import.ts';
import type { WriteSession } from '../loading.ts';

/** A number that its file holds as a number, so that its marks are never in doubt: `-1234.5`, `1e-7`. */
export interface Figure {
  figure: string;
  unit?: string;
}

export type Cell = string | Figure | null;

export interface Row {
  line: number;
  cells: Cell[];
  /** In a text file, the row as it stands there, with its line end. */
  raw?: string;
}

/** Consecutive lines of a text file that matched the shortcut, and so were not taken apart. */
export interface Run {
  line: number;
  text: string;
  count: number;
}

export interface Batch {
  items: (Row | Run)[];
  /** How much of the source has been read, from 0 to 1. */
  done: number;
}

export interface Dialect {
  separator: string;
  lineEnd: string;
}

export interface ForeignKey {
  columns: string[];
  /** The part of the same file that it points to. */
  part: string;
  references: string[];
}

interface Origin {
  file: string;
  /** The sheet or table, in a file that can have several. */
  part?: string;
  /** What to call its table, if not after the file. */
  name?: string;
  format: string;
  /** What the reader decided or noticed. A scan may add to both. */
  readAs: ReadOptions;
  notes: ImportNote[];
}

/** Cells whose layout and types are still to be found. */
export interface Grid extends Origin {
  kind: 'grid';
  /** Present when the format names the columns. Then every row is data, and text is kept exactly. */
  columns?: string[];
  /** By column name, the type that the file declares. */
  declared?: Map<string, ValueKind>;
  key?: string[];
  foreignKeys?: ForeignKey[];
  /** For a text file: how it is delimited, and where its bytes are. */
  dialect?: Dialect;
  path?: string;
  /** The first rows, from which the layout is found. */
  head: Row[];
  /** Every row, as often as it is called. `shortcut` is asked before each batch. */
  scan(shortcut?: () => RegExp | undefined): AsyncIterable<Batch> | Iterable<Batch>;
}

/** Rows that already have their types, which DuckDB reads by itself. */
export interface Typed extends Origin {
  kind: 'typed';
  columns: string[];
  query: string;
}

export type Source = Grid | Typed;
export type ValueKind = 'text' | 'number' | 'date' | 'timestamp' | 'time' | 'boolean';

export interface ReadContext {
  session: WriteSession;
  options: ReadOptions;
  /** Read only this sheet or table. */
  part?: string | undefined;
  /** For a preview: there is no need to read further than this. */
  maxRows?: number | undefined;
}

export const HEAD_ROWS = 200;

export function isRun(item: Row | Run): item is Run {
  return 'count' in item;
}

/** A cell's text without its padding. */
export function textOf(cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return '';
  return typeof cell === 'string' ? cell.trim() : cell.figure;
}
