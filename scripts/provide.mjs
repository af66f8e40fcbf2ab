// node scripts/provide.mjs NAME: fetches a model of the catalogue, or llama.cpp's programs, and prints where it is.
// Unlike the other scripts, it needs the newer Node.
import { join } from 'node:path';
import { install } from '../runtime/model/files/install.ts';
import { catalogueModel, Library } from '../runtime/model/files/library.ts';
import { condaEnvironment } from './lib/conda.mjs';
import { withLock } from './lib/lock.mjs';
import { cacheFolder, root } from './lib/paths.mjs';
import { main, say } from './lib/say.mjs';

await main(async ([name]) => {
  console.log(name === 'llama.cpp' ? await llamaCpp() : await model(catalogueModel(name)));
});

async function llamaCpp() {
  return join(await condaEnvironment('llama.cpp', 'llama.cpp=*=cpu*'), 'bin');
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
