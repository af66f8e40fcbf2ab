import { ListTasksRequest, StreamResponse, TaskPushNotificationConfig, verifyAgentCardSignature } from '@a2a-js/sdk';
import { DefaultAgentCardResolver } from '@a2a-js/sdk/client';
import { TaskNotCancelableError, TaskNotFoundError, UnsupportedOperationError } from '@a2a-js/sdk/errors';
import { describe, expect, test, vi } from 'vitest';
import { saying } from '../support/a2a-agent.ts';
import { answerOf, openHub, openScriptedHub, startListener, stateOf, TOKEN, until } from './door.ts';

const LATER = { returnImmediately: true };

describe.each([
  { version: '1.0', binding: 'JSONRPC' },
  { version: '1.0', binding: 'HTTP+JSON' },
  { version: '0.3', binding: 'JSONRPC' },
  { version: '0.3', binding: 'HTTP+JSON' },
])('the official client, in $version over $binding', (dialect) => {
  async function connect() {
    const hub = await openScriptedHub();
    const client = await hub.client('supervisor', TOKEN, dialect);
    expect(client.protocolVersion).toBe(dialect.version);
    return { ...hub, client };
  }

  test('gets an answer as text and data, and can get its task again', async () => {
    const { client } = await connect();
    const task = await client.sendMessage(saying('hola'));
    expect(stateOf(task)).toBe('COMPLETED');
    expect(task.artifacts[0].parts.map((part) => part.content.value)).toEqual(['echo: hola', { length: 4 }]);
    expect(answerOf(await client.getTask({ id: task.id }))).toBe('echo: hola');
    await expect(client.getTask({ id: 'none' })).rejects.toThrow(TaskNotFoundError);
  });

  test('streams a task from its start to its end', async () => {
    const { client, release } = await connect();
    const events = [];
    for await (const event of client.sendMessageStream(saying('wait'))) {
      events.push(StreamResponse.toJSON(event));
      release();
    }
    expect(events[0].task.status.state).toBe('TASK_STATE_WORKING');
    expect(events.map((event) => event.statusUpdate?.status.message?.parts[0].text)).toContain('nearly there');
    expect(events.at(-2).artifactUpdate.artifact.parts[0].text).toBe('echo: wait');
    expect(events.at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED');
  });

  test('answers a clarification within the same task', async () => {
    const { client, heard } = await connect();
    const asked = await client.sendMessage(saying('which?'));
    expect([stateOf(asked), answerOf(asked)]).toEqual(['INPUT_REQUIRED', 'North or south?']);
    const task = await client.sendMessage(saying('north', { taskId: asked.id }));
    expect([task.id, stateOf(task), task.history.length]).toEqual([asked.id, 'COMPLETED', 3]);
    expect(heard.map(({ hop }) => hop.conversationId)).toEqual([asked.contextId, asked.contextId]);
    await expect(client.sendMessage(saying('south', { taskId: asked.id }))).rejects.toThrow(UnsupportedOperationError);
  });

  test('cancels a running task, which stops its agent, but not one that has ended', async () => {
    const { client, heard } = await connect();
    const { id } = await client.sendMessage(saying('wait', {}, LATER));
    await until(() => expect(heard).toHaveLength(1));
    expect(stateOf(await client.cancelTask({ id }))).toBe('CANCELED');
    await until(() => expect(heard[0].signal.aborted).toBe(true));
    const done = await client.sendMessage(saying('hola'));
    await expect(client.cancelTask({ id: done.id })).rejects.toThrow(TaskNotCancelableError);
    expect(stateOf(await client.getTask({ id }))).toBe('CANCELED');
  });

  test('subscribes again to a running task', async () => {
    const { client, release } = await connect();
    const { id } = await client.sendMessage(saying('wait', {}, LATER));
    const kinds = [];
    for await (const { payload } of client.resubscribeTask({ id })) {
      kinds.push(payload.$case);
      release();
    }
    expect([kinds[0], ...kinds.slice(-2)]).toEqual(['task', 'artifactUpdate', 'statusUpdate']);
  });

  test('is notified in its own version, after failures, with its token', async () => {
    const { client, release } = await connect();
    const hook = await startListener((response) => response.writeHead(hook.received.length < 3 ? 500 : 200).end());
    const { id } = await client.sendMessage(saying('wait', {}, LATER));
    const config = TaskPushNotificationConfig.fromJSON({ taskId: id, id: 'mine', url: hook.url, token: 'psst' });
    await client.createTaskPushNotificationConfig(config);
    expect((await client.getTaskPushNotificationConfig({ taskId: id, id: 'mine' })).url).toBe(hook.url);
    release();
    await until(() => expect(hook.received).toHaveLength(3));
    const { body, headers } = hook.received[2];
    expect(headers['x-a2a-notification-token']).toBe('psst');
    if (dialect.version === '1.0') expect(body.task).toMatchObject({ id, status: { state: 'TASK_STATE_COMPLETED' } });
    else expect(body).toMatchObject({ kind: 'task', id, status: { state: 'completed' } });
    await client.deleteTaskPushNotificationConfig({ taskId: id, id: 'mine' });
    expect((await client.listTaskPushNotificationConfig({ taskId: id })).configs).toEqual([]);
  });
});

test('a 0.3 client that knows nothing of 1.0 finds its address on the card, and waits for the answer', async () => {
  const { http, url } = await openScriptedHub();
  const card = (await http('/.well-known/agent-card.json', undefined, { token: '' })).body;
  expect(card).toMatchObject({ url: `${url}/agents/supervisor`, preferredTransport: 'JSONRPC' });
  const message = { kind: 'message', messageId: 'm', role: 'user', parts: [{ kind: 'text', text: 'hola' }] };
  const params = { message, configuration: { acceptedOutputModes: ['text/plain'] } };
  const { body } = await http('/agents/supervisor', { jsonrpc: '2.0', id: 1, method: 'message/send', params });
  expect(body.result).toMatchObject({ kind: 'task', status: { state: 'completed' } });
});

test("a card's signature holds, raw or parsed, and fails once its address is changed", async () => {
  vi.spyOn(console, 'debug').mockImplementation(() => {});
  const { http, url } = await openScriptedHub();
  const verify = verifyAgentCardSignature(async (kid, jku) =>
    (await http(new URL(jku).pathname)).body.keys.find((key) => key.kid === kid),
  );
  const raw = (await http('/.well-known/agent-card.json')).body;
  await verify(raw);
  await verify(await new DefaultAgentCardResolver().resolve(url));
  raw.supportedInterfaces[0].url += '/elsewhere';
  await expect(verify(raw)).rejects.toThrow('No valid signatures');
});

test('tasks are listed newest first, in pages, by context and state', async () => {
  const client = await (await openScriptedHub()).client();
  const list = (request) => client.listTasks(ListTasksRequest.fromJSON(request));
  for (const text of ['a', 'b', 'c', 'd', 'which?']) await client.sendMessage(saying(text, { contextId: 'talk' }));
  await client.sendMessage(saying('elsewhere'));
  const first = await list({ contextId: 'talk', pageSize: 3 });
  const second = await list({ contextId: 'talk', pageSize: 3, pageToken: first.nextPageToken });
  const tasks = [...first.tasks, ...second.tasks];
  const times = tasks.map(({ status }) => status.timestamp);
  expect([first.totalSize, new Set(tasks.map(({ id }) => id)).size, second.nextPageToken]).toEqual([5, 5, '']);
  expect(times).toEqual(times.toSorted().reverse());
  expect((await list({ status: 'TASK_STATE_INPUT_REQUIRED' })).tasks.map(answerOf)).toEqual(['North or south?']);
  await expect(list({ pageToken: 'made up' })).rejects.toThrow('pageToken');
});

test('a message id is run once, whether it is repeated meanwhile or afterwards', async () => {
  const { client: connect, heard, release } = await openScriptedHub();
  const client = await connect();
  const request = saying('wait');
  const together = [1, 2, 3].map(() => client.sendMessage(request));
  await until(() => expect(heard).toHaveLength(1));
  release();
  const tasks = [...(await Promise.all(together)), await client.sendMessage(request)];
  expect(new Set(tasks.map((task) => `${task.id} ${answerOf(task)}`)).size).toBe(1);
  expect(heard).toHaveLength(1);
});

test('after a restart an ended task is still there, a running one is finished, and its push is sent', async () => {
  const before = await openScriptedHub();
  const hook = await startListener();
  const request = saying('hola');
  const done = await (await before.client()).sendMessage(request);
  const waiting = saying('wait', {}, { ...LATER, taskPushNotificationConfig: { url: hook.url } });
  const running = await (await before.client()).sendMessage(waiting);
  await before.broker.close();
  await before.close();

  const after = await openScriptedHub({ home: before.home });
  const client = await after.client();
  after.release();
  expect((await client.sendMessage(request)).id).toBe(done.id);
  await until(() => expect(hook.received[0].body.task.id).toBe(running.id));
  expect(answerOf(await client.getTask({ id: running.id }))).toBe('echo: wait');
  expect(after.heard.map(({ text }) => text)).toEqual(['wait']);
});

test('the built-in agents and each team have a card and take messages, which are logged before the answer', async () => {
  const { hub, client, http, entries, url } = await openHub();
  await hub.call('teams.put', { name: 'night-shift', team: { description: 'Works at night.' } });
  await until(async () => expect((await http('/agents')).body.map(({ id }) => id)).toContain('night-shift'));
  for (const { id, kind, card_url } of (await http('/agents')).body) {
    const card = (await http(new URL(card_url).pathname)).body;
    expect(card.url).toBe(`${url}/agents/${id}`);
    if (kind === 'built-in') expect(card.skills[0].examples, id).not.toEqual([]);
  }
  const sql = { parts: [{ text: 'six by seven' }, { data: { sql: 'SELECT 6 * 7 AS n' } }] };
  for (const agent of ['ventas', 'night-shift']) {
    const task = await (await client(agent)).sendMessage(saying('', sql));
    expect(task.artifacts[0].parts.at(-1).content.value.rows).toEqual([[42]]);
    const last = (await entries({ conversation_id: task.contextId })).at(-1);
    expect(last).toMatchObject({ sender: agent, recipient: 'serve', type: 'response', outcome: 'ok' });
  }
});

test("a context is a conversation, and one caller's is not another's", async () => {
  const { client, token } = await openHub();
  const [mine, theirs] = [await client(), await client('supervisor', await token('other'))];
  const ask = async (who, text) =>
    (await who.sendMessage(saying(text, { contextId: 'talk' }))).artifacts[0]?.parts[1].content.value;
  const first = await ask(mine, 'Unidades vendidas por producto en marzo de 2024');
  expect((await ask(theirs, '¿y en abril?'))?.sql ?? '').not.toContain('GROUP BY');
  const next = await ask(mine, '¿y en abril?');
  expect([next.columns, next.sql]).toEqual([first.columns, expect.stringContaining('2024-04-01')]);
});
