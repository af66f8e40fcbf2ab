// The outside agents that the hub knows, and how each of them is.
import type { RegisteredAgent } from '../../contracts/calls/agents.ts';
import type { AgentStore, OutsideAgent } from '../../store/agents.ts';
import type { Events } from '../events.ts';

/** An agent that has been silent for longer may or may not be there. */
const FRESH_MS = 90_000;
/** Its last sign of life is stored no more often, so that a message does not cost a write. */
const STORE_EVERY_MS = 60_000;

interface Entry {
  agent: OutsideAgent;
  failing: boolean;
  storedAt: number;
}

function healthOf({ agent, failing }: Entry): RegisteredAgent['health'] {
  if (failing) return 'down';
  return agent.last_seen && Date.now() - Date.parse(agent.last_seen) < FRESH_MS ? 'up' : 'unknown';
}

function describe(entry: Entry): RegisteredAgent {
  const { id, kind, card, last_seen, url, registered_by } = entry.agent;
  return { id, kind, card, health: healthOf(entry), last_seen, url, registered_by };
}

export class Roster {
  readonly #store: AgentStore;
  readonly #events: Events;
  readonly #entries = new Map<string, Entry>();

  constructor(store: AgentStore, events: Events) {
    this.#store = store;
    this.#events = events;
    for (const agent of store.list()) this.#entries.set(agent.id, { agent, failing: false, storedAt: 0 });
  }

  get(id: string): OutsideAgent | undefined {
    return this.#entries.get(id)?.agent;
  }

  all(): OutsideAgent[] {
    return [...this.#entries.values()].map(({ agent }) => agent);
  }

  described(): RegisteredAgent[] {
    return [...this.#entries.values()].map(describe);
  }

  put(agent: OutsideAgent): RegisteredAgent {
    const entry = { agent, failing: false, storedAt: Date.now() };
    this.#store.put(agent);
    this.#entries.set(agent.id, entry);
    this.#events.changed('agents');
    return describe(entry);
  }

  remove(id: string): void {
    this.#store.remove(id);
    this.#entries.delete(id);
    this.#events.changed('agents');
  }

  /** Notes a sign of life, or a failure to reach it. */
  heard(id: string, reached: boolean): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    const before = healthOf(entry);
    entry.failing = !reached;
    if (reached) entry.agent.last_seen = new Date().toISOString();
    if (reached && Date.now() - entry.storedAt > STORE_EVERY_MS) {
      entry.storedAt = Date.now();
      this.#store.put(entry.agent);
    }
    if (healthOf(entry) !== before) this.#events.changed('agents');
  }
}
