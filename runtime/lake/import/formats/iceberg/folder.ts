import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const METADATA_FILE = /\.metadata\.json(?:\.gz)?$/;

/** The newest version is the one with the highest number: a version hint may be missing, or behind. */
async function newestMetadataFile(folder: string): Promise<string | undefined> {
  const versionOf = (name: string) => Number(/\d+/.exec(name)?.[0] ?? 0);
  const names = (await readdir(join(folder, 'metadata')).catch(() => [])).filter((name) => METADATA_FILE.test(name));
  const newest = names.sort((a, b) => versionOf(a) - versionOf(b)).at(-1);
  return newest && join(folder, 'metadata', newest);
}

/** The metadata file to read, if `path` is an Iceberg table's folder, its `metadata` folder or such a file. */
export async function icebergMetadataOf(path: string): Promise<string | undefined> {
  if (METADATA_FILE.test(path) && basename(dirname(path)) === 'metadata') return path;
  return newestMetadataFile(basename(path) === 'metadata' ? dirname(path) : path);
}
