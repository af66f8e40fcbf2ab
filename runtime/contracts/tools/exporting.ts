import { z } from 'zod';
import { type Definition, nothing, typed } from '../definition.ts';
import type { ColumnFormat } from '../presentation.ts';
import type { QueryResult } from '../rows.ts';

export const exportRequest = z.object({
  /** A table or a query, not both. */
  table: z.string().optional(),
  sql: z.string().optional(),
  /** An absolute path. Its ending gives the format unless `format` does. */
  path: z.string(),
  format: z.enum(['csv', 'xlsx', 'parquet']).optional(),
  overwrite: z.boolean().optional(),
});
export type ExportRequest = z.infer<typeof exportRequest>;

/** Rows that are already computed, as a sheet covered by an Excel table. */
export interface DataSheet extends Pick<QueryResult, 'columns' | 'rows'> {
  name: string;
  table: string;
  formats?: ColumnFormat[];
}

export const sheetsRequest = exportRequest
  .pick({ path: true, overwrite: true })
  .extend({ sheets: typed<DataSheet[]>() });
export type SheetsRequest = z.infer<typeof sheetsRequest>;

export const exportingTools = {
  export_sheets: { access: 'owner', changes: true, params: sheetsRequest, result: nothing },
  export_data: {
    access: 'owner',
    changes: true,
    params: exportRequest,
    result: z.object({ path: z.string(), rows: z.number() }),
  },
} as const satisfies Record<string, Definition>;
