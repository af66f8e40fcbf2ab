// The official clients, connected to the built command.
import { once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as Http1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { attachToHub } from '../../runtime/host/client.ts';
import { COMMAND, startCommand } from '../support/command.ts';

export const SDKS = {
  '1.x': { Client: Client1, Stdio: Stdio1, Http: Http1, options: {} },
  '2.x': {
    Client,
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
    options: { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  },
};

export function relayFor(home: string, ...args: string[]) {
  return { command: process.execPath, args: [COMMAND, 'mcp', ...args], env: { VENTANA_HOME: home } };
}

/** `server` is a command to start, or a `url` and a `token`. */
export async function connect(name: string, server, { sdk = SDKS['2.x'], ...options } = {}) {
  const client = new sdk.Client({ name, version: '1.0.0' }, { ...sdk.options, ...options });
  const requestInit = { headers: { authorization: `Bearer ${server.token}` } };
  const transport = server.url
    ? new sdk.Http(new URL('/mcp', server.url), { requestInit })
    : new sdk.Stdio({ ...server, env: { ...process.env, ...server.env } });
  await client.connect(transport);
  return client;
}

export async function resultOf(client, name: string, args = {}) {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
  if (isError) throw new Error(content[0].text);
  return structuredContent;
}

/** Runs `ventana serve` on a free port, with the owner's own connection to it. */
export async function serve(home: string) {
  const child = startCommand(home, ['serve', '--port', '0']);
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    closed.then(() => reject(new Error(`serve ended: ${output}`)));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
        if (address) resolve(address[0]);
      });
    }
  });
  const hub = await attachToHub(home);
  return {
    hub,
    url,
    door: async (name: string, scopes = ['ask', 'query']) => ({
      url,
      token: (await hub.call('tokens.create', { name, scopes })).token,
    }),
    async stop() {
      await hub.close();
      child.kill();
      await closed;
    },
  };
}
