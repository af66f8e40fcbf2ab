// Push notifications: a task is posted to its client's address when it ends or needs input, until that succeeds.
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamResponse } from '@a2a-js/sdk';
import { V03PushNotificationSerializer } from '@a2a-js/sdk/compat/v0_3/server';
import { V1PushNotificationSerializer } from '@a2a-js/sdk/server';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { PushTarget } from '../../store/pushes.ts';
import { backoffMs } from '../../wire/backoff.ts';
import type { Core } from '../core.ts';
import { withDeadline } from '../outside/deadline.ts';
import { isSuccess } from '../outside/exchange.ts';

const MOST_TRIES = 10;
const RETRY = { firstMs: 250, mostMs: 60_000 };
const TRY_SECONDS = 10;

function headersFor({ token, authentication }: PushTarget): Record<string, string> {
  return {
    ...(token && { 'x-a2a-notification-token': token }),
    ...(authentication?.credentials && { authorization: `${authentication.scheme} ${authentication.credentials}` }),
  };
}

export class Pushes {
  readonly #core: Core;
  /** By task and target. A newer state of a task takes the place of one that is still being tried. */
  readonly #sending = new Map<string, AbortController>();

  constructor(core: Core) {
    this.#core = core;
  }

  resume(): void {
    for (const target of this.#core.store.pushes.due()) this.send(target);
  }

  notify(taskId: string): void {
    for (const target of this.#core.store.pushes.of(taskId)) this.send(target);
  }

  send(target: PushTarget): void {
    const key = `${target.taskId}/${target.id}`;
    const controller = new AbortController();
    this.#core.store.pushes.setDue(target, true);
    this.#sending.get(key)?.abort();
    this.#sending.set(key, controller);
    this.#deliver(target, controller.signal)
      .catch((error) => controller.signal.aborted || this.#core.options.log.error({ err: error }, 'a push failed'))
      .finally(() => this.#sending.get(key) === controller && this.#sending.delete(key));
  }

  /** Those that are unsent stay due. */
  close(): void {
    for (const controller of this.#sending.values()) controller.abort();
  }

  async #deliver(target: PushTarget, signal: AbortSignal): Promise<void> {
    const { store, audit } = this.#core;
    const { task } = store.tasks.get(target, target.taskId) ?? {};
    const serializer = target.legacy ? new V03PushNotificationSerializer() : new V1PushNotificationSerializer();
    const { body, contentType } = serializer.serialize(StreamResponse.fromJSON({ task }));
    const headers = { 'content-type': contentType, ...headersFor(target) };

    for (let tries = 1; store.pushes.of(target.taskId).some(({ id }) => id === target.id); tries++) {
      const error = await this.#post(target.url, headers, body, signal).catch(errorInfo);
      signal.throwIfAborted();
      const mayPass = error?.code === 'agent_unreachable' || error?.code === 'agent_timeout';
      if (!mayPass || tries === MOST_TRIES) {
        store.pushes.setDue(target, false);
        const noted = { caller: target.caller, conversationId: task?.contextId };
        const body = { task_id: target.taskId, url: target.url, tries, error };
        return audit.note({ action: 'task.pushed', ...noted, outcome: error ? 'error' : 'ok', body });
      }
      await sleep(backoffMs(RETRY, tries), undefined, { signal });
    }
  }

  #post(url: string, headers: Record<string, string>, body: string, signal: AbortSignal): Promise<undefined> {
    return withDeadline(url, TRY_SECONDS, signal, async (limited) => {
      const reply = await this.#core.registry.outside.outbound.send(url, {
        method: 'POST',
        headers,
        body,
        signal: limited,
      });
      reply.discard();
      if (isSuccess(reply)) return undefined;
      const mayPass = reply.status >= 500 || reply.status === 408 || reply.status === 429;
      throw new VentanaError(mayPass ? 'agent_unreachable' : 'push_refused', `${url} answered HTTP ${reply.status}.`);
    });
  }
}
