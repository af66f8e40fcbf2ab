import { z } from 'zod';

/** A hop leaves two entries with one `hop_id`: its request, and its result. */
export type AuditType =
  | 'query'
  | 'response'
  | 'tool_call'
  | 'tool_result'
  | 'model_call'
  | 'model_result'
  | 'call'
  | 'result'
  /** Something that happened and was no request: an agent registered, a fallback model took over. */
  | 'event';

export const auditOutcome = z.enum(['sent', 'ok', 'refused', 'cancelled', 'error']);
export type AuditOutcome = z.infer<typeof auditOutcome>;

export interface AuditEntry {
  seq: number;
  timestamp: string;
  sender: string;
  recipient: string;
  type: AuditType;
  /** The skill, tool or call. */
  action: string;
  conversation_id: string;
  correlation_id: string;
  hop_id: string;
  /** The hop on whose behalf this one was made. */
  parent_id: string | null;
  /** Who first asked. */
  caller: string;
  outcome: AuditOutcome;
  /** On a result: the time since its request. */
  ms: number | null;
  /** Large results are kept as a count, a digest and their first rows. */
  body: unknown;
  /** The hash of the entry before it; empty for the first. */
  prev_hash: string;
  hash: string;
}

export const auditFilter = z.object({
  /** Every one of these words, whatever their case and accents. */
  text: z.string().optional(),
  conversation_id: z.string().optional(),
  correlation_id: z.string().optional(),
  /** As sender or recipient. */
  agent: z.string().optional(),
  outcome: auditOutcome.optional(),
  /** An ISO day or time, in UTC unless it names a zone. Both ends are included. */
  since: z.string().optional(),
  until: z.string().optional(),
});
export type AuditFilter = z.infer<typeof auditFilter>;
