// The app's life. The window comes first; what the window can wait for is loaded behind it.
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { errorInfo } from '../../runtime/contracts/errors.ts';
import { homeFolder, prepareHome } from '../../runtime/host/home.ts';
import { openBridge } from './bridge.ts';
import { confine } from './confinement.ts';
import { HubKeeper } from './hub-keeper.ts';
import { openMainWindow } from './main-window.ts';
import { showMenu } from './menu.ts';
import { registerPageScheme, servePages } from './pages.ts';
import { PreferenceStore } from './preferences.ts';

async function run(): Promise<void> {
  const home = prepareHome(homeFolder());
  // The single-instance lock lives in this folder, so each home has one window.
  app.setPath('userData', join(home, 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  registerPageScheme();
  confine();
  await app.whenReady();

  const preferences = new PreferenceStore(home);
  servePages(preferences);
  const window = openMainWindow(preferences);
  const hub = new HubKeeper(home);
  const notify = openBridge({ window, hub, preferences, home });
  showMenu(preferences, (command) => notify({ kind: 'command', command }));

  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  window.once('closed', () => app.quit());
  app.once('will-quit', (event) => {
    // The hub first finishes its running changes and lets go of the lake.
    event.preventDefault();
    void hub.close().finally(() => app.exit());
  });
}

run().catch((error) => {
  dialog.showErrorBox('Ventana', errorInfo(error).message);
  app.exit(1);
});
