import type { WriteSession } from '../loading.ts';
import { stopIfCancelled } from './problems.ts';

export const PROGRESS_MS = 250;

/** Takes how much of a step is done, from 0 to 1. Throws if the import was cancelled. */
export type Advance = (done: number) => void;

/** A step that makes up the stretch from `from` to `to` percent of some work. A quick one reports nothing. */
export function step(session: WriteSession, message: string, from = 0, to = 100): Advance {
  let reportedAt = performance.now();
  return (done) => {
    stopIfCancelled(session.signal);
    if (performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    session.progress({ kind: 'work', message, done: Math.floor(from + done * (to - from)), total: 100 });
  };
}
