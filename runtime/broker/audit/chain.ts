// The hash chain: how an entry is sealed, and how a stored log is checked.
import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AuditVerdict, ChainLink } from '../../contracts/calls/audit.ts';
import type { Database } from '../../store/database.ts';
import { type AuditRow, entryOf } from './schema.ts';

/** An entry's hash covers these, in this order. */
export const SEALED_COLUMNS = [
  'seq',
  'timestamp',
  'sender',
  'recipient',
  'type',
  'action',
  'conversation_id',
  'correlation_id',
  'hop_id',
  'parent_id',
  'caller',
  'outcome',
  'ms',
  'body',
  'prev_hash',
] as const;

/** The action of the entry that accounts for those removed by age. Its body is the last one's link. */
export const PRUNED = 'audit.pruned';

const ROWS_A_TURN = 500;

type Problem = NonNullable<AuditVerdict['problem']>;

export function hashOf(row: Omit<AuditRow, 'hash'>): string {
  return hash('sha256', JSON.stringify(SEALED_COLUMNS.map((column) => row[column])));
}

export function highestSeq(database: Database): number {
  const sql = `SELECT max(
    coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'audit'), 0), coalesce((SELECT max(seq) FROM audit), 0))`;
  return database.prepare(sql).pluck().get() as number;
}

function missing(from: number, to: number): Problem {
  return { seq: from, message: from === to ? `Entry ${from} is missing.` : `Entries ${from} to ${to} are missing.` };
}

function problemWith(row: AuditRow, previous: ChainLink | undefined): Problem | undefined {
  if (previous && row.seq !== previous.seq + 1) return missing(previous.seq + 1, row.seq - 1);
  if (previous && row.prev_hash !== previous.hash && hashOf(row) === row.hash) {
    return { seq: previous.seq, message: `Entry ${previous.seq} is not the one that entry ${row.seq} was sealed to.` };
  }
  if (hashOf(row) !== row.hash) return { seq: row.seq, message: `Entry ${row.seq} has been altered.` };
  return undefined;
}

/** Entries may be absent from the start only as far as the chain itself says that it was pruned. */
function problemAtStart(first: AuditRow, pruned: ChainLink): Problem | undefined {
  return first.seq > pruned.seq ? problemWith(first, pruned) : undefined;
}

function isPruning(row: AuditRow): boolean {
  return row.action === PRUNED && row.type === 'event' && row.sender === 'broker';
}

/**
 * Checks a snapshot of the log, giving way to other work as it goes.
 * `expected` is a hash noted from an earlier check, which a log that was rewritten whole would not hold.
 */
export async function verifyChain(snapshot: Database, expected?: string): Promise<AuditVerdict> {
  const highest = highestSeq(snapshot);
  let entries = 0;
  let first: AuditRow | undefined;
  let head: ChainLink | undefined;
  let pruned: ChainLink = { seq: 0, hash: '' };
  let holdsExpected = expected === undefined;

  for (const row of snapshot.prepare<[], AuditRow>('SELECT * FROM audit ORDER BY seq').iterate()) {
    const problem = problemWith(row, head);
    if (problem) return { ok: false, entries, problem };
    first ??= row;
    head = { seq: row.seq, hash: row.hash };
    if (isPruning(row)) pruned = entryOf(row).body as ChainLink;
    holdsExpected ||= row.hash === expected || row.prev_hash === expected;
    if (++entries % ROWS_A_TURN === 0) await nextTurn();
  }

  const last = head?.seq ?? 0;
  let problem = first && problemAtStart(first, pruned);
  if (last < highest) problem ??= missing(last + 1, highest);
  if (!holdsExpected) problem ??= { seq: last, message: `No entry has the hash ${expected}.` };
  return problem ? { ok: false, entries, problem } : { ok: true, entries, head };
}
