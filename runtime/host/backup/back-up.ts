// Backs up a home whose hub is running. Each database is copied as of one moment, and none is held up meanwhile.
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { HubClient } from '../client.ts';
import { zipFolder } from './archive.ts';
import { LAKE_FILE, PLAIN_ENTRIES, SQLITE_FILES } from './contents.ts';
import { WORK_FOLDER_PREFIX } from './pending.ts';

function copySqlite(from: string, to: string): void {
  const database = new Sqlite(from, { fileMustExist: true });
  try {
    database.prepare('VACUUM INTO ?').run(to);
  } finally {
    database.close();
  }
}

async function gather(hub: HubClient, folder: string, signal: AbortSignal): Promise<void> {
  // The audit log goes last, so that it tells of everything that the backup holds.
  await hub.tool('copy_lake', { path: join(folder, LAKE_FILE) }, { signal });
  for (const entry of PLAIN_ENTRIES.filter((name) => existsSync(join(hub.home, name)))) {
    await cp(join(hub.home, entry), join(folder, entry), { recursive: true, dereference: true });
  }
  for (const file of SQLITE_FILES) copySqlite(join(hub.home, file), join(folder, file));
}

/** The file appears whole or not at all. */
export async function backUp(
  hub: HubClient,
  path: string,
  signal: AbortSignal,
): Promise<{ path: string; bytes: number }> {
  const folder = await mkdtemp(join(hub.home, WORK_FOLDER_PREFIX));
  const partial = `${path}.partial`;
  try {
    await gather(hub, folder, signal);
    await zipFolder(folder, partial, signal);
    await rename(partial, path);
    return { path, bytes: (await stat(path)).size };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof VentanaError) throw error;
    throw new VentanaError('backup_failed', `Cannot write the backup ${path}: ${errorInfo(error).message}`);
  } finally {
    await Promise.all([rm(folder, { recursive: true, force: true }), rm(partial, { force: true })]);
  }
}
