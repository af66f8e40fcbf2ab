import { appendFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { WriteSession } from '../../loading.ts';
import { HEAD_ROWS, type Row } from '../source.ts';
import { stagingPath } from '../staging.ts';

const BATCH_CELLS = 50_000;

/** Keeps the rows of a format that is slow to parse, on disk, so that they can be scanned again cheaply. */
export class Spool {
  readonly head: Row[] = [];
  rows = 0;
  readonly #path: string;
  readonly #headRows: number;
  /** The size in bytes of each batch in the file. */
  readonly #written: number[] = [];
  #pending: Row[] = [];
  #pendingCells = 0;

  constructor(session: WriteSession, headerLine = 0) {
    this.#path = stagingPath(session, 'spool');
    this.#headRows = HEAD_ROWS + headerLine;
  }

  add(row: Row): void {
    if (this.rows++ < this.#headRows) this.head.push(row);
    this.#pending.push(row);
    this.#pendingCells += row.cells.length + 1;
    if (this.#pendingCells < BATCH_CELLS) return;
    const bytes = Buffer.from(JSON.stringify(this.#pending));
    appendFileSync(this.#path, bytes);
    this.#written.push(bytes.length);
    [this.#pending, this.#pendingCells] = [[], 0];
  }

  async *scan(): AsyncGenerator<{ items: Row[]; done: number }> {
    if (this.#written.length > 0) {
      const file = await open(this.#path);
      try {
        for (const [index, size] of this.#written.entries()) {
          const { buffer } = await file.read(Buffer.allocUnsafe(size), 0, size);
          yield { items: JSON.parse(buffer.toString()), done: index / this.#written.length };
        }
      } finally {
        await file.close();
      }
    }
    yield { items: this.#pending, done: 1 };
  }
}
