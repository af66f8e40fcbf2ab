import { cancelled } from '../runtime/contracts/errors.ts';
import { connectToHub, type HubClient } from '../runtime/host/client.ts';

/** Attaches to the home's hub for the length of some work. Ctrl+C aborts the signal; a second one ends the command. */
export async function withHub<Result>(work: (hub: HubClient, signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const hub = connectToHub();
  const controller = new AbortController();
  const interrupt = (): void => controller.abort(cancelled());
  process.once('SIGINT', interrupt);
  try {
    return await work(hub, controller.signal);
  } finally {
    process.off('SIGINT', interrupt);
    await hub.close();
  }
}
