// The main process's end of the bridge: it carries requests, their progress and the hub's events.
import type { BrowserWindow } from 'electron';
import { errorInfo } from '../../runtime/contracts/errors.ts';
import type { HubEvent, Progress } from '../../runtime/contracts/events.ts';
import type { BridgeChannel, BridgeNotice, BridgeReply } from '../../runtime/contracts/window.ts';
import { ChosenPaths } from './chosen-paths.ts';
import type { HubKeeper } from './hub-keeper.ts';
import type { PreferenceStore } from './preferences.ts';

export interface Shell {
  window: BrowserWindow;
  hub: HubKeeper;
  preferences: PreferenceStore;
  home: string;
}

/** A busy hub's events go to the page in batches, so that they cost it a few renders a second. */
const BATCH_MS = 50;

/** Gives the function that sends the page a notice. */
export function openBridge(shell: Shell): (notice: BridgeNotice) => void {
  const { window } = shell;
  // This window's own channel: no other page can be heard on it.
  const { ipc } = window.webContents;
  const paths = new ChosenPaths();
  const running = new Map<unknown, AbortController>();
  let batch: HubEvent[] = [];

  function notify(notice: BridgeNotice): void {
    if (!window.isDestroyed()) window.webContents.send('ventana:notice' satisfies BridgeChannel, notice);
  }

  async function reply(id: string, request: unknown): Promise<BridgeReply> {
    const controller = new AbortController();
    const onProgress = (progress: Progress) => notify({ kind: 'progress', id, progress });
    running.set(id, controller);
    try {
      // Every schema of the hub comes with it, which the window's start need not wait for.
      const { serveRequest } = await import('./requests.ts');
      return { result: await serveRequest(request, shell, paths, { signal: controller.signal, onProgress }) };
    } catch (error) {
      return { error: errorInfo(error) };
    } finally {
      running.delete(id);
    }
  }

  ipc.handle('ventana:request' satisfies BridgeChannel, async (_event, id, request) =>
    JSON.stringify(await reply(String(id), request)),
  );
  ipc.on('ventana:cancel' satisfies BridgeChannel, (_event, id) => running.get(id)?.abort());
  ipc.handle('ventana:dropped' satisfies BridgeChannel, (_event, dropped) => paths.allow('read', dropped));

  shell.hub.onEvent = (event) => {
    if (batch.push(event) > 1) return;
    setTimeout(() => {
      notify({ kind: 'events', events: batch });
      batch = [];
    }, BATCH_MS);
  };
  return notify;
}
