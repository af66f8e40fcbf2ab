// MCP over Streamable HTTP. The door has checked the token; the MCP server checks the rest.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from '../../contracts/caller.ts';
import type { McpExchange, McpMessage, McpOutcome } from '../../contracts/calls/mcp.ts';
import { errorInfo } from '../../contracts/errors.ts';
import { INITIALIZED } from '../../contracts/mcp-watch.ts';
import type { Mount, Visitor } from '../http/mounts.ts';

export type Forward = (
  caller: Caller,
  exchange: McpExchange,
  signal: AbortSignal,
  onText: (text: string) => void,
) => Promise<McpOutcome>;

const SESSION = 'mcp-session-id';

/** The token stays in the broker. */
function protocolHeaders({ headers }: IncomingMessage): Record<string, string> {
  const isProtocols = (name: string) => name.startsWith('mcp-') || name === 'accept' || name === 'content-type';
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, value]) => (isProtocols(name) ? [[name, String(value)]] : [])),
  );
}

function stream(response: ServerResponse, text: string): void {
  if (!response.headersSent)
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
  response.write(text);
}

function fail(
  response: ServerResponse,
  status: number,
  code: number,
  message: string,
  id: McpMessage['id'] = null,
): void {
  if (response.headersSent) response.end();
  else
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } }));
}

export function mcpMount(forward: Forward): Mount {
  // A client of the 2025 revisions cancels in a request of its own. Its session's id serves only to find the first.
  const running = new Map<string, AbortController>();

  async function post(request: IncomingMessage, message: McpMessage, response: ServerResponse, visitor: Visitor) {
    const keyOf = (id: unknown) => JSON.stringify([visitor.caller.id, request.headers[SESSION], id]);
    if (message.method === 'notifications/cancelled') running.get(keyOf(message.params?.requestId))?.abort();
    if (message.method === 'initialize') response.setHeader(SESSION, randomUUID());

    const cancel = new AbortController();
    if (request.headers[SESSION] && message.id !== undefined) running.set(keyOf(message.id), cancel);
    try {
      const exchange = { message, mayAsk: visitor.scopes.includes('ask'), headers: protocolHeaders(request) };
      const signal = AbortSignal.any([visitor.signal, cancel.signal]);
      const { http, lastEvent } = await forward(visitor.caller, exchange, signal, (text) => stream(response, text));
      if (lastEvent) stream(response, lastEvent);
      if (http) response.writeHead(http.status, http.headers);
      response.end(http?.body);
    } catch (error) {
      if (cancel.signal.aborted) stream(response, ': cancelled\n\n');
      fail(response, 500, -32603, errorInfo(error).message, message.id);
    } finally {
      running.delete(keyOf(message.id));
    }
  }

  async function watch(response: ServerResponse, { caller, signal }: Visitor): Promise<void> {
    stream(response, ': open\n\n');
    const tell = (line: string) => stream(response, `event: message\ndata: ${line}\n\n`);
    // However it ends, the client opens another.
    await forward(caller, { message: INITIALIZED, mayAsk: false }, signal, tell).catch(() => {});
    response.end();
  }

  return {
    path: '/mcp',
    scope: 'query',
    handle(request, response, visitor) {
      const { method, body, headers } = request;
      if (method === 'GET' && headers[SESSION]) return watch(response, visitor);
      if (method === 'DELETE' && headers[SESSION]) return response.writeHead(204).end();
      if (method !== 'POST') return fail(response.setHeader('allow', 'POST'), 405, -32000, 'Method not allowed.');
      if (typeof body !== 'object' || body === null || Array.isArray(body)) {
        return fail(response, 400, -32600, 'Send one JSON-RPC message, as application/json.');
      }
      return post(request, body as McpMessage, response, visitor);
    },
  };
}
