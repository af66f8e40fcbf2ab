// A hub with its door open, and loopback servers for it to call.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Task } from '@a2a-js/sdk';
import { onTestFinished, vi } from 'vitest';
import { cardOf, receive } from '../../runtime/agents/kit/agent.ts';
import { partsOf, textOf } from '../../runtime/contracts/a2a.ts';
import { a2aClient } from '../support/a2a-agent.ts';
import { startTestHub } from '../support/hub.ts';

export const TOKEN = 'a-token-for-tests';

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
export const stateOf = (task) => Task.toJSON(task).status.state.replace('TASK_STATE_', '');
export const answerOf = (task) => textOf(partsOf(Task.toJSON(task)));

/** Stands in for the built-in agents: it echoes, asks back at "which?", and at "wait" waits to be released. */
export function scriptedAgents() {
  const heard = [];
  const gate = Promise.withResolvers();
  async function run({ text }, { hop, signal, progress }) {
    heard.push({ text, hop, signal });
    if (text === 'which?') return { text: 'North or south?', state: 'TASK_STATE_INPUT_REQUIRED' };
    if (text === 'wait') {
      await Promise.race([gate.promise, once(signal, 'abort')]);
      progress({ kind: 'note', message: 'nearly there' });
    }
    return { text: `echo: ${text}`, data: { length: text.length } };
  }
  const skill = { id: 'echo', name: 'Echo', description: 'Says it again.', tags: ['echo'], examples: ['hello'], run };
  const agent = { id: 'supervisor', name: 'Echo', description: 'Says it again.', skills: [skill] };
  const service = async ({ hub, log }) => ({
    receive: (_, message, incoming) => receive(agent, message, incoming, log),
    connected: () => hub.call('agents.register', { agents: [{ id: agent.id, kind: 'built-in', card: cardOf(agent) }] }),
    async close() {},
  });
  return { heard, release: gate.resolve, services: { agents: service, lake: null, model: null } };
}

export async function openHub({ auth = true, ...options } = {}) {
  const running = await startTestHub({ services: { model: null }, ...options });
  const { url } = await running.hub.call('http.open', { port: 0, token: TOKEN, auth });
  let closing: Promise<void>;
  const close = () => (closing ??= running.close());
  onTestFinished(close);

  async function http(path, body?, { token = TOKEN, method = body === undefined ? 'GET' : 'POST', headers = {} } = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const reply = await response.text();
    return { status: response.status, headers: response.headers, body: reply && JSON.parse(reply) };
  }

  return {
    ...running,
    url,
    close,
    http,
    client: (agent = 'supervisor', token = TOKEN, dialect?) => a2aClient(`${url}/agents/${agent}`, token, dialect),
    token: async (name, scopes = ['ask', 'query', 'register']) =>
      (await running.hub.call('tokens.create', { name, scopes })).token,
    entries: async (filter = {}) =>
      (await running.hub.call('audit.search', { ...filter, after: 0, limit: 5000 })).entries,
  };
}

export async function openScriptedHub(options = {}) {
  const { services, ...agents } = scriptedAgents();
  return { ...(await openHub({ services, ...options })), ...agents };
}

/** Keeps what it is sent. `respond` may answer in its own way. */
export async function startListener(respond = (response, _request) => response.end('{}')) {
  const received = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    received.push({ path: request.url, headers: request.headers, body: body && JSON.parse(body) });
    respond(response, received.at(-1));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, received, close };
}
