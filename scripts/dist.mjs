// npm run dist [-- --model ID] [-- --target NAME...]: installers for this system, into release/.
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { attach } from './lib/run.mjs';
import { main } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';

await main(async (args) => {
  const { node, electron } = await setUp({ needsWindow: true });
  if (!electron) throw new Error('Installers need Electron, which could not be had.');
  // The rest reads Ventana's own TypeScript, and so needs the newer Node.
  return attach(node, [join(root, 'scripts/dist/index.mjs'), '--electron', electron, ...args], { cwd: root });
});
