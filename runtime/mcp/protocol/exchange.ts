// Serves one message that the broker has forwarded, through the SDK's own entry for stdio or for HTTP.
import {
  createMcpHandler,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { McpExchange, McpMessage, McpOutcome } from '../../contracts/calls/mcp.ts';
import { cancelled } from '../../contracts/errors.ts';
import type { Changeable } from '../../contracts/events.ts';
import type { HubConnection } from '../../contracts/hub.ts';
import { startsWatch } from '../../contracts/mcp-watch.ts';
import { createServer } from './server.ts';
import type { Visit } from './visit.ts';

type List = 'resources' | 'tools';
/** Starts telling of changed lists, and gives the function that stops. */
type Watch = (tell: (list: List) => void) => () => void;

const LISTS: Partial<Record<Changeable, List[]>> = {
  catalog: ['resources'],
  rights: ['resources'],
  agents: ['tools', 'resources'],
};

async function overStdio(message: McpMessage, visit: Visit, watch: Watch): Promise<McpOutcome> {
  const { signal, progress } = visit.incoming;
  // The SDK passes over in silence what is no request, and the client would wait for ever.
  if (message.id !== undefined && !isJSONRPCRequest(message)) {
    return { reply: { jsonrpc: '2.0', id: message.id, error: { code: -32600, message: 'Invalid request' } } };
  }
  const replied = Promise.withResolvers<McpMessage>();
  const transport: Transport = {
    async start() {},
    async close() {},
    async send(sent) {
      if ('method' in sent) progress({ kind: 'text', text: JSON.stringify(sent) });
      else replied.resolve(sent);
    },
  };
  let server: Server | undefined;
  const connection = serveStdio(() => (server = createServer(visit)), { transport });
  // A notice fails only when the exchange is ending.
  const stopWatching = watch((list) =>
    server?.notification({ method: `notifications/${list}/list_changed` }).catch(() => {}),
  );
  signal.addEventListener('abort', () => replied.reject(cancelled()));
  try {
    transport.onmessage?.(message as JSONRPCMessage);
    return { reply: await replied.promise };
  } finally {
    stopWatching();
    await connection.close();
  }
}

function messageIn(text: string): McpMessage | undefined {
  const json = text.startsWith('{') ? text : text.match(/(?<=^data: ).+/gm)?.at(-1);
  return json ? JSON.parse(json) : undefined;
}

async function overHttp({ message, headers }: McpExchange, visit: Visit, watch: Watch): Promise<McpOutcome> {
  const { signal, progress } = visit.incoming;
  const handler = createMcpHandler(() => createServer(visit));
  const stopWatching = watch((list) => handler.bus.publish({ kind: `${list}_list_changed` }));
  try {
    const request = new Request('http://localhost/mcp', { method: 'POST', headers, signal });
    const response = await handler.fetch(request, { parsedBody: message });
    if (!response.body || !response.headers.get('content-type')?.startsWith('text/event-stream')) {
      const http = {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await response.text(),
      };
      return { http, reply: messageIn(http.body) };
    }
    for await (const event of response.body.pipeThrough(new TextDecoderStream(), { signal })) {
      const sent = messageIn(event);
      if (sent && !sent.method) return { reply: sent, lastEvent: event };
      progress({ kind: 'text', text: event });
    }
    return {};
  } finally {
    stopWatching();
    await handler.close();
  }
}

export function serveExchange(exchange: McpExchange, visit: Visit, hub: HubConnection): Promise<McpOutcome> {
  visit.incoming.signal.throwIfAborted();
  const watch: Watch = (tell) =>
    startsWatch(exchange.message) ? hub.subscribe('changed', ({ what }) => LISTS[what]?.forEach(tell)) : () => {};
  return exchange.headers ? overHttp(exchange, visit, watch) : overStdio(exchange.message, visit, watch);
}
