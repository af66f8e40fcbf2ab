import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { partsOf, textOf } from '../../runtime/contracts/a2a.ts';
import { userMessage } from '../../runtime/wire/tasks.ts';
import { saying } from '../support/a2a-agent.ts';
import { pythonWith, runPython } from '../support/python.ts';
import { answerOf, openScriptedHub, TOKEN } from './door.ts';

const script = (name) => join(import.meta.dirname, 'python', name);
let python: string;

beforeAll(async () => {
  python = await pythonWith('a2a-sdk[http-server,signing]==1.4.1', 'uvicorn==0.38.0');
}, 600_000);

test.each(['JSONRPC', 'HTTP+JSON'])('the Python client checks the card and uses the hub over %s', async (binding) => {
  const { url } = await openScriptedHub();
  const seen = await runPython(python, script('client.py'), [url, TOKEN, binding]);
  expect(seen).toMatchObject({
    states: ['TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_COMPLETED', 'TASK_STATE_CANCELED'],
    answer: 'echo: north',
    listed: 3,
  });
  expect([seen.stream[0], ...seen.stream.slice(-2)]).toEqual(['task', 'artifact_update', 'status_update']);
});

test('a Python agent joins, streams its answer and asks back', async () => {
  const agent = spawn(python, [script('agent.py')], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void agent.kill('SIGKILL'));
  const [url] = await once(createInterface(agent.stdout), 'line');
  const { hub, client } = await openScriptedHub();
  const { id } = await hub.call('agents.add', { url });
  expect(textOf(partsOf(await hub.send(id, userMessage({ text: 'hola mundo' }))))).toBe('HOLA!MUNDO!');

  const through = await client(id);
  const asked = await through.sendMessage(saying('?'));
  expect(answerOf(asked)).toBe('Shout what?');
  expect(answerOf(await through.sendMessage(saying('this', { taskId: asked.id })))).toBe('THIS!');
});
