// What the window needs, beyond the rows, to draw an answer and let the user change it.
import { z } from 'zod';

export const chart = z.object({
  kind: z.enum(['figure', 'bars', 'line', 'stacked', 'scatter', 'table']),
  /** Names of result columns. */
  x: z.string().optional(),
  y: z.array(z.string()),
  series: z.string().optional(),
});
export type Chart = z.infer<typeof chart>;

/** How a result column is shown: `plain` numbers (years, codes) take no thousands marks. */
export const columnFormat = z.object({
  style: z.enum(['money', 'number', 'percent', 'plain', 'period', 'text']),
  unit: z.string().optional(),
});
export type ColumnFormat = z.infer<typeof columnFormat>;

/** One part of a reading. */
export const chip = z.object({
  id: z.string(),
  kind: z.enum(['measure', 'filter', 'period', 'grouping', 'ranking', 'comparison']),
  label: z.string(),
  removable: z.boolean(),
  /** What it can be changed to: words that `replace` understands. */
  choices: z.array(z.string()),
});
export type Chip = z.infer<typeof chip>;

/** A change made by hand to the plan of an earlier answer. */
export const planEdit = z.discriminatedUnion('action', [
  z.object({ action: z.literal('remove'), chip: z.string() }),
  z.object({ action: z.literal('replace'), chip: z.string(), words: z.string() }),
  /** The rows behind one row of the result. */
  z.object({ action: z.literal('drill'), row: z.array(z.json()) }),
]);
export type PlanEdit = z.infer<typeof planEdit>;
