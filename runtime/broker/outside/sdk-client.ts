// The SDK's client for an outside agent, making its requests through the broker's own guard.
import { AgentCard } from '@a2a-js/sdk';
import { type Client, ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import type { OutsideAgent } from '../../store/agents.ts';
import { bearer } from './a2a-card.ts';
import { isSuccess, type Reply } from './exchange.ts';
import type { Outbound } from './outbound.ts';

/** As much of a `Response` as the SDK's transports read. */
function responseOf(reply: Reply): Response {
  return {
    ok: isSuccess(reply),
    status: reply.status,
    statusText: '',
    get headers() {
      return new Headers(reply.headers as Record<string, string>);
    },
    text: reply.text,
    json: async () => JSON.parse(await reply.text()),
    get body() {
      return ReadableStream.from(reply.chunks());
    },
  } as Response;
}

function guardedFetch(outbound: Outbound, token: string | undefined): typeof fetch {
  return async (address, { method = 'GET', headers = {}, body, signal } = {}) => {
    const named = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
    const reply = await outbound.sendWithRetries(String(address), {
      method,
      headers: { ...Object.fromEntries(named), ...bearer(token) },
      body: body as string | undefined,
      signal: signal ?? undefined,
    });
    return responseOf(reply);
  };
}

const clients = new WeakMap<OutsideAgent['card'], Promise<Client>>();

export function clientFor({ card, token }: OutsideAgent, outbound: Outbound): Promise<Client> {
  const known = clients.get(card);
  if (known) return known;
  const options = { fetchImpl: guardedFetch(outbound, token), legacyCompat: { enabled: true } };
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  const client = new ClientFactory({ transports }).createFromAgentCard(AgentCard.fromJSON(card));
  clients.set(card, client);
  return client;
}
