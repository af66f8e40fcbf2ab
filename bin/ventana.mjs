#!/usr/bin/env node
// The command as npm installs it. On a Node that is too old, it runs itself again on a newer one.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { isNewEnough } from '../scripts/lib/node-version.mjs';
import { cacheFolder, root } from '../scripts/lib/paths.mjs';

const command = new URL('../out/cli.js', import.meta.url);

if (!existsSync(command)) {
  console.error(`Ventana is not set up yet: run \`npm run setup\` in ${root}.`);
  process.exitCode = 1;
} else if (isNewEnough(process.versions.node)) {
  // In the environment too, so that the hub's processes share the compiled code.
  process.env.NODE_COMPILE_CACHE ??= `${cacheFolder}/compiled`;
  module.enableCompileCache(process.env.NODE_COMPILE_CACHE);
  await import(command);
} else {
  const { attach } = await import('../scripts/lib/run.mjs');
  const { main } = await import('../scripts/lib/say.mjs');
  const { findNode } = await import('../scripts/steps/node.mjs');
  await main(async (args) => attach(await findNode(), [fileURLToPath(import.meta.url), ...args]));
}
