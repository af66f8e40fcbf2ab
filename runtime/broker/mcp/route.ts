// Forwards an outside MCP client's message to the MCP server, and records it under the client's name.
import type { McpExchange, McpOutcome } from '../../contracts/calls/mcp.ts';
import type { ErrorInfo } from '../../contracts/errors.ts';
import { startsWatch } from '../../contracts/mcp-watch.ts';
import type { Route } from '../routes.ts';
import type { Services } from '../services.ts';

export const MCP_EXCHANGE = 'mcp.exchange';

function failureIn({ reply, http }: McpOutcome): ErrorInfo | undefined {
  if (reply?.error) return { code: 'protocol_error', message: reply.error.message };
  if (http && http.status >= 400) return { code: 'protocol_error', message: `HTTP ${http.status}` };
  if (!reply?.result?.isError) return undefined;
  const { content, _meta } = reply.result as { content: { text: string }[]; _meta?: Record<string, string> };
  return { code: _meta?.['ventana/error'] ?? 'tool_error', message: content[0]?.text ?? '' };
}

export function mcpRoute(params: unknown, services: Services): Route {
  const { message } = params as McpExchange;
  const { _meta, ...asked } = message.params ?? {};
  const isTool = message.method === 'tools/call';
  const conversation = (asked.arguments as { conversation_id?: unknown } | undefined)?.conversation_id;
  return {
    access: 'anyone',
    recipient: 'mcp',
    action: String((isTool && asked.name) || message.method).slice(0, 200),
    types: isTool ? ['tool_call', 'tool_result'] : ['call', 'result'],
    quiet: message.id === undefined || message.method === 'ping' || startsWatch(message),
    body: isTool ? (asked.arguments ?? {}) : asked,
    conversationId: typeof conversation === 'string' && conversation ? conversation.slice(0, 200) : undefined,
    run: (incoming) => services.forward('lake', 'mcp.serve', params, incoming),
    read(outcome) {
      const failure = failureIn(outcome as McpOutcome);
      const result = (outcome as McpOutcome).reply?.result;
      return { failure, body: result?.structuredContent ?? (failure ? { error: failure } : result) };
    },
  };
}
