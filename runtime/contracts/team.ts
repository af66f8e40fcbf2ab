// A team: a supervisor's workers and controls, as its file holds them, and what it tells of its work.
import { z } from 'zod';

export const TEAM_FORMAT = 1;
/** The supervisor's own team. It needs no file until the user changes it. */
export const DEFAULT_TEAM = 'default';
/** Among a team's workers, every outside agent, including those added later. */
export const OUTSIDE_AGENTS = '*';
export const BUILT_IN_WORKERS = ['llm', 'ventas', 'researcher', 'writer', 'translator'] as const;
export const TEAM_TOOLS = ['query', 'list_tables', 'describe_table', 'search_values'] as const;
export type TeamTool = (typeof TEAM_TOOLS)[number];

/** It is a file's name, an agent's id and part of a tool's name. */
export const teamName = z
  .string()
  .regex(/^[a-z][a-z0-9_-]{0,39}$/, 'Use up to 40 lower-case letters, digits, - and _, beginning with a letter');

const jsonSchema = z.record(z.string(), z.unknown());
export type JsonSchema = z.infer<typeof jsonSchema>;

const template = z.string().superRefine((text, context) => {
  const unknown = text.match(/\{\w+\}/g)?.find((placeholder) => placeholder !== '{input}');
  if (unknown) context.addIssue(`${unknown} is unknown: the only placeholder is {input}`);
  else if (!text.includes('{input}')) context.addIssue('It must contain {input}');
});

export const team = z.strictObject({
  version: z.literal(TEAM_FORMAT, `This Ventana reads version ${TEAM_FORMAT}`).default(TEAM_FORMAT),
  /** Goes on the team's card. */
  description: z.string().default(''),
  /** What the model is told whenever the supervisor consults it. */
  system_prompt: z.string().default(''),
  user_prompt: template.default('{input}'),
  /** Null: that of the settings. */
  model: z.string().min(1).nullable().default(null),
  fallback_model: z.string().min(1).nullable().default(null),
  /** Agents' ids and teams' names. */
  workers: z.array(z.string().min(1)).default([...BUILT_IN_WORKERS, OUTSIDE_AGENTS]),
  tools: z.array(z.enum(TEAM_TOOLS)).default([]),
  router: z.boolean().default(false),
  handoff_messages: z.boolean().default(true),
  handback_messages: z.boolean().default(true),
  state_schema: jsonSchema.nullable().default(null),
  max_iterations: z.int().min(1).max(100).default(10),
  time_limit_seconds: z.number().positive().max(86_400).default(300),
  memory: z.boolean().default(true),
  /** How many earlier messages a worker is given; -1 for all. */
  context_messages: z.int().min(-1).default(20),
  output_schema: jsonSchema.nullable().default(null),
  stream: z.boolean().default(true),
  verbose: z.boolean().default(false),
});
export type Team = z.infer<typeof team>;

export const teamMessage = z.object({
  kind: z.enum(['request', 'handoff', 'result', 'handback']),
  from: z.string(),
  to: z.string(),
  text: z.string(),
});
export type TeamMessage = z.infer<typeof teamMessage>;

export const teamStep = z.object({
  /** An agent's id, or `tool:NAME`. */
  worker: z.string(),
  input: z.string(),
  /** The status of the worker's answer; `stopped` at a limit; `skipped` if it was not run. */
  outcome: z.enum(['answered', 'draft', 'clarify', 'declined', 'failed', 'stopped', 'skipped']),
  ms: z.number(),
  /** Why this worker was chosen. Only in verbose mode. */
  reason: z.string().optional(),
});
export type TeamStep = z.infer<typeof teamStep>;

export const sharedState = z.record(z.string(), z.json());
export type SharedState = z.infer<typeof sharedState>;

/** An answer's `team`: how it came about. The default team leaves it out of a plain data question's. */
export const teamRun = z.object({
  name: z.string(),
  steps: z.array(teamStep),
  messages: z.array(teamMessage),
  state: sharedState.optional(),
});
export type TeamRun = z.infer<typeof teamRun>;
