// Asks each question, as its user would, and sets the answer against the reference.
import { randomUUID } from 'node:crypto';
import type { Answer, AskRequest } from '../../runtime/contracts/answer.ts';
import { errorInfo, VentanaError } from '../../runtime/contracts/errors.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import type { Case } from './cases.ts';
import { givesRows } from './compare.ts';

export const OUTCOMES = ['right', 'wrong', 'draft_right', 'draft_wrong', 'unanswered', 'failed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Contender = Pick<AskRequest, 'engine' | 'model' | 'today'>;

export interface Marked extends Pick<Answer, 'status' | 'text' | 'sql' | 'ms'> {
  id: Case['id'];
  question: string;
  outcome: Outcome;
}

/** Null for a question that should be declined. */
export type Reference = Cell[][] | null;

export async function referenceOf(one: Case, hub: Hub, signal: AbortSignal): Promise<Reference> {
  if (one.expect || !one.sql) return null;
  const unusable = (why: string) => new VentanaError('bad_cases', `The SQL on line ${one.line} ${why}`);
  const { rows, truncated } = await hub.tool('query', { sql: one.sql }, { signal }).catch((error) => {
    signal.throwIfAborted();
    throw unusable(`does not run: ${errorInfo(error).message}`);
  });
  if (truncated) throw unusable(`gives more than ${rows.length} rows, which is too many to compare.`);
  return rows;
}

export async function mark(
  one: Case,
  reference: Reference,
  contender: Contender,
  hub: Hub,
  signal: AbortSignal,
): Promise<Marked> {
  const answer = await answerTo(one, contender, hub, signal);
  const { status, text, sql, ms } = answer;
  return {
    id: one.id,
    question: one.question,
    outcome: outcomeOf(answer, reference, one.ordered),
    status,
    text,
    sql,
    ms,
  };
}

/** Leaves nothing among the user's conversations. */
async function answerTo(
  { question, before }: Case,
  contender: Contender,
  hub: Hub,
  signal: AbortSignal,
): Promise<Answer> {
  if (before.length === 0) return hub.ask({ ...contender, question, remember: false }, { signal });
  const conversation_id = randomUUID();
  try {
    for (const earlier of before) await hub.ask({ ...contender, conversation_id, question: earlier }, { signal });
    return await hub.ask({ ...contender, conversation_id, question }, { signal });
  } finally {
    await hub.call('conversations.delete', { id: conversation_id }).catch(() => {});
  }
}

function outcomeOf({ status, rows, truncated, reason }: Answer, reference: Reference, ordered: boolean): Outcome {
  // A model that could not run has declined nothing.
  if (status === 'failed' || /^(no_model|unknown_model|model_)/.test(reason?.code ?? '')) return 'failed';
  if (status === 'declined' || status === 'clarify') return reference === null ? 'right' : 'unanswered';
  const verdict = reference !== null && !truncated && givesRows(rows, reference, ordered) ? 'right' : 'wrong';
  return status === 'draft' ? `draft_${verdict}` : verdict;
}
