// The four services of a hub, started together and ended in order.
import { randomUUID } from 'node:crypto';
import type { HubKind } from '../contracts/calls/hub.ts';
import { type ErrorInfo, VentanaError } from '../contracts/errors.ts';
import type { ServiceName } from '../contracts/events.ts';
import type { Logger } from '../contracts/hub.ts';
import { KeptProcess } from './kept-process.ts';
import type { Launcher, ToHost } from './launcher.ts';

export interface HostOptions {
  /** A prepared home. */
  home: string;
  kind: HubKind;
  launch: Launcher;
}

export interface ServiceGroup {
  stop(): void;
  /** Settles once every process has gone. It rejects if that is because the broker cannot run. */
  ended: Promise<void>;
}

/** The broker waits for running changes, and an import can be long. */
export const BROKER_GRACE_MS = 30 * 60_000;
const SERVICE_GRACE_MS = 20_000;

export function startServices({ home, kind, launch }: HostOptions, log: Logger, onListening: () => void): ServiceGroup {
  const ending = Promise.withResolvers<ErrorInfo | undefined>();

  function onMessage(message: ToHost): void {
    if (message.event === 'listening') onListening();
    else ending.resolve(message.event === 'failed' ? message.error : undefined);
  }

  const shared = { home, kind, hostPid: process.pid, secret: randomUUID() };
  const keep = (service: ServiceName) => new KeptProcess({ ...shared, service }, launch, log, onMessage);
  const broker = keep('broker');
  const others = [keep('lake'), keep('agents'), keep('model')];

  const ended = ending.promise.then(async (failure) => {
    // The broker first, as it needs the others in order to finish the changes that are running.
    await broker.stop(BROKER_GRACE_MS);
    await Promise.all(others.map((service) => service.stop(SERVICE_GRACE_MS)));
    if (failure) throw VentanaError.from(failure);
  });
  return { ended, stop: () => ending.resolve(undefined) };
}
