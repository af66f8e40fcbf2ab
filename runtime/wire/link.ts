// A connection to the broker that comes back by itself, for clients and services alike.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, VentanaError } from '../contracts/errors.ts';
import type { HubEvent, Topic } from '../contracts/events.ts';
import type { Hub, HubConnection, RequestOptions } from '../contracts/hub.ts';
import { backoffMs } from './backoff.ts';
import { hubOver } from './hub-over.ts';
import { connectionLost, Peer, type PeerRequest } from './peer.ts';
import type { Port } from './port.ts';
import { EVENT, HELLO, type Hello, type RequestMeta, VERSION } from './protocol.ts';

export interface LinkOptions {
  /** One try at reaching the broker. It is tried again with back-off, unless it fails with a `VentanaError`. */
  dial(): Promise<Port>;
  service?: Hello['service'];
  /** Serves the requests that the broker forwards. */
  serve?(request: PeerRequest): unknown;
  /** Runs after each connection. */
  connected?(): void;
  /** How long to try before failing the requests that wait. */
  patienceMs: number;
}

const RECONNECT = { firstMs: 5, mostMs: 80 };
/** A request that has outlived this many brokers may be what kills them. */
const MOST_SENDS = 4;

export class Link {
  readonly hub: HubConnection;
  readonly #options: LinkOptions;
  readonly #listeners = new Set<{ topic: Topic; listener(event: HubEvent): void }>();
  #connecting: Promise<Peer> | undefined;
  #peer: Peer | undefined;
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.hub = {
      ...hubOver((method, params, requestOptions) => this.#request(method, params, requestOptions)),
      subscribe: (topic, listener) => this.#subscribe(topic, listener as (event: HubEvent) => void),
    };
  }

  get isConnected(): boolean {
    return this.#peer !== undefined;
  }

  async connect(): Promise<void> {
    await this.#connection();
  }

  /** The hub, for requests on behalf of a hop. They are never sent again: a hop does not outlive its broker. */
  via(hopId: string): Hub {
    return hubOver(async (method, params, options) => {
      if (!this.#peer) throw connectionLost();
      const meta: RequestMeta = { requestId: randomUUID(), via: hopId, watched: Boolean(options?.onProgress) };
      return this.#peer.request(method, params, meta, options);
    });
  }

  notify(method: string, params: unknown): void {
    this.#peer?.notify(method, params);
  }

  /** Makes no more requests and does not connect again, but lets running requests end. */
  stayAway(): void {
    this.#closed = true;
  }

  /** Sends a last request, if connected, and closes for good. */
  async close(farewell?: string): Promise<unknown> {
    this.stayAway();
    const peer = this.#peer;
    const meta: RequestMeta = { requestId: randomUUID() };
    const reply = farewell ? await peer?.request(farewell, {}, meta).catch(() => undefined) : undefined;
    peer?.port.close();
    return reply;
  }

  async #request(method: string, params: unknown, options?: RequestOptions): Promise<unknown> {
    const meta: RequestMeta = { requestId: randomUUID(), watched: Boolean(options?.onProgress) };
    for (let sends = 1; ; sends++) {
      const peer = await this.#connection();
      try {
        return await peer.request(method, params, meta, options);
      } catch (error) {
        if (!hasCode(error, 'connection_lost') || sends === MOST_SENDS) throw error;
      }
    }
  }

  #connection(): Promise<Peer> {
    if (this.#closed) return Promise.reject(new VentanaError('closed', 'The connection to the hub has been closed.'));
    this.#connecting ??= this.#dialUntilConnected().catch((error: unknown) => {
      this.#connecting = undefined;
      throw error;
    });
    return this.#connecting;
  }

  async #dialUntilConnected(): Promise<Peer> {
    const giveUpAt = Date.now() + this.#options.patienceMs;
    for (let failures = 1; !this.#closed && Date.now() < giveUpAt; failures++) {
      try {
        return await this.#greet(await this.#options.dial());
      } catch (error) {
        if (error instanceof VentanaError && error.code !== 'connection_lost') throw error;
      }
      await sleep(backoffMs(RECONNECT, failures));
    }
    throw new VentanaError('no_hub', {
      en: "Ventana's hub does not answer. Run `ventana doctor`.",
      es: 'El núcleo de Ventana no responde. Ejecuta `ventana doctor`.',
    });
  }

  async #greet(port: Port): Promise<Peer> {
    const peer: Peer = new Peer(port, {
      request: (request) => this.#options.serve?.(request),
      notification: (method, params) => method === EVENT && this.#deliver(params as HubEvent),
      closed: () => this.#lost(peer),
    });
    try {
      await peer.request(HELLO, { version: VERSION, service: this.#options.service } satisfies Hello);
      if (this.#closed) throw connectionLost();
    } catch (error) {
      port.close();
      throw error;
    }
    this.#peer = peer;
    if (this.#listeners.size > 0) this.#sendTopics();
    this.#deliver({ topic: 'service', service: 'broker', state: 'up' });
    this.#options.connected?.();
    return peer;
  }

  #lost(peer: Peer): void {
    if (this.#peer !== peer) return;
    this.#peer = undefined;
    this.#connecting = undefined;
    if (this.#closed) return;
    this.#deliver({ topic: 'service', service: 'broker', state: 'down' });
    // Whoever waits to be told something must not wait for a request of their own to bring the link back.
    if (this.#options.service || this.#listeners.size > 0) this.#connectQuietly();
  }

  /** A failure here is met again, and reported, by the next request. */
  #connectQuietly(): void {
    this.connect().catch(() => {});
  }

  #subscribe(topic: Topic, listener: (event: HubEvent) => void): () => void {
    const entry = { topic, listener };
    this.#listeners.add(entry);
    if (this.#peer) this.#sendTopics();
    else this.#connectQuietly();
    return () => {
      this.#listeners.delete(entry);
      this.#sendTopics();
    };
  }

  #sendTopics(): void {
    const topics = [...new Set([...this.#listeners].map(({ topic }) => topic))];
    // If the connection is lost meanwhile, the next one sends them again.
    this.#peer?.request('hub.subscribe', { topics }, { requestId: randomUUID() }).catch(() => {});
  }

  #deliver(event: HubEvent): void {
    for (const { topic, listener } of this.#listeners) if (topic === event.topic) listener(event);
  }
}
