import { hash, randomBytes } from 'node:crypto';
import type { Scope, TokenInfo } from '../contracts/calls/http.ts';
import type { Database } from './database.ts';

type TokenRow = Omit<TokenInfo, 'scopes'> & { hash: string; scopes: string };

/** A token's last use is kept to the minute, so that a request does not cost a write. */
const MINUTE = 'YYYY-MM-DDTHH:MM'.length;

/** A token is 256 random bits, which no one can guess from a plain hash. */
export function hashOfToken(token: string): string {
  return hash('sha256', token);
}

/** The tokens of HTTP clients. Only their hashes are kept. */
export class TokenStore {
  readonly #database: Database;
  readonly #byHash = new Map<string, TokenInfo>();

  constructor(database: Database) {
    this.#database = database;
    for (const { hash, ...row } of database.prepare<[], TokenRow>('SELECT * FROM tokens').all()) {
      this.#byHash.set(hash, { ...row, scopes: JSON.parse(row.scopes) });
    }
  }

  list(): TokenInfo[] {
    return [...this.#byHash.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  create(name: string, scopes: Scope[]): TokenInfo & { token: string } {
    const token = `vnt_${randomBytes(32).toString('base64url')}`;
    const info = { name, scopes, created_at: new Date().toISOString(), last_used_at: null };
    this.#database
      .prepare('INSERT INTO tokens (name, hash, scopes, created_at) VALUES (?, ?, ?, ?)')
      .run(name, hashOfToken(token), JSON.stringify(scopes), info.created_at);
    this.#byHash.set(hashOfToken(token), info);
    return { ...info, token };
  }

  /** Finds whose token this is, and notes that it was used. */
  use(token: string): TokenInfo | undefined {
    const info = this.#byHash.get(hashOfToken(token));
    const now = new Date().toISOString();
    if (info && info.last_used_at?.slice(0, MINUTE) !== now.slice(0, MINUTE)) {
      this.#database.prepare('UPDATE tokens SET last_used_at = ? WHERE name = ?').run(now, info.name);
      info.last_used_at = now;
    }
    return info;
  }

  /** Whether there was such a token. */
  revoke(name: string): boolean {
    const removed = this.#database.prepare<[string], string>('DELETE FROM tokens WHERE name = ? RETURNING hash');
    return this.#byHash.delete(removed.pluck().get(name) ?? '');
  }
}
