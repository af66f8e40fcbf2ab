// The broker's side of the other services: which are up, and forwarding to them.
import { EventEmitter, once } from 'node:events';
import { cancelled, hasCode, VentanaError } from '../contracts/errors.ts';
import type { ServiceName } from '../contracts/events.ts';
import type { Incoming } from '../contracts/hub.ts';
import type { Peer } from '../wire/peer.ts';
import type { Events } from './events.ts';

const WAIT_FOR_A_SERVICE_MS = 60_000;
/** A request is sent again to a service that died under it, but not for ever: it may be the cause. */
const MOST_SENDS = 3;

export class Services {
  readonly #events: Events;
  readonly #up = new Map<ServiceName, Peer>();
  readonly #pids = new Map<ServiceName, number>();
  readonly #arrivals = new EventEmitter().setMaxListeners(0);

  constructor(events: Events) {
    this.#events = events;
  }

  isUp(service: ServiceName): boolean {
    return service === 'broker' || this.#up.has(service);
  }

  pids(): number[] {
    return [...this.#pids.values()];
  }

  arrive(service: ServiceName, peer: Peer, pid: number): void {
    this.#up.set(service, peer);
    this.#pids.set(service, pid);
    this.#arrivals.emit(service);
    this.#events.publish({ topic: 'service', service, state: 'up' });
  }

  leave(service: ServiceName, peer: Peer): void {
    if (this.#up.get(service) !== peer) return;
    this.#up.delete(service);
    this.#pids.delete(service);
    this.#events.publish({ topic: 'service', service, state: 'down' });
  }

  /** Waits for a service that is starting or restarting. */
  async whenUp(service: ServiceName, signal: AbortSignal): Promise<Peer> {
    const peer = this.#up.get(service);
    if (peer) return peer;
    try {
      await once(this.#arrivals, service, {
        signal: AbortSignal.any([signal, AbortSignal.timeout(WAIT_FOR_A_SERVICE_MS)]),
      });
    } catch {
      if (signal.aborted) throw cancelled();
      throw new VentanaError('service_down', {
        en: `The ${service} service does not start. Its log is in the home's logs folder.`,
        es: `El servicio ${service} no arranca. Su registro está en la carpeta logs.`,
      });
    }
    return this.whenUp(service, signal);
  }

  async forward(service: ServiceName, method: string, params: unknown, incoming: Incoming): Promise<unknown> {
    const { hop, signal, progress } = incoming;
    for (let sends = 1; ; sends++) {
      const peer = await this.whenUp(service, signal);
      try {
        return await peer.request(method, params, hop, { signal, onProgress: progress });
      } catch (error) {
        if (!hasCode(error, 'connection_lost')) throw error;
        if (sends === MOST_SENDS)
          throw new VentanaError('service_crashed', `The ${service} service stopped on this request.`);
      }
    }
  }
}
