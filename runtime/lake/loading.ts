// The seam between the lake, which owns the transaction and the catalog, and the importer, which reads files.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Relation, Table } from '../contracts/catalog.ts';
import type { Progress } from '../contracts/events.ts';
import type { Input, Load, Period, ReadOptions, TableReport } from '../contracts/import.ts';

/** One change to the lake. The lake commits it, or rolls it back if the work throws. */
export interface WriteSession {
  /** Inside a transaction, with `iceberg_space` as its schema. */
  connection: DuckDBConnection;
  /** An empty folder, removed afterwards: the only place where DuckDB may read or write a file. */
  staging: string;
  signal: AbortSignal;
  progress(progress: Progress): void;
}

/** A table that the lake has, and how its last file was read. */
export type KnownTable = Table & { readAs: ReadOptions };

/** One load of a table: enough to make it again. */
export interface TableSource extends Pick<Load, 'at' | 'mode'> {
  id: string;
  inputs: Input[];
  options: ReadOptions;
  period?: Period | undefined;
}

/** A table that the importer has just written, with what its file stated and its rows cannot show. */
export interface LoadedTable {
  name: string;
  source: TableSource;
  /** Rows were added to a table that keeps its earlier sources. */
  appended: boolean;
  /** The ids of the earlier sources whose every row this one has replaced. */
  supersedes?: string[];
  key?: string[];
  relations?: Relation[];
  /** By column name. */
  units?: Record<string, { unit: string; scale?: number }>;
  /** The title above the header, if there was one. */
  title?: string;
  report: TableReport;
}
