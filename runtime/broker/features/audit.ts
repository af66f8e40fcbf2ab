import { exportLog } from '../audit/export.ts';
import type { Feature } from '../core.ts';

const DAY_MS = 86_400_000;
/** Pruning checks the whole chain first, so it waits until a day's entries are overdue. */
const OVERDUE_DAYS = 1;
const LOOK_EVERY_MS = 3_600_000;
const FIRST_LOOK_MS = 2000;

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS);

export const auditFeature: Feature = ({ audit, store, options }) => {
  let pruning: Promise<unknown> = Promise.resolve();

  /** One at a time. */
  function prune(keepDays: number): Promise<number> {
    const removed = pruning.then(() => audit.prune(daysAgo(keepDays)));
    pruning = removed.catch(() => {});
    return removed;
  }

  function pruneIfDue(): void {
    const keepDays = store.settings.get().audit_keep_days;
    if (keepDays === null) return;
    const [oldest] = audit.search({ after: 0, limit: 1 }).entries;
    if (!oldest || oldest.timestamp > daysAgo(keepDays + OVERDUE_DAYS).toISOString()) return;
    prune(keepDays).catch((error: unknown) => options.log.warn({ err: error }, 'the audit log was not pruned'));
  }

  const timers = [setTimeout(pruneIfDue, FIRST_LOOK_MS).unref(), setInterval(pruneIfDue, LOOK_EVERY_MS).unref()];

  return {
    calls: {
      'audit.search': (query) => audit.search(query),
      'audit.verify': ({ expect }) => audit.verify(expect),
      'audit.export': async (params, { signal }) => ({ entries: await exportLog(audit, params, signal) }),
      'audit.prune': async ({ keep_days }) => ({ removed: await prune(keep_days) }),
      'audit.note': ({ action, body }, { hop: { sender, caller, conversationId, correlationId } }) => {
        audit.note({ action, body, sender, caller: caller.id, conversationId, correlationId });
        return {};
      },
    },
    close: () => timers.forEach(clearTimeout),
  };
};
