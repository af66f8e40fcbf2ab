// The classic protocol's view of the registry: every agent, whatever it speaks, by its id.
import { type Request, type Response, Router } from 'express';
import { z } from 'zod';
import type { RegisteredAgent } from '../../contracts/calls/agents.ts';
import { validate } from '../../contracts/validate.ts';
import { withoutCaseOrAccents } from '../../store/text.ts';
import type { Core } from '../core.ts';
import { visitorOf } from '../http/admission.ts';
import { unknownAgent } from '../names.ts';
import { speaksFor } from '../outside/enrol.ts';

const wanted = z.object({ role: z.string().optional(), tool: z.string().optional() });

type Declared = Record<string, unknown> | undefined;

/** What an agent declared under this heading. Failing that, its id, its skills and their tags stand for both. */
function offers({ id, card }: RegisteredAgent, declared: Declared, heading: 'role' | 'tool', word?: string): boolean {
  if (!word) return true;
  const stated = declared?.[heading] ?? declared?.[`${heading}s`];
  const words = stated ? [stated].flat() : [id, ...card.skills.flatMap((skill) => [skill.id, ...skill.tags])];
  return words.some((one) => withoutCaseOrAccents(String(one)) === withoutCaseOrAccents(word));
}

export function discoveryRoutes({ registry }: Core): Router {
  const { roster } = registry.outside;
  const declaredBy = ({ id }: RegisteredAgent) => roster.get(id)?.capabilities as Declared;
  const all = (response: Response) => registry.list(visitorOf(response).signal);

  function statusOf({ id, card, health, last_seen }: RegisteredAgent) {
    return { agent_id: id, name: card.name, online: health === 'up', health, last_seen };
  }

  function cardOf(agent: RegisteredAgent, response: Response) {
    const { id, kind, url, card } = agent;
    const isItsOwn = kind === 'classic' && speaksFor(visitorOf(response).caller, roster.get(id));
    return {
      ...statusOf(agent),
      description: card.description,
      capabilities: declaredBy(agent) ?? { role: id, tools: card.skills.map((skill) => skill.id) },
      callback_url: isItsOwn ? url : undefined,
    };
  }

  function sendById(response: Response, agents: RegisteredAgent[], view: typeof statusOf | typeof cardOf): void {
    response.json(Object.fromEntries(agents.map((agent) => [agent.id, view(agent, response)])));
  }

  return Router()
    .get('/agent/cards', async (_, response) => sendById(response, await all(response), cardOf))
    .get('/agent/status', async (_, response) => sendById(response, await all(response), statusOf))
    .get('/agent/card/:id', async ({ params }: Request<{ id: string }>, response) => {
      const agent = (await all(response)).find(({ id }) => id === params.id);
      if (!agent) throw unknownAgent(params.id);
      response.json(cardOf(agent, response));
    })
    .get('/agent/discover', async ({ query }, response) => {
      const { role, tool } = validate(wanted, query);
      const fits = (agent: RegisteredAgent) =>
        offers(agent, declaredBy(agent), 'role', role) && offers(agent, declaredBy(agent), 'tool', tool);
      sendById(response, (await all(response)).filter(fits), cardOf);
    });
}
