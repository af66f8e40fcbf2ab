// Downloads one file from the model hub: resumable, and in place only once its checksum matches.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { cancelled, VentanaError } from '../../contracts/errors.ts';
import type { RemoteFile } from '../catalogue.ts';
import { causeOf } from '../network.ts';
import { downloadBroke, downloadRefused, wrongChecksum } from '../problems.ts';
import { claimPartial, releasePartial, removePartials } from './partial.ts';

export interface Transfer {
  signal?: AbortSignal;
  onBytes?: (done: number, total: number) => void;
}

const PARTIAL_CONTENT = 206;

export async function download(file: RemoteFile, path: string, transfer: Transfer = {}): Promise<void> {
  const url = addressOf(file, 'resolve');
  const partial = await claimPartial(path);
  try {
    const { sha256, bytes } = await expectedOf(file, transfer.signal);
    await fetchRest(url, partial, bytes, transfer);
    if ((await checksumOf(partial)) !== sha256) {
      await rm(partial);
      throw wrongChecksum(file.name);
    }
    await rename(partial, path);
    await removePartials(path);
  } catch (error) {
    await releasePartial(path);
    if (transfer.signal?.aborted) throw cancelled();
    const isFromDisk = error instanceof Error && 'syscall' in error;
    throw error instanceof VentanaError || isFromDisk ? error : downloadBroke(url, causeOf(error));
  }
}

function addressOf({ repository, name }: RemoteFile, view: 'resolve' | 'raw'): URL {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  return new URL(`${hub}/${repository}/${view}/main/${name}`);
}

/** The raw view of a large file is its Git LFS pointer, which states its checksum and size. */
async function expectedOf(file: RemoteFile, signal?: AbortSignal): Promise<{ sha256: string; bytes: number }> {
  if (file.sha256 && file.bytes) return { sha256: file.sha256, bytes: file.bytes };
  const pointer = await (await get(addressOf(file, 'raw'), { signal })).text();
  const [, sha256, bytes] = pointer.match(/^oid sha256:(\w{64})\nsize (\d+)$/m) ?? [];
  if (!sha256) throw new Error('it publishes no checksum');
  return { sha256, bytes: Number(bytes) };
}

async function fetchRest(url: URL, partial: string, total: number, { signal, onBytes }: Transfer): Promise<void> {
  const kept = (await stat(partial).catch(() => undefined))?.size ?? 0;
  if (kept >= total) return;
  const response = await get(url, { signal, headers: kept > 0 ? { range: `bytes=${kept}-` } : {} });
  const resumes = response.status === PARTIAL_CONTENT;
  let done = resumes ? kept : 0;

  async function* counted() {
    for await (const chunk of response.body ?? []) {
      done += chunk.length;
      if (done > total) throw new Error('it sent more than the file holds');
      yield chunk;
      onBytes?.(done, total);
    }
  }
  await pipeline(counted, createWriteStream(partial, { flags: resumes ? 'a' : 'w', flush: true }));
  if (done < total) throw new Error('it ended early');
}

async function get(url: URL, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.ok) return response;
  await response.body?.cancel();
  const mayPass = response.status >= 500 || response.status === 429;
  throw mayPass ? new Error(`HTTP ${response.status}`) : downloadRefused(url, response.status);
}

async function checksumOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return hash.digest('hex');
}
