// The seam between the lake, which owns the transaction and the catalog, and the importer, which reads files.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Relation } from '../contracts/catalog.ts';
import type { Progress } from '../contracts/events.ts';
import type { ReadOptions, TableReport } from '../contracts/import.ts';

/** One change to the lake. The lake commits it, or rolls it back if the work throws. */
export interface WriteSession {
  /** Inside a transaction, with `iceberg_space` as its schema. */
  connection: DuckDBConnection;
  /** An empty folder, removed afterwards: the only place where DuckDB may read or write a file. */
  staging: string;
  signal: AbortSignal;
  progress(progress: Progress): void;
}

/** Enough to read a table again. */
export interface TableSource {
  path: string;
  /** The sheet or table within the file, if it has several. */
  part?: string;
  options: ReadOptions;
}

/** A table that the importer has just written, with what its file stated and its rows cannot show. */
export interface LoadedTable {
  name: string;
  source: TableSource;
  /** Rows were added to a table that keeps its earlier sources. */
  appended: boolean;
  key?: string[];
  relations?: Relation[];
  /** By column name. */
  units?: Record<string, { unit: string; scale?: number }>;
  /** The title above the header, if there was one. */
  title?: string;
  report: TableReport;
}
