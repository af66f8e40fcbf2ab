// The methods that travel between the broker and its connections, other than the calls of the contracts.
import packageJson from '../../package.json' with { type: 'json' };
import type { ErrorInfo } from '../contracts/errors.ts';
import type { ServiceName } from '../contracts/events.ts';

export const VERSION: string = packageJson.version;

/** A connection's first request. */
export const HELLO = 'hub.hello';
/** A service's notification that it takes requests. */
export const READY = 'hub.ready';
/** A notification with a `HubEvent`: from a service to the broker, and from the broker to subscribers. */
export const EVENT = 'hub.event';
/** MCP's. */
export const CALL_TOOL = 'tools/call';
/** A2A's. Its `tenant` is the recipient's id. */
export const SEND_MESSAGE = 'SendMessage';

export const SUPERVISOR_ID = 'supervisor';

export interface Hello {
  version: string;
  /** A service proves with the secret that the host started it. Anyone else who can open the socket is its owner. */
  service?: { name: Exclude<ServiceName, 'broker'>; secret: string; pid: number };
}

/** What a request to the broker says of itself. */
export interface RequestMeta {
  requestId: string;
  /** The id of the hop on whose behalf it is made. */
  via?: string;
  /** Whether its sender listens to progress. */
  watched?: boolean;
}

export interface CallToolParams {
  name: string;
  arguments?: unknown;
}

/** MCP's result of a tool call. Inside the hub a success has no text, which would only double its size. */
export type CallToolResult =
  | { content: []; structuredContent: unknown; isError?: false }
  | { content: [{ type: 'text'; text: string }]; structuredContent: ErrorInfo; isError: true };

export function toolSuccess(structuredContent: unknown): CallToolResult {
  return { content: [], structuredContent };
}

export function toolFailure(error: ErrorInfo): CallToolResult {
  return { content: [{ type: 'text', text: error.message }], structuredContent: error, isError: true };
}
