// Finishing an answer, and giving it as an agent's reply.
import type { TaskState } from '../../contracts/a2a.ts';
import type { Answer, SingleAnswer } from '../../contracts/answer.ts';
import type { Hop } from '../../contracts/caller.ts';
import { errorInfo } from '../../contracts/errors.ts';
import type { Hub } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import { answerIn, userMessage } from '../../wire/tasks.ts';
import type { Reply } from './agent.ts';

export type AnswerFields = Pick<Answer, 'status' | 'text' | 'engine' | 'lang'> & Partial<Answer>;

/** `started` is a reading of `performance.now()`. */
export function answerOf({ status, text, ...fields }: AnswerFields, hop: Hop, started: number): Answer {
  return {
    status,
    text,
    reading: null,
    sql: null,
    columns: [],
    rows: [],
    truncated: false,
    warnings: [],
    ...fields,
    audit_id: hop.correlationId,
    conversation_id: hop.conversationId,
    ms: Math.round((performance.now() - started) * 10) / 10,
  };
}

export function failureFields(
  error: unknown,
  lang: Language,
): Pick<SingleAnswer, 'status' | 'text' | 'error' | 'lang'> {
  const { code, message, es } = errorInfo(error);
  const text = (lang === 'es' && es) || message;
  return { status: 'failed', text, error: { code, message: text }, lang };
}

const STATES: Partial<Record<Answer['status'], TaskState>> = {
  clarify: 'TASK_STATE_INPUT_REQUIRED',
  failed: 'TASK_STATE_FAILED',
};

export function replyWith(answer: Answer): Reply {
  return { text: answer.text, data: answer, state: STATES[answer.status] };
}

/** Sends data to a skill whose reply is an answer, even when that says `failed`. */
export async function askAgent(hub: Hub, to: { agent: string; skill: string }, data: unknown): Promise<Answer> {
  return answerIn(await hub.send(to.agent, userMessage({ data }, { skill: to.skill })));
}
