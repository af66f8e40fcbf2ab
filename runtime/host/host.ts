// A hub's host: it holds the home's lock, and keeps the four services running.
import { setTimeout as sleep } from 'node:timers/promises';
import { VentanaError } from '../contracts/errors.ts';
import { Link } from '../wire/link.ts';
import { connectSocket } from '../wire/socket-port.ts';
import { applyPendingRestore, hasPendingRestore } from './backup/pending.ts';
import { hubAddress } from './home.ts';
import { stampFormat } from './home-format.ts';
import { type Lock, tryLock } from './lock.ts';
import { openLog } from './log.ts';
import { BROKER_GRACE_MS, type HostOptions, type ServiceGroup, startServices } from './service-group.ts';

export interface RunningHub {
  /** Waits for running changes, then ends every service. */
  stop(): Promise<void>;
  /** Resolves once it has ended, for whatever reason. */
  ended: Promise<void>;
}

/** The hub that holds the lock may be closing, and waiting for a long import. */
const WAIT_FOR_LOCK_MS = BROKER_GRACE_MS;

/** Holds the lock from the services' first start to their last end. Between two starts, a backup is put in place. */
async function host(options: HostOptions, lock: Lock): Promise<RunningHub> {
  const { home, kind } = options;
  const { log, close: closeLog } = openLog(home, 'host');
  const listening = Promise.withResolvers<void>();
  let services: ServiceGroup | undefined;
  let isStopping = false;

  async function run(): Promise<void> {
    log.info({ kind }, 'hub started');
    do {
      applyPendingRestore(home);
      stampFormat(home);
      services = startServices(options, log, listening.resolve);
      await services.ended;
    } while (!isStopping && hasPendingRestore(home));
  }

  const outcome = run().finally(async () => {
    log.info({ kind }, 'hub ended');
    await closeLog();
    lock.release();
  });
  await Promise.race([listening.promise, outcome]);

  const ended = outcome.catch((error: unknown) => console.error(error));
  return {
    ended,
    stop() {
      isStopping = true;
      services?.stop();
      return ended;
    },
  };
}

/** Whether the lock's holder is a hub that stays. A window or `serve` first asks an on-demand one to hand over. */
async function anotherHubStays({ home, kind }: HostOptions): Promise<boolean> {
  const dial = () => connectSocket(hubAddress(home));
  if (kind === 'on-demand') {
    const port = await dial().catch(() => undefined);
    port?.close();
    return port !== undefined;
  }
  const link = new Link({ dial, patienceMs: 20 });
  try {
    return (await link.hub.call('hub.handOver', {})).pid === null;
  } catch (error) {
    if (error instanceof VentanaError && error.code === 'other_version') throw error;
    return false;
  } finally {
    await link.close();
  }
}

/** Becomes the home's hub and gives it once it listens, or gives nothing if another hub stays. */
export async function startHub(options: HostOptions): Promise<RunningHub | undefined> {
  const giveUpAt = Date.now() + WAIT_FOR_LOCK_MS;
  while (Date.now() < giveUpAt) {
    const lock = tryLock(options.home);
    if (lock) return host(options, lock);
    if (await anotherHubStays(options)) return undefined;
    await sleep(10 + Math.random() * 20);
  }
  throw new VentanaError('home_locked', `Another process holds ${options.home} and does not answer.`);
}
