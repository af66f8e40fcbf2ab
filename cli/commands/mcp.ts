import { type Command, InvalidArgumentError } from 'commander';
import { connectToHub } from '../../runtime/host/client.ts';
import { homeFolder } from '../../runtime/host/home.ts';
import { MCP_CLIENTS, MCP_WARNING, type McpClient, mcpSnippet } from '../../runtime/host/mcp-snippet.ts';
import { relayStdio } from '../mcp/relay.ts';
import { print, say } from '../output.ts';

const CLIENTS = Object.keys(MCP_CLIENTS) as McpClient[];

/** Takes "claude", "Claude Desktop" and "vs-code" too. */
function knownClient(text: string): McpClient {
  const letters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
  const client = CLIENTS.find((name) => [name, name.replace(/-.*/, '')].map(letters).includes(letters(text)));
  if (client) return client;
  throw new InvalidArgumentError(`Choose one of: ${CLIENTS.join(', ')}.`);
}

function clientName(text: string): string {
  if (/^[^\p{C}]{1,100}$/u.test(text)) return text;
  throw new InvalidArgumentError('Give a name of 1 to 100 characters.');
}

function printSnippet(client: McpClient): void {
  say(`Add this to ${MCP_CLIENTS[client].file}:`);
  print(JSON.stringify(mcpSnippet(client, homeFolder()), null, 2));
  say(`Warning: ${MCP_WARNING.en}`);
  say(`Choose what it sees with \`ventana rights hide mcp:${client} TABLE\`.`);
}

export function register(program: Command): void {
  program
    .command('mcp')
    .description('serve the tables and the agents to an MCP client, on stdio')
    .option('--config <client>', `print the set-up for ${CLIENTS.join(', ')}`, knownClient)
    .option('--client <name>', 'its name in the audit log and in rights (default: the one it gives)', clientName)
    .action(async ({ config, client }: { config?: McpClient; client?: string }) => {
      if (config) return printSnippet(config);
      if (process.stdin.isTTY) say('Waiting for an MCP client on stdin. To set one up, use --config.');
      const hub = connectToHub();
      await relayStdio(hub, client).finally(() => hub.close());
    });
}
