// npm runs this before it packs Ventana, and when it installs it from a git URL. It builds the command.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { run } from './lib/run.mjs';
import { main } from './lib/say.mjs';
import { findNode } from './steps/node.mjs';
import { installPackages } from './steps/packages.mjs';

await main(async () => {
  const node = await findNode();
  // With --global, npm runs this in a clone whose packages it has not installed.
  if (!existsSync(join(root, 'node_modules/esbuild'))) await installPackages(node);
  await run(node, ['scripts/build.mjs']);
});
