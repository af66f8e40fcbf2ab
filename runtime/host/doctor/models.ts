import type { Settings } from '../../contracts/calls/settings.ts';
import { DEFAULT_MODEL } from '../../model/catalogue.ts';
import { inspectModelFile } from '../../model/files/inspect.ts';
import { Library } from '../../model/files/library.ts';
import { INSTALL_FOLDER } from '../installation.ts';
import { attempt, type Finding } from './finding.ts';

const area = 'models';
const FETCH_DEFAULT = `Run \`ventana models fetch ${DEFAULT_MODEL.id}\`.`;

function checkModel(library: Library, id: string): Promise<Finding> {
  const advice = 'Fetch it again, or choose another: see `ventana models`.';
  const check = async (): Promise<string> => {
    const location = library.locate(id);
    if ('server' in location) return 'A server, which this check does not call';
    await inspectModelFile(location.path);
    return location.path;
  };
  return attempt({ area, name: id, advice }, check, 'warning');
}

/** Nothing here is worse than a warning: only drafts and free wording need a model. */
export async function checkModels(settings: Settings): Promise<Finding[]> {
  const library = new Library(INSTALL_FOLDER);
  const installed = library.installed();
  const ids = new Set([settings.model, settings.fallback_model, ...installed.map(({ id }) => id)]);
  const findings = await Promise.all([...ids].filter((id) => id !== null).map((id) => checkModel(library, id)));
  if (settings.model !== null || installed.some(({ standIn }) => !standIn)) return findings;

  const message =
    installed.length === 0
      ? 'No language model is installed, so there are no drafts and no free wording.'
      : 'Only a stand-in model is installed, which is too small to write good drafts.';
  return [...findings, { area, name: 'default', status: 'warning', message, advice: FETCH_DEFAULT }];
}
