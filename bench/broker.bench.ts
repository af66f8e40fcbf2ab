// What the broker adds to an A2A call, and how it stands a crowd. The client, the hub and the agent are three processes.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Task } from '@a2a-js/sdk';
import type { Client } from '@a2a-js/sdk/client';
import { openServeHub } from '../runtime/host/index.ts';
import { a2aClient, saying } from '../tests/support/a2a-agent.ts';
import { compareMs, elapsedMs, memoryMb, report, scaled, scratchFolder } from './kit.ts';

const CLIENTS = 50;
const QUARTERS = 4;
const EACH_A_QUARTER = scaled(20_000 / CLIENTS / QUARTERS);
const MESSAGES = CLIENTS * QUARTERS * EACH_A_QUARTER;

const agent = fork(join(import.meta.dirname, 'broker', 'agent.ts'));
const [agentUrl] = await once(agent, 'message');
const hub = await openServeHub(scratchFolder());
const { url } = await hub.call('http.open', { port: 0 });
const { id } = await hub.call('agents.add', { url: agentUrl });
const [, brokerPid] = (await hub.call('hub.status', {})).pids;

async function newClient(name: string): Promise<Client> {
  const { token } = await hub.call('tokens.create', { name, scopes: ['ask'] });
  return a2aClient(`${url}/agents/${id}`, token);
}

async function isEchoed(client: Client, text: string): Promise<boolean> {
  const task = (await client.sendMessage(saying(text))) as Task;
  return task.artifacts[0]?.parts[0]?.content?.value === text;
}

/** What the agent has been sent since it was last asked. */
async function agentCounts(): Promise<{ received: number; distinct: number }> {
  agent.send('count');
  return (await once(agent, 'message'))[0];
}

async function oneCall(): Promise<void> {
  const [straight, behind] = [await a2aClient(agentUrl), await newClient('timer')];
  // Batches, so that the log's indexing, which is done now and then, counts too.
  const BATCH = 100;
  const batchOf = (client: Client) => async () => {
    for (let sent = 0; sent < BATCH; sent++) if (!(await isEchoed(client, 'hola'))) throw new Error('No echo.');
  };
  const repeats = { runs: scaled(25), warmUps: scaled(25) };
  const { direct, through } = await compareMs({ direct: batchOf(straight), through: batchOf(behind) }, repeats);
  report('A2A call, straight to the agent', direct / BATCH, 'ms');
  report('A2A call through the broker, audited and stored', through / BATCH, 'ms');
  report('Through the broker, against straight', through / direct, 'times', { atMost: 3 });
}

async function crowd(): Promise<void> {
  const clients = await Promise.all(Array.from({ length: CLIENTS }, (_, n) => newClient(`client-${n}`)));
  const before = await hub.call('audit.verify', {});
  await agentCounts();
  let [echoed, sent, ms] = [0, 0, 0];
  const memory: number[] = [];
  async function sendAQuarter(client: Client): Promise<void> {
    for (let n = 0; n < EACH_A_QUARTER; n++) if (await isEchoed(client, `message ${sent++}`)) echoed++;
  }
  for (let quarter = 0; quarter < QUARTERS; quarter++) {
    ms += await elapsedMs(() => Promise.all(clients.map(sendAQuarter)));
    memory.push(memoryMb(brokerPid));
  }

  const { received, distinct } = await agentCounts();
  const after = await hub.call('audit.verify', {});
  const logged = after.ok ? (after.entries - before.entries) / 2 : 0;
  report(`${CLIENTS} clients at once, ${MESSAGES} messages`, MESSAGES / (ms / 1000), 'a second');
  report('Lost, or answered wrongly', MESSAGES - Math.min(echoed, distinct), 'messages', { atMost: 0 });
  report('Doubled at the agent', received - distinct, 'messages', { atMost: 0 });
  report('Missing from the verified audit log, or doubled in it', Math.abs(MESSAGES - logged), 'messages', {
    atMost: 0,
  });
  for (const [quarter, mb] of memory.entries())
    report(`The broker's memory after ${quarter + 1}/${QUARTERS} of them`, mb, 'MB');
  report('Its memory at the end, against after the first quarter', Number(memory.at(-1)) / Number(memory[0]), 'times', {
    atMost: 1.1,
  });
}

try {
  await oneCall();
  await crowd();
} finally {
  agent.disconnect();
  await hub.close();
}
