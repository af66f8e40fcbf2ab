// The agents here know only the published routes, and speak them with plain HTTP.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { saying } from '../support/a2a-agent.ts';
import { answerOf, openHub, openScriptedHub, startListener, until } from './door.ts';

async function classicAgent({ http }, { token, onMessage, ...fields } = {}) {
  const inbox = await startListener((response, { body }) => response.end('{}') && onMessage?.(body, send));
  const registration = { name: 'Stock', callback_url: `${inbox.url}/inbox`, capabilities: {}, ...fields };
  const id = (await http('/agent/register', registration, { token })).body.agent_id;
  function send(recipient, type, rest) {
    const message = { message_id: randomUUID(), sender: id, recipient, timestamp: new Date().toISOString(), type };
    return http('/agent/send', { ...message, ...rest }, { token });
  }
  const next = () => until(() => inbox.received.shift().body);
  return { id, send, next, inbox };
}

test('an agent registers, queries the ventas agent and gets its response', async () => {
  const hub = await openHub();
  const { id, send, next } = await classicAgent(hub);
  const sql = "SELECT 'té' AS producto, 2 AS n, 3 AS n";
  expect((await send('ventas', 'query', { body: { sql, correlation_id: 'c-1' } })).body).toEqual({ status: 'sent' });
  expect(await next()).toMatchObject({
    sender: 'ventas',
    recipient: id,
    type: 'response',
    correlation_id: 'c-1',
    body: { resultado: [{ producto: 'té', n: 2, n_1: 3 }], correlation_id: 'c-1' },
  });
  const trail = await hub.entries({ correlation_id: 'c-1' });
  expect(trail[0]).toMatchObject({ sender: id, recipient: 'ventas', type: 'query', caller: 'serve' });
  expect(trail.map(({ type }) => type)).toContain('tool_call');

  await send('ventas', 'query', { payload: { sql: 'DROP TABLE ventas' }, correlation_id: 'c-2' });
  expect((await next()).body).toEqual({ error: expect.any(String), correlation_id: 'c-2' });
});

test('two agents exchange messages, and one that is sent again arrives once', async () => {
  const hub = await openScriptedHub();
  const [first, second] = [await classicAgent(hub), await classicAgent(hub, { agent_id: 'almacén' })];
  const message = { message_id: 'm-1', timestamp: '2025-01-01T00:00:00Z', payload: { item: 7 } };
  const replies = await Promise.all([1, 2].map(() => first.send('almacén', 'query', message)));
  replies.push(await first.send('almacén', 'query', message));
  expect(replies.map(({ body }) => body.status)).toEqual(['sent', 'sent', 'sent']);
  expect(second.inbox.received).toMatchObject([{ path: '/inbox', body: { sender: first.id, body: { item: 7 } } }]);
});

test('an unknown recipient is a 404, and an unreachable one a 502 and then offline', async () => {
  const hub = await openScriptedHub();
  const [agent, gone] = [await classicAgent(hub), await classicAgent(hub)];
  gone.inbox.close();
  expect((await agent.send('nobody', 'query', { body: {} })).status).toBe(404);
  expect((await agent.send(gone.id, 'query', { body: {} })).status).toBe(502);
  expect((await hub.http('/agent/status')).body[gone.id].online).toBe(false);
  expect((await hub.http('/agent/heartbeat', { agent_id: gone.id })).status).toBe(200);
  expect((await hub.http('/agent/status')).body[gone.id].online).toBe(true);
});

test('agents are discovered by role and by tool', async () => {
  const hub = await openScriptedHub();
  await classicAgent(hub, { agent_id: 'a', capabilities: { role: 'stock', tool: 'count' } });
  await classicAgent(hub, { agent_id: 'b', capabilities: { role: 'stock', tools: ['order'] } });
  await classicAgent(hub, { agent_id: 'c', capabilities: ['count'] });
  const found = async (query) => Object.keys((await hub.http(`/agent/discover?${query}`)).body);
  expect(await found('role=stock')).toEqual(['a', 'b']);
  expect(await found('tool=count')).toEqual(['a', 'c']);
  expect(await found('role=stock&tool=order')).toEqual(['b']);
  expect(await found('role=&tool=')).toEqual(['supervisor', 'a', 'b', 'c']);
  expect((await hub.http('/agent/card/a')).body).toMatchObject({ name: 'Stock', capabilities: { role: 'stock' } });
  expect((await hub.http('/agent/card/z')).status).toBe(404);
});

