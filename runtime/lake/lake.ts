// The lake as the rest of Ventana uses it.
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Rights } from '../contracts/caller.ts';
import type { Catalog, SavedQuestion, ValueMatch } from '../contracts/catalog.ts';
import { cancelled } from '../contracts/errors.ts';
import { DEFAULT_MAX_ROWS, type QueryResult } from '../contracts/rows.ts';
import { sourceOf } from '../contracts/sources.ts';
import type { Sought } from '../contracts/tools/connecting.ts';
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
import { liveQueryOf, mayBeLive, runLive } from './live/query.ts';
import { Sources, selecting, sourceNamed } from './live/sources.ts';
import { LiveValues } from './live/values.ts';
import { tableNamed } from './lookup.ts';
import { backUp } from './migrations.ts';
import { readQuery } from './query/reader.ts';
import { timedOut } from './query/run.ts';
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

interface Means {
  database: Database;
  limits: Limits;
  signal: AbortSignal;
}

export class Lake {
  readonly sources: Sources;
  /** Called with a source's name each time that it has answered. */
  onAnswered?: (source: string) => void;
  readonly #database: Database;
  readonly #writer: Writer;
  readonly #limits: Limits;
  readonly #closing = new AbortController();
  readonly #reading = new Set<Promise<unknown>>();
  #understood?: { records: Records; whole: Catalog; views: Map<string, View> };
  #values?: { version?: string; index: Promise<ValueIndex> };
  #live?: { version?: string; values: LiveValues };

  constructor(database: Database, records: Records, limits: Limits, sources: Sources) {
    this.sources = sources;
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
    const readAt = new Date().toISOString();
    const versions = versionsOf(records, tables, readAt);
    const isSettled =
      records === this.records || isDeepStrictEqual(versions.data, versionsOf(this.records, tables, readAt).data);
    return isSettled ? { ...result, versions } : this.queryWithVersions(sql, options);
  }

  async matchValues(phrases: string[], rights?: Rights): Promise<ValueMatch[]> {
    const indexes = await Promise.all([this.#valueIndex(), this.#liveValues().index()]);
    const filled = indexes.filter(({ values }) => values.length > 0);
    return filled.flatMap((index) => matchPhrases(index, phrases, this.view(rights).sees));
  }

  /** All its searches share one query's time. */
  lookUpValues(sought: Sought[], { rights, signal }: QueryOptions = {}) {
    const started = Date.now();
    return this.beside(signal, ({ limits, signal: stop }) =>
      this.#liveValues().lookUp(sought, this.view(rights).sees, async (table) => {
        const driver = await this.sources.driverOf(sourceNamed(this.records, sourceOf(table) ?? ''));
        const left = Math.ceil(limits.querySeconds - (Date.now() - started) / 1000);
        if (left <= 0) throw timedOut(limits.querySeconds);
        return selecting(driver, stop, left);
      }),
    );
  }

  /** Work that changes nothing, and so waits for no change. Closing the lake stops it. */
  beside<T>(given: AbortSignal | undefined, work: (means: Means) => Promise<T>): Promise<T> {
    const signal = given ? AbortSignal.any([given, this.#closing.signal]) : this.#closing.signal;
    if (signal.aborted) return Promise.reject(cancelled());
    return this.#track(work({ database: this.#database, limits: this.#limits, signal }));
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
    await this.sources.close();
    this.#database.close();
  }

  #read(sql: string, { maxRows = DEFAULT_MAX_ROWS, offset = 0, rights, signal }: QueryOptions) {
    const page = { maxRows, offset };
    return this.beside(signal, async ({ database, limits, signal: stop }) => {
      const [records, view] = [this.records, this.view(rights)];
      const live =
        mayBeLive(records, sql) && (await database.read((connection) => liveQueryOf(connection, records, view, sql)));
      if (!live) return inTurn(stop, () => readQuery(database, this.view(rights), sql, page, limits, stop));
      const result = await runLive(await this.sources.driverOf(live.source), live, page, limits, stop);
      this.onAnswered?.(live.source.name);
      return { result, tables: live.tables.map(({ name }) => name) };
    });
  }

  /** Built when a question first needs it, so that a command that asks none does not pay for it. */
  #valueIndex(): Promise<ValueIndex> {
    const version = this.records.get('version', 'data');
    if (!this.#values || this.#values.version !== version) {
      const tables = this.records.all('table').filter(({ live }) => !live);
      const index = this.#track(this.#database.read((connection) => loadValueIndex(connection, tables)));
      this.#values = { version, index };
      index.catch(() => {
        if (this.#values?.index === index) this.#values = undefined;
      });
    }
    return this.#values.index;
  }

  #liveValues(): LiveValues {
    const version = this.records.get('version', 'live');
    if (!this.#live || this.#live.version !== version) {
      this.#live = { version, values: new LiveValues(this.records.all('table').filter(({ live }) => live)) };
    }
    return this.#live.values;
  }

  #track<T>(reading: Promise<T>): Promise<T> {
    this.#reading.add(reading);
    return reading.finally(() => this.#reading.delete(reading));
  }
}

export async function openLake(home: string, limits: Partial<Limits> = {}): Promise<Lake> {
  const allLimits = { ...defaultLimits(), ...limits };
  const database = await openDatabase(home, allLimits);
  const lake = new Lake(database, await database.read(Records.load), allLimits, new Sources(home));
  const hasHeldData = lake.records.get('version', 'data') !== undefined;
  if (!hasHeldData) await lake.change(addSample);
  return lake;
}
