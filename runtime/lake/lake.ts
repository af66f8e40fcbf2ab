// The lake as the rest of Ventana uses it.
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Rights } from '../contracts/caller.ts';
import type { Catalog, SavedQuestion, ValueMatch } from '../contracts/catalog.ts';
import { DEFAULT_MAX_ROWS, type QueryResult } from '../contracts/rows.ts';
import type { CatalogEdit } from '../contracts/tools/editing.ts';
import type { Distribution } from '../contracts/tools/reading.ts';
import type { Versions } from '../contracts/versions.ts';
import { assembleCatalog } from './catalog/assemble.ts';
import { distributionsOf } from './catalog/distributions.ts';
import { recordEdit } from './catalog/edits.ts';
import { deleteQuestion, type QuestionToSave, saveQuestion } from './catalog/saved.ts';
import { type View, viewOf } from './catalog/view.ts';
import { type Database, openDatabase } from './database.ts';
import { defaultLimits, type Limits } from './limits.ts';
import { tableNamed } from './lookup.ts';
import { backUp } from './migrations.ts';
import { readQuery } from './query/reader.ts';
import { inTurn } from './query/turns.ts';
import { Records } from './records.ts';
import { addSample } from './tables.ts';
import { loadValueIndex } from './values/load.ts';
import { matchPhrases } from './values/match.ts';
import type { ValueIndex } from './values/value-index.ts';
import { versionsOf } from './versions.ts';
import { type ChangeOptions, type Work, Writer } from './writer.ts';

export interface QueryOptions {
  maxRows?: number;
  offset?: number;
  rights?: Rights;
  signal?: AbortSignal;
}

export class Lake {
  readonly #database: Database;
  readonly #writer: Writer;
  readonly #limits: Limits;
  readonly #closing = new AbortController();
  readonly #reading = new Set<Promise<unknown>>();
  #understood?: { records: Records; whole: Catalog; views: Map<string, View> };
  #values?: { version?: string; index: Promise<ValueIndex> };

  constructor(database: Database, records: Records, limits: Limits) {
    this.#database = database;
    this.#writer = new Writer(database, records);
    this.#limits = limits;
  }

  get records(): Records {
    return this.#writer.records;
  }

  view(rights?: Rights): View {
    const { records } = this;
    if (this.#understood?.records !== records) {
      this.#understood = { records, whole: assembleCatalog(records), views: new Map() };
    }
    const { whole, views } = this.#understood;
    const key = JSON.stringify(rights ?? null);
    const view = views.get(key) ?? viewOf(whole, records.all('saved'), rights);
    views.set(key, view);
    return view;
  }

  /** The same object until something changes. */
  catalog(rights?: Rights): Catalog {
    return this.view(rights).catalog;
  }

  async query(sql: string, options: QueryOptions = {}): Promise<QueryResult> {
    return (await this.#read(sql, options)).result;
  }

  /** If a load ends while the query runs, there is no telling which rows it saw, so it runs again. */
  async queryWithVersions(sql: string, options: QueryOptions = {}): Promise<QueryResult & { versions: Versions }> {
    const { records } = this;
    const { result, tables } = await this.#read(sql, options);
    const versions = versionsOf(records, tables);
    const isSettled =
      records === this.records || isDeepStrictEqual(versions.data, versionsOf(this.records, tables).data);
    return isSettled ? { ...result, versions } : this.queryWithVersions(sql, options);
  }

  async matchValues(phrases: string[], rights?: Rights): Promise<ValueMatch[]> {
    return matchPhrases(await this.#valueIndex(), phrases, this.view(rights).sees);
  }

  async distributions(name: string): Promise<Distribution[]> {
    const table = tableNamed(this.catalog().tables, name);
    return this.#track(this.#database.read((connection) => distributionsOf(connection, table)));
  }

  /** Runs the work in a transaction of its own, after every earlier change. */
  change<T>(work: Work<T>, options: ChangeOptions = {}): Promise<T> {
    return this.#writer.change(work, options);
  }

  /** As `change`, but always rolled back. */
  rehearse<T>(work: Work<T>, options: ChangeOptions = {}): Promise<T> {
    return this.#writer.rehearse(work, options);
  }

  edit(edit: CatalogEdit, options?: ChangeOptions): Promise<void> {
    return this.change(({ connection }, records) => recordEdit(connection, records, this.catalog(), edit), options);
  }

  saveQuestion(question: QuestionToSave, options?: ChangeOptions): Promise<SavedQuestion> {
    return this.change(({ connection }, records) => saveQuestion(connection, records, this.view(), question), options);
  }

  deleteQuestion(id: string, options?: ChangeOptions): Promise<void> {
    return this.change(async (_, records) => deleteQuestion(records, id), options);
  }

  /** Writes a copy of the whole lake, between two changes. */
  copyTo(path: string, options?: ChangeOptions): Promise<void> {
    return this.rehearse(async ({ staging }) => {
      const connection = await this.#database.connect();
      const staged = join(staging, 'copy.duckdb');
      await backUp(connection, staged).finally(() => connection.closeSync());
      await rename(staged, path);
    }, options);
  }

  /** Stops the queries that are running, and waits for the changes. */
  async close(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    await Promise.allSettled([this.#writer.idle(), ...this.#reading]);
    this.#database.close();
  }

  #read(sql: string, { maxRows = DEFAULT_MAX_ROWS, offset = 0, rights, signal }: QueryOptions) {
    const stop = signal ? AbortSignal.any([signal, this.#closing.signal]) : this.#closing.signal;
    const read = () => readQuery(this.#database, this.view(rights), sql, { maxRows, offset }, this.#limits, stop);
    return this.#track(inTurn(stop, read));
  }

  /** Built when a question first needs it, so that a command that asks none does not pay for it. */
  #valueIndex(): Promise<ValueIndex> {
    const version = this.records.get('version', 'data');
    if (!this.#values || this.#values.version !== version) {
      const tables = this.records.all('table');
      const index = this.#track(this.#database.read((connection) => loadValueIndex(connection, tables)));
      this.#values = { version, index };
      index.catch(() => {
        if (this.#values?.index === index) this.#values = undefined;
      });
    }
    return this.#values.index;
  }

  #track<T>(reading: Promise<T>): Promise<T> {
    this.#reading.add(reading);
    return reading.finally(() => this.#reading.delete(reading));
  }
}

export async function openLake(home: string, limits: Partial<Limits> = {}): Promise<Lake> {
  const allLimits = { ...defaultLimits(), ...limits };
  const database = await openDatabase(home, allLimits);
  const lake = new Lake(database, await database.read(Records.load), allLimits);
  const hasHeldData = lake.records.get('version', 'data') !== undefined;
  if (!hasHeldData) await lake.change(addSample);
  return lake;
}
