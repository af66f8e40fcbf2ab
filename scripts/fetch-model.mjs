// node scripts/fetch-model.mjs ID: fetches a model of the catalogue, with no hub. It needs the newer Node.
import { install } from '../runtime/model/files/install.ts';
import { catalogueModel, Library } from '../runtime/model/files/library.ts';
import { root } from './lib/paths.mjs';
import { main, say } from './lib/say.mjs';

await main(async ([id]) => {
  const model = catalogueModel(id);
  const library = new Library(root);
  if (library.pathOf(model)) return;
  say(`Fetching the language model ${model.name}...`);
  let tenthsShown = 0;
  const onBytes = (done, total) => {
    const tenths = Math.floor((10 * done) / total);
    if (tenths > tenthsShown) say(`  ${tenths * 10}% of ${Math.round(total / 1e6)} MB`);
    tenthsShown = tenths;
  };
  await install(model, library.folder, { onBytes });
});
