// JSON values as rows.
import { checkLimit } from '../../limits.ts';
import { note } from '../../remarks.ts';
import type { Cell, Grid, ReadContext } from '../../source.ts';
import { Spool } from '../spool.ts';

export type JsonObject = Record<string, unknown>;

/** What Node has and TypeScript's library does not yet: access to a number's own digits. */
const json = JSON as unknown as {
  parse(text: string, reviver: (key: string, value: unknown, context: { source: string }) => unknown): unknown;
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): value is { rawJSON: string };
};

/** A string, which is kept; or what Python writes for no value; or a comma before a closing bracket. */
const STRING_OR_SLIP = /("[^"\\]*(?:\\.[^"\\]*)*")|(-?\b(?:NaN|Infinity)\b)|,(?=\s*[\]}])/g;

/** Like `JSON.parse`, but a number too long for a float stays as its digits. */
export function parseExactly(text: string): unknown {
  if (!/[\d.]{16}/.test(text)) return JSON.parse(text);
  const isLong = (value: unknown, source: string) => typeof value === 'number' && source.length > 15;
  return json.parse(text, (_, value, { source }) => (isLong(value, source) ? json.rawJSON(source) : value));
}

export function parseLeniently(text: string): unknown {
  try {
    return parseExactly(text);
  } catch {
    return parseExactly(text.replace(STRING_OR_SLIP, (_, string, blank) => string ?? (blank ? 'null' : '')));
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !json.isRawJSON(value);
}

export function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return { figure: String(value) };
  return json.isRawJSON(value) ? { figure: value.rawJSON } : JSON.stringify(value);
}

/** Gathers objects, whose keys are the columns, or lists, which are rows like a sheet's. */
export class RecordTable {
  readonly #file: string;
  readonly #spool: Spool;
  readonly #places = new Map<string, number>();
  readonly #lists = new Set<string>();
  readonly #filled = new Set<string>();
  #line = 0;

  constructor(file: string, { session, options }: ReadContext) {
    this.#file = file;
    this.#spool = new Spool(session, options.header);
  }

  get rows(): number {
    return this.#spool.rows;
  }

  add(record: unknown, line: number): void {
    if (record === null) return;
    const cells: Cell[] = Array.isArray(record) && this.#places.size === 0 ? record.map(toCell) : [];
    if (cells.length === 0) this.#spread(isObject(record) ? record : { value: record }, '', cells);
    checkLimit('columns', cells.length, this.#file, line);
    // Where several share a line, and where they have no names, rows are told apart by their number.
    this.#line = this.#places.size > 0 ? Math.max(line, this.#line + 1) : this.rows + 1;
    this.#spool.add({ line: this.#line, cells });
  }

  #spread(object: JsonObject, prefix: string, cells: Cell[]): void {
    for (const [key, value] of Object.entries(object)) {
      const name = prefix + key;
      if (isObject(value)) {
        this.#spread(value, `${name}.`, cells);
        continue;
      }
      if (!this.#places.has(name)) this.#places.set(name, this.#places.size);
      if (value !== null) this.#filled.add(name);
      if (Array.isArray(value)) this.#lists.add(name);
      cells[this.#places.get(name) ?? 0] = toCell(value);
    }
  }

  toGrid(): Grid {
    const spool = this.#spool;
    const names = [...this.#places.keys()];
    // An object that is sometimes null has its fields' columns, and needs none of its own.
    const isNeeded = (name: string) => this.#filled.has(name) || !names.some((other) => other.startsWith(`${name}.`));
    const columns = names.filter(isNeeded);
    const places = columns.map((name) => this.#places.get(name) ?? 0);
    const lists = [...this.#lists].join(', ');
    async function* scan() {
      for await (const { items, done } of spool.scan()) {
        const narrowed = () =>
          items.map(({ line, cells }) => ({ line, cells: places.map((place) => cells[place] ?? null) }));
        yield { items: columns.length < names.length ? narrowed() : items, done };
      }
    }
    return {
      kind: 'grid',
      file: this.#file,
      format: 'json',
      readAs: {},
      notes: lists
        ? [
            note(
              'json_lists',
              `Lists are kept as JSON text in: ${lists}`,
              `Las listas quedan como texto JSON en: ${lists}`,
            ),
          ]
        : [],
      ...(columns.length > 0 ? { columns } : {}),
      head: spool.head,
      scan,
    };
  }
}
