// A conversation's turns, which the broker keeps in SQLite so that it outlives a restart.
import type { Answer } from '../../contracts/answer.ts';
import type { Turn } from '../../contracts/calls/conversations.ts';
import type { Incoming } from '../../contracts/hub.ts';
import type { TeamMessage } from '../../contracts/team.ts';
import type { Memory } from './job.ts';

const ROWS_KEPT = 1000;

/** With -1, all. A request that is sent again after a lost connection must not follow up on its own first try. */
export async function lastTurns(count: number, { hub, hop }: Incoming): Promise<Turn[]> {
  const turns = await hub.call('conversations.turns', {
    id: hop.conversationId,
    last: count < 0 ? undefined : count + 1,
  });
  return turns.filter(({ id }) => id !== hop.requestId);
}

export function messagesOf({ question, answer }: Turn, supervisor: string): TeamMessage[] {
  return (
    answer.team?.messages ?? [
      { kind: 'request', from: 'user', to: supervisor, text: question },
      { kind: 'result', from: supervisor, to: 'user', text: answer.text },
    ]
  );
}

export async function keepTurn(
  question: string,
  answer: Answer,
  memory: Memory,
  { hub, hop }: Incoming,
): Promise<void> {
  const isCut = answer.rows.length > ROWS_KEPT;
  const kept = isCut ? { ...answer, rows: answer.rows.slice(0, ROWS_KEPT), truncated: true } : answer;
  const turn = { id: hop.requestId, asked_at: new Date().toISOString(), question, answer: kept, memory };
  await hub.call('conversations.append', { id: hop.conversationId, turn });
}
