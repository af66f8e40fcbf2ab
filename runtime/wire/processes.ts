import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A process that has ended keeps its id until its parent asks after it, which in a container may be never. */
function isZombie(pid: number): boolean {
  if (process.platform !== 'linux') return false;
  const status = readFileSync(`/proc/${pid}/stat`, 'utf8');
  return status.slice(status.lastIndexOf(')')).startsWith(') Z');
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch {
    return false;
  }
}

export async function waitForExit(pid: number, mostMs: number): Promise<void> {
  const giveUpAt = Date.now() + mostMs;
  while (isRunning(pid) && Date.now() < giveUpAt) await sleep(5);
}
