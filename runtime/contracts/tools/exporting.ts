import { z } from 'zod';
import type { Definition } from '../definition.ts';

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

export const exportingTools = {
  export_data: {
    access: 'owner',
    changes: true,
    params: exportRequest,
    result: z.object({ path: z.string(), rows: z.number() }),
  },
} as const satisfies Record<string, Definition>;
