// Reads from Trino, whose protocol is a chain of HTTP requests, each giving some rows and the address of the next.
import { cancelled, type VentanaError } from '../../../contracts/errors.ts';
import type { ResultColumn } from '../../../contracts/rows.ts';
import { invalidSql } from '../../query/syntax.ts';
import { type Access, CANCEL_SECONDS, type Driver, type Reading } from '../driver.ts';
import { refused } from '../problems.ts';
import { type Reply, TrinoHttp } from './http.ts';
import { surveyor } from './surveyor.ts';

const TRANSACTION = 'X-Trino-Transaction-Id';

function textOf(value: unknown): string | null {
  if (value === null || typeof value === 'string') return value;
  return JSON.stringify(value);
}

export class TrinoDriver implements Driver {
  readonly surveyor = surveyor;
  readonly #name: string;
  readonly #http: TrinoHttp;
  readonly #ending = new Set<Promise<unknown>>();

  constructor(access: Access) {
    this.#name = access.name;
    this.#http = new TrinoHttp(access);
  }

  async read(sql: string, { signal, seconds, page, maxBytes = Number.POSITIVE_INFINITY, onRow }: Reading) {
    const transaction = { [TRANSACTION]: await this.#begin(signal) };
    const limit = seconds ? { 'X-Trino-Session': `query_max_run_time=${seconds}s` } : {};
    // Trino drops the order of a query that stands inside another, so the page is cut here.
    const [first, end] = page ? [page.offset, page.offset + page.maxRows] : [0, Number.POSITIVE_INFINITY];
    let [columns, rows, bytes]: [ResultColumn[], number, number] = [[], 0, 0];
    try {
      for await (const reply of this.#replies(sql, { ...transaction, ...limit }, signal)) {
        columns = reply.columns?.map(({ name, type }) => ({ name, type })) ?? columns;
        for (const row of reply.data ?? []) {
          if (rows === end || bytes > maxBytes) return { columns, truncated: true };
          if (rows++ >= first) onRow(row.map(textOf));
        }
        if (rows > first) bytes += reply.bytes;
      }
      return { columns, truncated: false };
    } finally {
      this.#rollBack(transaction);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#ending);
    this.#http.close();
  }

  async #begin(signal: AbortSignal): Promise<string> {
    const id = await this.#run('START TRANSACTION READ ONLY', { [TRANSACTION]: 'NONE' }, signal);
    if (!id) throw refused(this.#name, 'no read-only transaction was started');
    return id;
  }

  /** Nobody need wait for it, and it fails harmlessly where a failed query has ended the transaction. */
  #rollBack(transaction: Record<string, string>): void {
    const ending = this.#run('ROLLBACK', transaction, AbortSignal.timeout(CANCEL_SECONDS * 1000))
      .catch(() => {})
      .finally(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }

  /** Runs a statement that has no rows, and gives the id of the transaction that it started, if it did. */
  async #run(sql: string, headers: Record<string, string>, signal: AbortSignal): Promise<string | undefined> {
    let started: string | undefined;
    for await (const { transaction } of this.#replies(sql, headers, signal)) started ??= transaction;
    return started;
  }

  /** However the reader leaves off, a query that has not ended is stopped on the server. */
  async *#replies(
    sql: string,
    headers: Record<string, string | undefined>,
    signal: AbortSignal,
  ): AsyncGenerator<Reply> {
    let next: string | undefined;
    try {
      let reply = await this.#http.send('POST', '/v1/statement', { signal, headers, sql });
      for (;;) {
        next = reply.nextUri;
        if (reply.error) throw this.#failure(reply.error);
        yield reply;
        if (!next) return;
        reply = await this.#http.send('GET', next, { signal });
      }
    } catch (error) {
      throw signal.aborted ? cancelled() : error;
    } finally {
      const patience = AbortSignal.timeout(CANCEL_SECONDS * 1000);
      if (next) await this.#http.send('DELETE', next, { signal: patience }).catch(() => {});
    }
  }

  #failure({ errorType, errorName, message }: NonNullable<Reply['error']>): VentanaError {
    const isInSql = errorType === 'USER_ERROR' && errorName !== 'PERMISSION_DENIED';
    return isInSql ? invalidSql(message.replace(/^line \d+:\d+: /, '').slice(0, 600)) : refused(this.#name, message);
  }
}
