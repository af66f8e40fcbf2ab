// Keeps what is known of a source from going stale while it is in use. One that nobody asks is left in peace.
import type { Lake } from '../lake.ts';
import { refreshSource } from './connecting.ts';

const FRESH_MS = 6 * 3_600_000;

/** Gives the function to call once a source has answered a query. */
export function keepingFresh(lake: Lake, onChange: () => void): (source: string) => void {
  const triedAt = new Map<string, number>();
  return (name) => {
    const surveyedAt = Date.parse(lake.records.get('source', name)?.surveyed_at ?? '');
    if (!(Date.now() - Math.max(surveyedAt, triedAt.get(name) ?? 0) > FRESH_MS)) return;
    triedAt.set(name, Date.now());
    // If it fails, the old survey serves, and the next query meets the same fault and tells of it.
    refreshSource(lake, name).then(onChange, () => {});
  };
}
