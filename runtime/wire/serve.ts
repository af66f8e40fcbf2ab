// Runs a service behind a link to the broker.
import type { SendMessageParams } from '../contracts/a2a.ts';
import type { Hop } from '../contracts/caller.ts';
import { errorInfo, VentanaError } from '../contracts/errors.ts';
import type { Incoming, RunningService, Service, ServiceContext } from '../contracts/hub.ts';
import { Link, type LinkOptions } from './link.ts';
import type { PeerRequest } from './peer.ts';
import { CALL_TOOL, type CallToolParams, EVENT, READY, SEND_MESSAGE, toolFailure, toolSuccess } from './protocol.ts';

/** The broker has already checked the name and validated the parameters. */
export type AnyHandler = (params: unknown, incoming: Incoming) => unknown;

export function handlerFor(handlers: object | undefined, name: string): AnyHandler {
  const handler = (handlers as Record<string, AnyHandler | undefined> | undefined)?.[name];
  if (!handler) throw new VentanaError('unknown_method', `Nothing serves "${name}".`);
  return handler;
}

async function dispatch(
  service: RunningService,
  method: string,
  params: unknown,
  incoming: Incoming,
): Promise<unknown> {
  if (method === SEND_MESSAGE && service.receive) {
    const { tenant, message } = params as SendMessageParams;
    return { task: await service.receive(tenant, message, incoming) };
  }
  if (method === CALL_TOOL) {
    const { name, arguments: args } = params as CallToolParams;
    return toolSuccess(await handlerFor(service.tools, name)(args, incoming));
  }
  return handlerFor(service.calls, method)(params, incoming);
}

export type ServeOptions = Pick<ServiceContext, 'home' | 'root' | 'log'> & Pick<LinkOptions, 'dial' | 'service'>;

export function serve(
  service: Service,
  { dial, service: identity, ...place }: ServeOptions,
): { close(): Promise<void> } {
  const { log } = place;
  const link = new Link({
    dial,
    service: identity,
    patienceMs: Number.POSITIVE_INFINITY,
    serve: answer,
    connected: () => void announceReady(),
  });
  let starting: Promise<RunningService> | undefined;

  /** A service that could not start tries again at each request, and so gives each caller the cause. */
  function running(): Promise<RunningService> {
    const announce: ServiceContext['announce'] = (what) => link.notify(EVENT, { topic: 'changed', what });
    starting ??= service({ ...place, hub: link.hub, announce }).catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
    return starting;
  }

  async function announceReady(): Promise<void> {
    try {
      await (await running()).connected?.();
    } catch (error) {
      log.error({ err: error }, 'could not start');
    }
    link.notify(READY, {});
  }

  async function answer({ method, params, meta, signal, progress }: PeerRequest): Promise<unknown> {
    const hop = meta as Hop;
    try {
      return await dispatch(await running(), method, params, { hop, signal, progress, hub: link.via(hop.id) });
    } catch (error) {
      if (signal.aborted) throw error;
      if (!(error instanceof VentanaError)) log.error({ err: error, method, hop: hop.id }, 'request failed');
      if (method === CALL_TOOL) return toolFailure(errorInfo(error));
      throw error;
    }
  }

  // Starting and connecting go side by side; `announceReady` reports a failure to start.
  running().catch(() => {});
  link.connect().catch((error: unknown) => log.warn({ err: error }, 'not connected to the broker'));
  return {
    async close() {
      await link.close();
      await (await starting?.catch(() => undefined))?.close();
    },
  };
}
