import { hash, randomBytes } from 'node:crypto';
import type { Scope, TokenInfo } from '../contracts/calls/http.ts';
import type { Database } from './database.ts';

type TokenRow = Omit<TokenInfo, 'scopes'> & { scopes: string };

/** A token's last use is kept to the minute, so that a request does not cost a write. */
const MINUTE = 'YYYY-MM-DDTHH:MM'.length;

/** A token is 256 random bits, which no one can guess from a plain hash. */
export function hashOfToken(token: string): string {
  return hash('sha256', token);
}

function infoOf(row: TokenRow): TokenInfo {
  return { ...row, scopes: JSON.parse(row.scopes) };
}

function prepareStatements(database: Database) {
  const select = 'SELECT name, scopes, created_at, last_used_at FROM tokens';
  return {
    all: database.prepare<[], TokenRow>(`${select} ORDER BY name`),
    byHash: database.prepare<[string], TokenRow>(`${select} WHERE hash = ?`),
    add: database.prepare('INSERT INTO tokens (name, hash, scopes, created_at) VALUES (?, ?, ?, ?)'),
    used: database.prepare('UPDATE tokens SET last_used_at = ? WHERE name = ?'),
    remove: database.prepare('DELETE FROM tokens WHERE name = ?'),
  };
}

/** The tokens of HTTP clients. Only their hashes are kept. */
export class TokenStore {
  readonly #statements: ReturnType<typeof prepareStatements>;

  constructor(database: Database) {
    this.#statements = prepareStatements(database);
  }

  list(): TokenInfo[] {
    return this.#statements.all.all().map(infoOf);
  }

  create(name: string, scopes: Scope[]): TokenInfo & { token: string } {
    const token = `vnt_${randomBytes(32).toString('base64url')}`;
    const created_at = new Date().toISOString();
    this.#statements.add.run(name, hashOfToken(token), JSON.stringify(scopes), created_at);
    return { name, scopes, created_at, last_used_at: null, token };
  }

  /** Finds whose token this is, and notes that it was used. */
  use(token: string): TokenInfo | undefined {
    const row = this.#statements.byHash.get(hashOfToken(token));
    if (!row) return undefined;
    const now = new Date().toISOString();
    if (row.last_used_at?.slice(0, MINUTE) !== now.slice(0, MINUTE)) this.#statements.used.run(now, row.name);
    return infoOf(row);
  }

  /** Whether there was such a token. */
  revoke(name: string): boolean {
    return this.#statements.remove.run(name).changes > 0;
  }
}
