// Which models are on this machine, and what a model's id refers to.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { CATALOGUE, type CatalogueModel } from '../catalogue.ts';
import { notInstalled, unknownModel } from '../problems.ts';

export type Location = { name: string; standIn: boolean } & ({ path: string } | { server: URL });

/** Outside the home, so that every home has the same models. */
export function userModelsFolder(): string {
  const { VENTANA_MODELS, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (VENTANA_MODELS) return resolve(VENTANA_MODELS);
  const cache =
    XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(cache, 'ventana', 'models');
}

export const inCatalogue = (id: string) => CATALOGUE.find((model) => model.id === id);

export function catalogueModel(id: string): CatalogueModel {
  const model = inCatalogue(id);
  if (model) return model;
  throw unknownModel(
    id,
    CATALOGUE.map((known) => known.id),
  );
}

export class Library {
  readonly folder = userModelsFolder();
  readonly #bundled: string;

  constructor(root: string) {
    this.#bundled = join(root, 'resources', 'models');
  }

  pathOf(model: CatalogueModel): string | undefined {
    return [this.folder, this.#bundled].map((folder) => join(folder, model.file)).find(existsSync);
  }

  installed(): CatalogueModel[] {
    return CATALOGUE.filter((model) => this.pathOf(model));
  }

  /** An id is a name in the catalogue, a GGUF's absolute path, or a server's `URL#model`. */
  locate(id: string): Location {
    if (/^https?:\/\//i.test(id) && URL.canParse(id)) return { name: id, standIn: false, server: new URL(id) };
    if (isAbsolute(id)) {
      const known = CATALOGUE.find((model) => model.file === basename(id));
      return { name: basename(id), standIn: known?.standIn ?? false, path: id };
    }
    const model = catalogueModel(id);
    const path = this.pathOf(model);
    if (!path) throw notInstalled(id);
    return { name: model.name, standIn: model.standIn ?? false, path };
  }
}
