// /agents: the list, registering by card, and each agent's card and A2A endpoints.
import { jsonRpcHandler, restHandler } from '@a2a-js/sdk/server/express';
import { type Request, type RequestHandler, Router } from 'express';
import { calls } from '../../contracts/calls/index.ts';
import { validate } from '../../contracts/validate.ts';
import type { Core } from '../core.ts';
import { checkScope, needs, visitorOf } from '../http/admission.ts';
import { enrolByCard, notYours, speaksFor } from '../outside/enrol.ts';
import { agentAddress, type Cards, KEYS_PATH } from './cards.ts';
import { checkParts, dropPatchVersion, settleEnvelope } from './envelope.ts';
import { type PlacedUser, requestHandler } from './handler.ts';
import type { Tasks } from './tasks.ts';

const CARD_PATH = '/.well-known/agent-card.json';

function endpoints(core: Core, tasks: Tasks): RequestHandler<{ id: string }> {
  const options = {
    requestHandler: requestHandler(core, tasks),
    userBuilder: async ({ res }: Request): Promise<PlacedUser> => res?.locals.user,
    legacyCompat: { enabled: true },
  };
  const [jsonRpc, rest] = [jsonRpcHandler(options), restHandler(options)];

  return async (request, response, next) => {
    const visitor = visitorOf(response);
    checkScope(visitor, 'ask');
    const { id: agent } = await core.registry.find(request.params.id, visitor.signal);
    const caller = visitor.caller.id;
    response.locals.user = { isAuthenticated: true, userName: caller, place: { caller, agent } } satisfies PlacedUser;
    const isJsonRpc = request.method === 'POST' && request.path === '/';
    dropPatchVersion(request);
    if (isJsonRpc) settleEnvelope(request);
    checkParts(request);
    (isJsonRpc ? jsonRpc : rest)(request, response, next);
  };
}

export function a2aRoutes(core: Core, cards: Cards, tasks: Tasks): Router {
  const { registry, audit } = core;
  const routes = Router();

  routes.get(`/agents/:id${CARD_PATH}`, cards.serveCard);
  routes.delete('/agents/:id', needs('register'), async (request: Request<{ id: string }>, response) => {
    const { caller, signal } = visitorOf(response);
    const { id } = await registry.find(request.params.id, signal);
    if (!speaksFor(caller, registry.outside.roster.get(id))) throw notYours(id);
    registry.outside.roster.remove(id);
    audit.note({ action: 'agent.removed', sender: id, caller: caller.id, body: {} });
    response.status(204).end();
  });
  routes.use('/agents/:id', endpoints(core, tasks));

  routes.get('/agents', async (request, response) => {
    const agents = await registry.list(visitorOf(response).signal);
    response.json(
      agents.map(({ id, kind, health, last_seen, card: { name, description, skills } }) => {
        return {
          id,
          kind,
          health,
          last_seen,
          name,
          description,
          skills,
          card_url: agentAddress(request, id) + CARD_PATH,
        };
      }),
    );
  });
  routes.post('/agents', needs('register'), async (request, response) => {
    const { caller, signal } = visitorOf(response);
    const { id, url } = await enrolByCard(core, caller, validate(calls['agents.add'].params, request.body), signal);
    audit.note({ action: 'agent.registered', sender: id, caller: caller.id, body: { kind: 'a2a', url } });
    response.status(201).json({ id, card_url: agentAddress(request, id) + CARD_PATH });
  });
  routes.get(KEYS_PATH, cards.serveKeys);
  return routes;
}
