// Each caller's catalog, kept for as long as its version holds, so that the planner can keep what it derives from it.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Incoming } from '../../contracts/hub.ts';

const MOST_CALLERS = 32;

interface Kept {
  catalog: Catalog;
  /** The request during which the lake last confirmed it. */
  confirmedFor: string;
}

export class Catalogs {
  readonly #byCaller = new Map<string, Kept>();

  /** The lake is asked once in each request, so that all of its steps see one catalog. */
  async of({ hub, hop }: Incoming): Promise<Catalog> {
    const caller = `${hop.caller.kind} ${hop.caller.id}`;
    const kept = this.#byCaller.get(caller);
    if (kept?.confirmedFor === hop.correlationId) return kept.catalog;

    const reply = await hub.tool('get_catalog', { known_version: kept?.catalog.version });
    const catalog = reply.catalog ?? (kept as Kept).catalog;
    this.#byCaller.delete(caller);
    this.#byCaller.set(caller, { catalog, confirmedFor: hop.correlationId });
    const [leastRecent = caller] = this.#byCaller.keys();
    if (this.#byCaller.size > MOST_CALLERS) this.#byCaller.delete(leastRecent);
    return catalog;
  }
}
