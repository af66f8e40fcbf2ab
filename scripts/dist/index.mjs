// Stages what goes beside the app, packs it with electron-builder, and on Linux wraps it as a .deb and a .tar.gz.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'electron-builder';
import { root } from '../lib/paths.mjs';
import { main, say } from '../lib/say.mjs';
import { writeLicences } from './licences.mjs';
import { makeDeb, makeTarball } from './linux.mjs';
import { stageModel } from './model.mjs';

const release = join(root, 'release');
const staged = join(release, 'staged');

const OPTIONS = {
  electron: { type: 'string' },
  model: { type: 'string' },
  target: { type: 'string', multiple: true },
};

await main(async (args) => {
  const { electron, model, target } = parseArgs({ args, options: OPTIONS }).values;
  rmSync(staged, { recursive: true, force: true });
  mkdirSync(staged, { recursive: true });
  stageModel(model, join(staged, 'models'));
  writeLicences(join(staged, 'THIRD-PARTY-LICENSES.txt'));

  // electron-builder downloads its own tools for Linux's packages, so by default the system's make them.
  const usesSystemTools = process.platform === 'linux' && !target;
  const system = { linux: 'linux', darwin: 'mac', win32: 'win' }[process.platform];
  const files = await build({ [system]: usesSystemTools ? ['dir'] : (target ?? []), config: electronAt(electron) });
  if (usesSystemTools) {
    const app = join(release, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
    files.push(await makeTarball(app, release), await makeDeb(app, release));
  }
  for (const file of files) say(`Made ${relative(root, file)}`);
});

/** The Electron that set-up found, which may be a substitute of another version. */
function electronAt(executable) {
  const electronDist = dirname(process.platform === 'darwin' ? join(executable, '../../..') : executable);
  return { electronDist, electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim() };
}
