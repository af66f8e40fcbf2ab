import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import { listenPrivately } from '../../runtime/host/listen.ts';
import { backoffMs } from '../../runtime/wire/backoff.ts';
import { Peer } from '../../runtime/wire/peer.ts';
import { portPair } from '../../runtime/wire/port.ts';
import { connectSocket } from '../../runtime/wire/socket-port.ts';
import { scratchFolder } from '../support/scratch.ts';

const idle = { request() {}, notification() {}, closed() {} };

function clientOf(request) {
  const [ours, theirs] = portPair();
  new Peer(theirs, { ...idle, request });
  return new Peer(ours, idle);
}

test('a request gets its progress, in order, and then its result', async () => {
  const peer = clientOf(({ params, progress }) => {
    for (const text of params) progress({ kind: 'text', text });
    return 'done';
  });
  const seen = [];
  expect(await peer.request('say', ['a', 'b'], {}, { onProgress: ({ text }) => seen.push(text) })).toBe('done');
  expect(seen).toEqual(['a', 'b']);
  peer.port.close();
});

test('an error keeps its code and both its languages', async () => {
  const peer = clientOf(() => {
    throw new VentanaError('no_table', { en: 'No table.', es: 'No hay tabla.' });
  });
  await expect(peer.request('x', {})).rejects.toMatchObject({
    code: 'no_table',
    message: 'No table.',
    es: 'No hay tabla.',
  });
  peer.port.close();
});

test('cancelling reaches the handler; work that was done all the same is reported as done', async () => {
  const peer = clientOf(async ({ method, signal, progress }) => {
    progress({ kind: 'note', message: 'started' });
    await once(signal, 'abort');
    if (method === 'stoppable') throw new Error('interrupted');
    return 'committed';
  });
  const cancelOnStart = () => {
    const controller = new AbortController();
    return { signal: controller.signal, onProgress: () => controller.abort() };
  };
  await expect(peer.request('stoppable', {}, {}, cancelOnStart())).rejects.toMatchObject({ code: 'cancelled' });
  expect(await peer.request('too late', {}, {}, cancelOnStart())).toBe('committed');
  peer.port.close();
});

test('a lost connection fails what waits on it', async () => {
  const peer = clientOf(() => new Promise(() => {}));
  const waiting = peer.request('never', {});
  peer.port.close();
  await expect(waiting).rejects.toMatchObject({ code: 'connection_lost' });
});

test('a socket carries a large message whole, whatever characters fall between its chunks', async () => {
  const address = join(scratchFolder(), 'test.sock');
  const server = await listenPrivately(address, (port) => new Peer(port, { ...idle, request: ({ params }) => params }));
  const peer = new Peer(await connectSocket(address), idle);
  const text = 'año €\n😀'.repeat(100_000);
  expect(await Promise.all([peer.request('echo', text), peer.request('echo', 2)])).toEqual([text, 2]);
  peer.port.close();
  server.close();
});

test('the wait between tries doubles up to a ceiling', () => {
  const ceilings = [100, 200, 400, 500, 500];
  for (const [i, ceiling] of ceilings.entries()) {
    const waitMs = backoffMs({ firstMs: 100, mostMs: 500 }, i + 1);
    expect(waitMs).toBeGreaterThanOrEqual(0.75 * ceiling);
    expect(waitMs).toBeLessThanOrEqual(ceiling);
  }
});
