import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { ListTasksRequest, TaskPushNotificationConfig } from '@a2a-js/sdk';
import { TaskNotFoundError } from '@a2a-js/sdk/errors';
import { describe, expect, onTestFinished, test } from 'vitest';
import { saying } from '../support/a2a-agent.ts';
import { startTestHub } from '../support/hub.ts';
import { answerOf, openHub, openScriptedHub, scriptedAgents, startListener, until } from './door.ts';

const rpc = (method, params?) => ({ jsonrpc: '2.0', id: 7, method, params });

describe('the door', () => {
  test('is shut until it is switched on, says when its port is taken, and shuts again', async () => {
    const { hub, close } = await startTestHub({ services: scriptedAgents().services });
    onTestFinished(close);
    expect(await hub.call('http.status', {})).toEqual({ url: null });
    const taken = Number(new URL((await startListener()).url).port);
    await hub.call('settings.set', { http_enabled: true, http_port: taken });
    expect(await hub.call('http.status', {})).toEqual({ url: null, error: `Port ${taken} is in use. Choose another.` });
    await hub.call('settings.set', { http_port: 0 });
    const { url } = await hub.call('http.status', {});
    expect([new URL(url).hostname, (await fetch(`${url}/ping`)).status]).toEqual(['127.0.0.1', 200]);
    await hub.call('settings.set', { http_enabled: false });
    expect(await hub.call('http.status', {})).toEqual({ url: null });
  });

  test('shuts when the command that holds it goes', async () => {
    const { hub } = await openScriptedHub();
    const holding = new AbortController();
    const held = hub.call('http.hold', {}, { signal: holding.signal });
    await expect(hub.call('http.open', { port: 0 })).rejects.toMatchObject({ code: 'already_serving' });
    holding.abort();
    await held;
    expect(await hub.call('http.status', {})).toEqual({ url: null });
  });

  test('asks for a token everywhere but at the main card and /ping, and records each refusal', async () => {
    const { http, entries } = await openScriptedHub();
    const status = async (path, token = '') => (await http(path, undefined, { token })).status;
    expect([await status('/ping'), await status('/.well-known/agent-card.json')]).toEqual([200, 200]);
    const paths = [
      '/agents/supervisor/.well-known/agent-card.json',
      '/agent/cards',
      '/events',
      '/mcp',
      '/tool/info/fechas',
    ];
    for (const path of paths) expect([await status(path), await status(path, 'wrong')], path).toEqual([401, 401]);
    expect(await entries({ outcome: 'refused' })).toHaveLength(2 * paths.length);
  });

  test.each([
    [{ host: 'page.invalid' }, 403],
    [{ host: '127.0.0.1.page.invalid' }, 403],
    [{ origin: 'https://page.invalid' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ host: 'localhost:9', origin: 'http://localhost:9' }, 200],
  ])('answers %j with %i, even where no token is asked for', async (headers, status) => {
    const { url } = await openScriptedHub({ auth: false });
    const [response] = await once(get(`${url}/agent/cards`, { headers, agent: false }), 'response');
    expect(response.resume().statusCode).toBe(status);
  });
});

describe('a token', () => {
  test('opens only its scopes', async () => {
    const { http, token: create } = await openScriptedHub();
    const token = await create('reader', ['ask']);
    expect((await http('/agents/supervisor', rpc('ListTasks'), { token })).body.result.totalSize ?? 0).toBe(0);
    for (const [path, body] of [
      ['/events'],
      ['/tool/info/fechas'],
      ['/mcp', rpc('ping')],
      ['/agent/register', {}],
      ['/agents', {}],
    ]) {
      expect((await http(path, body, { token })).status, path).toBe(403);
    }
    expect((await http('/agents/supervisor', rpc('ListTasks'), { token: await create('sql', ['query']) })).status).toBe(
      403,
    );
  });

  test("is kept in no file, and cannot take another's name", async () => {
    const { token: create, close, home } = await openScriptedHub();
    const token = await create('ana');
    for (const name of ['ana', 'User', 'supervisor'])
      await expect(create(name)).rejects.toMatchObject({ code: 'name_taken' });
    await expect(create('mcp:ana')).rejects.toMatchObject({ code: 'invalid_params' });
    await close();
    for (const file of ['store.sqlite', 'audit.sqlite'])
      expect(readFileSync(join(home, file)).includes(token)).toBe(false);
  });

  test('once revoked, loses its requests, its streams and its agents', async () => {
    const { hub, http, url, token: create } = await openScriptedHub();
    const token = await create('ana', ['audit', 'register']);
    await http(
      '/agent/register',
      { name: 'a', agent_id: 'hers', callback_url: (await startListener()).url },
      { token },
    );
    const stream = await fetch(`${url}/events`, { headers: { authorization: `Bearer ${token}` } });
    const cut = expect(stream.text()).rejects.toThrow();
    await hub.call('tokens.revoke', { name: 'ana' });
    await cut;
    expect((await http('/agent/cards', undefined, { token })).status).toBe(401);
    expect((await http('/agent/card/hers')).status).toBe(404);
  });

  test("cannot read, continue, cancel or follow another's task, nor replay its message", async () => {
    const { client, token } = await openScriptedHub();
    const [ana, bob] = [await client('supervisor', await token('ana')), await client('supervisor', await token('bob'))];
    const { id } = await ana.sendMessage(saying('which?', { messageId: 'm-1' }));
    const push = TaskPushNotificationConfig.fromJSON({ taskId: id, url: (await startListener()).url });
    const tries = [
      () => bob.getTask({ id }),
      () => bob.cancelTask({ id }),
      () => bob.resubscribeTask({ id }).next(),
      () => bob.sendMessage(saying('north', { taskId: id })),
      () => bob.createTaskPushNotificationConfig(push),
      () => bob.listTaskPushNotificationConfig({ taskId: id }),
    ];
    for (const attempt of tries) await expect(attempt()).rejects.toThrow(TaskNotFoundError);
    expect((await bob.listTasks(ListTasksRequest.fromJSON({}))).tasks).toEqual([]);
    expect(answerOf(await bob.sendMessage(saying('mine', { messageId: 'm-1' })))).toBe('echo: mine');
  });

  test('carries its rights through every agent', async () => {
    const { hub, client, token: create, http } = await openHub();
    const token = await create('ana');
    await hub.call('rights.set', { client: 'ana', rights: { others: false, tables: { ventas: ['producto'] } } });
    const ventas = await client('ventas', token);
    const state = async (sql) => (await ventas.sendMessage(saying(sql))).artifacts.length;
    expect([await state('SELECT producto FROM ventas'), await state('SELECT precio FROM ventas')]).toEqual([1, 0]);
    expect((await http('/tool/info/fechas', undefined, { token })).body).toHaveProperty('error');
  });
});

