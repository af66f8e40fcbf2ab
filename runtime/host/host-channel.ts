// A service's line to its host: Node's IPC channel, or a utility process's parent port.

import { isRunning } from '../wire/processes.ts';
import type { ToHost } from './launcher.ts';

interface ParentPort {
  on(event: 'message', listener: () => void): void;
  postMessage(message: unknown): void;
}

const { parentPort } = process as unknown as { parentPort?: ParentPort };

export function tellHost(message: ToHost): Promise<void> {
  return new Promise((resolve) => {
    if (!parentPort) return void process.send?.(message, () => resolve());
    parentPort.postMessage(message);
    resolve();
  });
}

/** To stop is all that a host ever asks. */
export function onStopRequest(listener: () => void): void {
  if (parentPort) parentPort.on('message', listener);
  else process.on('message', listener);
}

export function onHostGone(hostPid: number, listener: () => void): void {
  process.once('disconnect', listener);
  // A parent port says nothing when its other end dies.
  setInterval(() => isRunning(hostPid) || listener(), 1000);
}
