// Changes to the lake: one at a time, whole or not at all, and each only once.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import { cancelled } from '../contracts/errors.ts';
import type { Progress } from '../contracts/events.ts';
import type { Database } from './database.ts';
import type { WriteSession } from './loading.ts';
import type { Records } from './records.ts';
import { interruptibly, selectRows } from './sql.ts';

export interface ChangeOptions {
  /** A change whose id was already applied gives its first result again. */
  requestId?: string;
  signal?: AbortSignal;
  progress?(progress: Progress): void;
}

export type Work<T> = (session: WriteSession, records: Records) => Promise<T>;

async function earlierResult<T>(connection: DuckDBConnection, requestId: string): Promise<{ result: T } | undefined> {
  const sql = 'SELECT result FROM ventana.changes WHERE request_id = $1';
  const [row] = await selectRows<{ result: string }>(connection, sql, [requestId]);
  return row && JSON.parse(row.result);
}

async function noteResult(connection: DuckDBConnection, requestId: string, result: unknown): Promise<void> {
  await connection.run('DELETE FROM ventana.changes WHERE applied_at < now()::TIMESTAMP - INTERVAL 2 DAY');
  await connection.run('INSERT INTO ventana.changes VALUES ($1, now(), $2)', [requestId, JSON.stringify({ result })]);
}

export class Writer {
  readonly #database: Database;
  #records: Records;
  #last: Promise<unknown> = Promise.resolve();

  constructor(database: Database, records: Records) {
    this.#database = database;
    this.#records = records;
  }

  /** As of the last commit. */
  get records(): Records {
    return this.#records;
  }

  change<T>(work: Work<T>, options: ChangeOptions): Promise<T> {
    const { requestId } = options;
    return this.#inTurn(options, async (session) => {
      const { connection, signal } = session;
      const earlier = requestId ? await earlierResult<T>(connection, requestId) : undefined;
      if (earlier) return earlier.result;

      const records = this.#records.draft();
      const result = await interruptibly(connection, signal, () => work(session, records));
      signal.throwIfAborted();
      if (records.changed) {
        records.put('version', 'catalog', randomUUID());
        await records.save(connection);
      }
      if (requestId) await noteResult(connection, requestId, result);
      await connection.run('COMMIT');
      this.#records = records;
      return result;
    });
  }

  /** Does the work and keeps none of it. */
  rehearse<T>(work: Work<T>, options: ChangeOptions): Promise<T> {
    return this.#inTurn(options, (session) =>
      interruptibly(session.connection, session.signal, () => work(session, this.#records.draft())),
    );
  }

  async idle(): Promise<void> {
    await this.#last;
  }

  #inTurn<T>(options: ChangeOptions, work: (session: WriteSession) => Promise<T>): Promise<T> {
    const result = this.#last.then(() => this.#inSession(options, work));
    this.#last = result.catch(() => {});
    return result;
  }

  async #inSession<T>(options: ChangeOptions, work: (session: WriteSession) => Promise<T>): Promise<T> {
    const { signal = new AbortController().signal, progress = () => {} } = options;
    const staging = await mkdtemp(join(this.#database.staging, 'change-'));
    const connection = await this.#database.connect();
    try {
      await connection.run('BEGIN');
      return await work({ connection, staging, signal, progress });
    } catch (error) {
      throw signal.aborted ? cancelled() : error;
    } finally {
      // It fails only when the work has committed, which leaves nothing to undo.
      await connection.run('ROLLBACK').catch(() => {});
      connection.closeSync();
      await rm(staging, { recursive: true, force: true });
    }
  }
}
