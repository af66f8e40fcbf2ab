// Reading the files that a command's arguments name.
import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { VentanaError } from '../runtime/contracts/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
};

/** `-` is standard input. */
export async function openInput(path: string): Promise<Readable> {
  if (path === '-') return process.stdin;
  try {
    const file = await open(path);
    if (!(await file.stat()).isDirectory()) return file.createReadStream();
    await file.close();
    throw Object.assign(new Error(), { code: 'EISDIR' });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new VentanaError('unreadable_file', `Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}

export async function readJsonFile(path: string): Promise<unknown> {
  const json = await text(await openInput(path));
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new VentanaError('unreadable_file', `${path} is not JSON: ${(error as Error).message}`);
  }
}
