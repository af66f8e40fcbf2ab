import type { Database } from './database.ts';

/** The classic messages that have been delivered, so that one sent again is not delivered again. */
export class DeliveryStore {
  readonly #has: ReturnType<Database['prepare']>;
  readonly #add: ReturnType<Database['prepare']>;
  readonly #forget: ReturnType<Database['prepare']>;

  constructor(database: Database) {
    this.#has = database.prepare('SELECT 1 FROM deliveries WHERE key = ?');
    this.#add = database.prepare('INSERT OR IGNORE INTO deliveries (key, delivered_at) VALUES (?, ?)');
    this.#forget = database.prepare('DELETE FROM deliveries WHERE delivered_at < ?');
  }

  has(key: string): boolean {
    return this.#has.get(key) !== undefined;
  }

  add(key: string): void {
    this.#add.run([key, new Date().toISOString()]);
  }

  forgetBefore(time: Date): void {
    this.#forget.run(time.toISOString());
  }
}
