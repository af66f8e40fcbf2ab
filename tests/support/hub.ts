// The real broker and services in this process, joined by in-memory ports.

import { startBroker } from '../../runtime/broker/index.ts';
import type { HubKind } from '../../runtime/contracts/calls/hub.ts';
import type { Service } from '../../runtime/contracts/hub.ts';
import { agentsWithReader } from '../../runtime/host/agents.ts';
import { ROOT } from '../../runtime/host/installation.ts';
import { Link } from '../../runtime/wire/link.ts';
import { portPair } from '../../runtime/wire/port.ts';
import { serve } from '../../runtime/wire/serve.ts';
import { scratchFolder } from './scratch.ts';

const log = { debug() {}, info() {}, warn() {}, error: (fields, message) => console.error(message, fields) };

const REAL: Record<string, Service> = {
  lake: async (context) => (await import('../../runtime/mcp/service.ts')).lakeService(context),
  agents: agentsWithReader,
  model: async (context) => (await import('../../runtime/model/service.ts')).modelService(context),
};

interface Options {
  home?: string;
  kind?: HubKind;
  /** In place of the real ones; null leaves one out. */
  services?: Partial<Record<'lake' | 'agents' | 'model', Service | null>>;
}

export async function startTestHub({ home = scratchFolder(), kind = 'window', services = {} }: Options = {}) {
  const secret = 'test';
  const broker = startBroker({ home, kind, secret, log, hostPid: process.pid });
  async function dial() {
    const [ours, theirs] = portPair();
    broker.accept(theirs);
    return ours;
  }
  const running = Object.entries({ ...REAL, ...services }).flatMap(([name, service]) =>
    service ? [serve(service, { home, root: ROOT, log, dial, service: { name, secret, pid: process.pid } })] : [],
  );
  const link = new Link({ dial, patienceMs: 10_000 });
  await link.connect();

  return {
    home,
    broker,
    dial,
    /** The hub as the user's own window or command sees it. */
    hub: link.hub,
    /** The hub as an outside client of this name sees it. */
    as: (id: string) => broker.core.router.hubFor({ caller: { id, kind: 'outside' }, inside: false }),
    async close() {
      await link.close();
      await Promise.all(running.map((service) => service.close()));
      await broker.close();
    },
  };
}
