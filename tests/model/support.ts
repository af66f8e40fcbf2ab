// The real model and llama.cpp's programs, fetched once, and small stand-ins for what a test must control.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { ROOT } from '../../runtime/host/installation.ts';

export const provided = (name: 'smollm2' | 'llama.cpp') =>
  execFileSync(process.execPath, [join(ROOT, 'scripts/provide.mjs'), name], { encoding: 'utf8' }).trim();

/** Threads that spin for each other crawl when test files run side by side. */
export const ONE_THREAD = { VENTANA_MODEL_THREADS: '1', VENTANA_MODEL_GPU: 'off' };

export const asking = (content: string) => [{ role: 'user', content }];
export const FRANCE = asking('What is the capital of France?');
export const LONG_STORY = asking('Write a long story about a lighthouse.');

const servers = [];
afterAll(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Serves on loopback until the test file ends, and gives the address. */
export async function serving(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** A hub on which the model says what the test wants, a few letters at a time. The rest is `hub`'s. */
export function withScriptedModel(hub, replies: (string | Error | { text: string; truncated: boolean })[]) {
  const prompts = [];
  const shown = [];
  async function call(_, { messages }, { onProgress } = {}) {
    const reply = replies[Math.min(prompts.length, replies.length - 1)];
    prompts.push(messages.map(({ content }) => content).join('\n'));
    if (reply instanceof Error) throw reply;
    const { text, truncated } = typeof reply === 'string' ? { text: reply, truncated: false } : reply;
    for (const piece of text.match(/.{1,3}/gs) ?? []) onProgress?.({ kind: 'text', text: piece });
    return { text, truncated, model: 'scripted', stand_in: false };
  }
  return { prompts, shown, incoming: incomingOn({ ...hub, call }, ({ text }) => shown.push(text)) };
}

export const incomingOn = (hub, progress = () => {}) => ({ hub, progress, signal: new AbortController().signal });
