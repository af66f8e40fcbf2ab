import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connectToHub } from '../../runtime/host/index.ts';
import { ventana } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const problemsIn = ({ checks }) => checks.filter(({ status }) => status === 'problem');

test('the doctor starts no hub and makes no home', async () => {
  const home = join(scratchFolder(), 'new');
  const result = await ventana(home, ['doctor', '--json']);
  expect(result.json()).toMatchObject({ ok: true, hub: null });
  expect(existsSync(home)).toBe(false);
});

test("the doctor gives a running hub's processes", async () => {
  const hub = connectToHub(scratchFolder());
  await hub.call('hub.status', {});
  const diagnosis = (await ventana(hub.home, ['doctor', '--json'])).json();
  expect(diagnosis.hub.pids).toHaveLength(5);
  expect(problemsIn(diagnosis)).toEqual([]);
  await hub.close();
});

test('damaged settings are named, and mending them keeps the data and the damaged file', async () => {
  const home = scratchFolder();
  await ventana(home, ['import', scratchFile('fees.csv', 'name,amount\nAna,2\n')]);
  writeFileSync(join(home, 'store.sqlite'), 'damaged '.repeat(500));

  const refused = await ventana(home, ['tables']);
  expect(refused.stderr).toMatch(/store\.sqlite is damaged.*ventana doctor/);
  const found = await ventana(home, ['doctor', '--json']);
  expect(found.code).toBe(1);
  expect(problemsIn(found.json())).toMatchObject([
    { name: 'store.sqlite', advice: expect.stringContaining('--repair') },
  ]);

  expect((await ventana(home, ['doctor', '--repair'])).code).toBe(0);
  expect((await ventana(home, ['tables', '--json'])).json()).toMatchObject([{ name: 'fees', rows: 1 }]);
  expect(readdirSync(home).filter((name) => name.startsWith('damaged-'))).toHaveLength(1);
});

test('a home from a newer version is refused untouched', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'home.json'), '{"format": 999}');
  for (const args of [['tables'], ['doctor', '--repair']]) {
    const { code, stdout, stderr } = await ventana(home, args);
    expect(stdout + stderr).toMatch(/written by a newer Ventana/);
    expect(code).toBe(1);
  }
  expect(readdirSync(home)).toEqual(['home.json']);
  expect(readFileSync(join(home, 'home.json'), 'utf8')).toBe('{"format": 999}');
});
