// Reads from PostgreSQL, over a few connections that are kept for a while.
import pg from 'pg';
import { cancelled } from '../../../contracts/errors.ts';
import type { ResultColumn } from '../../../contracts/rows.ts';
import { quoteText } from '../../sql.ts';
import { type Access, CANCEL_SECONDS, type Driver, type RawRow, type Reading, timeZone } from '../driver.ts';
import { clientFor, problemOf } from './client.ts';
import { surveyor } from './surveyor.ts';

const MOST_CONNECTIONS = 4;
const IDLE_MS = 60_000;
const NUMERIC = 1700;

/** By the numbers that PostgreSQL gives its own types. */
const TYPE_NAMES: Record<number, string> = {
  16: 'boolean',
  20: 'bigint',
  21: 'smallint',
  23: 'integer',
  700: 'real',
  701: 'double precision',
  1082: 'date',
  1083: 'time',
  1114: 'timestamp',
  1184: 'timestamp with time zone',
  [NUMERIC]: 'numeric',
};

const AS_TEXT = { getTypeParser: () => (text: string) => text };

function columnOf({ name, dataTypeID, dataTypeModifier }: pg.FieldDef): ResultColumn {
  const packed = dataTypeModifier - 4;
  if (dataTypeID === NUMERIC && packed >= 0) return { name, type: `numeric(${packed >> 16},${packed & 0xffff})` };
  return { name, type: TYPE_NAMES[dataTypeID] ?? 'text' };
}

/**
 * Settings last only for the transaction, so that they hold behind a pooler too. With no schema on the search path, a
 * bare name is never a table, nor one of the database's own functions.
 */
function beginning(seconds = 0): string {
  return `BEGIN READ ONLY;
    SET LOCAL statement_timeout = ${Math.ceil(seconds * 1000)};
    SET LOCAL search_path = pg_catalog;
    SET LOCAL standard_conforming_strings = on;
    SET LOCAL DateStyle = ISO;
    SET LOCAL extra_float_digits = 3;
    SET LOCAL TimeZone = ${quoteText(timeZone())};
    SELECT pg_backend_pid() AS pid`;
}

/** A cursor would limit the rows too, but PostgreSQL never runs a cursor's query in parallel. */
function limited(sql: string, { page }: Reading): string {
  return page ? `SELECT * FROM (\n${sql}\n) AS result LIMIT ${page.maxRows + 1} OFFSET ${page.offset}` : sql;
}

function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const leave = () => reject(cancelled());
    if (signal.aborted) leave();
    signal.addEventListener('abort', leave, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
  });
}

/** Settles early, with the query still running, once the server has sent too much. */
function stream(client: pg.PoolClient, sql: string, reading: Reading) {
  const { page, maxBytes = Number.POSITIVE_INFINITY, onRow } = reading;
  // The extended protocol takes one statement only.
  const config = { text: limited(sql, reading), rowMode: 'array', queryMode: 'extended', types: AS_TEXT };
  const query = new pg.Query(config);
  const { connection } = client;
  const { promise, resolve, reject } = Promise.withResolvers<{ running: boolean }>();
  let [fields, rows, bytes]: [pg.FieldDef[], number, number] = [[], 0, 0];
  const describe = (description: { fields: pg.FieldDef[] }) => (fields = description.fields);
  const weigh = (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > maxBytes) resolve({ running: true });
  };
  connection.once('rowDescription', describe).stream.on('data', weigh);
  query.on('row', (row) => {
    try {
      if (++rows <= (page?.maxRows ?? rows) && bytes <= maxBytes) onRow(row as RawRow);
    } catch (error) {
      reject(new NotTaken('', { cause: error }));
    }
  });
  query.on('error', reject).on('end', () => resolve({ running: false }));
  client.query(query);
  return promise
    .then(({ running }) => ({
      columns: fields.map(columnOf),
      running,
      truncated: running || rows > (page?.maxRows ?? rows),
    }))
    .finally(() => connection.off('rowDescription', describe).stream.off('data', weigh));
}

/** A failure on this side, such as a full disk, which is not to be blamed on the server. */
class NotTaken extends Error {}

export class PostgresDriver implements Driver {
  readonly surveyor = surveyor;
  readonly #name: string;
  readonly #Client: new () => pg.Client;
  readonly #pool: pg.Pool;

  constructor(access: Access) {
    this.#name = access.name;
    this.#Client = clientFor(access);
    this.#pool = new pg.Pool({ Client: this.#Client, max: MOST_CONNECTIONS, idleTimeoutMillis: IDLE_MS });
    // The pool drops an idle connection that breaks, and no query is the worse for it.
    this.#pool.on('error', () => {});
  }

  async read(sql: string, reading: Reading) {
    const { client, pid } = await this.#begin(reading);
    let running = true;
    try {
      const { running: unfinished, ...result } = await untilAborted(stream(client, sql, reading), reading.signal);
      running = unfinished;
      return result;
    } catch (error) {
      running = !(error instanceof pg.DatabaseError);
      throw error instanceof NotTaken ? error.cause : problemOf(this.#name, error);
    } finally {
      if (running) await this.#abandon(client, pid);
      else void client.query('ROLLBACK', (error) => client.release(error));
    }
  }

  close(): Promise<void> {
    // A server that has vanished would never say that it has closed.
    return untilAborted(this.#pool.end(), AbortSignal.timeout(CANCEL_SECONDS * 1000)).catch(() => {});
  }

  /** A connection that was kept may have died unnoticed, so another is tried. */
  async #begin({ signal, seconds }: Reading): Promise<{ client: pg.PoolClient; pid: number }> {
    for (let left = MOST_CONNECTIONS; ; left--) {
      const connecting = this.#pool.connect();
      const client = await untilAborted(connecting, signal).catch((error) => {
        connecting.then((late) => late.release()).catch(() => {});
        throw problemOf(this.#name, error);
      });
      try {
        const results = await untilAborted(client.query(beginning(seconds)), signal);
        return { client, pid: [results].flat().at(-1)?.rows[0].pid };
      } catch (error) {
        client.release(true);
        if (left === 0 || signal.aborted) throw problemOf(this.#name, error);
      }
    }
  }

  /** Closing a connection does not stop its query: the server must be told over another. */
  async #abandon(client: pg.PoolClient, pid: number): Promise<void> {
    client.connection.stream.pause();
    const messenger = new this.#Client();
    const told = messenger.connect().then(() => messenger.query('SELECT pg_catalog.pg_cancel_backend($1)', [pid]));
    await untilAborted(told, AbortSignal.timeout(CANCEL_SECONDS * 1000)).catch(() => {});
    void messenger.end();
    client.connection.stream.destroy();
    client.release(true);
  }
}
