// The built-in agents. They share a process and nothing else: each reaches the others through the broker.
import { VentanaError } from '../contracts/errors.ts';
import type { RunningService, ServiceContext } from '../contracts/hub.ts';
import type { TrainedReader } from '../contracts/reader.ts';
import { receive } from './kit/agent.ts';
import { Catalogs } from './kit/catalogs.ts';
import { agentIds } from './kit/ids.ts';
import { assistCalls } from './llm/assist.ts';
import { llmAgent } from './llm/index.ts';
import { researcherAgent } from './researcher/index.ts';
import { supervise } from './supervisor/index.ts';
import { translatorAgent } from './translator/index.ts';
import { ventasAgent } from './ventas/index.ts';
import { writerAgent, writerCalls } from './writer/index.ts';

export async function agentsService(context: ServiceContext, reader?: TrainedReader): Promise<RunningService> {
  const { home, log } = context;
  const ids = agentIds(home);
  const catalogs = new Catalogs();
  const workers = [
    llmAgent(ids.llm, catalogs, reader),
    ventasAgent(ids.ventas),
    researcherAgent(ids, catalogs),
    writerAgent(catalogs),
    translatorAgent(ids),
  ];
  const supervision = supervise(workers, ids, context);

  return {
    calls: { ...supervision.calls, ...assistCalls(catalogs, reader), ...writerCalls(catalogs) },
    async receive(agentId, message, incoming) {
      const agent = supervision.agents().find(({ id }) => id === agentId);
      if (!agent) throw new VentanaError('unknown_agent', `There is no agent "${agentId}".`);
      return receive(agent, message, incoming, log);
    },
    connected: supervision.connected,
    close: async () => supervision.close(),
  };
}
