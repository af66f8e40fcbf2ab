// The classic protocol, which agents and console clients spoke before A2A.
import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { askRequest } from '../../contracts/answer.ts';
import { validate } from '../../contracts/validate.ts';
import type { Core } from '../core.ts';
import { needs, visitorOf } from '../http/admission.ts';
import { enrol, notYours, speaksFor } from '../outside/enrol.ts';
import { discoveryRoutes } from './discovery.ts';
import { cardOfClassicAgent, classicMessage } from './messages.ts';
import type { ClassicRelay } from './relay.ts';
import { toolRoutes } from './tools.ts';

const LONGEST_CAPABILITIES = 16_384;

const question = askRequest
  .pick({ conversation_id: true, today: true, lang: true, engine: true, max_rows: true, team: true, schema: true })
  .extend({ pregunta: z.string().trim().min(1) });

const registration = z.object({
  name: z.string().min(1).max(200),
  callback_url: z.string().max(2000),
  capabilities: z
    .unknown()
    .refine((given) => JSON.stringify(given).length <= LONGEST_CAPABILITIES, 'They are too long')
    .default({}),
  agent_id: z.string().nullish(),
});

/** Some agents send their id, and some a whole message. */
const heartbeat = z.union(
  [
    z.object({ agent_id: z.string() }).transform(({ agent_id }) => agent_id),
    z.object({ sender: z.string() }).transform(({ sender }) => sender),
  ],
  'Give agent_id',
);

export function classicRoutes(core: Core, relay: ClassicRelay): Router {
  const { roster, outbound } = core.registry.outside;
  const routes = Router();

  routes.post('/query', needs('ask'), async ({ body }, response) => {
    const { hub, signal } = visitorOf(response);
    const { pregunta, ...options } = validate(question, body);
    const answer = await hub.ask({ question: pregunta, ...options }, { signal });
    response.json({ ...answer, respuesta: answer.text });
  });

  routes.post('/agent/register', needs('register'), async ({ body }, response) => {
    const { caller, signal } = visitorOf(response);
    const { name, callback_url, capabilities, agent_id } = validate(registration, body);
    const url = outbound.allowed(callback_url).href;
    const card = cardOfClassicAgent(name, capabilities);
    const { id } = await enrol(
      core,
      caller,
      { id: agent_id || randomUUID(), kind: 'classic', url, card, capabilities },
      signal,
    );
    const noted = { kind: 'classic', name, url, capabilities };
    core.audit.note({ action: 'agent.registered', sender: id, caller: caller.id, body: noted });
    response.json({ agent_id: id });
  });

  routes.post('/agent/send', needs('register'), async ({ body }, response) => {
    await relay.send(visitorOf(response), validate(classicMessage, body));
    response.json({ status: 'sent' });
  });

  routes.post('/agent/heartbeat', needs('register'), async ({ body, query }, response) => {
    const { caller, signal } = visitorOf(response);
    const { id } = await core.registry.find(validate(heartbeat, { ...query, ...body }), signal);
    if (!speaksFor(caller, roster.get(id))) throw notYours(id);
    roster.heard(id, true);
    response.json({ status: 'ok' });
  });

  return routes.use(discoveryRoutes(core), toolRoutes());
}
