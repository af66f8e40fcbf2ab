import type { McpMessage } from './calls/mcp.ts';

/** After this, a client of the 2025 revisions expects to be told of changes without asking. */
export const INITIALIZED: McpMessage = { jsonrpc: '2.0', method: 'notifications/initialized' };

/** Whether the message begins an exchange that stays open, to carry notices of changes. */
export function startsWatch({ method }: McpMessage): boolean {
  return method === INITIALIZED.method || method === 'subscriptions/listen';
}
