import { expect, onTestFinished, test } from 'vitest';
import { partsOf, textOf } from '../../runtime/contracts/a2a.ts';
import { userMessage } from '../../runtime/wire/tasks.ts';
import { saying, startA2aAgent } from '../support/a2a-agent.ts';
import { answerOf, openHub, openScriptedHub, startListener, stateOf, TOKEN, until } from './door.ts';

/** Never resolves to an address, and no test lets the hub try. */
const ELSEWHERE = 'http://agent.invalid';
const never = () => new Promise(() => {});

async function agent(options?) {
  const started = await startA2aAgent(options);
  onTestFinished(started.close);
  return started;
}

async function hubWith(options?) {
  const [running, outside] = [await openScriptedHub(), await agent(options)];
  const { id } = await running.hub.call('agents.add', { url: outside.url });
  const health = async (check?) =>
    (await running.hub.call('agents.list', { check })).find((one) => one.id === id).health;
  const send = (text, request?) => running.hub.send(id, userMessage({ text }), request);
  return { ...running, outside, id, health, send };
}

test.each([
  { version: '1.0', binding: 'JSONRPC' },
  { version: '1.0', binding: 'HTTP+JSON' },
  { version: '0.3', binding: 'JSONRPC' },
])('an agent of $version over $binding is added by its address, and answers through the broker', async (dialect) => {
  const { id, send, client, health, http } = await hubWith(dialect);
  expect([id, await health()]).toEqual(['weather-desk', 'up']);
  expect(textOf(partsOf(await send('rain?')))).toBe('heard: rain?');
  expect(answerOf(await (await client(id)).sendMessage(saying('sun?')))).toBe('heard: sun?');
  expect(Object.keys((await http('/agent/discover?tool=forecast')).body)).toEqual([id]);
});

test('the supervisor hands it a question that is its to answer', async () => {
  const { hub } = await openHub();
  await hub.call('agents.add', { url: (await agent({ reply: () => 'Rain all day.' })).url });
  expect((await hub.ask({ question: 'What is the weather forecast for Lima?' })).text).toContain('Rain all day.');
});

test("its card shows the broker's address and never its own", async () => {
  const { http, id, outside, url } = await hubWith();
  const card = (await http(`/agents/${id}/.well-known/agent-card.json`)).body;
  expect([card.url, card.skills[0].id]).toEqual([`${url}/agents/${id}`, 'forecast']);
  const shown = [card, (await http('/agents')).body, (await http('/agent/cards')).body];
  expect(JSON.stringify(shown)).not.toContain(outside.url);
});

test('it outlives a restart, until it is removed', async () => {
  const { close, home, id } = await hubWith();
  await close();
  const { hub } = await openScriptedHub({ home });
  expect((await hub.send(id, userMessage({ text: 'still there?' }))).status.state).toBe('TASK_STATE_COMPLETED');
  await hub.call('agents.remove', { id });
  await expect(hub.send(id, userMessage({ text: 'and now?' }))).rejects.toMatchObject({ code: 'unknown_agent' });
  await expect(hub.call('agents.remove', { id: 'supervisor' })).rejects.toMatchObject({ code: 'not_removable' });
});

test('it registers itself, again under the same id, and leaves', async () => {
  const [{ http, token: create }, { url }] = [await openScriptedHub(), await agent()];
  const [token, other] = [await create('weather-co'), await create('other')];
  expect((await http('/agents', { url }, { token })).body.id).toBe('weather-desk');
  expect((await http('/agents', { url }, { token })).body.id).toBe('weather-desk');
  expect((await http('/agents', { url, id: 'weather-desk' }, { token: other })).status).toBe(403);
  expect((await http('/agents/weather-desk', undefined, { method: 'DELETE', token: other })).status).toBe(403);
  expect((await http('/agents/weather-desk', undefined, { method: 'DELETE', token })).status).toBe(204);
});

test("its question back is answered in its own task, and two callers' contexts stay apart", async () => {
  const heard = [];
  const reply = (message) => (heard.push(message) === 1 ? { ask: 'Which city?' } : `Sun in ${message.text}`);
  const { client, id, token } = await hubWith({ reply });
  const mine = await client(id);
  const asked = await mine.sendMessage(saying('weather?', { contextId: 'talk' }));
  expect([stateOf(asked), answerOf(asked)]).toEqual(['INPUT_REQUIRED', 'Which city?']);
  expect(answerOf(await mine.sendMessage(saying('Lima', { taskId: asked.id })))).toBe('Sun in Lima');
  await (await client(id, await token('other'))).sendMessage(saying('Quito', { contextId: 'talk' }));
  expect(heard[1]).toMatchObject({ taskId: heard[0].taskId, contextId: heard[0].contextId });
  expect(heard[2].contextId).not.toBe(heard[0].contextId);
});

