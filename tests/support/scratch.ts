import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const made: string[] = [];
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder, removed after the test file's last test. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ventana-')));
  made.push(folder);
  return folder;
}

/** Writes a file in a new scratch folder and gives its path. */
export function scratchFile(name: string, content: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}
