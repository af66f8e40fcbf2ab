// Restores a backup, whether the home's hub is running, stopped or unable to start.
import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import { connectToHub } from '../client.ts';
import { prepareHome } from '../home.ts';
import { FORMAT_FILE, refuseNewerFormat } from '../home-format.ts';
import { unzipInto } from './archive.ts';
import { KEPT_ENTRIES, LAKE_FILE, SQLITE_FILES } from './contents.ts';
import { hasPendingRestore, PENDING_FOLDER, WORK_FOLDER_PREFIX } from './pending.ts';

async function unpack(path: string, folder: string): Promise<void> {
  const unusable = (why: string) =>
    new VentanaError('bad_backup', `${path} cannot be restored: ${why}. Nothing has changed.`);
  if (!existsSync(path)) throw unusable('there is no such file');
  try {
    await unzipInto(path, folder, KEPT_ENTRIES);
  } catch (error) {
    throw unusable(`it is damaged or no zip file (${errorInfo(error).message})`);
  }
  refuseNewerFormat(folder, path);
  const missing = [FORMAT_FILE, LAKE_FILE, ...SQLITE_FILES].find((file) => !existsSync(join(folder, file)));
  if (missing) throw unusable(`it is not a backup of Ventana's, as it has no ${missing}`);
}

async function leavePending(path: string, home: string): Promise<void> {
  const folder = await mkdtemp(join(home, WORK_FOLDER_PREFIX));
  try {
    await unpack(path, join(folder, 'new'));
    if (hasPendingRestore(home))
      throw new VentanaError('restore_pending', 'Another restore of this home is under way.');
    await rename(folder, join(home, PENDING_FOLDER));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives the names of the restored tables. */
export async function restore(path: string, folder: string): Promise<string[]> {
  const home = prepareHome(folder);
  await leavePending(path, home);

  // A host puts the backup in place whenever it starts its services, for the first time or again.
  const hub = connectToHub(home);
  try {
    await hub.call('hub.status', {});
    if (hasPendingRestore(home)) await hub.call('hub.restart', {});
    const { tables } = await hub.tool('list_tables', {});
    await hub.call('audit.note', { action: 'restored', body: { from: path } });
    return tables.map(({ name }) => name);
  } finally {
    await hub.close();
  }
}