test('a call that runs out of time is cancelled at the agent, and holds up nobody else', async () => {
  const { hub, send, outside, client, id } = await hubWith({ reply: never });
  const stuck = await (await client(id)).sendMessage(saying('rain?', {}, { returnImmediately: true }));
  expect(answerOf(await (await client()).sendMessage(saying('hola')))).toBe('echo: hola');
  expect(stateOf(await (await client(id)).getTask({ id: stuck.id }))).toBe('WORKING');
  await hub.call('settings.set', { agent_timeout_seconds: 2 });
  await expect(send('rain?')).rejects.toMatchObject({ code: 'agent_timeout' });
  await until(() => expect(outside.cancelled).toHaveLength(1));
  await (await client(id)).cancelTask({ id: stuck.id });
  await until(() => expect(outside.cancelled).toHaveLength(2));
});

test('a busy agent is tried again, four times at most; one that may have acted is not', async () => {
  let statuses = [];
  const gate = ({ method }, response, next) =>
    method === 'POST' && statuses.length > 0 ? response.sendStatus(statuses.shift()) : next();
  const { send } = await hubWith({ gate });
  statuses = [503, 429, 503];
  expect(textOf(partsOf(await send('rain?')))).toBe('heard: rain?');
  statuses = [503, 503, 503, 503, 503];
  await expect(send('rain?')).rejects.toThrow('503');
  expect(statuses).toHaveLength(1);
  statuses = [500, 500];
  await expect(send('rain?')).rejects.toThrow('500');
  expect(statuses).toHaveLength(1);
});

test('a dead agent is marked as down, and its task fails with the cause', async () => {
  const { outside, health, client, id } = await hubWith();
  outside.close();
  expect(await health(true)).toBe('down');
  const task = await (await client(id)).sendMessage(saying('rain?'));
  expect([stateOf(task), answerOf(task)]).toEqual(['FAILED', expect.stringContaining('Cannot reach weather-desk')]);
});

test("it is sent its own token, which stays out of the log, and never the caller's", async () => {
  const seen = new Set();
  const gate = ({ headers }, _, next) => seen.add(headers.authorization) && next();
  const [{ hub, client, entries }, { url }] = [await openScriptedHub(), await agent({ gate })];
  const { id } = await hub.call('agents.add', { url, token: 'its-own-secret' });
  await (await client(id)).sendMessage(saying('rain?'));
  expect([...seen]).toEqual(['Bearer its-own-secret']);
  expect(JSON.stringify(await entries())).not.toMatch(new RegExp(`its-own-secret|${TOKEN}`));
});

test('a host that is not allowed is refused: as a card, after a redirect, on a card, as a callback and for pushes', async () => {
  const { hub, http, client, heard } = await openScriptedHub();
  const redirecting = await startListener((response) => response.writeHead(307, { location: ELSEWHERE }).end());
  const card = { name: 'A', supportedInterfaces: [{ url: ELSEWHERE, protocolBinding: 'JSONRPC' }] };
  const pointing = await startListener((response) => response.end(JSON.stringify(card)));
  for (const url of [ELSEWHERE, redirecting.url, pointing.url]) {
    await expect(hub.call('agents.add', { url })).rejects.toMatchObject({ code: 'host_not_allowed' });
  }
  expect((await http('/agent/register', { name: 'a', callback_url: ELSEWHERE })).status).toBe(403);
  const pushed = saying('hola', {}, { taskPushNotificationConfig: { url: ELSEWHERE } });
  await expect((await client()).sendMessage(pushed)).rejects.toThrow('not an allowed host');
  expect(heard).toEqual([]);
});

test('only loopback, and hosts as the user wrote them, pass the check', async () => {
  const { hub, broker } = await openScriptedHub();
  await hub.call('settings.set', { allowed_hosts: ['Agent.invalid', 'port.invalid:9000'] });
  const check = (url) => () => broker.core.registry.outside.outbound.allowed(url);
  for (const url of ['http://localhost:1', 'http://[::1]/', 'https://agent.invalid:7/x', 'http://port.invalid:9000']) {
    expect(check(url), url).not.toThrow();
  }
  const lookalikes = [
    '127.0.0.1.invalid',
    'localhost.invalid',
    'x.agent.invalid',
    'port.invalid',
    'localhost@a.invalid',
  ];
  for (const url of [...lookalikes.map((host) => `http://${host}`), 'file:///agent.json', 'nonsense']) {
    expect(check(url), url).toThrow();
  }
});

test('a redirect to another origin is followed without the token', async () => {
  const seen = [];
  const [{ hub }, { url }] = [
    await openScriptedHub(),
    await agent({ gate: ({ headers }, _, next) => seen.push(headers.authorization) && next() }),
  ];
  const moved = await startListener((response, { path }) => response.writeHead(302, { location: url + path }).end());
  await hub.call('agents.add', { url: moved.url, token: 'secret' });
  expect(seen).toEqual([undefined]);
});

test('what is no card, and the hub itself, cannot be added', async () => {
  const { hub, url } = await openScriptedHub({ auth: false });
  const page = await startListener((response) => response.end('<h1>private</h1>'));
  await expect(hub.call('agents.add', { url: page.url })).rejects.toThrow('is not an A2A agent card: it is not JSON.');
  await expect(hub.call('agents.add', { url })).rejects.toThrow('508');
});
