import { z } from 'zod';
import { maxRows, type QueryResult } from './rows.ts';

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
  /** Columns in which an empty cell repeats the one above. */
  fill_down: z.array(z.string()).optional(),
  /** Leave months across the columns as they are. */
  keep_wide: z.boolean().optional(),
  /** The year of the first of those months. */
  year: z.int().min(1900).max(2200).optional(),
  /** By column name. */
  types: z.record(z.string(), z.enum(COLUMN_KINDS)).optional(),
  sheet: z.string().optional(),
  /** An Iceberg snapshot's id. */
  snapshot: z.string().optional(),
});
export type ReadOptions = z.infer<typeof readOptions>;

/** ISO days, both included. */
export const period = z.object({ from: z.iso.date(), to: z.iso.date() });
export type Period = z.infer<typeof period>;

export const importRequest = z.object({
  /** Absolute paths. */
  paths: z.array(z.string()).min(1),
  as: z.string().optional(),
  /** `append` fails with `import_duplicate` or `import_overlap` if the table has these rows, or others of their days. */
  mode: z.enum(['create', 'replace', 'append', 'replace_period']).default('create'),
  allow_overlap: z.boolean().optional(),
  /** For `replace_period`, in place of the days that the files cover. */
  period: period.optional(),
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

/** In a format without lines, `line` is the row's number. `part` is the sheet or table within the file. */
export interface RowOrigin {
  file: string;
  part?: string;
  line: number;
}

/** A figure of a file's own total that is not the sum of what was read. */
export interface TotalDifference extends RowOrigin {
  column: string;
  stated: number;
  sum: number;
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
  /** Present if the file has totals of its own. `differences` lists the first of them. */
  totals?: { checked: number; differing: number; differences: TotalDifference[] };
  /** Present when the rows were added to a table: how many it now has. */
  table_rows?: number;
  /** After `replace_period`: the rows that made way, and the files that they came from. */
  replaced?: { periods: Period[]; rows: number; files: string[] };
}

export interface ImportReport {
  tables: TableReport[];
  ms: number;
}

export interface TablePreview extends TableReport {
  first_rows: QueryResult['rows'];
  /** A table has this name already. */
  exists: boolean;
  /** The tables with these columns, to which it could be appended. */
  fits: string[];
}

/** A file or folder as the user gave it, and the sheet or table within it. */
export interface Input {
  path: string;
  part?: string;
}

/** One import into one table. */
export interface Load {
  table: string;
  at: string;
  mode: 'create' | 'append' | 'replace_period';
  inputs: Input[];
  /** How many of its rows the table still has. */
  rows: number;
  can_undo: boolean;
}

export interface Undone {
  table: string;
  inputs: Input[];
  /** How many the table has again. */
  rows: number;
  /** The load had created the table. */
  dropped: boolean;
}

export const traceRequest = z.object({
  table: z.string(),
  /** A SQL condition on the table's rows. */
  where: z.string().optional(),
  max_rows: maxRows.default(100),
});
export type TraceRequest = z.infer<typeof traceRequest>;

/** `origins` has one for each row: null in a table that came from no file. */
export type TracedRows = QueryResult & { origins: (RowOrigin | null)[] };
