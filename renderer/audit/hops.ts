import type { AuditEntry, AuditOutcome, AuditType } from '../../runtime/contracts/audit.ts';

/** A request together with its result. */
export interface Hop {
  id: string;
  correlationId: string;
  timestamp: string;
  sender: string;
  recipient: string;
  action: string;
  outcome: AuditOutcome;
  /** Absent while it has no result. */
  ms?: number;
}

const RESULTS: AuditType[] = ['response', 'tool_result', 'model_result', 'result'];

export function isResult({ type }: AuditEntry): boolean {
  return RESULTS.includes(type);
}

/** The hops whose requests are among the entries, in their order. */
export function hopsOf(entries: AuditEntry[]): Hop[] {
  const results = new Map(entries.filter(isResult).map((entry) => [entry.hop_id, entry]));
  return entries
    .filter((entry) => !isResult(entry) && entry.type !== 'event')
    .map(({ hop_id: id, correlation_id: correlationId, timestamp, sender, recipient, action, outcome }) => {
      const result = results.get(id);
      return {
        id,
        correlationId,
        timestamp,
        sender,
        recipient,
        action,
        outcome: result?.outcome ?? outcome,
        ms: result?.ms ?? undefined,
      };
    });
}
