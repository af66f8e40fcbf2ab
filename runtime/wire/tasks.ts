// Making A2A messages and tasks, and reading what they hold.
import { randomUUID } from 'node:crypto';
import type { Message, Part, Task, TaskState } from '../contracts/a2a.ts';
import { dataOf, partsOf, textOf } from '../contracts/a2a-parts.ts';
import type { Answer } from '../contracts/answer.ts';
import { type ErrorInfo, VentanaError } from '../contracts/errors.ts';

export interface Content {
  text?: string;
  data?: unknown;
}

function partsFor({ text, data }: Content): Part[] {
  return [
    ...(text === undefined ? [] : [{ text }]),
    ...(data === undefined ? [] : [{ data, mediaType: 'application/json' }]),
  ];
}

export function userMessage(content: Content, to: { skill?: string; contextId?: string } = {}): Message {
  const metadata = to.skill === undefined ? undefined : { skill: to.skill };
  return { messageId: randomUUID(), role: 'ROLE_USER', parts: partsFor(content), contextId: to.contextId, metadata };
}

/** A completed task holds its content as an artifact; any other, as its last message. */
export function endedTask(id: string, contextId: string, state: TaskState, content: Content): Task {
  const parts = partsFor(content);
  const timestamp = new Date().toISOString();
  if (state === 'TASK_STATE_COMPLETED') {
    return { id, contextId, status: { state, timestamp }, artifacts: [{ artifactId: randomUUID(), parts }] };
  }
  const message: Message = { messageId: randomUUID(), role: 'ROLE_AGENT', parts, contextId, taskId: id };
  return { id, contextId, status: { state, message, timestamp } };
}

/** Why a task failed, if it did. */
export function failureOf(task: Task): ErrorInfo | undefined {
  const { state } = task.status;
  if (state === 'TASK_STATE_COMPLETED' || state === 'TASK_STATE_INPUT_REQUIRED') return undefined;
  const parts = partsOf(task);
  const stated = (dataOf(parts) as { error?: ErrorInfo } | null | undefined)?.error;
  if (typeof stated?.code === 'string' && typeof stated.message === 'string') return stated;
  const code = state === 'TASK_STATE_CANCELED' ? 'cancelled' : 'agent_failed';
  return { code, message: textOf(parts) || `The agent's task ended as ${state}.` };
}

/** The data that a task gave; throws what it failed with. */
export function resultOf(task: Task): unknown {
  const failure = failureOf(task);
  if (failure) throw VentanaError.from(failure);
  return dataOf(partsOf(task));
}

/** An answer that says `failed` is still an answer, with its trail; only a task that has none is an error. */
export function answerIn(task: Task): Answer {
  const data = dataOf(partsOf(task)) as Partial<Answer> | undefined;
  return (data?.status ? data : resultOf(task)) as Answer;
}
