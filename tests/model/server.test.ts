// The OpenAI-compatible path: a real llama-server with SmolLM2, and servers that misbehave.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../runtime/contracts/calls/settings.ts';
import { Library } from '../../runtime/model/files/library.ts';
import { locateAllowed } from '../../runtime/model/lineup.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFolder } from '../support/scratch.ts';
import { asking, FRANCE, LONG_STORY, provided, serving } from './support.ts';

let running;
const call = (name, params, options?) => running.hub.call(name, params, options);

beforeAll(async () => {
  running = await startTestHub({ services: { lake: null, agents: null } });
});
afterAll(() => running.close());

describe('with llama-server chosen', () => {
  let server;
  let address;

  beforeAll(async () => {
    const settings = ['--host', '127.0.0.1', '--port', '0', '--threads', '1', '--ctx-size', '1024', '--parallel', '1'];
    const model = ['--model', provided('smollm2'), '--alias', 'smol'];
    server = spawn(join(provided('llama.cpp'), 'llama-server'), [...settings, ...model]);
    let log = '';
    for (const output of [server.stdout, server.stderr]) output.on('data', (text) => (log += text));
    address = await vi.waitUntil(() => log.match(/listening on (http:\S+)\s/)?.[1], { timeout: 120_000 });
    await call('models.use', { id: address });
    // Its own fallback, so that no local model can answer in its place.
    await call('settings.set', { fallback_model: address });
  }, 600_000);

  afterAll(async () => {
    if (server?.kill('SIGKILL')) await once(server, 'exit');
  });

  test('the reply is streamed', async () => {
    const pieces = [];
    const onProgress = ({ text }) => pieces.push(text);
    const reply = await call('model.generate', { messages: FRANCE, max_tokens: 12 }, { onProgress });

    expect(reply).toMatchObject({ text: expect.stringContaining('Paris'), model: address });
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join('')).toBe(reply.text);
  });

  test('a reply can be cancelled, and the next one works', async () => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(call('model.generate', { messages: LONG_STORY }, options)).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect(await call('model.generate', { messages: LONG_STORY, max_tokens: 2 })).toMatchObject({ truncated: true });
  });

  test('an option is chosen, with its probability', async () => {
    const { index, probabilities } = await call('model.choose', { messages: FRANCE, options: ['Paris', 'Lima'] });
    expect(index).toBe(0);
    expect(probabilities[0] + probabilities[1]).toBeCloseTo(1);
  });

  test('more options than letters are chosen among under a grammar', async () => {
    const options = Array.from({ length: 21 }, (_, i) => `n${i}`);
    expect(options[(await call('model.choose', { messages: FRANCE, options })).index]).toBeDefined();
  });

  test('a schema is filled', async () => {
    const schema = {
      type: 'object',
      properties: { big: { type: 'boolean' } },
      required: ['big'],
      additionalProperties: false,
    };
    expect((await call('model.fill', { messages: FRANCE, schema })).value).toEqual({ big: expect.any(Boolean) });
  });

  test('a prompt beyond its context is told from a failure', async () => {
    await expect(call('model.generate', { messages: asking('one more word '.repeat(600)) })).rejects.toMatchObject({
      code: 'prompt_too_long',
    });
  });

  test('a model that it does not have is refused, with those that it has', async () => {
    await expect(call('models.use', { id: `${address}#other` })).rejects.toThrow('no model "other" (it offers smol)');
  });
});

test.each([
  ['answers with a web page', (_, response) => response.end('<html>'), 'its reply ended early'],
  ['hangs up', (request) => request.socket.destroy(), 'The model server at'],
  ['redirects', (_, response) => response.writeHead(307, { location: '/elsewhere' }).end(), 'redirect'],
  ['explains its error', (_, response) => response.writeHead(500).end('{"error":"no GPU"}'), 'failed: no GPU'],
  [
    'stops in mid-reply',
    (_, response) => response.end('data: {"choices":[{"delta":{"content":"SELECT"}}]}\n\n'),
    'its reply ended early',
  ],
])('a server that %s gets a clear message', async (_, handler, message) => {
  const model = `${await serving(handler)}#any`;
  await expect(call('model.generate', { messages: FRANCE, model, fallback: model })).rejects.toThrow(message);
});

test('a server on another machine must be allowed first', () => {
  const locate = (allowed_hosts) =>
    locateAllowed('http://gpu.invalid:8080', { ...DEFAULT_SETTINGS, allowed_hosts }, new Library(scratchFolder()));

  expect(() => locate([])).toThrow('your data would be sent there');
  expect(locate(['gpu.invalid']).server.host).toBe('gpu.invalid:8080');
});
