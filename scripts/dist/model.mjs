// The language model that an installer bundles.
import { constants, copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_MODEL } from '../../runtime/model/catalogue.ts';
import { catalogueModel, Library } from '../../runtime/model/files/library.ts';
import { root } from '../lib/paths.mjs';
import { say } from '../lib/say.mjs';

/** A stand-in is never bundled unasked: users would take its drafts for the default model's. */
export function modelToBundle(id, library = new Library(root)) {
  const model = catalogueModel(id ?? DEFAULT_MODEL.id);
  const path = library.pathOf(model);
  if (path) return { ...model, path };
  const others = library.installed().map((one) => `\`npm run dist -- --model ${one.id}\``);
  const instead = others.length > 0 ? `, or bundle another: ${others.join(' or ')}` : '';
  throw new Error(`${model.name} is not on this machine. Run \`ventana models fetch ${model.id}\`${instead}.`);
}

export function stageModel(id, folder) {
  const { name, file, path } = modelToBundle(id);
  say(`Bundling ${name}.`);
  mkdirSync(folder, { recursive: true });
  copyFileSync(path, join(folder, file), constants.COPYFILE_FICLONE);
}
