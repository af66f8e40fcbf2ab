import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { connectToHub } from '../../runtime/host/index.ts';
import { a2aClient, saying, startA2aAgent } from '../support/a2a-agent.ts';
import { startCommand, ventana } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { answerOf, startListener, stateOf, until } from './door.ts';

async function serve(home, args = [], env = {}) {
  const child = startCommand(home, ['serve', '--port', '0', ...args], env);
  const ended = once(child, 'close');
  async function stop() {
    child.kill();
    return (await ended)[0];
  }
  onTestFinished(stop);
  const [line] = await once(createInterface(child.stdout), 'line');
  return { url: line.split(' ').at(-1), stop };
}

const statusOf = async (url, token) => (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).status;

test("serve takes the environment's token and the command's, until that is revoked", async () => {
  const home = scratchFolder();
  const { url, stop } = await serve(home, [], { VENTANA_TOKEN: 'from-env' });
  const token = (await ventana(home, ['tokens', 'create', 'ana', '--scopes', 'query'])).stdout.trim();
  const dates = `${url}/tool/info/fechas`;
  expect([await statusOf(dates, 'from-env'), await statusOf(dates, token)]).toEqual([200, 200]);
  expect((await ventana(home, ['tokens', '--json'])).json()).toMatchObject([{ name: 'ana', scopes: ['query'] }]);
  await ventana(home, ['tokens', 'revoke', 'ana']);
  expect(await statusOf(dates, token)).toBe(401);
  expect(await ventana(home, ['serve', '--port', '0'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(url),
  });
  expect(await stop()).toBe(0);
});

test('serve names a port that is in use', async () => {
  const { port } = new URL((await startListener()).url);
  const { code, stderr } = await ventana(scratchFolder(), ['serve', '--port', port]);
  expect([code, stderr]).toEqual([1, `ventana: Port ${port} is in use. Choose another.\n`]);
});

test("serve comes back on its port after its broker is killed, and runs no outside agent's task twice", async () => {
  const home = scratchFolder();
  const heard = [];
  const agent = await startA2aAgent({ reply: ({ text }) => heard.push(text) && new Promise(() => {}) });
  onTestFinished(agent.close);
  const { url } = await serve(home, [], { VENTANA_TOKEN: 't' });
  await ventana(home, ['agents', 'add', agent.url, '--id', 'weather']);
  const client = await a2aClient(`${url}/agents/weather`, 't');
  const { id } = await client.sendMessage(saying('rain?', {}, { returnImmediately: true }));
  await until(() => expect(heard).toHaveLength(1));

  const [, brokerPid] = (await ventana(home, ['doctor', '--json'])).json().hub.pids;
  process.kill(brokerPid, 'SIGKILL');
  await until(async () => expect(stateOf(await client.getTask({ id }))).toBe('FAILED'));
  expect([answerOf(await client.getTask({ id })), heard]).toEqual([
    expect.stringContaining('The hub stopped'),
    ['rain?'],
  ]);

  expect((await ventana(home, ['agents', '--json'])).json().at(-1)).toMatchObject({ id: 'weather', health: 'up' });
  expect((await ventana(home, ['agents', 'remove', 'weather'])).code).toBe(0);
  expect((await ventana(home, ['agents', 'remove', 'weather'])).code).toBe(1);
});

test('audit searches and exports, and verify names a row that was changed or deleted', async () => {
  const home = scratchFolder();
  const { url, stop } = await serve(home, ['--no-auth']);
  await fetch(`${url}/tool/consulta?sql=SELECT 'azafrán'`);
  const [entry, ...others] = (await ventana(home, ['audit', '--search', 'select azafran', '--json'])).json();
  expect([entry.sender, entry.type, others]).toEqual(['anonymous', 'tool_call', []]);
  const file = join(home, 'log.csv');
  await ventana(home, ['audit', 'export', file, '--correlation', entry.correlation_id]);
  expect(readFileSync(file, 'utf8').trim().split('\r\n')).toHaveLength(3);
  expect((await ventana(home, ['audit', 'prune', '--keep-days', '1', '--json'])).json()).toEqual({ removed: 0 });
  expect((await ventana(home, ['audit', 'verify'])).code).toBe(0);

  const log = new Sqlite(join(home, 'audit.sqlite'));
  onTestFinished(() => log.close());
  log.exec('DROP TRIGGER audit_is_never_changed; DROP TRIGGER audit_is_only_pruned');
  log.exec(`DELETE FROM audit WHERE seq = ${entry.seq + 1}`);
  expect(await ventana(home, ['audit', 'verify'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`Entry ${entry.seq + 1} is missing`),
  });
  log.exec(`UPDATE audit SET sender = 'user' WHERE seq = ${entry.seq}`);
  await stop();
  expect(await ventana(home, ['audit', 'verify'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`Entry ${entry.seq} has been altered`),
  });
});

test('settings keeps a change, and names one that is not valid', async () => {
  const home = scratchFolder();
  await ventana(home, ['settings', 'set', 'agent_timeout_seconds', '120']);
  const refused = await ventana(home, ['settings', 'set', 'agent_timeout_seconds', 'soon']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('agent_timeout_seconds') });
  expect((await ventana(home, ['settings', '--json'])).json().agent_timeout_seconds).toBe(120);
});

test('after hub.restart the same connection is served by new processes, with nothing lost', async () => {
  const hub = connectToHub(scratchFolder());
  onTestFinished(() => hub.close());
  const before = await hub.call('hub.status', {});
  await hub.call('settings.set', { http_port: 8123 });
  await hub.call('hub.restart', {});
  expect((await hub.call('settings.get', {})).http_port).toBe(8123);
  expect((await hub.call('hub.status', {})).pids.filter((pid) => before.pids.includes(pid))).toEqual([]);
});
