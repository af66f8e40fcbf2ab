// A hub with a small shop's sales, a model that says what it is told to, and outside agents on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFile } from '../support/scratch.ts';
import cards from './outside-cards.json' with { type: 'json' };

export const TODAY = '2025-06-15';

const PRICES = { Lámpara: 40.5, Silla: 85, Mesa: 210.25, Alfombra: 129.99, Espejo: 61.1 };
const SHOPS = ['Lugo', 'Soria', 'Teruel'];

/** Three a day, from 2023 to the day before TODAY. Tables gain in 2024, and mirrors are given up. */
export const SALES = Array.from({ length: 896 * 3 }, (_, i) => {
  const fecha = new Date(Date.UTC(2023, 0, 1 + Math.floor(i / 3))).toISOString().slice(0, 10);
  const picked = Object.keys(PRICES)[(i * 7 + Math.floor(i / 11)) % 5];
  const producto = picked === 'Espejo' && fecha >= '2024-04' ? 'Mesa' : picked;
  return {
    fecha,
    producto,
    tienda: SHOPS[(i * i + Math.floor(i / 5)) % 3],
    cantidad: 1 + ((i * 13) % 7),
    precio: PRICES[producto],
  };
});

export const csvOf = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join()).join('\n');

/** Worked out here, with no SQL. */
export const amountOf = (isWanted, rows = SALES) =>
  rows.filter(isWanted).reduce((sum, { cantidad, precio }) => sum + cantidad * precio, 0);

const closers = [];
afterAll(async () => {
  for (const close of closers.splice(0).reverse()) await close();
});

function scriptedModel() {
  const model = { calls: [], replies: {} };
  const handler = (name) => (params) => {
    model.calls.push({ name, ...params });
    if (!model.replies[name]) throw new VentanaError('no_model', 'No model is installed.');
    return { model: 'scripted', stand_in: false, ...model.replies[name](params) };
  };
  const calls = Object.fromEntries(['generate', 'choose', 'fill'].map((name) => [`model.${name}`, handler(name)]));
  return { model, service: async () => ({ calls, async close() {} }) };
}

export const said = (text, data?) => ({ parts: [{ text }, ...(data ? [{ data }] : [])] });
export const never = () => new Promise(() => {});

/** `reply` gives the `parts` and the `state` of its task. */
async function startAgent(card, reply) {
  const agent = { heard: [], dropped: 0, reply, url: '' };
  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json');
    if (request.method === 'GET') {
      const supportedInterfaces = [{ url: `${agent.url}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }];
      const modes = { defaultInputModes: ['text/plain'], defaultOutputModes: ['text/plain'] };
      return response.end(JSON.stringify({ version: '1', capabilities: {}, supportedInterfaces, ...modes, ...card }));
    }
    response.on('close', () => (agent.dropped += Number(!response.writableEnded)));
    const { id, params } = await json(request);
    const [{ text }, { data } = {}] = params.message.parts;
    agent.heard.push({ text, taskId: params.message.taskId, ...data });
    const { parts, state = 'COMPLETED' } = await agent.reply(agent.heard.at(-1));
    const status = { state: `TASK_STATE_${state}`, message: { messageId: 'reply', role: 'ROLE_AGENT', parts } };
    response.end(JSON.stringify({ jsonrpc: '2.0', id, result: { task: { id: 'task-1', contextId: 'c', status } } }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  agent.url = `http://127.0.0.1:${server.address().port}`;
  closers.push(() => server.close().closeAllConnections());
  return agent;
}

/** With a `home`, it opens one that already has its data. */
export async function openOffice({ home, files = { 'ventas.csv': csvOf(SALES) } } = {}) {
  const { model, service } = scriptedModel();
  const running = await startTestHub({ home, services: { model: service } });
  const { hub } = running;
  let closing: Promise<void>;
  const close = () => (closing ??= running.close());
  closers.push(close);
  const paths = Object.entries(files).map(([name, content]) => scratchFile(name, content));
  if (!home && paths.length > 0) await hub.tool('import_data', { paths });

  let teams = 0;
  const ask = (question, fields = {}, options?) => hub.ask({ question, today: TODAY, ...fields }, options);
  return {
    ...running,
    close,
    model,
    ask,
    /** Saves a team, and gives the function that asks it. */
    async team(team, name = `team-${++teams}`) {
      await hub.call('teams.put', { name, team });
      return (question, fields = {}, options?) => ask(question, { team: name, ...fields }, options);
    },
    async hire(id, card = cards[id]) {
      const agent = await startAgent(card, () => said(`${id} has done it.`));
      await hub.call('agents.add', { url: agent.url, id });
      return agent;
    },
    trail: async ({ audit_id }) =>
      (await hub.call('audit.search', { correlation_id: audit_id, after: 0, limit: 5000 })).entries,
  };
}

export const workersIn = ({ team }) => team.steps.map(({ worker }) => worker);
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
