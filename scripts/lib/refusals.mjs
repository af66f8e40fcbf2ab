// Remembers what could not be downloaded, so that each run does not wait for the same refusal.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './paths.mjs';

const REMEMBERED_MS = 24 * 60 * 60 * 1000;
const folder = join(cacheFolder, 'unavailable');

export function wasRefused(name) {
  const record = statSync(join(folder, name), { throwIfNoEntry: false });
  return record !== undefined && Date.now() - record.mtimeMs < REMEMBERED_MS;
}

export function recordRefusal(name, reason) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `${reason}\n`);
}

export function forgetRefusals() {
  rmSync(folder, { recursive: true, force: true });
}
