import { VentanaError } from '../../contracts/errors.ts';
import type { Feature } from '../core.ts';
import { unknownAgent } from '../names.ts';
import { enrolByCard } from '../outside/enrol.ts';

const CHECK_EVERY_MS = 60_000;

export const agentsFeature: Feature = (core) => {
  const { registry } = core;
  const { outside } = registry;
  const closing = new AbortController();
  const checks = setInterval(() => outside.check(closing.signal), CHECK_EVERY_MS).unref();

  return {
    calls: {
      'agents.register': ({ agents }) => {
        registry.register(agents);
        return {};
      },
      'agents.list': async ({ check }, { signal, hop }) => {
        const isOwner = hop.caller.kind === 'owner';
        if (check && isOwner) await outside.check(signal);
        const agents = await registry.list(signal);
        if (isOwner) return agents;
        return agents.map(({ url: _, ...agent }) => ({ ...agent, card: { ...agent.card, supportedInterfaces: [] } }));
      },
      'agents.add': (params, { hop, signal }) => enrolByCard(core, hop.caller, params, signal),
      'agents.remove': async ({ id }, { signal }) => {
        if (outside.roster.get(id)) {
          outside.roster.remove(id);
          return {};
        }
        if (!(await registry.own(signal)).some((agent) => agent.id === id)) throw unknownAgent(id);
        throw new VentanaError('not_removable', {
          en: `"${id}" is one of Ventana's own agents. Only outside agents can be removed.`,
          es: `«${id}» es un agente de Ventana. Solo se pueden quitar los agentes externos.`,
        });
      },
    },
    close() {
      clearInterval(checks);
      closing.abort();
    },
  };
};
