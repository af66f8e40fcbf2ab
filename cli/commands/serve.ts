import type { Command } from 'commander';
import { openServeHub } from '../../runtime/host/hosting-client.ts';
import type { HubClient } from '../../runtime/host/index.ts';
import { wholeNumber } from '../options.ts';
import { print, say } from '../output.ts';

interface Options {
  port?: number;
  auth: boolean;
}

async function tellWhoMayEnter(hub: HubClient, auth: boolean, token: string | undefined): Promise<void> {
  if (!auth) return say('No token is asked for: any program on this machine can read your data.');
  if (token || (await hub.call('tokens.list', {})).length > 0) return;
  say('No client has a token yet. Make one: ventana tokens create NAME');
}

async function serve(hub: HubClient, { auth, port: given }: Options, signal: AbortSignal): Promise<void> {
  const token = process.env.VENTANA_TOKEN?.trim() || undefined;
  const port = given ?? (await hub.call('settings.get', {})).http_port;
  const { url } = await hub.call('http.open', { port, auth, token });
  print(`Ventana is listening on ${url}`);
  await tellWhoMayEnter(hub, auth, token);
  // The hold ends by itself only when a new broker has started, whose door is shut.
  while (await hub.call('http.hold', {}, { signal }).then(() => !signal.aborted)) {
    await hub.call('http.open', { port: Number(new URL(url).port || port), auth, token });
  }
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the hub without a window, for A2A, MCP and classic clients on 127.0.0.1')
    .option('--port <n>', 'the port; 0 for any free one (default: 8000)', wholeNumber(0, 65_535))
    .option('--no-auth', 'let in clients that send no token')
    .action(async (options: Options) => {
      const stopping = new AbortController();
      for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());
      const hub = await openServeHub();
      try {
        await serve(hub, options, stopping.signal);
      } catch (error) {
        if (!stopping.signal.aborted) throw error;
      } finally {
        await hub.close();
      }
    });
}
