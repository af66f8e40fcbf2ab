// A report as a document. Its Markdown, its HTML and the window are all drawn from this, and every text in it is plain.
import { z } from 'zod';

export const reportTable = z.object({
  head: z.array(z.string()),
  /** For each column, whether it holds figures. */
  numeric: z.array(z.boolean()),
  /** Formatted for the report's language. */
  rows: z.array(z.array(z.string())),
});
export type ReportTable = z.infer<typeof reportTable>;

export const reportChart = z.object({
  /** `columns` run along time; `bars` rank things. */
  kind: z.enum(['columns', 'bars']),
  title: z.string(),
  /** One for each row of the section's table. `shown` is the value as formatted; `partial`, an incomplete period. */
  points: z.array(
    z.object({ label: z.string(), value: z.number(), shown: z.string(), partial: z.boolean().optional() }),
  ),
});
export type ReportChart = z.infer<typeof reportChart>;

export const reportSection = z.object({
  heading: z.string(),
  paragraphs: z.array(z.string()),
  table: reportTable.optional(),
  chart: reportChart.optional(),
  /** The indexes in the answer's `parts` of those that its figures come from. */
  parts: z.array(z.int().min(0)),
});
export type ReportSection = z.infer<typeof reportSection>;

export const report = z.object({
  title: z.string(),
  /** What was measured, and under which conditions. */
  subtitle: z.string(),
  /** The main findings, a sentence each. */
  summary: z.array(z.object({ text: z.string(), parts: z.array(z.int().min(0)) })),
  /** What a reader must know before quoting a figure. */
  caveats: z.array(z.string()),
  sections: z.array(reportSection),
  /** What each part is in the report, so that it can be written again in another language. Not frozen. */
  outline: z.unknown().optional(),
});
export type Report = z.infer<typeof report>;

export const reportFormat = z.enum(['markdown', 'html']);
export type ReportFormat = z.infer<typeof reportFormat>;
