// What the lake keeps about the user's tables. It lives in the same file, so that it changes with them or not at all.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ColumnKind, ColumnProfile, SavedQuestion } from '../contracts/catalog.ts';
import type { ColumnRef, Formula, Predicate } from '../contracts/expression.ts';
import type { TableReport } from '../contracts/import.ts';
import type { CatalogEdit } from '../contracts/tools/editing.ts';
import type { LiveFacts, SourceRecord } from './live/sources.ts';
import type { LoadedTable, TableSource } from './loading.ts';
import { selectRows } from './sql.ts';

export interface ColumnFacts {
  name: string;
  type: string;
  kind: ColumnKind;
  profile: ColumnProfile;
  /** No value is repeated; some may be missing. */
  unique: boolean;
  mean?: number;
  /** Of dates: the file lists the newest first. */
  falling?: boolean;
  /** Of a text column's different values: their mean length, and the share that look like "AB-1042". */
  text?: { length: number; coded: number };
}

/** What was measured or stated. What it means is worked out from this each time that the lake opens. */
export interface TableFacts extends Pick<LoadedTable, 'name' | 'key' | 'relations' | 'units' | 'title'> {
  rows: number;
  columns: ColumnFacts[];
  sample: boolean;
  sources: TableSource[];
  report?: TableReport;
  /** Present when its rows are on a source's server, and not in the lake. */
  live?: LiveFacts;
}

/** The share of a column's different values that another, unique column holds. */
export interface Overlap {
  from: ColumnRef;
  to: ColumnRef;
  share: number;
}

/** With what a definition was read as, and the names of the other definitions that it uses. */
export type Edit = CatalogEdit & { formula?: Formula; predicate?: Predicate; uses?: string[] };
export type EditOf<Target extends Edit['target']> = Extract<Edit, { target: Target }>;

export interface SavedRecord extends SavedQuestion {
  tables: string[];
  /** The SQL, cut where each parameter's value goes. */
  template: (string | { parameter: string })[];
}

interface RecordTypes {
  /** `data` changes with the lake's tables, `live` with the sources', `catalog` with anything. */
  version: string;
  table: TableFacts;
  /** By the table that they start from. */
  overlaps: Overlap[];
  edit: Edit;
  saved: SavedRecord;
  source: SourceRecord;
  /** By table, while its last load can be undone. Without `before`, that load created it. */
  undo: { before?: TableFacts | undefined };
}
export type RecordKind = keyof RecordTypes;
type Stored = { kind: RecordKind; key: string; body: string };

export class Records {
  readonly #kinds: Map<RecordKind, Map<string, unknown>>;
  readonly #touched: { kind: RecordKind; key: string }[] = [];

  private constructor(kinds: Map<RecordKind, Map<string, unknown>>) {
    this.#kinds = kinds;
  }

  static async load(connection: DuckDBConnection): Promise<Records> {
    const records = new Records(new Map());
    for (const { kind, key, body } of await selectRows<Stored>(connection, 'FROM ventana.records ORDER BY rowid')) {
      records.#of(kind).set(key, JSON.parse(body));
    }
    return records;
  }

  #of<Kind extends RecordKind>(kind: Kind): Map<string, RecordTypes[Kind]> {
    if (!this.#kinds.has(kind)) this.#kinds.set(kind, new Map());
    return this.#kinds.get(kind) as Map<string, RecordTypes[Kind]>;
  }

  /** A copy to change, while readers go on with this one. */
  draft(): Records {
    return new Records(new Map([...this.#kinds].map(([kind, bodies]) => [kind, new Map(bodies)])));
  }

  get changed(): boolean {
    return this.#touched.length > 0;
  }

  get<Kind extends RecordKind>(kind: Kind, key: string): RecordTypes[Kind] | undefined {
    return this.#of(kind).get(key);
  }

  entries<Kind extends RecordKind>(kind: Kind): [string, RecordTypes[Kind]][] {
    return [...this.#of(kind)];
  }

  all<Kind extends RecordKind>(kind: Kind): RecordTypes[Kind][] {
    return [...this.#of(kind).values()];
  }

  put<Kind extends RecordKind>(kind: Kind, key: string, body: RecordTypes[Kind]): void {
    this.#of(kind).set(key, body);
    this.#touched.push({ kind, key });
  }

  remove(kind: RecordKind, key: string): void {
    if (this.#of(kind).delete(key)) this.#touched.push({ kind, key });
  }

  /** Writes what was put or removed, within the connection's transaction. */
  async save(connection: DuckDBConnection): Promise<void> {
    const touched = this.#touched.splice(0).map(({ kind, key }) => ({
      kind,
      key,
      body: JSON.stringify(this.get(kind, key)) ?? null,
    }));
    const rows = `SELECT unnest(from_json($1, '[{"kind":"VARCHAR","key":"VARCHAR","body":"VARCHAR"}]'), max_depth := 2)`;
    const values = [JSON.stringify(touched)];
    await connection.run(
      `DELETE FROM ventana.records WHERE (kind, key) IN (SELECT (kind, key) FROM (${rows}))`,
      values,
    );
    await connection.run(`INSERT INTO ventana.records SELECT DISTINCT * FROM (${rows}) WHERE body NOT NULL`, values);
  }
}
