// A conversation's turns, which the broker keeps so that it outlives a restart.
import type { Answer } from '../../contracts/answer.ts';
import type { Turn } from '../../contracts/calls/conversations.ts';
import type { Incoming } from '../../contracts/hub.ts';

const ROWS_KEPT = 1000;

/** A request that is sent again after a lost connection must not follow up on its own first try. */
export async function lastTurn({ hub, hop }: Incoming): Promise<Turn | undefined> {
  const turns = await hub.call('conversations.turns', { id: hop.conversationId, last: 2 });
  return turns.findLast(({ id }) => id !== hop.requestId);
}

export async function keepTurn(
  question: string,
  answer: Answer,
  memory: unknown,
  { hub, hop }: Incoming,
): Promise<void> {
  const isCut = answer.rows.length > ROWS_KEPT;
  const kept = isCut ? { ...answer, rows: answer.rows.slice(0, ROWS_KEPT), truncated: true } : answer;
  const turn = { id: hop.requestId, asked_at: new Date().toISOString(), question, answer: kept, memory };
  await hub.call('conversations.append', { id: hop.conversationId, turn });
}
