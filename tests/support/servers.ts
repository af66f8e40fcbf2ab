// What the servers that tests start have in common.
import { type ChildProcess, execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ROOT } from '../../runtime/host/installation.ts';

export const run = promisify(execFile);

/** The folder of a server's programs, which are installed the first time. */
export async function programsOf(name: 'postgresql' | 'trino') {
  return (await run(process.execPath, [join(ROOT, 'scripts/provide.mjs'), name])).stdout.trim();
}

/** A port of loopback that was ours a moment ago, and is now closed. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

/** Tries until `isReady` holds, for as long as the server's process lives. */
export async function untilReady(server: ChildProcess, log: () => string, isReady: () => Promise<unknown>) {
  while (!(await isReady().catch(() => false))) {
    if (server.exitCode !== null || server.signalCode !== null)
      throw new Error(`The server ended:\n${log().slice(-3000)}`);
    await sleep(250);
  }
}

export async function end(server: ChildProcess, signal: NodeJS.Signals) {
  if (server.exitCode === null && server.signalCode === null && server.kill(signal)) await once(server, 'exit');
}
