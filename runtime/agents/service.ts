// The built-in agents. They share a process and nothing else: each reaches the others through the broker.
import { VentanaError } from '../contracts/errors.ts';
import type { Service } from '../contracts/hub.ts';
import { cardOf, receive } from './kit/agent.ts';
import { agentIds } from './kit/ids.ts';
import { supervisorAgent } from './supervisor/index.ts';
import { ventasAgent } from './ventas/index.ts';

export const agentsService: Service = async ({ home, hub, log }) => {
  const ids = agentIds(home);
  const agents = [supervisorAgent(ids), ventasAgent(ids.ventas)];

  return {
    async receive(agentId, message, incoming) {
      const agent = agents.find(({ id }) => id === agentId);
      if (!agent) throw new VentanaError('unknown_agent', `There is no agent "${agentId}".`);
      return receive(agent, message, incoming, log);
    },
    async connected() {
      const cards = agents.map((agent) => ({ id: agent.id, kind: 'built-in' as const, card: cardOf(agent) }));
      await hub.call('agents.register', { agents: cards });
    },
    async close() {},
  };
};
