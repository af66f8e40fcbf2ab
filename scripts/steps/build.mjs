// Builds what has changed since it was last built.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, stateFolder } from '../lib/paths.mjs';
import { packageCommand, run } from '../lib/run.mjs';
import { say } from '../lib/say.mjs';

const SHARED_SOURCES = ['runtime', 'package.json', 'package-lock.json', 'tsconfig.base.json'];

export function buildCommand(node) {
  const sources = ['cli', 'scripts/lib/bundle.mjs'];
  return buildIfChanged('command', sources, 'out/cli.js', () => run(node, ['scripts/build.mjs']));
}

export function buildWindow(node) {
  const sources = ['electron', 'renderer', 'electron.vite.config.ts'];
  const build = () => run(node, [packageCommand('electron-vite'), 'build']);
  return buildIfChanged('window', sources, 'out/electron/main', build);
}

async function buildIfChanged(name, sources, product, build) {
  const record = join(stateFolder, `${name}.built`);
  const current = fingerprint([...SHARED_SOURCES, ...sources]);
  if (existsSync(join(root, product)) && existsSync(record) && readFileSync(record, 'utf8') === current) return;
  say(`Building the ${name}...`);
  rmSync(record, { force: true });
  await build();
  writeFileSync(record, current);
}

function fingerprint(sources) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path)) add(join(path, name));
    else hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  };
  for (const source of sources) add(join(root, source));
  return hash.digest('hex');
}
