// The broker: the one place through which messages, tool calls and model calls pass, and the only writer of the log.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CallHandlers } from '../contracts/hub.ts';
import { openStore } from '../store/index.ts';
import type { Port } from '../wire/port.ts';
import { AuditLog } from './audit/log.ts';
import { boardFeature } from './board/index.ts';
import { Connections } from './connections.ts';
import type { BrokerOptions, Core, Feature } from './core.ts';
import { Events } from './events.ts';
import { agentsFeature } from './features/agents.ts';
import { auditFeature } from './features/audit.ts';
import { hubFeature } from './features/hub.ts';
import { keptFeature } from './features/kept.ts';
import { tokensFeature } from './features/tokens.ts';
import { httpFeature } from './http/index.ts';
import { mcpFeature } from './mcp/index.ts';
import { OutsideAgents } from './outside/index.ts';
import { Registry } from './registry.ts';
import { Router } from './router.ts';
import { Services } from './services.ts';

const FEATURES: Feature[] = [
  hubFeature,
  agentsFeature,
  auditFeature,
  keptFeature,
  boardFeature,
  tokensFeature,
  httpFeature,
  mcpFeature,
];

export interface Broker {
  core: Core;
  accept(port: Port): void;
  /** Waits for running changes, then closes. */
  close(): Promise<void>;
  /** Resolves once it has closed, whether it was told to or its last client left. */
  closed: Promise<void>;
}

export function startBroker(options: BrokerOptions): Broker {
  const events = new Events();
  const store = openStore(options.home);
  const audit = new AuditLog(options.home, (entry) => events.publish({ topic: 'audit', entry }));
  const services = new Services(events);
  const registry = new Registry(services, new OutsideAgents(store, events), events);
  const handlers: CallHandlers = {};
  const router = new Router({ services, registry, handlers }, audit, store.rights);
  const ending = Promise.withResolvers<void>();

  function end(): void {
    connections.refuseNewWork();
    ending.resolve();
  }

  const core: Core = {
    options,
    store,
    audit,
    events,
    services,
    registry,
    router,
    mounts: [],
    end,
    clients: () => connections.clients,
  };
  const connections = new Connections(core);
  const features = FEATURES.map((feature) => feature(core));
  Object.assign(handlers, ...features.map(({ calls }) => calls));

  const closed = ending.promise.then(async () => {
    await router.settled();
    for (const feature of features) await feature.close?.();
    // Lets the replies to the last requests go out first.
    await nextTurn();
    connections.close();
    audit.close();
    store.close();
  });

  return {
    core,
    closed,
    accept: (port) => connections.accept(port),
    close() {
      end();
      return closed;
    },
  };
}
