// The tools that bring data in and take it away.
import { z } from 'zod';
import { type Definition, nothing, typed } from '../definition.ts';
import {
  type ImportReport,
  importRequest,
  type Load,
  type TablePreview,
  type TableReport,
  type TracedRows,
  traceRequest,
  type Undone,
} from '../import.ts';

const oneTable = z.object({ table: z.string() });
const anyTable = oneTable.partial();

export const importingTools = {
  import_data: { access: 'owner', changes: true, params: importRequest, result: typed<ImportReport>() },
  /** How the files would be read. Changes nothing. */
  preview_import: { access: 'owner', params: importRequest, result: typed<{ tables: TablePreview[] }>() },
  refresh_table: { access: 'owner', changes: true, params: oneTable, result: typed<ImportReport>() },
  drop_table: { access: 'owner', changes: true, params: oneTable, result: nothing },
  /** Oldest first. */
  list_loads: { access: 'owner', params: anyTable, result: typed<{ loads: Load[] }>() },
  /** A table's last import or refresh; with no table, the last of all. */
  undo_load: { access: 'owner', changes: true, params: anyTable, result: typed<{ undone: Undone[] }>() },
  /** Rows, each with its file and line. */
  trace_rows: { access: 'owner', params: traceRequest, result: typed<TracedRows>() },
  get_import_report: { access: 'owner', params: oneTable, result: typed<{ report: TableReport | null }>() },
} as const satisfies Record<string, Definition>;
