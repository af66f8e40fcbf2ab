import { join } from 'node:path';
import { BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron';
import { ROOT } from '../../runtime/host/installation.ts';
import { showContextMenu } from './menu.ts';
import { PAGE_ORIGIN } from './pages.ts';
import type { PreferenceStore } from './preferences.ts';

const FIRST_SIZE = { width: 1240, height: 820 };
/** The page's `--frame`, shown until its first paint. */
const BACKGROUND = { light: '#f4f5f7', dark: '#0e0f12' };

/** The display that it was last on may be gone, or smaller. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

export function openMainWindow(preferences: PreferenceStore): BrowserWindow {
  const { placement } = preferences;
  const window = new BrowserWindow({
    ...(placement ? onScreen(placement.bounds) : FIRST_SIZE),
    minWidth: 640,
    minHeight: 480,
    title: 'Ventana',
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
    webPreferences: {
      preload: join(ROOT, 'out', 'electron', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (placement?.maximized) window.maximize();

  window.on('close', () => {
    preferences.placement = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
  });
  window.webContents.on('context-menu', (_event, target) => showContextMenu(preferences, target));
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // All that the user has done is in the hub, so a fresh page loses nothing.
    if (reason === 'crashed' || reason === 'oom' || reason === 'killed') window.reload();
  });
  void window.loadURL(`${PAGE_ORIGIN}/`);
  return window;
}
