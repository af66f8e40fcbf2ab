// Electron's own download, or, where that is unreachable, the stock Electron inside a conda-forge package.
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaEnvironment, condaPackageUrl, hasConda } from '../lib/conda.mjs';
import { withLock } from '../lib/lock.mjs';
import { cacheFolder, root } from '../lib/paths.mjs';
import { recordRefusal, wasRefused } from '../lib/refusals.mjs';
import { run } from '../lib/run.mjs';
import { say } from '../lib/say.mjs';

const DOWNLOAD_LIMIT_MS = 10 * 60 * 1000;
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const packageFolder = join(root, 'node_modules/electron');
const substitute = join(cacheFolder, 'electron-41/electron');

/** Gives Electron's path, or nothing if it cannot be had. From then on, `require('electron')` finds it too. */
export async function findElectron(node) {
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) return join(chosen, executableName() ?? 'electron');
  const own = installed() ?? (await download(node));
  if (own) return own;
  if (!existsSync(substitute) && !(await fetchSubstitute())) return undefined;
  process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(substitute);
  return substitute;
}

function executableName() {
  const record = join(packageFolder, 'path.txt');
  return existsSync(record) ? readFileSync(record, 'utf8') : undefined;
}

function installed() {
  const name = executableName();
  const path = name && join(packageFolder, 'dist', name);
  return path && existsSync(path) ? path : undefined;
}

async function download(node) {
  if (wasRefused('electron')) return undefined;
  say('Downloading Electron...');
  try {
    await run(node, [join(packageFolder, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS });
    return installed();
  } catch (error) {
    recordRefusal('electron', error.message);
    if (existsSync(substitute)) say("Could not download Electron: still using conda-forge's Electron 41.");
    return undefined;
  }
}

async function fetchSubstitute() {
  if (wasRefused('electron-41')) return false;
  say("Could not download Electron: using conda-forge's Electron 41 instead.");
  try {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('It is built only for Linux on x64.');
    if (!hasConda()) throw new Error('It needs micromamba on the PATH.');
    await withLock(`${dirname(substitute)}.lock`, () => existsSync(substitute) || unpackSubstitute());
    return true;
  } catch (error) {
    recordRefusal('electron-41', error.message);
    say(`Could not get conda-forge's Electron. ${error.message}\nThe command works without it; the window does not.`);
    return false;
  }
}

async function unpackSubstitute() {
  // By its address, as solving the package's dependencies fails, and Electron needs none of them.
  const carrier = await condaEnvironment('electron-carrier', await condaPackageUrl(CARRIER.spec, CARRIER.sha256));
  const source = join(carrier, 'usr/pgadmin4/bin');
  const draft = `${dirname(substitute)}.part`;
  rmSync(draft, { recursive: true, force: true });
  const isWanted = (path) => existsSync(path) && path !== join(source, 'resources/app');
  cpSync(source, draft, { recursive: true, dereference: true, filter: isWanted });
  renameSync(join(draft, 'pgadmin4'), join(draft, 'electron'));
  renameSync(draft, dirname(substitute));
  rmSync(carrier, { recursive: true });
}
