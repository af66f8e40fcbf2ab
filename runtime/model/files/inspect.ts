// What can be told about a model file before it is loaded.
import { open } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { notGguf, tooLittleMemory, unreadableFile } from '../problems.ts';

const MAGIC = 'GGUF';

export async function inspectModelFile(path: string): Promise<void> {
  const { magic, bytes } = await readStart(path).catch(() => {
    throw unreadableFile(path);
  });
  if (magic !== MAGIC) throw notGguf(path);
  // A model larger than the memory would load, by mapping, and then read the whole file for every token.
  if (bytes > Math.min(totalmem(), process.constrainedMemory() || Infinity)) throw tooLittleMemory(path, bytes);
}

async function readStart(path: string): Promise<{ magic: string; bytes: number }> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(MAGIC.length), 0, MAGIC.length, 0);
    return { magic: buffer.toString('latin1'), bytes: (await file.stat()).size };
  } finally {
    await file.close();
  }
}