describe("bad input gets the protocol's own error", () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const huge = JSON.stringify({ text: 'x'.repeat(2 * 2 ** 20) });
  const message = (fields) =>
    rpc('SendMessage', { message: { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'a' }], ...fields } });

  test.each([
    ['malformed JSON', '{"jsonrpc":', 400, -32700],
    ['an oversized body', huge, 413, -32600],
    ['an over-deep body', nested, 400, -32600],
    ['a batch', [rpc('ListTasks')], 400, -32600],
    ['null', 'null', 400, -32600],
    ['an unknown method', rpc('Fly'), 200, -32601],
    ['no message', rpc('SendMessage'), 200, -32602],
    ['no message to stream', rpc('SendStreamingMessage', {}), 200, -32602],
    ['no parts', message({ parts: [] }), 200, -32602],
    ['an empty part', message({ parts: [{}] }), 200, -32602],
    ['a null part', message({ parts: [null] }), 200, -32602],
    ['no message id', message({ messageId: '' }), 200, -32602],
    ['a 0.3 message that is no object', rpc('message/send', { message: 3 }), 200, -32602],
    [
      'a 0.3 file part with no file',
      rpc('message/send', { message: { messageId: 'm', role: 'user', parts: [{ kind: 'file' }] } }),
      200,
      -32602,
    ],
  ])('in JSON-RPC: %s', async (_, body, status, code) => {
    const reply = await (await openScriptedHub()).http('/agents/supervisor', body);
    expect(reply).toMatchObject({ status, body: { jsonrpc: '2.0', error: { code } } });
  });

  test('in HTTP+JSON and the classic protocol', async () => {
    const { http } = await openScriptedHub();
    for (const [body, status] of [
      ['{"a":', 400],
      [huge, 413],
      [nested, 400],
      [{}, 400],
      ['null', 400],
    ]) {
      const rest = await http('/agents/supervisor/message:send', body);
      expect(rest).toMatchObject({ status, body: { error: { code: status, message: expect.any(String) } } });
      for (const path of ['/query', '/agent/send', '/agent/register', '/agent/heartbeat']) {
        expect(await http(path, body), path).toMatchObject({ status, body: { error: expect.any(String) } });
      }
    }
    expect((await http('/agents/nobody/tasks')).body.error.status).toBe('NOT_FOUND');
    expect([(await http('/nowhere')).status, (await http('/agent/card/%E0')).status]).toEqual([404, 400]);
  });

  test('an unknown version', async () => {
    const reply = await (await openScriptedHub()).http('/agents/supervisor', message({}), {
      headers: { 'a2a-version': '9.0' },
    });
    expect(reply.body).toMatchObject({ id: 7, error: { code: -32009 } });
  });

  test('too many requests, which slow no other client', async () => {
    const { hub, http, token: create } = await openScriptedHub();
    const token = await create('eager');
    await hub.call('settings.set', { http_requests_per_minute: 2 });
    const refused = await until(async () => {
      const reply = await http('/agents/supervisor', rpc('ListTasks'), { token });
      expect(reply.status).toBe(429);
      return reply;
    });
    expect([refused.body.error.code, Number(refused.headers.get('retry-after')) > 0]).toEqual([-32000, true]);
    expect((await http('/agent/cards')).status).toBe(200);
  });
});
