// A window's or a command's connection to its home's hub.
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type ErrorInfo, VentanaError } from '../contracts/errors.ts';
import type { HubConnection } from '../contracts/hub.ts';
import { Link } from '../wire/link.ts';
import type { Port } from '../wire/port.ts';
import { waitForExit } from '../wire/processes.ts';
import { connectSocket } from '../wire/socket-port.ts';
import { homeFolder, hubAddress, logsFolder, prepareHome } from './home.ts';
import { entryFile } from './installation.ts';

export interface HubClient extends HubConnection {
  home: string;
  logsFolder: string;
  /** If the hub ends with this client, resolves once it has, so that nothing is left running or holding a file. */
  close(): Promise<void>;
}

const PATIENCE_MS = 90_000;
/** After a hub has gone, a window may be taking over from it, or its broker may be restarting. */
const WAIT_FOR_A_SUCCESSOR_MS = 750;
const WAIT_FOR_HUB_TO_END_MS = 30_000;

/** Starts an on-demand hub, unless the one that it last started still runs; throws what kept that one from starting. */
function onDemandStarter(home: string): () => void {
  let host: ChildProcess | undefined;
  let failure: ErrorInfo | undefined;
  return () => {
    const lastFailure = failure;
    failure = undefined;
    if (lastFailure) throw VentanaError.from(lastFailure);
    if (host) return;
    const errors = openSync(join(logsFolder(home), 'stderr.log'), 'a', 0o600);
    host = spawn(process.execPath, [entryFile('hub'), home], {
      cwd: home,
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'ignore', errors, 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    });
    closeSync(errors);
    host.on('message', (error: ErrorInfo) => (failure = error));
    host.on('error', (error) => (failure = { code: 'no_hub', message: `Cannot start the hub: ${error.message}` }));
    host.once('close', () => (host = undefined));
    host.unref();
    host.channel?.unref();
  };
}

/** A client of a prepared home. `whenNoHub` runs each time that nobody answers. */
export function clientOf(home: string, whenNoHub: () => void | Promise<void>): HubClient & Pick<Link, 'stayAway'> {
  const address = hubAddress(home);
  let hasConnected = false;
  let silentSince: number | undefined;

  async function dial(): Promise<Port> {
    try {
      const port = await connectSocket(address);
      hasConnected = true;
      silentSince = undefined;
      return port;
    } catch (error) {
      silentSince ??= Date.now();
      if (!hasConnected || Date.now() - silentSince > WAIT_FOR_A_SUCCESSOR_MS) await whenNoHub();
      throw error;
    }
  }

  const link = new Link({ dial, patienceMs: PATIENCE_MS });
  return {
    ...link.hub,
    home,
    logsFolder: logsFolder(home),
    stayAway: () => link.stayAway(),
    async close() {
      const reply = (await link.close('hub.leave')) as { pid: number | null } | undefined;
      if (reply?.pid) await waitForExit(reply.pid, WAIT_FOR_HUB_TO_END_MS);
    },
  };
}

/** Attaches to the home's hub at the first request, starting one if none runs. */
export function connectToHub(home = homeFolder()): HubClient {
  const prepared = prepareHome(home);
  return clientOf(prepared, onDemandStarter(prepared));
}

/** Attaches only if a hub is running. It makes and starts nothing. */
export async function attachToHub(folder = homeFolder()): Promise<HubClient | undefined> {
  if (!existsSync(folder)) return undefined;
  const home = realpathSync(folder);
  const probe = await connectSocket(hubAddress(home)).catch(() => undefined);
  probe?.close();
  return (
    probe &&
    clientOf(home, () => {
      throw new VentanaError('no_hub', 'The hub has ended.');
    })
  );
}
