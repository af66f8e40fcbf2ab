import type { Catalog } from '../../contracts/catalog.ts';
import type { Incoming, ToolHandlers } from '../../contracts/hub.ts';

/** One request of an outside client: who it is, and what it can reach. */
export interface Visit {
  incoming: Incoming;
  tools: ToolHandlers;
  /** As this client may see it. */
  catalog(): Catalog;
  mayAsk: boolean;
}
