import { z } from 'zod';
import type { QueryResult } from './rows.ts';

/** What a column can be told to be. */
export const COLUMN_KINDS = ['text', 'number', 'date', 'timestamp', 'boolean'] as const;

/** Corrections to how a file is read. Whatever is left out is decided from the file. */
export const readOptions = z.object({
  encoding: z.string().optional(),
  separator: z.string().optional(),
  decimal: z.enum(['.', ',']).optional(),
  date_order: z.enum(['dmy', 'mdy']).optional(),
  /** The header's line, counted from 1; 0 for none. */
  header: z.int().min(0).optional(),
  keep_totals: z.boolean().optional(),
  /** By column name. */
  types: z.record(z.string(), z.enum(COLUMN_KINDS)).optional(),
  sheet: z.string().optional(),
  /** An Iceberg snapshot's id. */
  snapshot: z.string().optional(),
});
export type ReadOptions = z.infer<typeof readOptions>;

export const importRequest = z.object({
  /** Absolute paths. */
  paths: z.array(z.string()).min(1),
  as: z.string().optional(),
  mode: z.enum(['create', 'replace', 'append']).default('create'),
  options: readOptions.default({}),
});
export type ImportRequest = z.infer<typeof importRequest>;

/** Something that the import decided or noticed, in English and Spanish. */
export interface ImportNote {
  code: string;
  message: string;
  es: string;
}

/** A row, or with `column` a value, that did not go into the table as it stood. */
export interface SetAside extends ImportNote {
  file: string;
  line: number;
  column?: string;
  text: string;
}

export interface TableReport {
  table: string;
  source: string;
  format: string;
  rows_read: number;
  rows: number;
  columns: { name: string; type: string; unit?: string }[];
  /** How it was read, as options that can be corrected. */
  read_as: ReadOptions;
  notes: ImportNote[];
  set_aside: SetAside[];
  /** Above the length of `set_aside` when that list is cut. */
  set_aside_count: number;
}

export interface ImportReport {
  tables: TableReport[];
  ms: number;
}

export type TablePreview = TableReport & { first_rows: QueryResult['rows']; exists: boolean };
