import type { Rights } from '../contracts/caller.ts';
import type { ClientRights } from '../contracts/calls/rights.ts';
import type { Database } from './database.ts';

export class RightsStore {
  onNewClient?: () => void;
  readonly #database: Database;
  readonly #byClient = new Map<string, Rights | null>();

  constructor(database: Database) {
    this.#database = database;
    const stored = database.prepare<[], { client: string; rights: string | null }>('SELECT * FROM rights').all();
    for (const { client, rights } of stored) this.#byClient.set(client, rights === null ? null : JSON.parse(rights));
  }

  list(): ClientRights[] {
    return [...this.#byClient].map(([client, rights]) => ({ client, rights }));
  }

  /** A client met for the first time is listed from then on, unrestricted, so that the user can restrict it. */
  of(client: string): Rights | undefined {
    if (!this.#byClient.has(client)) {
      this.set(client, null);
      this.onNewClient?.();
    }
    return this.#byClient.get(client) ?? undefined;
  }

  set(client: string, rights: Rights | null): void {
    this.#database
      .prepare('INSERT OR REPLACE INTO rights (client, rights) VALUES (?, ?)')
      .run(client, rights && JSON.stringify(rights));
    this.#byClient.set(client, rights);
  }
}
