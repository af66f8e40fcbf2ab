// The registry of agents.
import { z } from 'zod';
import { type AgentCard, agentCard } from '../a2a.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';

export interface RegisteredAgent {
  id: string;
  /** `built-in` and `team` agents run in the hub; `a2a` and `classic` ones are other people's. */
  kind: 'built-in' | 'team' | 'a2a' | 'classic';
  card: AgentCard;
  health: 'up' | 'down' | 'unknown';
  last_seen: string | null;
  /** Of an outside agent: where its card or its callback is. Told only to the owner. */
  url?: string;
  /** Of an outside agent: `user`, or the name of the token that registered it. */
  registered_by?: string;
}

export const agentCalls = {
  /** The agents' service gives all of its agents at once, in place of those that it gave before. */
  'agents.register': {
    service: 'broker',
    access: 'inside',
    params: z.object({
      agents: z.array(z.object({ id: z.string().min(1), kind: z.enum(['built-in', 'team']), card: agentCard })),
    }),
    result: nothing,
  },
  /** With `check`, outside A2A agents are first asked for their cards, to learn how they are. */
  'agents.list': {
    service: 'broker',
    access: 'anyone',
    params: z.object({ check: z.boolean().optional() }),
    result: typed<RegisteredAgent[]>(),
  },
  /** `url` is that of an A2A agent or of its card; `token`, the bearer token that the agent asks for. */
  'agents.add': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ url: z.string(), id: z.string().optional(), token: z.string().optional() }),
    result: typed<RegisteredAgent>(),
  },
  'agents.remove': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ id: z.string() }),
    result: nothing,
  },
} as const satisfies Record<string, CallDefinition>;
