// How an outside MCP client's messages travel through the hub. Nothing is kept between two of them, so a client
// outlives any restart or hand-over of the hub.
import { z } from 'zod';
import { type CallDefinition, typed } from '../definition.ts';

export interface McpMessage {
  jsonrpc: '2.0';
  id?: string | number | null;
  method?: string;
  params?: Record<string, unknown>;
  result?: Record<string, unknown>;
  error?: { code: number; message: string };
}

/** One message, as the broker forwards it to the MCP server. */
export interface McpExchange {
  message: McpMessage;
  /** False when the client's token allows queries but no questions. */
  mayAsk: boolean;
  /** Present when it came over HTTP. */
  headers?: Record<string, string>;
}

/** Whatever is sent before the reply goes as `text` progress: one message each, or over HTTP a piece of the stream. */
export interface McpOutcome {
  reply?: McpMessage;
  /** The reply as the end of an HTTP stream. It comes here so that the broker records it before the client has it. */
  lastEvent?: string;
  /** A response that was not streamed. */
  http?: { status: number; headers: Record<string, string>; body: string };
}

export const mcpCalls = {
  /** A message from a client on stdio, which is served as the outside caller `mcp:CLIENT`. */
  'mcp.relay': {
    service: 'broker',
    access: 'owner',
    params: z.object({ client: z.string().min(1).max(100), message: typed<McpMessage>() }),
    result: typed<McpOutcome>(),
  },
  /** Only the broker's own route for MCP reaches it on an outside caller's behalf. */
  'mcp.serve': { service: 'lake', access: 'owner', params: typed<McpExchange>(), result: typed<McpOutcome>() },
} as const satisfies Record<string, CallDefinition>;
