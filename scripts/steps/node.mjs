// Finds a Node that is new enough. The system's may be 20, on which better-sqlite3 crashes.
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { condaEnvironment, hasConda } from '../lib/conda.mjs';
import { isNewEnough } from '../lib/node-version.mjs';
import { cacheFolder } from '../lib/paths.mjs';
import { say } from '../lib/say.mjs';

const ENVIRONMENT = 'node-24';

export async function findNode() {
  const version = process.versions.node;
  if (isNewEnough(version)) return process.execPath;
  if (!existsSync(join(cacheFolder, ENVIRONMENT))) {
    const tooOld = `Ventana needs Node 22.12 or later, and this is ${version}`;
    if (!hasConda()) throw new Error(`${tooOld}. Install it from https://nodejs.org, or install micromamba.`);
    say(`${tooOld}: using Node 24 from conda-forge instead.`);
  }
  const folder = await condaEnvironment(ENVIRONMENT, 'nodejs=24');
  return join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node');
}

/** Makes `node` the one that child processes find, and lets it run TypeScript, which is opt-in before 22.18. */
export function adoptNode(node) {
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  if (node === process.execPath && !process.features.typescript) {
    process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --experimental-strip-types --no-warnings`;
  }
}
