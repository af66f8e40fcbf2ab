import type { BoardSettings, FrozenBoard, FrozenSummary, Pin } from '../contracts/calls/board.ts';
import type { Database } from './database.ts';

interface Kept extends BoardSettings {
  /** By pin id, the sheet that it was first exported to. */
  sheets: Record<string, string>;
}

const NOTHING_KEPT: Kept = { period: null, workbook: null, sheets: {} };

export function summaryOf({ name, taken_at, period, pins }: FrozenBoard): FrozenSummary {
  return { name, taken_at, period, answers: pins.length };
}

export class BoardStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Pin[] {
    return this.#read('SELECT pin FROM pins ORDER BY position');
  }

  put(pin: Pin): void {
    this.#database
      .prepare(`
        INSERT INTO pins (id, position, pin) VALUES (?, (SELECT coalesce(max(position), 0) + 1 FROM pins), ?)
        ON CONFLICT DO UPDATE SET pin = excluded.pin`)
      .run(pin.id, JSON.stringify(pin));
  }

  remove(id: string): void {
    this.#database.prepare('DELETE FROM pins WHERE id = ?').run(id);
  }

  /** Pins that are not named keep their order, after those that are. */
  order(ids: string[]): void {
    const place = this.#database.prepare('UPDATE pins SET position = ? WHERE id = ?');
    const ordered = new Set([...ids, ...this.list().map(({ id }) => id)]);
    this.#database.transaction(() => {
      for (const [position, id] of [...ordered].entries()) place.run(position, id);
    })();
  }

  get<Name extends keyof Kept>(name: Name): Kept[Name] {
    return this.#read<Kept[Name]>('SELECT value FROM board WHERE name = ?', name)[0] ?? NOTHING_KEPT[name];
  }

  set<Name extends keyof Kept>(name: Name, value: Kept[Name]): void {
    this.#database.prepare('INSERT OR REPLACE INTO board VALUES (?, ?)').run(name, JSON.stringify(value));
  }

  /** Latest first. */
  frozenBoards(): FrozenSummary[] {
    return this.#read('SELECT summary FROM frozen_boards ORDER BY rowid DESC');
  }

  frozen(name: string): FrozenBoard | undefined {
    return this.#read<FrozenBoard>('SELECT board FROM frozen_boards WHERE name = ?', name)[0];
  }

  frozenBy(requestId: string): FrozenSummary | undefined {
    return this.#read<FrozenSummary>('SELECT summary FROM frozen_boards WHERE request_id = ?', requestId)[0];
  }

  freeze(board: FrozenBoard, requestId: string): void {
    this.#database
      .prepare('INSERT INTO frozen_boards VALUES (?, ?, ?, ?)')
      .run(board.name, requestId, JSON.stringify(summaryOf(board)), JSON.stringify(board));
  }

  discard(name: string): void {
    this.#database.prepare('DELETE FROM frozen_boards WHERE name = ?').run(name);
  }

  #read<Stored>(sql: string, ...values: string[]): Stored[] {
    const stored = this.#database
      .prepare<string[], string>(sql)
      .pluck()
      .all(...values);
    return stored.map((json) => JSON.parse(json));
  }
}
