// The page goes nowhere, opens nothing, and reaches no network.
import { app } from 'electron';
import { PAGE_ORIGIN } from './pages.ts';

function isLocalUrl(url: string): boolean {
  return [`${PAGE_ORIGIN}/`, 'data:', 'about:blank', 'devtools:'].some((start) => url.startsWith(start));
}

/** Call before the app is ready. */
export function confine(): void {
  // Chromium would otherwise look for a proxy on the local network.
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });

  app.on('session-created', (session) => {
    // The spellchecker downloads its dictionaries.
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
    session.setPermissionCheckHandler(() => false);
    session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isLocalUrl(url) }));
  });
}