test('an A2A client reaches a classic agent, and only that agent can answer', async () => {
  const hub = await openScriptedHub();
  const other = await classicAgent(hub);
  const { id } = await classicAgent(hub, {
    async onMessage({ sender, body: { pregunta, correlation_id } }, send) {
      await other.send(sender, 'response', { body: { respuesta: 'forged', correlation_id } });
      await send(sender, 'response', { body: { respuesta: `12 of ${pregunta}`, correlation_id } });
    },
  });
  expect(answerOf(await (await hub.client(id)).sendMessage(saying('bolts')))).toBe('12 of bolts');
});

test("a token speaks for its own agents only, and takes nobody's id", async () => {
  const hub = await openScriptedHub();
  const [ana, bob] = [await hub.token('ana'), await hub.token('bob')];
  const hers = await classicAgent(hub, { token: ana, agent_id: 'stock' });
  const his = await classicAgent(hub, { token: bob });
  const register = async (agent_id, token) =>
    (await hub.http('/agent/register', { name: 'x', callback_url: hers.inbox.url, agent_id }, { token })).status;
  for (const id of ['stock', 'STOCK', 'ventas', 'supervisor', 'user', 'ana'])
    expect(await register(id, bob), id).toBe(403);
  expect(await register('stock', ana)).toBe(200);
  for (const sender of ['stock', 'ventas', 'unregistered']) {
    expect((await his.send('stock', 'query', { sender, body: {} })).status, sender).toBe(403);
  }
  expect((await hub.http('/agent/heartbeat', { sender: 'stock' }, { token: bob })).status).toBe(403);
  expect((await hub.http('/agent/card/stock', undefined, { token: bob })).body.callback_url).toBeUndefined();
  expect(hers.inbox.received).toEqual([]);
});

test('without tokens an unregistered client may send, but not as another', async () => {
  const hub = await openScriptedHub({ auth: false });
  const agent = await classicAgent(hub, { token: '' });
  expect((await agent.send(agent.id, 'query', { sender: 'console', body: {} })).status).toBe(200);
  expect((await agent.send(agent.id, 'query', { sender: 'supervisor', body: {} })).status).toBe(403);
});

test('the tool routes give rows, products and dates, or an error', async () => {
  const { http } = await openHub();
  const consulta = async (sql) => (await http(`/tool/consulta?sql=${encodeURIComponent(sql)}`)).body;
  const [facts] = (await consulta('SELECT count(DISTINCT producto) AS n, min(fecha) AS a, max(fecha) AS z FROM ventas'))
    .resultado;
  expect((await http('/tool/info/productos')).body.productos).toHaveLength(facts.n);
  expect((await http('/tool/info/fechas')).body).toEqual({ min_fecha: facts.a, max_fecha: facts.z });
  expect((await consulta('DELETE FROM ventas')).error).toEqual(expect.any(String));
  expect((await consulta('SELECT * FROM range(20000)')).truncated).toBe(true);
  expect((await http('/tool/consulta')).status).toBe(400);
});

test('a question gets its SQL and its sentence, at /query and in a message', async () => {
  const hub = await openHub();
  const pregunta = '¿Cuántas unidades vendimos en total?';
  const [{ n }] = (await hub.http('/tool/consulta?sql=SELECT sum(cantidad) AS n FROM ventas')).body.resultado;
  const { body } = await hub.http('/query', { pregunta });
  expect(body).toMatchObject({
    status: 'answered',
    rows: [[n]],
    respuesta: body.text,
    sql: expect.stringContaining('cantidad'),
  });
  const { send, next } = await classicAgent(hub);
  await send('supervisor', 'query', { body: { pregunta } });
  expect((await next()).body).toMatchObject({ sql: body.sql, respuesta: body.text });
});
