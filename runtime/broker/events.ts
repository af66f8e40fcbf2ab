import type { Changeable, HubEvent } from '../contracts/events.ts';

/** Passes the hub's events on to whoever listens. */
export class Events {
  readonly #listeners = new Set<(event: HubEvent) => void>();

  /** Gives the function that stops listening. */
  listen(listener: (event: HubEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  publish(event: HubEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  changed(what: Changeable): void {
    this.publish({ topic: 'changed', what });
  }
}
