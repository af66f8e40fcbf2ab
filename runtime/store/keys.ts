import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import type { Database } from './database.ts';

export class KeyStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The P-256 key that signs this home's agent cards, made at its first use. */
  cardKey(): KeyObject {
    const stored = this.#database.prepare<[], string>("SELECT pem FROM keys WHERE use = 'cards'").pluck().get();
    if (stored) return createPrivateKey(stored);
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });
    this.#database.prepare("INSERT INTO keys (use, pem) VALUES ('cards', ?)").run(pem);
    return privateKey;
  }
}
