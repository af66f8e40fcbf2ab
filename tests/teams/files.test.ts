import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openOffice } from './support.ts';

const office = await openOffice({ files: {} });
const { hub, ask, home } = office;
const put = (name, team) => hub.call('teams.put', { name, team });
const fileOf = (name) => join(home, 'teams', `${name}.json`);
const listed = async (name) => (await hub.call('teams.list', {})).find((entry) => entry.name === name);

test('the default team needs no file, and goes back to how it came when its file is removed', async () => {
  expect(await listed('default')).toMatchObject({ path: null, team: { max_iterations: 10, router: false } });
  await put('default', { max_iterations: 3 });
  expect(JSON.parse(readFileSync(fileOf('default'), 'utf8'))).toMatchObject({ version: 1, max_iterations: 3 });
  await hub.call('teams.remove', { name: 'default' });
  expect((await listed('default')).team.max_iterations).toBe(10);
});

test.each([
  ['max_iterations', { max_iterations: 0 }],
  ['context_messages', { context_messages: -2 }],
  ['user_prompt: It must contain {input}', { user_prompt: 'Be brief' }],
  ['user_prompt: {imput} is unknown', { user_prompt: '{imput}' }],
  ['workers: there is no agent or team "nobody"', { workers: ['nobody'] }],
  ['workers: a team needs', { workers: [] }],
  ['tools.0', { tools: ['drop_table'] }],
  ['state_schema: its type', { state_schema: { type: 'array' } }],
  [
    'output_schema: not a valid JSON Schema: properties.total.type',
    { output_schema: { properties: { total: { type: 'money' } } } },
  ],
  ['output_schema: not a valid JSON Schema', { output_schema: { $ref: '#/nowhere' } }],
  ['"wokers"', { wokers: ['llm'] }],
  ['version', { version: 2 }],
])('an invalid team is refused and not saved: %s', async (field, team) => {
  const error = { code: 'invalid_team', message: expect.stringContaining(field) };
  expect(await hub.call('teams.check', { name: 'bad', team })).toMatchObject({ team: null, error });
  await expect(put('bad', team)).rejects.toMatchObject(error);
  expect(await listed('bad')).toBeUndefined();
});

test.each(['../outside', 'Sales', 'writer', 'user'])('%s is no name for a team', async (name) => {
  await expect(put(name, {})).rejects.toThrow(/^name: /);
});

test('a file written by hand counts at once, and a broken one harms no other', async () => {
  writeFileSync(fileOf('by-hand'), '\ufeff{"workers": ["ventas"]}');
  writeFileSync(fileOf('broken'), '{"router": "yes"}');
  writeFileSync(fileOf('torn'), '{"router": ');
  expect((await ask('SELECT 1 + 1', { team: 'by-hand' })).rows).toEqual([[2]]);
  expect((await ask('SELECT 1', { team: 'broken' })).error.message).toMatch(/broken\.json: router: /);
  expect((await listed('torn')).error.code).toBe('invalid_team');
  expect((await ask('SELECT 1', { team: 'absent' })).error).toMatchObject({
    code: 'unknown_team',
    message: expect.stringContaining('by-hand'),
  });
});

test('a cycle is refused, whether it is saved or written by hand', async () => {
  await put('inner', {});
  await put('outer', { workers: ['inner'] });
  await expect(put('inner', { workers: ['outer'] })).rejects.toThrow('inner → outer → inner');
  await expect(put('default', { workers: ['supervisor'] })).rejects.toThrow('default → default');
  await expect(hub.call('teams.remove', { name: 'inner' })).rejects.toMatchObject({ code: 'team_in_use' });

  writeFileSync(fileOf('inner'), '{"workers": ["outer"]}');
  expect((await ask('SELECT 1', { team: 'outer' })).error.message).toContain('outer → inner → outer');
  rmSync(fileOf('inner'));
});

test('a worker that has gone since the team was saved is reported', async () => {
  await office.hire('meteo');
  await put('leaky', { workers: ['ventas', 'meteo'] });
  await hub.call('agents.remove', { id: 'meteo' });
  const { rows, warnings } = await ask('SELECT 1', { team: 'leaky' });
  expect([rows, warnings]).toEqual([[[1]], [{ code: 'worker_missing', message: expect.stringContaining('meteo') }]]);
});

test('only the user changes teams', async () => {
  await expect(office.as('stranger').call('teams.put', { name: 'mine', team: {} })).rejects.toMatchObject({
    code: 'forbidden',
  });
});
