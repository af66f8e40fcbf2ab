import { expect, test } from 'vitest';
import { attachToHub } from '../../runtime/host/client.ts';
import { mcpSnippet } from '../../runtime/host/mcp-snippet.ts';
import { csvFiles, SHOP } from '../lake/lakes.ts';
import { ventana } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { connect, relayFor, resultOf, SDKS } from './clients.ts';

const PATIENTLY = { timeout: 60_000 };
const sdk = SDKS['1.x'];
const request = (id, method, params) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
const count = async (client, table) => (await resultOf(client, 'query', { sql: `SELECT count(*) FROM ${table}` })).rows;

async function hubPids(home) {
  const hub = await attachToHub(home);
  return (await hub.call('hub.status', {}).finally(() => hub.close())).pids;
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("a broken line gets the protocol's error, the connection goes on, and stdout carries nothing else", async () => {
  const home = scratchFolder();
  const clientInfo = { name: 'by hand', version: '1' };
  const lines = [
    request(1, 'initialize', { protocolVersion: '2024-11-05', capabilities: {}, clientInfo }),
    '{"jsonrpc":"2.0","method":"notifications/initialized"}',
    '{"jsonrpc":"2.0","id":2,',
    '',
    'null',
    `"${'x'.repeat(5_000_000)}"`,
    '{"jsonrpc":"2.0","id":3}',
    '{"id":4,"method":"ping"}',
    request(5, 'no/such'),
    request(6, 'tools/call', { name: 7 }),
    request(7, 'tools/call', 'query'),
    request('last', 'tools/call', { name: 'query', arguments: { sql: "SELECT 'a\u2028ñ'" } }),
  ];
  const { code, stdout } = await ventana(home, ['mcp'], { input: lines.join('\r\n') });
  const messages = stdout.trimEnd().split('\n').map(JSON.parse);
  const replyTo = (id) => messages.find((message) => message.id === id);

  expect(code).toBe(0);
  expect(messages.every((message) => message.jsonrpc === '2.0')).toBe(true);
  expect(replyTo(1).result.protocolVersion).toBe('2024-11-05');
  expect(messages.filter(({ id }) => id === null).map(({ error }) => error.code)).toEqual([-32700, -32600, -32600]);
  expect([3, 4, 5, 6, 7].map((id) => replyTo(id).error.code)).toEqual([-32600, -32600, -32601, -32602, -32600]);
  expect(replyTo('last').result.structuredContent.rows).toEqual([['a\u2028ñ']]);
  expect(await attachToHub(home)).toBeUndefined();
});

test('clients and the command share a hub, which outlives the first and ends after the last', async () => {
  const home = scratchFolder();
  const [first, second] = await Promise.all(['first', 'second'].map((name) => connect(name, relayFor(home), { sdk })));
  expect((await ventana(home, ['import', ...csvFiles(SHOP)])).code).toBe(0);
  expect(await count(first, 'orders')).toEqual([[40]]);
  const pids = await hubPids(home);
  expect(pids.length).toBeGreaterThan(1);

  await first.close();
  expect(await count(second, 'customers')).toEqual([[6]]);
  await second.close();
  await expect.poll(() => pids.filter(isRunning), PATIENTLY).toEqual([]);
});

test('a client outlives the death of its hub, and still hears of changes', async () => {
  const home = scratchFolder();
  let notices = 0;
  const listChanged = { resources: { autoRefresh: false, debounceMs: 0, onChanged: () => notices++ } };
  const client = await connect('survivor', relayFor(home), { listChanged });
  expect(await count(client, 'ventas')).toEqual([[3000]]);
  const pids = await hubPids(home);
  for (const pid of pids) if (isRunning(pid)) process.kill(pid, 'SIGKILL');
  await expect.poll(() => pids.filter(isRunning), PATIENTLY).toEqual([]);

  expect(await count(client, 'ventas')).toEqual([[3000]]);
  const hub = await attachToHub(home);
  const edit = { target: 'table', table: 'ventas', description: 'Changed' };
  notices = 0;
  await expect.poll(() => hub.tool('edit_catalog', { edit }).then(() => notices), PATIENTLY).toBeGreaterThan(0);
  await hub.close();
  await client.close();
});

test.each([
  ['claude-desktop', 'mcpServers'],
  ['vscode', 'servers'],
  ['cursor', 'mcpServers'],
])("the snippet for %s starts Ventana from any folder, under that client's name", async (name, section) => {
  const home = scratchFolder();
  const printed = await ventana(home, ['mcp', '--config', name]);
  expect(printed.stderr).toMatch(/Warning: .*off this machine/);

  const { command, args, env } = printed.json()[section].ventana;
  const client = await connect(
    'whatever it says',
    { command, args, env: { ...env, PATH: '' }, cwd: scratchFolder() },
    { sdk },
  );
  expect(await count(client, 'ventas')).toEqual([[3000]]);
  expect((await ventana(home, ['rights', '--json'])).json()).toEqual([{ client: `mcp:${name}`, rights: null }]);
  await client.close();
});

test("an installed app's snippet runs the app itself as Node", () => {
  const app = { root: '/opt/Ventana/resources/app.asar', program: '/opt/Ventana/ventana', isElectron: true };
  expect(mcpSnippet('cursor', '/data', app).mcpServers.ventana).toEqual({
    command: app.program,
    args: [`${app.root}/out/cli.js`, 'mcp', '--client', 'cursor'],
    env: { VENTANA_HOME: '/data', ELECTRON_RUN_AS_NODE: '1' },
  });
});

test('an unknown client is wrong usage', async () => {
  const { code, stderr } = await ventana(scratchFolder(), ['mcp', '--config', 'emacs']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('claude-desktop, vscode, cursor')]);
});
