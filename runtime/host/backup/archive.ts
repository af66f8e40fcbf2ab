// A folder as a zip file, and back.
import { createWriteStream } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { type Entry, openPromise } from 'yauzl';
import { ZipFile } from 'yazl';

const PRIVATE_FILE = { mode: 0o600, flush: true };

export async function zipFolder(folder: string, path: string, signal: AbortSignal): Promise<void> {
  const zip = new ZipFile();
  const output = Readable.from(zip.outputStream);
  zip.on('error', (error) => output.destroy(error));
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) zip.addFile(file, relative(folder, file).replaceAll(sep, '/'), { compressionLevel: 1 });
  }
  zip.end();
  await pipeline(output, createWriteStream(path, PRIVATE_FILE), { signal });
}

/** yauzl checks an entry's name and size, but not its checksum. */
function checked(entry: Entry) {
  return async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let checksum = 0;
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} does not match its checksum`);
  };
}

/** Unpacks only the entries whose top folder or name is one of `wanted`. */
export async function unzipInto(path: string, folder: string, wanted: string[]): Promise<void> {
  const zip = await openPromise(path);
  for await (const entry of zip.eachEntry()) {
    const [top = ''] = entry.fileName.split('/');
    if (!wanted.includes(top) || entry.fileName.endsWith('/')) continue;
    const file = join(folder, entry.fileName);
    await mkdir(dirname(file), { recursive: true });
    const input = await zip.openReadStreamPromise(entry);
    await pipeline(input, checked(entry), createWriteStream(file, PRIVATE_FILE));
  }
}
