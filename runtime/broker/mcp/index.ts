// The two ways in for MCP clients: the stdio relay's call, and /mcp.
import type { McpOutcome } from '../../contracts/calls/mcp.ts';
import type { Feature } from '../core.ts';
import { type Forward, mcpMount } from './http.ts';
import { MCP_EXCHANGE } from './route.ts';

export const mcpFeature: Feature = ({ router, mounts }) => {
  const forward: Forward = (caller, exchange, signal, onText) =>
    router.request({ caller, inside: false }, MCP_EXCHANGE, exchange, {
      signal,
      onProgress: (progress) => progress.kind === 'text' && onText(progress.text),
    }) as Promise<McpOutcome>;

  mounts.push(mcpMount(forward));
  return {
    calls: {
      // No token's name has a colon, so a client cannot take that of a token, or the user's.
      'mcp.relay': ({ client, message }, { signal, progress }) =>
        forward({ id: `mcp:${client}`, kind: 'outside' }, { message, mayAsk: true }, signal, (text) =>
          progress({ kind: 'text', text }),
        ),
    },
  };
};
