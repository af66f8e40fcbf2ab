// Posting to classic agents, and matching their responses to the hub's own queries.
import { once } from 'node:events';
import type { Message, Task } from '../../contracts/a2a.ts';
import type { Incoming } from '../../contracts/hub.ts';
import type { OutsideAgent } from '../../store/agents.ts';
import {
  type Body,
  bodyOfQuery,
  type ClassicMessage,
  correlationOf,
  newMessage,
  taskOfResponse,
} from '../classic/messages.ts';
import { isSuccess } from './exchange.ts';
import type { Outbound } from './outbound.ts';

export class ClassicCalls {
  readonly #outbound: Outbound;
  /** By correlation id. */
  readonly #awaited = new Map<string | number, { agent: string; resolve(body: Body): void }>();

  constructor(outbound: Outbound) {
    this.#outbound = outbound;
  }

  async post({ url }: OutsideAgent, message: ClassicMessage, signal: AbortSignal): Promise<void> {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(message) };
    const reply = await this.#outbound.sendWithRetries(url, { ...request, signal });
    await reply.text();
    if (!isSuccess(reply)) throw new Error(`its callback answered HTTP ${reply.status}`);
  }

  /** Sends an A2A message as a query, and gives the response, which comes in a request of its own, as a task. */
  async ask(agent: OutsideAgent, message: Message, { hop, signal }: Incoming): Promise<Task> {
    const { promise: response, resolve } = Promise.withResolvers<Body>();
    const query = newMessage({ sender: hop.sender, recipient: agent.id, type: 'query' }, bodyOfQuery(message), hop.id);
    this.#awaited.set(hop.id, { agent: agent.id, resolve });
    try {
      await this.post(agent, query, signal);
      signal.throwIfAborted();
      const givenUp = once(signal, 'abort').then(() => undefined);
      const body = await Promise.race([response, givenUp]);
      if (!body) throw signal.reason;
      return taskOfResponse(body, hop.conversationId);
    } finally {
      this.#awaited.delete(hop.id);
    }
  }

  /** Whether this message is the response that one of the hub's queries waits for. */
  isAwaited(message: ClassicMessage): boolean {
    return message.type === 'response' && this.#awaited.get(correlationOf(message))?.agent === message.sender;
  }

  accept(response: ClassicMessage): void {
    this.#awaited.get(correlationOf(response))?.resolve(response.body);
  }
}
