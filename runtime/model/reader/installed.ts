// The trained reader that comes with Ventana.
import { join } from 'node:path';
import type { Logger } from '../../contracts/hub.ts';
import type { TrainedReader } from '../../contracts/reader.ts';
import { openReader } from './index.ts';

export const readerFolder = (root: string) => join(root, 'resources', 'reader');

/** Without one, the grammar reads alone: it answers fewer questions, but is just as wary. `ventana doctor` says why. */
export function installedReader(root: string, log: Logger): TrainedReader | undefined {
  if (process.env.VENTANA_READER === 'off') return undefined;
  try {
    return openReader(readerFolder(root));
  } catch (error) {
    log.warn({ err: error }, 'the trained reader cannot be loaded');
    return undefined;
  }
}
