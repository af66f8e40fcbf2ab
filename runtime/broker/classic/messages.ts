// The classic protocol's messages, and how their bodies stand to A2A's parts.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type AgentCard, dataOf, type Message, partsOf, type Task, textOf } from '../../contracts/a2a.ts';
import type { Cell, QueryResult } from '../../contracts/rows.ts';
import { type Content, endedTask, failureOf } from '../../wire/tasks.ts';

const id = z.union([z.string().min(1).max(200), z.number()]);
const body = z.record(z.string(), z.unknown());
export type Body = z.infer<typeof body>;

export const classicMessage = z
  .looseObject({
    message_id: id,
    sender: z.string(),
    recipient: z.string(),
    timestamp: z.union([z.string(), z.number()]).default(() => new Date().toISOString()),
    type: z.enum(['query', 'response']),
    body: body.nullish(),
    payload: body.nullish(),
    correlation_id: id.nullish(),
  })
  .refine((message) => message.body ?? message.payload, 'body: Give an object, as body or as payload')
  .transform((message) => ({ ...message, body: message.body ?? message.payload ?? {} }));
export type ClassicMessage = z.output<typeof classicMessage>;

/** Some agents put it in the body and some beside it. A query that has none is known by its own id. */
export function correlationOf(message: ClassicMessage): string | number {
  return id.safeParse(message.body.correlation_id).data ?? message.correlation_id ?? message.message_id;
}

export function newMessage(
  ends: Pick<ClassicMessage, 'sender' | 'recipient' | 'type'>,
  content: Body,
  correlation_id: string | number,
): ClassicMessage {
  const stamp = { message_id: randomUUID(), timestamp: new Date().toISOString() };
  return { ...stamp, ...ends, body: { ...content, correlation_id }, correlation_id };
}

/** Two columns of one name must not lose a value. */
export function rowObjects({
  columns,
  rows,
}: Pick<QueryResult, 'columns' | 'rows'>): Record<string, Cell | undefined>[] {
  const names = new Set<string>();
  for (const { name } of columns) {
    let free = name;
    for (let copy = 1; names.has(free); copy++) free = `${name}_${copy}`;
    names.add(free);
  }
  const ordered = [...names];
  return rows.map((row) => Object.fromEntries(ordered.map((name, index) => [name, row[index]])));
}

function firstText(...values: unknown[]): string | undefined {
  return values.find((value) => typeof value === 'string');
}

const fieldsOf = (data: unknown): Body => body.safeParse(data).data ?? {};

export function contentOfQuery({ correlation_id: _, pregunta, text, ...data }: Body): Content {
  return { text: firstText(pregunta, text, data.question), data };
}

export function bodyOfQuery({ parts }: Message): Body {
  const text = textOf(parts);
  return { ...(text ? { pregunta: text } : {}), ...fieldsOf(dataOf(parts)) };
}

export function bodyOfResponse(task: Task): Body {
  const failure = failureOf(task);
  if (failure) return { error: failure.message };
  const text = textOf(partsOf(task));
  const { columns, rows, ...fields } = fieldsOf(dataOf(partsOf(task)));
  const isTable = Array.isArray(columns) && Array.isArray(rows);
  return { ...fields, ...(isTable && { resultado: rowObjects({ columns, rows }) }), ...(text && { respuesta: text }) };
}

export function taskOfResponse({ correlation_id: _, ...data }: Body, contextId: string): Task {
  const state = data.error ? 'TASK_STATE_FAILED' : 'TASK_STATE_COMPLETED';
  return endedTask(randomUUID(), contextId, state, { text: firstText(data.error, data.respuesta, data.text), data });
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

/** Capabilities have no fixed shape: `{role, tool}` is usual, and so is a list. All their words become tags. */
export function cardOfClassicAgent(name: string, capabilities: unknown): AgentCard {
  const { description: stated, ...declared } = fieldsOf(capabilities);
  const tags = [...new Set(wordsIn(Object.keys(declared).length > 0 || stated ? declared : capabilities))];
  const description = firstText(stated) ?? (tags.length > 0 ? `${name}: ${tags.join(', ')}` : name);
  const modes = ['text/plain', 'application/json'];
  return {
    name,
    description,
    version: 'classic',
    supportedInterfaces: [],
    capabilities: {},
    defaultInputModes: modes,
    defaultOutputModes: modes,
    skills: [{ id: firstText(declared.tool) ?? 'query', name, description, tags, examples: [] }],
  };
}
