import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { unzipInto } from '../../runtime/host/backup/archive.ts';
import { KEPT_ENTRIES } from '../../runtime/host/backup/contents.ts';
import { connectToHub } from '../../runtime/host/index.ts';
import { ventana } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const backup = join(scratchFolder(), 'copia de año.zip');
const tablesOf = async (home) => (await ventana(home, ['tables', '--json'])).json().map(({ name }) => name);
const pin = (id) => ({ id, title: id, request: { question: 'total amount' } });

beforeAll(async () => {
  const hub = connectToHub(scratchFolder());
  await hub.tool('import_data', { paths: [scratchFile('fees.csv', 'name,amount\nAna,2\nLuis,3\n')] });
  await hub.call('board.put', pin('kept'));
  expect((await ventana(hub.home, ['backup', backup])).code).toBe(0);
  await hub.close();
});

test('a backup of a running hub is restored into another running hub, whose client goes on', async () => {
  const hub = connectToHub(scratchFolder());
  await hub.tool('import_data', { paths: [scratchFile('other.csv', 'a,b\n1,2\n')] });
  await hub.call('board.put', pin('replaced'));

  expect((await ventana(hub.home, ['restore', backup, '--json'])).json().tables).toEqual(['fees']);
  expect((await hub.tool('query', { sql: 'SELECT sum(amount) FROM fees' })).rows).toEqual([[5]]);
  expect(await hub.call('board.list', {})).toMatchObject([{ id: 'kept' }]);
  expect(await hub.call('audit.verify', {})).toMatchObject({ ok: true });
  await hub.close();

  const before = readdirSync(hub.home).find((name) => name.startsWith('before-restore-'));
  expect(await tablesOf(join(hub.home, before))).toEqual(['other']);
});

test('a restore that was cut off halfway is finished by the next hub', async () => {
  const home = scratchFolder();
  const arriving = join(home, 'restoring', 'arriving');
  await unzipInto(backup, arriving, KEPT_ENTRIES);
  renameSync(join(arriving, 'store.sqlite'), join(home, 'store.sqlite'));
  expect(await tablesOf(home)).toEqual(['fees']);
  expect(readdirSync(home)).not.toContain('restoring');
});

test('a home whose hub cannot start can still be restored', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'store.sqlite'), 'damaged '.repeat(500));
  expect((await ventana(home, ['restore', backup, '--json'])).json().tables).toEqual(['fees']);
});

test('a backup is not written over a file unasked', async () => {
  const path = scratchFile('taken.zip', 'mine');
  expect(await ventana(scratchFolder(), ['backup', path])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--overwrite'),
  });
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['altered', (bytes) => bytes.fill(7, 2000, 2040)],
])('a backup that is %s is refused, and nothing changes', async (_, damage) => {
  const home = join(scratchFolder(), 'home');
  mkdirSync(home);
  const { code, stderr } = await ventana(home, ['restore', scratchFile('bad.zip', damage(readFileSync(backup)))]);
  expect(stderr).toMatch(/cannot be restored: it is damaged/);
  expect(code).toBe(1);
  expect(readdirSync(home)).toEqual(['logs']);
});
