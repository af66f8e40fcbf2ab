// The calls that list, fetch, choose and remove models.
import { statSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import type { ModelInfo } from '../contracts/calls/model.ts';
import type { Settings } from '../contracts/calls/settings.ts';
import type { CallHandlers, Incoming } from '../contracts/hub.ts';
import { CATALOGUE, type CatalogueModel } from './catalogue.ts';
import { catalogueModel, inCatalogue, type Library } from './files/library.ts';
import { lineupOf, locateAllowed } from './lineup.ts';
import { notInstalled, notRemovable } from './problems.ts';
import type { Runner } from './runner.ts';

const PROGRESS_EVERY_MS = 200;

export function managementCalls(library: Library, runner: Runner, announce: () => void): CallHandlers {
  /** A second request for a model waits for the first, and then finds it installed or resumes it. */
  const fetches = new Map<string, Promise<unknown>>();

  function describe(id: string, settings: Settings): ModelInfo {
    const known = inCatalogue(id);
    const path = known ? library.pathOf(known) : isAbsolute(id) ? id : undefined;
    const file = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
    const { model, fallback } = lineupOf({}, settings, library);
    return {
      id,
      name: known?.name ?? (path ? basename(path) : id),
      bytes: file?.size ?? known?.bytes ?? null,
      installed: known || path ? file !== undefined : true,
      chosen: id === model,
      fallback: id === fallback,
      stand_in: known?.standIn ?? false,
    };
  }

  async function fetchModel(model: CatalogueModel, { signal, progress }: Incoming): Promise<void> {
    if (library.pathOf(model)) return;
    const { install } = await import('./files/install.ts');
    let reportedAt = 0;
    const onBytes = (done: number, total: number) => {
      if (done < total && Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = Date.now();
      progress({ kind: 'work', message: `Fetching ${model.name}`, done, total });
    };
    await install(model, library.folder, { signal, onBytes });
    announce();
  }

  async function deleteFiles(model: CatalogueModel, isInSettings: boolean): Promise<void> {
    const { uninstall } = await import('./files/install.ts');
    if (library.pathOf(model)) await runner.unload(library.locate(model.id));
    if (await uninstall(model, library.folder)) return;
    if (library.pathOf(model)) throw notRemovable(model.id);
    if (!isInSettings) throw notInstalled(model.id);
  }

  return {
    async 'models.list'(_, { hub }) {
      const settings = await hub.call('settings.get', {});
      const ids = new Set([...CATALOGUE.map(({ id }) => id), settings.model, settings.fallback_model]);
      return [...ids].filter((id) => id !== null).map((id) => describe(id, settings));
    },

    async 'models.fetch'({ id }, incoming) {
      const model = catalogueModel(id);
      const fetching = Promise.allSettled([fetches.get(id)]).then(() => fetchModel(model, incoming));
      fetches.set(id, fetching);
      await fetching;
      return describe(id, await incoming.hub.call('settings.get', {}));
    },

    async 'models.use'({ id, as_fallback }, { hub, signal }) {
      await runner.run(locateAllowed(id, await hub.call('settings.get', {}), library), 'load', {}, { signal });
      const settings = await hub.call('settings.set', as_fallback ? { fallback_model: id } : { model: id });
      announce();
      return describe(id, settings);
    },

    /** The user's own file, or a server, is only forgotten. */
    async 'models.remove'({ id }, { hub }) {
      const settings = await hub.call('settings.get', {});
      const roles = (['model', 'fallback_model'] as const).filter((role) => settings[role] === id);
      if (inCatalogue(id) || roles.length === 0) await deleteFiles(catalogueModel(id), roles.length > 0);
      if (roles.length > 0) await hub.call('settings.set', Object.fromEntries(roles.map((role) => [role, null])));
      announce();
      return {};
    },
  };
}
