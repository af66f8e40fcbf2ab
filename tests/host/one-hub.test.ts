// Real processes, from the source.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { hubAddress } from '../../runtime/host/home.ts';
import { attachToHub, connectToHub, openServeHub, openWindowHub } from '../../runtime/host/index.ts';
import { launchUnderNode } from '../../runtime/host/launcher.ts';
import { Peer } from '../../runtime/wire/peer.ts';
import { isRunning } from '../../runtime/wire/processes.ts';
import { connectSocket } from '../../runtime/wire/socket-port.ts';
import { scratchFolder } from '../support/scratch.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });
const six = async (hub) => (await hub.tool('query', { sql: 'SELECT 2 * 3' })).rows[0][0];

/** The status once the host and all four services run. */
const fullStatus = (hub) =>
  eventually(async () => {
    const status = await hub.call('hub.status', {});
    expect(status.pids).toHaveLength(5);
    return status;
  });

test('callers that come at once share one hub, which ends with the last of them', async () => {
  const home = scratchFolder();
  const [first, second] = [connectToHub(home), connectToHub(home)];
  const [status, other] = await Promise.all([fullStatus(first), fullStatus(second)]);
  expect(other.pids).toEqual(status.pids);
  expect(statSync(hubAddress(home)).mode & 0o077).toBe(0);

  await first.close();
  expect(await six(second)).toBe(6);
  await second.close();
  expect(status.pids.filter(isRunning)).toEqual([]);
  expect(await attachToHub(home)).toBeUndefined();

  const logged = readFileSync(join(home, 'logs', 'host.log'), 'utf8')
    .trim()
    .split('\n');
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual(['hub started', 'hub ended']);
});

test('whichever process is killed, the next request is answered', async () => {
  const hub = connectToHub(scratchFolder());
  const seen = new Set<number>();
  for (const place of [4, 3, 2, 1, 0]) {
    const { pids } = await fullStatus(hub);
    for (const pid of pids) seen.add(pid);
    process.kill(pids[place], 'SIGKILL');
    await eventually(async () => expect((await fullStatus(hub)).pids).not.toContain(pids[place]));
    expect(await six(hub)).toBe(6);
  }
  await hub.close();
  await eventually(() => expect([...seen].filter(isRunning)).toEqual([]));
});

test('an on-demand hub hands over to a window, and its client outlives both', async () => {
  const home = scratchFolder();
  const client = connectToHub(home);
  expect((await client.call('hub.status', {})).kind).toBe('on-demand');

  const window = await openWindowHub({ home, launch: launchUnderNode });
  expect((await client.call('hub.status', {})).kind).toBe('window');

  await window.close();
  expect(await six(client)).toBe(6);
  await client.close();
});

test('a window attaches to `serve`, which never hands over', async () => {
  const home = scratchFolder();
  const server = await openServeHub(home);
  const window = await openWindowHub({ home, launch: launchUnderNode });
  expect([server.isHost(), window.isHost()]).toEqual([true, false]);
  await window.close();
  expect((await server.call('hub.status', {})).kind).toBe('serve');

  const stranger = new Peer(await connectSocket(hubAddress(home)), { request() {}, notification() {}, closed() {} });
  await expect(stranger.request('hub.hello', { version: '99.0.0' })).rejects.toMatchObject({ code: 'other_version' });
  await server.close();
});

test('a long home with spaces and accents works, as does a damaged lock', async () => {
  const home = join(scratchFolder(), 'Mis análisis del año '.repeat(6).trim());
  mkdirSync(home);
  writeFileSync(join(home, 'hub.lock'), 'not a database, and long enough to be read as one. '.repeat(50));
  const hub = connectToHub(home);
  expect(await six(hub)).toBe(6);
  await hub.close();
});

test('a hub that cannot start tells its caller why', async () => {
  const home = scratchFolder();
  const store = new Sqlite(join(home, 'store.sqlite'));
  store.pragma('user_version = 999');
  store.close();
  const hub = connectToHub(home);
  await expect(six(hub)).rejects.toMatchObject({ code: 'newer_format' });
  await hub.close();
});
