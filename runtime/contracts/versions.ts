// What an answer was computed from.
import { z } from 'zod';

export const tableVersion = z.object({
  table: z.string(),
  /** Changes with each load, and comes back when a load is undone. A live table's is new at each reading. */
  version: z.string(),
  rows: z.number(),
  /** Null for the sample. */
  loaded_at: z.string().nullable(),
});
export type TableVersion = z.infer<typeof tableVersion>;

export const versions = z.object({
  /** One for each table that the SQL reads. */
  data: z.array(tableVersion),
  /** Changes with whatever the user has defined or corrected about those tables. */
  definitions: z.string(),
});
export type Versions = z.infer<typeof versions>;
