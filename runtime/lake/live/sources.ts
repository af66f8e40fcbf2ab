// The live sources that are connected, and the one way by which any SQL reaches them.
import { cancelled, hasCode, VentanaError } from '../../contracts/errors.ts';
import type { Engine, Live, SourceSummary } from '../../contracts/sources.ts';
import { timedOut } from '../query/run.ts';
import type { Records } from '../records.ts';
import { readAddress } from './address.ts';
import { type Driver, openDriver, type RawRow, type Reading, type RemoteTable, type Select } from './driver.ts';
import { type KeptPassword, Passwords } from './passwords.ts';
import { passwordGone } from './problems.ts';

export interface SourceRecord extends Pick<SourceSummary, 'name' | 'url' | 'surveyed_at' | 'left_out'> {
  engine: Engine;
  password?: KeptPassword;
}

/** What the lake keeps of a live table besides its profile. */
export interface LiveFacts extends Live, Pick<RemoteTable, 'path'> {
  /** By column: the text values that its sample had, most frequent first. */
  values: Record<string, string[]>;
}

/** The server's own limit is a little later, so that it is only ever a second line. */
const GRACE_SECONDS = 2;

export function sourceNamed(records: Records, name: string): SourceRecord {
  const source = records.get('source', name.toLowerCase());
  if (source) return source;
  throw new VentanaError('unknown_source', {
    en: `There is no source ${JSON.stringify(name)}.`,
    es: `No existe la fuente ${JSON.stringify(name)}.`,
  });
}

/** Reads under a time limit, if one is given. */
export async function readWithin(driver: Driver, sql: string, reading: Reading): ReturnType<Driver['read']> {
  const { signal, seconds } = reading;
  if (!seconds) return driver.read(sql, reading);
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), seconds * 1000);
  try {
    const stop = AbortSignal.any([signal, late.signal]);
    return await driver.read(sql, { ...reading, signal: stop, seconds: seconds + GRACE_SECONDS });
  } catch (error) {
    if (signal.aborted) throw cancelled();
    throw late.signal.aborted ? timedOut(seconds) : error;
  } finally {
    clearTimeout(timer);
  }
}

export function selecting(driver: Driver, signal: AbortSignal, seconds: number): Select {
  return async (sql) => {
    const rows: RawRow[] = [];
    await readWithin(driver, sql, { signal, seconds, onRow: (row) => rows.push(row) });
    return rows;
  };
}

/** Whether one query failed, and others to the same server may yet succeed. */
export function isOfOneQuery(error: unknown): error is VentanaError {
  return hasCode(error, 'sql_error', 'source_refused', 'timeout');
}

export class Sources {
  readonly passwords: Passwords;
  readonly #drivers = new Map<string, Promise<Driver>>();

  constructor(home: string) {
    this.passwords = new Passwords(home);
  }

  /** Nothing is sent to a source until something is asked of it. */
  driverOf(source: SourceRecord): Promise<Driver> {
    const key = keyOf(source);
    const known = this.#drivers.get(key);
    if (known) return known;
    const driver = this.#open(source);
    this.#drivers.set(key, driver);
    driver.catch(() => this.#drivers.delete(key));
    return driver;
  }

  /** Closes its connections and forgets its password. */
  async retire(source: SourceRecord): Promise<void> {
    const driver = this.#drivers.get(keyOf(source));
    this.#drivers.delete(keyOf(source));
    await Promise.all([driver && close(driver), this.passwords.forget(source.password)]);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#drivers.values()].map(close));
  }

  async #open({ name, url, password: kept }: SourceRecord): Promise<Driver> {
    const password = kept && (await this.passwords.read(kept));
    if (kept && password === undefined) throw passwordGone(name);
    return openDriver({ name, address: readAddress(url), password });
  }
}

const keyOf = ({ name, url, password }: SourceRecord) => JSON.stringify([name, url, password?.id]);

function close(opening: Promise<Driver>): Promise<void> {
  return opening.then((driver) => driver.close()).catch(() => {});
}
