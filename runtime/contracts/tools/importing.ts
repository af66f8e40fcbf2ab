// The tools that bring data in and take it away.
import { z } from 'zod';
import { type Definition, nothing, typed } from '../definition.ts';
import { type ImportReport, importRequest, type TablePreview, type TableReport } from '../import.ts';

const oneTable = z.object({ table: z.string() });

export const importingTools = {
  import_data: { access: 'owner', changes: true, params: importRequest, result: typed<ImportReport>() },
  /** How the files would be read. Changes nothing. */
  preview_import: { access: 'owner', params: importRequest, result: typed<{ tables: TablePreview[] }>() },
  refresh_table: { access: 'owner', changes: true, params: oneTable, result: typed<ImportReport>() },
  drop_table: { access: 'owner', changes: true, params: oneTable, result: nothing },
  get_import_report: { access: 'owner', params: oneTable, result: typed<{ report: TableReport | null }>() },
} as const satisfies Record<string, Definition>;
