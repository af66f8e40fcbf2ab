import type { HubKind } from '../contracts/calls/hub.ts';
import type { CallHandlers, Logger } from '../contracts/hub.ts';
import type { Store } from '../store/index.ts';
import type { AuditLog } from './audit/log.ts';
import type { Events } from './events.ts';
import type { Mount } from './http/mounts.ts';
import type { Registry } from './registry.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

export interface BrokerOptions {
  home: string;
  kind: HubKind;
  hostPid: number;
  /** Known only to the services that the same host started. */
  secret: string;
  log: Logger;
}

/** What every feature of the broker builds on. */
export interface Core {
  options: BrokerOptions;
  store: Store;
  audit: AuditLog;
  events: Events;
  services: Services;
  registry: Registry;
  router: Router;
  /** A feature adds its HTTP routes here as it starts. */
  mounts: Mount[];
  /** How many windows and commands are attached. */
  clients(): number;
  /** Ends the hub, once its running changes have. */
  end(): void;
}

/** A group of the broker's own calls, with whatever it keeps running. */
export type Feature = (core: Core) => { calls: CallHandlers; close?(): void | Promise<void> };
