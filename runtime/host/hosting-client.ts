// The connection of a window or of `serve`, which is itself the hub's host whenever it can be.
import { errorInfo, VentanaError } from '../contracts/errors.ts';
import { clientOf, type HubClient } from './client.ts';
import { homeFolder, prepareHome } from './home.ts';
import { type RunningHub, startHub } from './host.ts';
import { type Launcher, launchUnderNode } from './launcher.ts';

export interface HostingClient extends HubClient {
  /** False while it is only attached to another window's or `serve`'s hub. */
  isHost(): boolean;
}

async function openHosting(kind: 'window' | 'serve', launch: Launcher, folder: string): Promise<HostingClient> {
  const home = prepareHome(folder);
  let hosted: RunningHub | undefined;

  async function hostIfNobodyDoes(): Promise<void> {
    if (hosted) return;
    try {
      hosted = await startHub({ home, kind, launch });
    } catch (error) {
      throw VentanaError.from(errorInfo(error));
    }
    void hosted?.ended.then(() => (hosted = undefined));
  }

  await hostIfNobodyDoes();
  const client = clientOf(home, hostIfNobodyDoes);
  return {
    ...client,
    isHost: () => hosted !== undefined,
    async close() {
      // Its own hub first: leaving would cancel this client's running changes, which the hub waits for.
      client.stayAway();
      await hosted?.stop();
      await client.close();
    },
  };
}

/** Takes over from an on-demand hub, attaches to `serve`'s or another window's, or else starts the window's own. */
export function openWindowHub({ launch, home = homeFolder() }: { launch: Launcher; home?: string }) {
  return openHosting('window', launch, home);
}

/** A hub that never hands over. Its services inherit this process's environment. */
export function openServeHub(home = homeFolder()): Promise<HostingClient> {
  return openHosting('serve', launchUnderNode, home);
}
