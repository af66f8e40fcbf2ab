// A hub's host: it holds the home's lock, and keeps the four services running.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HubKind } from '../contracts/calls/hub.ts';
import { VentanaError } from '../contracts/errors.ts';
import type { ServiceName } from '../contracts/events.ts';
import { Link } from '../wire/link.ts';
import { connectSocket } from '../wire/socket-port.ts';
import { hubAddress } from './home.ts';
import { KeptProcess } from './kept-process.ts';
import type { Launcher, ToHost } from './launcher.ts';
import { type Lock, tryLock } from './lock.ts';
import { openLog } from './log.ts';

export interface HostOptions {
  /** A prepared home. */
  home: string;
  kind: HubKind;
  launch: Launcher;
}

export interface RunningHub {
  /** Waits for running changes, then ends every service. */
  stop(): Promise<void>;
  /** Resolves once it has ended, for whatever reason. */
  ended: Promise<void>;
}

/** The broker waits for running changes, and an import can be long. */
const BROKER_GRACE_MS = 30 * 60_000;
const SERVICE_GRACE_MS = 20_000;
const WAIT_FOR_LOCK_MS = BROKER_GRACE_MS;

async function runServices({ home, kind, launch }: HostOptions, lock: Lock): Promise<RunningHub> {
  const { log, close: closeLog } = openLog(home, 'host');
  const listening = Promise.withResolvers<void>();
  const ending = Promise.withResolvers<void>();

  function onMessage(message: ToHost): void {
    if (message.event === 'listening') listening.resolve();
    else void stop();
    if (message.event === 'failed') listening.reject(VentanaError.from(message.error));
  }

  const shared = { home, kind, hostPid: process.pid, secret: randomUUID() };
  const keep = (service: ServiceName) => new KeptProcess({ ...shared, service }, launch, log, onMessage);
  const broker = keep('broker');
  const others = [keep('lake'), keep('agents'), keep('model')];
  log.info({ kind }, 'hub started');

  async function stopInOrder(): Promise<void> {
    await broker.stop(BROKER_GRACE_MS);
    await Promise.all(others.map((service) => service.stop(SERVICE_GRACE_MS)));
    log.info({ kind }, 'hub ended');
    await closeLog();
    lock.release();
    ending.resolve();
  }

  let stopping: Promise<void> | undefined;
  function stop(): Promise<void> {
    stopping ??= stopInOrder();
    return stopping;
  }

  try {
    await listening.promise;
  } catch (error) {
    await stop();
    throw error;
  }
  return { stop, ended: ending.promise };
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
    if (lock) return runServices(options, lock);
    if (await anotherHubStays(options)) return undefined;
    await sleep(10 + Math.random() * 20);
  }
  throw new VentanaError('home_locked', `Another process holds ${options.home} and does not answer.`);
}
