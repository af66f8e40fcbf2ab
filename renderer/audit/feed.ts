// A window on the log, newest first, that follows new entries and reaches back a page at a time.
import type { AuditEntry, AuditFilter } from '../../runtime/contracts/audit.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { createStore } from '../store.ts';

const PAGE = 200;
/** While the newest entries are in sight, older ones than these are let go. */
const KEPT_WHILE_FOLLOWING = 1000;

export interface FeedState {
  /** Undefined until the first page has come. */
  entries?: AuditEntry[];
  hasOlder: boolean;
  /** The log has grown since the reader scrolled away from its top. */
  isBehind: boolean;
  error?: unknown;
}

export function createFeed(hub: Pick<Hub, 'call'>, filter: AuditFilter) {
  const state = createStore<FeedState>({ hasOlder: false, isBehind: false });
  const change = (changed: Partial<FeedState>) => state.set({ ...state.get(), ...changed });
  const search = (before?: number) => hub.call('audit.search', { ...filter, before, limit: PAGE });
  let isFollowing = true;
  let turn = Promise.resolve();
  const waiting = new Set<() => Promise<void>>();

  /** Reads happen one after another, so that no page is added twice, and each kind waits at most once. */
  function inTurn(read: () => Promise<void>): Promise<void> {
    if (waiting.has(read)) return turn;
    waiting.add(read);
    turn = turn
      .then(() => waiting.delete(read))
      .then(read)
      .catch((error) => change({ error }));
    return turn;
  }

  async function readNewest(): Promise<void> {
    const { entries: page, more } = await search();
    const { entries: known = [], hasOlder } = state.get();
    const overlap = page.findIndex(({ seq }) => seq === known[0]?.seq);
    if (overlap === 0) return change({ error: undefined });
    if (!isFollowing) return change({ isBehind: true });
    // With a gap between the page and what was known, the list starts again from the page.
    const joined = overlap < 0 ? page : [...page.slice(0, overlap), ...known];
    change({
      entries: joined.slice(0, KEPT_WHILE_FOLLOWING),
      hasOlder: overlap < 0 ? more : hasOlder || joined.length > KEPT_WHILE_FOLLOWING,
      isBehind: false,
      error: undefined,
    });
  }

  async function readOlder(): Promise<void> {
    const { entries = [], hasOlder } = state.get();
    if (!hasOlder) return;
    const page = await search(entries.at(-1)?.seq);
    change({ entries: entries.concat(page.entries), hasOlder: page.more });
  }

  return {
    state,
    catchUp: () => inTurn(readNewest),
    /** Says which rows are in sight. The list stands still unless its top is. */
    look(first: number, last: number): Promise<void> {
      const { entries = [], hasOlder, isBehind } = state.get();
      isFollowing = first === 0;
      if (isFollowing && isBehind) return inTurn(readNewest);
      return hasOlder && last > entries.length - PAGE / 2 ? inTurn(readOlder) : turn;
    },
  };
}
