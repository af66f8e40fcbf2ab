// node scripts/provide.mjs NAME: fetches a model of the catalogue, or programs for the tests, and prints where it is.
// Unlike the other scripts, it needs the newer Node.
import { join } from 'node:path';
import { install } from '../runtime/model/files/install.ts';
import { catalogueModel, Library } from '../runtime/model/files/library.ts';
import { condaEnvironment } from './lib/conda.mjs';
import { withLock } from './lib/lock.mjs';
import { cacheFolder, root } from './lib/paths.mjs';
import { main, say } from './lib/say.mjs';

const PROGRAMS = { 'llama.cpp': 'llama.cpp=*=cpu*', postgresql: 'postgresql>=16', trino: 'trino-server=434' };

await main(async ([name]) => {
  console.log(await (Object.hasOwn(PROGRAMS, name) ? programs(name) : model(catalogueModel(name))));
});

async function programs(name) {
  // PostgreSQL will not run as root, and the user that it runs as instead cannot look into root's home.
  const parent = name === 'postgresql' && process.getuid?.() === 0 ? '/var/cache/ventana' : cacheFolder;
  return join(await condaEnvironment(name, PROGRAMS[name], parent), 'bin');
}

async function model(wanted) {
  const library = new Library(root);
  await withLock(join(cacheFolder, `${wanted.id}.lock`), async () => {
    if (library.pathOf(wanted)) return;
    say(`Fetching the language model ${wanted.name}...`);
    await install(wanted, library.folder, { onBytes: everyTenth() });
  });
  return library.pathOf(wanted);
}

function everyTenth() {
  let shown = 0;
  return (done, total) => {
    const tenths = Math.floor((10 * done) / total);
    if (tenths > shown) say(`  ${tenths * 10}% of ${Math.round(total / 1e6)} MB`);
    shown = tenths;
  };
}
