import type { AgentCard } from '../contracts/a2a.ts';
import type { Database } from './database.ts';

/** Someone else's agent, as the registry keeps it. */
export interface OutsideAgent {
  id: string;
  kind: 'a2a' | 'classic';
  /** The caller that registered it, and who alone may speak for it. */
  registered_by: string;
  /** Where its card is, or a classic agent's callback. */
  url: string;
  /** As the agent gave it, with its own addresses. */
  card: AgentCard;
  /** What a classic agent declared. */
  capabilities?: unknown;
  /** The bearer token that the agent asks of the hub. */
  token?: string;
  last_seen: string | null;
}

export class AgentStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): OutsideAgent[] {
    const stored = this.#database.prepare<[], string>('SELECT agent FROM agents ORDER BY rowid').pluck().all();
    return stored.map((json) => JSON.parse(json));
  }

  put(agent: OutsideAgent): void {
    this.#database
      .prepare('INSERT INTO agents (id, agent) VALUES (?, ?) ON CONFLICT DO UPDATE SET agent = excluded.agent')
      .run(agent.id, JSON.stringify(agent));
  }

  remove(id: string): void {
    this.#database.prepare('DELETE FROM agents WHERE id = ?').run(id);
  }
}
