// A really full disk: a small tmpfs, in a mount namespace that only this test's commands enter.
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { processesOf } from './processes.ts';

const NAMESPACE = ['--map-root-user', '--mount'];
const canMount = spawnSync('unshare', [...NAMESPACE, 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0;

async function smallDisk() {
  const folder = scratchFolder();
  const script = 'mount -t tmpfs -o size=24m none "$0" && echo mounted && exec cat';
  const holder = spawn('unshare', [...NAMESPACE, 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const fromOutside = `/proc/${holder.pid}/root${folder}`;
  const ballast = join(fromOutside, 'ballast');
  const home = join(folder, 'home');
  const enter = ['--target', `${holder.pid}`, '--user', '--mount', '--preserve-credentials', process.execPath, COMMAND];
  const env = { ...process.env, VENTANA_HOME: home };
  return {
    home,
    ventana: (...args) => spawnSync('nsenter', [...enter, ...args], { env, encoding: 'utf8', timeout: 150_000 }),
    /** Keeps one hub running, as an open window would, and gives the function that ends it. */
    async keepHub() {
      const client = spawn('nsenter', [...enter, 'ask', '--batch', '-', '--json'], { env });
      client.stdin.write('{"id": 1, "question": "total amount"}\n');
      await once(client.stdout, 'data');
      return () => client.stdin.end() && once(client, 'close');
    },
    empty: () => rmSync(ballast),
    fill(bytesLeft: number) {
      const { bavail, bsize } = statfsSync(fromOutside);
      writeFileSync(ballast, Buffer.alloc(bavail * bsize - bytesLeft));
    },
  };
}

const small = scratchFile('small.csv', 'name,amount\nAna,2\nLuis,3\n');
const noise = Array.from({ length: 60_000 }, () => `${randomBytes(24).toString('base64url')},1\n`);
const large = scratchFile('large.csv', `code,amount\n${noise.join('')}`);

const cases = [0, 100_000, 1_500_000].flatMap((bytes) => [
  [bytes, 'starting'],
  [bytes, 'running'],
]);

test.runIf(canMount).each(cases)(
  'with %i bytes free and a %s hub, an import says why it fails and loses nothing',
  async (bytes, state) => {
    const { home, ventana, keepHub, fill, empty } = await smallDisk();
    const endHub = state === 'running' && (await keepHub());
    expect(ventana('import', small).status).toBe(0);

    fill(bytes);
    const refused = ventana('import', large);
    expect(refused.stderr).toMatch(/disk is full/);
    expect(refused.status).toBe(1);

    empty();
    expect(JSON.parse(ventana('tables', '--json').stdout).map(({ name }) => name)).toEqual(['small']);
    expect(JSON.parse(ventana('sql', 'SELECT sum(amount) FROM small', '--json').stdout).rows).toEqual([[5]]);
    expect(ventana('import', large).status).toBe(0);
    expect(ventana('audit', 'verify').status).toBe(0);
    if (endHub) await endHub();
    expect(processesOf(home)).toEqual([]);
  },
);
