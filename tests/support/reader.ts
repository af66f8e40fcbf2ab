import { ROOT } from '../../runtime/host/installation.ts';
import { openReader } from '../../runtime/model/reader/index.ts';
import { readerFolder } from '../../runtime/model/reader/installed.ts';

/** The trained reader that is shipped. */
export const reader = openReader(readerFolder(ROOT));
