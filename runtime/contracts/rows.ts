import { z } from 'zod';

/** Numbers are strings only for integers beyond 2^53 and decimals of over 15 significant digits. Dates are ISO. */
export const cell = z.json();
export type Cell = z.infer<typeof cell>;

export const resultColumn = z.object({ name: z.string(), type: z.string() });
export type ResultColumn = z.infer<typeof resultColumn>;

export const queryResult = z.object({
  columns: z.array(resultColumn),
  rows: z.array(z.array(cell)),
  truncated: z.boolean(),
});
export type QueryResult = z.infer<typeof queryResult>;

export const DEFAULT_MAX_ROWS = 10_000;
export const maxRows = z.int().min(1).max(1_000_000);
