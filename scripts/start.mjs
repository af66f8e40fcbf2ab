// npm start [-- ARGS]: the set-up, then the window, or `ventana ARGS`.
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { attach } from './lib/run.mjs';
import { main, say } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';
import { hasDisplay } from './steps/system.mjs';

await main(async (args) => {
  const { node, electron } = await setUp({ needsWindow: args.length === 0 && hasDisplay() });
  // npm moves to the package's folder, but the user's paths start from where they typed the command.
  const cwd = process.env.INIT_CWD;
  const ventana = (words) => attach(node, [join(root, 'bin/ventana.mjs'), ...words], { cwd });

  if (args.length > 0) return ventana(args);
  if (hasDisplay() && electron) return openWindow(electron);
  say(`${hasDisplay() ? 'Electron is not installed' : 'There is no display'}, so the conversation opens here instead.`);
  return ventana(['ask']);
});

function openWindow(electron) {
  // Editors built on Electron leave this set in their terminals, and it would turn the app into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const isRoot = process.getuid?.() === 0;
  return attach(electron, [root, ...(isRoot ? ['--no-sandbox'] : [])], { env });
}
