// What the lake needs of a database that it asks in place.
import type { ResultColumn } from '../../contracts/rows.ts';
import type { Page } from '../query/run.ts';
import type { Address } from './address.ts';

/** Values as their server spells them. */
export type RawRow = (string | null)[];

export interface Reading {
  /** Stops the query on the server too. */
  signal: AbortSignal;
  /** The server's own time limit, for when it can no longer be told to stop. */
  seconds?: number;
  page?: Page;
  /** What the server sends beyond this is not read. */
  maxBytes?: number;
  /** Rows are never gathered, so a table of any size can pass through. */
  onRow(row: RawRow): void;
}

/** Gives the rows of a small query that the lake itself wrote. */
export type Select = (sql: string) => Promise<RawRow[]>;

export interface RemoteTable {
  schema: string;
  name: string;
  /** Quoted, as its server calls it. */
  path: string;
  description?: string;
  columns: ResultColumn[];
  /** Whether it holds rows of its own, unlike a view. */
  stored: boolean;
  key: string[];
  /** The columns that the server keeps unique, each by itself. */
  unique: string[];
  references: { columns: string[]; schema: string; table: string; to: string[] }[];
}

export interface ColumnStatistics {
  distinct?: number;
  nullShare?: number;
}

/** What a server knows of a table without reading it. */
export interface Statistics {
  rows?: number;
  columns: Map<string, ColumnStatistics>;
}

/** How to learn what a server holds, at a cost that does not grow with its tables. */
export interface Surveyor {
  tables(select: Select, address: Address): Promise<RemoteTable[]>;
  statistics(select: Select, table: RemoteTable): Promise<Statistics>;
  /** The first and last values of a column of numbers or dates, as far as they can be had cheaply. */
  extremes(select: Select, table: RemoteTable, columns: string[]): Promise<Map<string, string[]>>;
  /** What follows FROM, to read about this share of the table's rows. */
  sampleOf(table: RemoteTable, share: number): string;
}

export interface Driver {
  readonly surveyor: Surveyor;
  /** Runs one statement in a read-only transaction. */
  read(sql: string, reading: Reading): Promise<{ columns: ResultColumn[]; truncated: boolean }>;
  close(): Promise<void>;
}

export interface Access {
  name: string;
  address: Address;
  password: string | undefined;
}

export const CONNECT_SECONDS = 10;
/** How long a server is given to hear that a query is to stop. */
export const CANCEL_SECONDS = 3;

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Each engine's client is loaded only when a source of its kind is first used. */
export async function openDriver(access: Access): Promise<Driver> {
  if (access.address.engine === 'trino') return new (await import('./trino/driver.ts')).TrinoDriver(access);
  return new (await import('./postgres/driver.ts')).PostgresDriver(access);
}
