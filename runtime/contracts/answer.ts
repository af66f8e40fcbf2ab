// The answer of INTERFACES: one shape for the window, the command, MCP and A2A.
import { z } from 'zod';
import { period } from './import.ts';
import { language } from './language.ts';
import { chart, chip, columnFormat, planEdit } from './presentation.ts';
import { report } from './report.ts';
import { cell, maxRows, resultColumn } from './rows.ts';
import { sharedState, teamRun } from './team.ts';
import { versions } from './versions.ts';

export const MAX_QUESTION_LENGTH = 2000;

export const warning = z.object({ code: z.string(), message: z.string() });
export type Warning = z.infer<typeof warning>;

/** Sending `reply` as the conversation's next question chooses this option. */
export const clarifyOption = z.object({ label: z.string(), reply: z.string() });
export type ClarifyOption = z.infer<typeof clarifyOption>;

export const declineReason = z.object({ code: z.string(), words: z.array(z.string()) });
export type DeclineReason = z.infer<typeof declineReason>;

export const singleAnswer = z.object({
  status: z.enum(['answered', 'draft', 'clarify', 'declined', 'failed']),
  text: z.string(),
  reading: z.string().nullable(),
  sql: z.string().nullable(),
  columns: z.array(resultColumn),
  rows: z.array(z.array(cell)),
  truncated: z.boolean(),
  warnings: z.array(warning),
  /** `planner`, `saved`, `model`, `sql` (written by the user), `report`, or `agent` (an outside one). */
  engine: z.string(),
  /** The correlation id of every audit entry that this answer caused. */
  audit_id: z.string(),
  conversation_id: z.string(),
  ms: z.number(),
  lang: language,
  options: z.array(clarifyOption).optional(),
  reason: declineReason.optional(),
  /** Questions that can be answered, offered beside a decline or a warning. */
  suggestions: z.array(z.string()).optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  output: z.json().optional(),
  /** Of the data and definitions behind its rows. */
  versions: versions.optional(),
  // For the window, and not frozen.
  plan: z.unknown().optional(),
  chips: z.array(chip).optional(),
  chart: chart.optional(),
  formats: z.array(columnFormat).optional(),
});
export type SingleAnswer = z.infer<typeof singleAnswer>;

export const answer = singleAnswer.extend({
  parts: z.array(singleAnswer).optional(),
  /** What `text` says, as a document to draw. */
  report: report.optional(),
  team: teamRun.optional(),
});
export type Answer = z.infer<typeof answer>;

export const engine = z.enum(['auto', 'planner', 'model']);
export type Engine = z.infer<typeof engine>;

export const askRequest = z.object({
  question: z.string(),
  conversation_id: z.string().min(1).max(200).optional(),
  today: z.iso.date().optional(),
  lang: language.optional(),
  engine: engine.optional(),
  /** The model that writes a draft, with no fallback. Only the owner may choose it. */
  model: z.string().optional(),
  max_rows: maxRows.optional(),
  team: z.string().optional(),
  /** Give each delegation's reason, whatever the team says. */
  verbose: z.boolean().optional(),
  /** An update of the team's shared state, made before the work begins. */
  state: sharedState.optional(),
  /** A JSON Schema for the answer's `output`. */
  schema: z.record(z.string(), z.unknown()).optional(),
  /** Answer this plan, from an earlier answer, instead of reading the question; with `edit`, change it first. */
  plan: z.unknown().optional(),
  edit: planEdit.optional(),
  /** Run this SQL, written by the user, instead of reading the question. */
  sql: z.string().optional(),
  /** A board's period, in place of that of the `plan`. An answer that cannot take it says so in a warning. */
  period: period.optional(),
  /** False for a question that belongs in no conversation, such as a board's. */
  remember: z.boolean().optional(),
});
export type AskRequest = z.infer<typeof askRequest>;
