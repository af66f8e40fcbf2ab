// What the llm and ventas agents are sent, and what they give back.
import { z } from 'zod';
import { askRequest, type SingleAnswer } from '../../contracts/answer.ts';
import { language } from '../../contracts/language.ts';
import { maxRows, resultColumn } from '../../contracts/rows.ts';

export const WRITE_SQL = 'write_sql';
export const RUN_SQL = 'run_sql';
export const DESCRIBE_ROWS = 'describe_rows';

export const writeSqlRequest = askRequest
  .pick({ question: true, today: true, lang: true, engine: true, plan: true, edit: true, sql: true, period: true })
  .extend({
    /** What the conversation's last turn left. */
    memory: z.unknown().optional(),
    /** In place of the settings' models. */
    model: z.string().optional(),
    fallback: z.string().optional(),
  });
export type WriteSqlRequest = z.infer<typeof writeSqlRequest>;

type Always = 'status' | 'text' | 'reading' | 'sql' | 'warnings' | 'engine' | 'lang';
type Sometimes = 'columns' | 'rows' | 'options' | 'reason' | 'suggestions' | 'plan' | 'chips';

/** An answer as far as the llm agent can take it. With `sql`, its rows and its sentence are still to come. */
export type Translation = Pick<SingleAnswer, Always> & Partial<Pick<SingleAnswer, Sometimes>> & { memory?: unknown };

export const runSqlRequest = z.object({
  sql: z.string(),
  max_rows: maxRows.optional(),
  with_versions: z.boolean().optional(),
});

export const describeRowsRequest = z.object({
  lang: language,
  today: z.iso.date().optional(),
  /** The plan that the rows answer, if there is one. */
  plan: z.unknown().optional(),
  result: z.object({
    columns: z.array(resultColumn),
    // Cells come from the lake, and checking each of a million would cost more than the query.
    rows: z.custom<SingleAnswer['rows']>((rows) => Array.isArray(rows) && rows.every(Array.isArray)),
    truncated: z.boolean(),
  }),
});
export type DescribeRowsRequest = z.infer<typeof describeRowsRequest>;

export type Description = Required<Pick<SingleAnswer, 'text' | 'chart' | 'formats' | 'warnings'>>;
