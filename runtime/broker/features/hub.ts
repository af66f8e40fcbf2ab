import type { ServiceName } from '../../contracts/events.ts';
import { VERSION } from '../../wire/protocol.ts';
import type { Feature } from '../core.ts';

export const hubFeature: Feature = (core) => {
  const { kind, hostPid } = core.options;
  const stateOf = (service: ServiceName) => (core.services.isUp(service) ? 'up' : 'down');
  return {
    calls: {
      'hub.status': () => ({
        kind,
        version: VERSION,
        pids: [...new Set([hostPid, process.pid, ...core.services.pids()])],
        services: { broker: 'up', lake: stateOf('lake'), agents: stateOf('agents'), model: stateOf('model') },
        clients: core.clients(),
      }),
      // Its clients come back by themselves, and one of them starts the next hub.
      'hub.restart': () => {
        core.end();
        return {};
      },
      'hub.handOver': () => {
        if (kind !== 'on-demand') return { pid: null };
        core.end();
        return { pid: hostPid };
      },
    },
  };
};
