// POST /agent/send: a classic message goes to a callback, or becomes an A2A message whose task comes back as a response.
import { hash, randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../../contracts/caller.ts';
import { errorInfo } from '../../contracts/errors.ts';
import { userMessage } from '../../wire/tasks.ts';
import { msSince } from '../audit/times.ts';
import type { Core } from '../core.ts';
import { checkScope } from '../http/admission.ts';
import type { Visitor } from '../http/mounts.ts';
import { ANONYMOUS, isNameTaken } from '../names.ts';
import { notYours, speaksFor } from '../outside/enrol.ts';
import { bodyOfResponse, type ClassicMessage, contentOfQuery, correlationOf, newMessage } from './messages.ts';

const CLOSING_GRACE_MS = 2000;

function conversationOf(message: ClassicMessage): string {
  const { conversation_id: named } = message.body;
  return typeof named === 'string' && named ? named : String(correlationOf(message));
}

/** Only the very same message counts as a repeat: simple agents number theirs from 1 at every start. */
function keyOf(message: ClassicMessage): string {
  const { sender, recipient, type, message_id, timestamp, body } = message;
  return hash('sha256', JSON.stringify([sender, recipient, type, message_id, timestamp, body]), 'base64url');
}

export class ClassicRelay {
  readonly #core: Core;
  readonly #closing = new AbortController();
  readonly #sending = new Map<string, Promise<void>>();
  readonly #answering = new Set<Promise<unknown>>();

  constructor(core: Core) {
    this.#core = core;
    setMaxListeners(0, this.#closing.signal);
  }

  async send(visitor: Visitor, message: ClassicMessage): Promise<void> {
    const { registry, store } = this.#core;
    const key = keyOf(message);
    if (!registry.outside.classic.isAwaited(message)) await registry.find(message.recipient, visitor.signal);
    this.#checkSender(visitor.caller, message.sender);
    if (store.deliveries.has(key)) return;
    const sending =
      this.#sending.get(key) ??
      this.#route(visitor, message)
        .then(() => store.deliveries.add(key))
        .finally(() => this.#sending.delete(key));
    this.#sending.set(key, sending);
    await sending;
  }

  async close(): Promise<void> {
    const work = () => Promise.allSettled([...this.#sending.values(), ...this.#answering]);
    await Promise.race([work(), sleep(CLOSING_GRACE_MS, undefined, { ref: false })]);
    this.#closing.abort();
    await work();
  }

  /** Where no token is asked for, a sender need not have registered, so long as its name is nobody else's. */
  #checkSender(caller: Caller, sender: string): void {
    const { registry, store } = this.#core;
    const agent = registry.outside.roster.get(sender);
    if (registry.isOwn(sender)) throw notYours(sender);
    if (!agent && caller.id === ANONYMOUS) {
      const clients = store.tokens.list().map(({ name }) => name);
      if (!isNameTaken(sender, clients)) return;
    }
    if (!speaksFor(caller, agent)) throw notYours(sender);
    registry.outside.roster.heard(sender, true);
  }

  async #route(visitor: Visitor, message: ClassicMessage): Promise<void> {
    const { registry } = this.#core;
    const { classic, roster } = registry.outside;
    const { caller } = visitor;
    if (classic.isAwaited(message)) return classic.accept(message);
    const isOwn = registry.isOwn(message.recipient);
    if (!isOwn && roster.get(message.recipient)?.kind === 'classic') return this.#post(caller, message);
    // A response that comes too late has nobody left to read it but the log.
    if (message.type === 'response') return void this.#record(caller, message);

    if (isOwn && typeof message.body.sql === 'string') checkScope(visitor, 'query', 'ask');
    else checkScope(visitor, 'ask');
    // The sender may read no callback until its own request has ended. A failure to post to it is in the log.
    const answering = this.#answer(caller, message).catch(() => {});
    this.#answering.add(answering);
    void answering.then(() => this.#answering.delete(answering));
  }

  async #answer(caller: Caller, query: ClassicMessage): Promise<void> {
    const { sender, recipient } = query;
    const correlation = correlationOf(query);
    const hub = this.#core.router.hubFor({
      caller,
      inside: false,
      classic: { sender, correlationId: String(correlation) },
    });
    const message = userMessage(contentOfQuery(query.body), { contextId: conversationOf(query) });
    const body = await hub
      .send(recipient, message, { signal: this.#closing.signal })
      .then(bodyOfResponse, (error: unknown) => ({ error: errorInfo(error).message }));
    await this.#post(caller, newMessage({ sender: recipient, recipient: sender, type: 'response' }, body, correlation));
  }

  async #post(caller: Caller, message: ClassicMessage): Promise<void> {
    const { outside } = this.#core.registry;
    const recipient = outside.roster.get(message.recipient);
    if (recipient?.kind !== 'classic') return;
    const recordEnd = this.#record(caller, message);
    try {
      await outside.post(recipient, message, this.#closing.signal);
    } catch (error) {
      recordEnd('error', { error: errorInfo(error) });
      throw error;
    }
    recordEnd('ok', { status: 'sent' });
  }

  /** Records the message, and gives the function that records how its delivery ended. */
  #record(caller: Caller, message: ClassicMessage): (outcome: 'ok' | 'error', body: object) => void {
    const { audit } = this.#core;
    const { sender, recipient, type } = message;
    const started = performance.now();
    const ids = {
      action: 'classic',
      conversation_id: conversationOf(message),
      correlation_id: String(correlationOf(message)),
      hop_id: randomUUID(),
      parent_id: null,
      caller: caller.id,
    };
    audit.append({ sender, recipient, type, ...ids, outcome: 'sent', ms: null, body: message });
    return (outcome, body) =>
      audit.append({
        sender: recipient,
        recipient: sender,
        type: 'result',
        ...ids,
        outcome,
        ms: msSince(started),
        body,
      });
  }
}
