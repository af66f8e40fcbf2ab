// node scripts/screenshot.mjs: makes the README's picture of the window, from generated data.
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { attach } from './lib/run.mjs';
import { main } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';
import { displayPrefix, installSystemPackages } from './steps/system.mjs';

await main(async () => {
  const { node } = await setUp({ needsWindow: true });
  await installSystemPackages();
  const [command, ...args] = [...displayPrefix(), node, 'scripts/lib/pose-window.mjs', join(root, 'docs/window.png')];
  return attach(command, args, { cwd: root });
});
