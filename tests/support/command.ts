// Runs the built `ventana` command, as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../runtime/host/installation.ts';

export const COMMAND = join(ROOT, 'bin', 'ventana.mjs');

export function startCommand(home: string, args: string[], env = {}) {
  return spawn(process.execPath, [COMMAND, ...args], { env: { ...process.env, VENTANA_HOME: home, ...env } });
}

export async function ventana(home: string, args: string[], { input = '', env = {} } = {}) {
  const child = startCommand(home, args, env);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}
