// The broker's side of each connection: the greeting, whose requests they are, and its subscriptions.
import { OWNER } from '../contracts/caller.ts';
import { calls } from '../contracts/calls/index.ts';
import { VentanaError } from '../contracts/errors.ts';
import type { HubEvent, Topic } from '../contracts/events.ts';
import { validate } from '../contracts/validate.ts';
import { connectionLost, Peer, type PeerRequest } from '../wire/peer.ts';
import type { Port } from '../wire/port.ts';
import { EVENT, HELLO, type Hello, READY, type RequestMeta, VERSION } from '../wire/protocol.ts';
import type { Core } from './core.ts';
import type { Origin } from './router.ts';

interface Connection {
  peer: Peer;
  hello?: Hello;
  topics: Topic[];
}

/** A subscriber that has fallen this far behind misses audit events, which it can read from the log. */
const MOST_BACKLOG_BYTES = 8 * 2 ** 20;
/** An on-demand hub whose starter never attaches ends by itself. */
const WAIT_FOR_FIRST_CLIENT_MS = 30_000;

export class Connections {
  readonly #core: Core;
  readonly #all = new Set<Connection>();
  readonly #clients = new Set<Connection>();
  readonly #firstClientTimer: NodeJS.Timeout;
  #closing = false;

  constructor(core: Core) {
    this.#core = core;
    this.#firstClientTimer = setTimeout(() => this.#endIfUnused(), WAIT_FOR_FIRST_CLIENT_MS).unref();
    core.events.listen((event) => this.#broadcast(event));
  }

  get clients(): number {
    return this.#clients.size;
  }

  accept(port: Port): void {
    const connection: Connection = {
      topics: [],
      peer: new Peer(port, {
        request: (request) => this.#request(connection, request),
        notification: (method, params) => this.#notified(connection, method, params),
        closed: () => this.#closed(connection),
      }),
    };
    this.#all.add(connection);
  }

  /** From now on a client's request fails as a lost connection, so that it is sent again to the next hub. */
  refuseNewWork(): void {
    this.#closing = true;
    clearTimeout(this.#firstClientTimer);
  }

  close(): void {
    for (const { peer } of this.#all) peer.port.close();
  }

  async #request(connection: Connection, { method, params, meta, signal, progress }: PeerRequest): Promise<unknown> {
    if (method === HELLO) return this.#greet(connection, params as Hello);
    if (!connection.hello) throw new VentanaError('forbidden', `A connection begins with ${HELLO}.`);
    if (method === 'hub.leave') return { pid: this.#clientLeft(connection) ? this.#core.options.hostPid : null };
    if (method === 'hub.subscribe') {
      connection.topics = validate(calls[method].params, params).topics;
      return {};
    }
    const { service } = connection.hello;
    if (this.#closing && !service) return this.#holdUntilClosed(signal);

    const { requestId, via, watched } = (meta ?? {}) as Partial<RequestMeta>;
    const origin: Origin = service
      ? { caller: { id: service.name, kind: 'outside' }, inside: true, requestId, via }
      : { caller: OWNER, inside: true, requestId };
    return this.#core.router.request(origin, method, params, { signal, onProgress: watched ? progress : undefined });
  }

  #holdUntilClosed(signal: AbortSignal): Promise<never> {
    return new Promise((_, reject) => signal.addEventListener('abort', () => reject(connectionLost())));
  }

  #greet(connection: Connection, hello: Hello): object {
    if (hello.version !== VERSION) {
      throw new VentanaError('other_version', {
        en: `Ventana ${VERSION} is using this home, and this is Ventana ${hello.version}. Close the other one first.`,
        es: `Ventana ${VERSION} está usando estos datos y esta es Ventana ${hello.version}. Cierra antes la otra.`,
      });
    }
    if (hello.service && hello.service.secret !== this.#core.options.secret) {
      throw new VentanaError('forbidden', 'This service belongs to another hub.');
    }
    if (this.#closing && !hello.service) throw connectionLost();
    connection.hello = hello;
    if (!hello.service) this.#clients.add(connection);
    return {};
  }

  #notified({ hello, peer }: Connection, method: string, params: unknown): void {
    if (!hello?.service) return;
    if (method === READY) this.#core.services.arrive(hello.service.name, peer, hello.service.pid);
    if (method === EVENT) this.#core.events.publish(params as HubEvent);
  }

  #closed(connection: Connection): void {
    this.#all.delete(connection);
    const service = connection.hello?.service;
    if (service) this.#core.services.leave(service.name, connection.peer);
    else this.#clientLeft(connection);
  }

  /** Whether the hub ends with it. */
  #clientLeft(connection: Connection): boolean {
    return this.#clients.delete(connection) && this.#endIfUnused();
  }

  #endIfUnused(): boolean {
    const unused = this.#core.options.kind === 'on-demand' && this.#clients.size === 0;
    if (unused) this.#core.end();
    return unused;
  }

  #broadcast(event: HubEvent): void {
    for (const { peer, topics } of this.#all) {
      const isBehind = event.topic === 'audit' && peer.port.backlog() > MOST_BACKLOG_BYTES;
      if (topics.includes(event.topic) && !isBehind) peer.notify(EVENT, event);
    }
  }
}
