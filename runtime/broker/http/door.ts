// The HTTP door: one server on loopback, whose routes all stand behind the same checks.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import type { ValidCallParams } from '../../contracts/calls/index.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { Cards } from '../a2a/cards.ts';
import { a2aRoutes } from '../a2a/routes.ts';
import { Tasks } from '../a2a/tasks.ts';
import { ClassicRelay } from '../classic/relay.ts';
import { classicRoutes } from '../classic/routes.ts';
import type { Core } from '../core.ts';
import { Admission, needs, visitorOf } from './admission.ts';
import { readJsonBody } from './body.ts';
import { followAudit } from './events.ts';
import { errorReplies } from './refusals.ts';

export type DoorOptions = ValidCallParams<'http.open'>;

export interface Door {
  url: string;
  close(): Promise<void>;
}

const HOST = '127.0.0.1';
/** Longer than clients keep an idle connection, so that none is closed just as it is used. */
const KEEP_ALIVE_MS = 65_000;
const WHOLE_REQUEST_MS = 30_000;
const DAY_MS = 86_400_000;
const TASKS_KEPT_DAYS = 30;

function forgetOldWork({ tasks, deliveries }: Core['store']): void {
  const cutoff = new Date(Date.now() - TASKS_KEPT_DAYS * DAY_MS);
  tasks.forgetBefore(cutoff);
  deliveries.forgetBefore(cutoff);
}

async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return `http://${HOST}:${(server.address() as AddressInfo).port}`;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new VentanaError('port_unavailable', {
      en: `Port ${port} ${code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`}. Choose another.`,
      es: `El puerto ${port} ${code === 'EADDRINUSE' ? 'está ocupado' : `no se puede abrir (${code})`}. Elige otro.`,
    });
  }
}

export async function openDoor(core: Core, options: DoorOptions): Promise<Door> {
  const admission = new Admission(core, options);
  const cards = new Cards(core, options.auth);
  const tasks = new Tasks(core);
  const relay = new ClassicRelay(core);

  const app = express().disable('x-powered-by').disable('etag');
  app.use(admission.checkSource);
  app.get('/ping', (_, response) => response.json({ status: 'ok' }));
  app.get('/.well-known/agent-card.json', cards.serveCard);
  app.use(admission.admit, readJsonBody);
  app.use(a2aRoutes(core, cards, tasks));
  for (const { path, scope, handle } of core.mounts) {
    app.all(path, needs(scope), (request, response) => handle(request, response, visitorOf(response)));
  }
  app.get('/events', needs('audit'), followAudit(core));
  app.use(classicRoutes(core, relay));
  app.use(({ method, path }) => {
    throw new VentanaError('unknown_route', `There is no route ${method} ${path}.`);
  });
  app.use(errorReplies(core));

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: WHOLE_REQUEST_MS }, app);
  const url = await listen(server, options.port);
  admission.watchTokens();
  forgetOldWork(core.store);
  const forgetting = setInterval(forgetOldWork, DAY_MS, core.store).unref();
  tasks.start();
  core.audit.note({ action: 'http.opened', body: { url, auth: options.auth } });

  return {
    url,
    async close() {
      clearInterval(forgetting);
      const closed = once(server.close(), 'close');
      await Promise.all([tasks.close(), relay.close()]);
      admission.close();
      server.closeAllConnections();
      await closed;
      core.audit.note({ action: 'http.closed', body: { url } });
    },
  };
}
