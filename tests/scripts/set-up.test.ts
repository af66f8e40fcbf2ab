// The parts of set-up that a run of `npm test` does not already go through.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withLock } from '../../scripts/lib/lock.mjs';
import { isNewEnough } from '../../scripts/lib/node-version.mjs';
import { root } from '../../scripts/lib/paths.mjs';
import { run } from '../../scripts/lib/run.mjs';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

/** A clone in which nothing has been set up. */
function freshClone() {
  const clone = join(scratchFolder(), 'my clone');
  for (const folder of ['bin', 'scripts']) cpSync(join(root, folder), join(clone, folder), { recursive: true });
  return clone;
}

test('Node is new enough from 22.12', () => {
  expect(['20.20.2', '22.11.0', '22.12.0', '24.0.0'].filter(isNewEnough)).toEqual(['22.12.0', '24.0.0']);
});

test('before set-up, the command says what to run', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(freshClone(), 'bin/ventana.mjs')], { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('npm run setup') });
});

test.skipIf(process.platform === 'win32')('a link to the command works from any folder', () => {
  const clone = freshClone();
  for (const folder of ['out', '.cache']) mkdirSync(join(clone, folder));
  writeFileSync(join(clone, '.cache/node'), `${process.execPath}\n`);
  writeFileSync(join(clone, 'out/cli.js'), 'console.log(process.argv[2])');
  const link = join(scratchFolder(), 'ventana');
  symlinkSync(join(clone, 'bin/ventana'), link);

  expect(spawnSync(link, ['two words'], { cwd: scratchFolder(), encoding: 'utf8' }).stdout).toBe('two words\n');
});

test('two set-ups take turns', async () => {
  const lock = join(scratchFolder(), 'lock');
  const events = [];
  async function work() {
    events.push('in');
    await sleep(20);
    events.push('out');
  }
  await Promise.all([withLock(lock, work), withLock(lock, work)]);

  expect(events).toEqual(['in', 'out', 'in', 'out']);
  expect(existsSync(lock)).toBe(false);
});

test('a set-up that was killed does not hold up the next', async () => {
  const { pid } = spawnSync(process.execPath, ['--version']);
  expect(await withLock(scratchFile('lock', String(pid)), () => 'done')).toBe('done');
});

test('a step that fails shows the end of its output', async () => {
  const failing = run(process.execPath, ['-e', 'console.error("no space left"); process.exit(3)']);
  await expect(failing).rejects.toThrow(/failed \(exit 3\)\.\nno space left/);
});
