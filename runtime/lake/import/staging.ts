// DuckDB may only read inside the session's staging folder, and does not follow symbolic links out of it.
import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { copyFile, link, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { WriteSession } from '../loading.ts';

export function stagingPath(session: WriteSession, ending: string): string {
  return join(session.staging, `${randomUUID()}.${ending}`);
}

/** A hard link where the file is on the same disk, else a copy. It must never be written to. */
export async function bringIn(session: WriteSession, file: string, ending: string): Promise<string> {
  const [original, staged] = [await realpath(file), stagingPath(session, ending)];
  await link(original, staged).catch(() => copyFile(original, staged, constants.COPYFILE_FICLONE));
  return staged;
}
