// Puts a model of the catalogue into a models folder, and takes it out.
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode, isDiskFull } from '../../contracts/errors.ts';
import type { CatalogueModel, Checkpoint, RemoteFile } from '../catalogue.ts';
import { diskFull, unwritableFolder } from '../problems.ts';
import { download, type Transfer } from './download.ts';
import { claimPartial, removePartials } from './partial.ts';

export async function install(model: CatalogueModel, folder: string, transfer: Transfer = {}): Promise<void> {
  const path = join(folder, model.file);
  const { source } = model;
  const needed = model.bytes + ('checkpoint' in source ? (source.checkpoint.weights.bytes ?? 0) : 0);
  try {
    await mkdir(folder, { recursive: true });
    if ((await roomFor(model, folder)) < needed) throw diskFull(folder, needed);
    if ('gguf' in source) await download(source.gguf, path, transfer);
    else await downloadAndConvert(model.name, source.checkpoint, path, transfer);
  } catch (error) {
    if (isDiskFull(error)) throw diskFull(folder, needed);
    if (hasCode(error, 'EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST')) throw unwritableFolder(folder);
    throw error;
  }
}

/** Removes the model and whatever an unfinished fetch left of it. Gives whether there was anything. */
export async function uninstall(model: CatalogueModel, folder: string): Promise<boolean> {
  const files = await filesOf(model, folder);
  for (const file of files) await rm(file, { force: true });
  return files.length > 0;
}

async function filesOf(model: CatalogueModel, folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((): string[] => []);
  return names.filter((name) => `${name}.`.startsWith(`${model.file}.`)).map((name) => join(folder, name));
}

/** The free space, and that which an unfinished fetch has taken already. */
async function roomFor(model: CatalogueModel, folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  const taken = await Promise.all((await filesOf(model, folder)).map((file) => stat(file).catch(() => undefined)));
  return taken.reduce((sum, file) => sum + (file?.size ?? 0), bavail * bsize);
}

async function downloadAndConvert(name: string, remote: Checkpoint<RemoteFile>, path: string, transfer: Transfer) {
  const fetched = async (file: RemoteFile, how: Transfer = { signal: transfer.signal }) => {
    const local = `${path}.source-${file.name}`;
    if (!existsSync(local)) await download(file, local, how);
    return local;
  };
  const checkpoint = {
    config: await fetched(remote.config),
    tokenizer: await fetched(remote.tokenizer),
    tokenizerConfig: await fetched(remote.tokenizerConfig),
    weights: await fetched(remote.weights, transfer),
  };
  const { convertToGguf } = await import('../convert/checkpoint.ts');
  const partial = await claimPartial(path);
  try {
    await convertToGguf(name, checkpoint, partial, transfer.signal);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    // Another hub may have finished first, and removed the sources.
    if (!existsSync(path)) throw error;
  }
  for (const source of Object.values(checkpoint)) await rm(source, { force: true });
  await removePartials(path);
}
