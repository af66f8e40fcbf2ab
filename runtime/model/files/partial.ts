// An unfinished file has a name of its own, so it is never taken for a model.
import { readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isRunning } from '../../wire/processes.ts';

/**
 * Gives this process's own name for the unfinished `path`, moving there what an earlier attempt left.
 * As the name holds the process id, two hubs that fetch one model never write to one file.
 */
export async function claimPartial(path: string): Promise<string> {
  const mine = `${path}.${process.pid}.part`;
  const [latest] = await abandonedPartials(path);
  // Another process may claim it first, and then this one starts from nothing.
  if (latest) await rename(latest, mine).catch(() => {});
  return mine;
}

/** Lets any process resume it. */
export async function releasePartial(path: string): Promise<void> {
  await rename(`${path}.${process.pid}.part`, `${path}.part`).catch(() => {});
}

export async function removePartials(path: string): Promise<void> {
  for (const partial of await abandonedPartials(path)) await rm(partial, { force: true });
}

async function abandonedPartials(path: string): Promise<string[]> {
  const prefix = `${basename(path)}.`;
  const names = await readdir(dirname(path)).catch(() => []);
  return names
    .filter((name) => name.startsWith(prefix) && name.endsWith('.part'))
    .filter((name) => !isRunning(Number.parseInt(name.slice(prefix.length), 10)))
    .map((name) => join(dirname(path), name));
}
