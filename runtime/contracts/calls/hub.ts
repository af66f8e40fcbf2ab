// The hub's own life.
import { z } from 'zod';
import { type CallDefinition, nothing, typed } from '../definition.ts';
import type { ServiceName } from '../events.ts';

/** Who started a hub: a client that needed one, the window, or `serve`. */
export type HubKind = 'on-demand' | 'window' | 'serve';

export interface HubStatus {
  kind: HubKind;
  version: string;
  /** The host's, then each service's. */
  pids: number[];
  services: Record<ServiceName, 'up' | 'down'>;
  clients: number;
}

export const hubCalls = {
  'hub.status': { service: 'broker', access: 'inside', params: nothing, result: typed<HubStatus>() },
  /** Replaces the topics whose events this connection gets. */
  'hub.subscribe': {
    service: 'broker',
    access: 'inside',
    params: z.object({ topics: z.array(z.enum(['audit', 'service', 'changed'])) }),
    result: nothing,
  },
  /** Asks an on-demand hub to end, once its running changes have, so that another can start. Gives the host's pid. */
  'hub.handOver': { service: 'broker', access: 'owner', params: nothing, result: typed<{ pid: number | null }>() },
  /** Closes the services once their running changes end, so that the host can put a restored backup in place. */
  'hub.restart': { service: 'broker', access: 'owner', changes: true, params: nothing, result: nothing },
  /** Says goodbye. Gives the host's pid if the hub ends with this client. */
  'hub.leave': { service: 'broker', access: 'anyone', params: nothing, result: typed<{ pid: number | null }>() },
} as const satisfies Record<string, CallDefinition>;
