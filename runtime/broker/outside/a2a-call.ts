// Sending a message to an outside A2A agent, and following its task until it ends or needs input.
import { hash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Message as SdkMessage, Task as SdkTask, SendMessageRequest, StreamResponse } from '@a2a-js/sdk';
import type { Client } from '@a2a-js/sdk/client';
import { A2AError } from '@a2a-js/sdk/errors';
import { type Message, type Task, textOf } from '../../contracts/a2a.ts';
import type { Hop } from '../../contracts/caller.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { OutsideAgent } from '../../store/agents.ts';
import { backoffMs } from '../../wire/backoff.ts';
import { isUnderWay, type TaskEvent, withEvent } from '../a2a/task-events.ts';
import type { Delivery } from '../routes.ts';
import type { Outbound } from './outbound.ts';
import { clientFor } from './sdk-client.ts';

const POLL = { firstMs: 50, mostMs: 2000 };
const CANCEL_WITHIN_MS = 5000;

/** The agent sees one client, the hub. Two callers who name their conversations alike must not share one there. */
function remoteContext({ caller, conversationId }: Hop): string {
  return caller.kind === 'owner' ? conversationId : hash('sha256', `${caller.id}\n${conversationId}`).slice(0, 32);
}

async function sendOnce(client: Client, request: SendMessageRequest, signal: AbortSignal): Promise<TaskEvent> {
  const reply = await client.sendMessage(request, { signal });
  return 'messageId' in reply
    ? { message: SdkMessage.toJSON(reply) as Message }
    : { task: SdkTask.toJSON(reply) as Task };
}

async function* eventsOf(client: Client, message: Message, { signal, followed }: Delivery): AsyncGenerator<TaskEvent> {
  const request = SendMessageRequest.fromJSON({ message });
  // A stream costs more, and pays only where someone may watch the task or cancel it.
  if (!followed) return yield await sendOnce(client, request, signal);
  for await (const event of client.sendMessageStream(request, { signal }))
    yield StreamResponse.toJSON(event) as TaskEvent;
}

export async function callA2aAgent(
  agent: OutsideAgent,
  message: Message,
  delivery: Delivery,
  outbound: Outbound,
): Promise<Task> {
  const { hop, signal, progress } = delivery;
  const client = await clientFor(agent, outbound);
  // The agent knows a continued task's context better than we do.
  const contextId = message.taskId ? undefined : remoteContext(hop);
  const sent = { ...message, messageId: hop.id, contextId, referenceTaskIds: undefined };
  const unstarted: Task = { id: randomUUID(), contextId: hop.conversationId, status: { state: 'TASK_STATE_WORKING' } };
  let task = unstarted;
  try {
    for await (const event of eventsOf(client, sent, delivery)) {
      task = withEvent(task, event);
      if (!event.statusUpdate) continue;
      if (!isUnderWay(task)) break;
      if (task.status.message) progress({ kind: 'note', message: textOf(task.status.message.parts ?? []) });
    }
    for (let polls = 1; isUnderWay(task); polls++) {
      await sleep(backoffMs(POLL, polls), undefined, { signal });
      const polled = await client.getTask({ id: task.id, tenant: '' }, { signal });
      task = withEvent(task, { task: SdkTask.toJSON(polled) as Task });
    }
    return { id: task.id, contextId: hop.conversationId, status: task.status, artifacts: task.artifacts };
  } catch (error) {
    if (signal.aborted && task !== unstarted) {
      const cancel = { id: task.id, tenant: '', metadata: undefined };
      client.cancelTask(cancel, { signal: AbortSignal.timeout(CANCEL_WITHIN_MS) }).catch(() => {});
    }
    if (error instanceof A2AError) throw new VentanaError('agent_failed', `${agent.id} refused: ${error.message}`);
    throw error;
  }
}
