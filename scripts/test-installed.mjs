// npm run test:installed: tries the .deb that `npm run dist` made, and both ways of installing with npm.
// It installs and then removes the system package `ventana`, so it is for a disposable Debian machine, as root.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { attach, packageCommand } from './lib/run.mjs';
import { main } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';
import { installSystemPackages } from './steps/system.mjs';

const release = join(root, 'release');
/** A network of its own, with only loopback. The display is open to all, as the app runs as another user. */
const OFFLINE = [
  'unshare',
  '--net',
  'sh',
  '-c',
  'ip link set lo up && exec xvfb-run -a -s "-ac -screen 0 1600x1000x24" "$@"',
  'sh',
];

await main(async () => {
  const deb = existsSync(release) && readdirSync(release).find((file) => file.endsWith('.deb'));
  if (!deb) throw new Error('There is no .deb in release/. Run `npm run dist` first.');
  if (process.getuid?.() !== 0) throw new Error('Installing the .deb needs root.');
  const { node } = await setUp();
  await installSystemPackages(['iproute2']);

  const playwright = [node, packageCommand('@playwright/test', 'playwright'), 'test', '--config', 'tests/installed'];
  const options = { cwd: root, env: { ...process.env, VENTANA_DEB: join(release, deb) } };
  const run = ([command, ...args]) => attach(command, args, options);
  return (await run([...OFFLINE, ...playwright, 'deb.spec'])) || run([...playwright, 'npm.spec']);
});
