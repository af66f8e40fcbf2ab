import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/paths.mjs';
import { run } from '../lib/run.mjs';
import { say } from '../lib/say.mjs';

const modules = join(root, 'node_modules');

export async function installPackages(node) {
  // A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink() || matchesLockfile()) return;
  say('Installing packages (a minute or two, the first time)...');
  // The native packages are prebuilt, so no install script has anything to do.
  // An npm that runs this passes its own settings on, and --global and --dry-run are not meant for this one.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--no-global', '--no-dry-run', '--no-audit', '--no-fund'];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) await run(node, [npm, ...args]);
  else await run('npm', args, { shell: process.platform === 'win32' });
}

/** npm lists what it installed in a lockfile of its own, which it writes last. */
function matchesLockfile() {
  const installed = packagesIn(join(modules, '.package-lock.json'));
  if (!installed) return false;
  const wanted = Object.entries(packagesIn(join(root, 'package-lock.json')) ?? {}).filter(([path]) => path !== '');
  return wanted.every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : optional,
  );
}

function packagesIn(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}
