import type { Pin } from '../contracts/calls/board.ts';
import type { Database } from './database.ts';

export class BoardStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Pin[] {
    const stored = this.#database.prepare<[], string>('SELECT pin FROM pins ORDER BY position').pluck().all();
    return stored.map((json) => JSON.parse(json));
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
}
