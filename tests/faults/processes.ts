import { readdirSync, readFileSync } from 'node:fs';
import { isRunning } from '../../runtime/wire/processes.ts';

function mentions(pid: string, text: string) {
  try {
    return ['cmdline', 'environ'].some((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8').includes(text));
  } catch {
    return false;
  }
}

/** Every process that was started for this home, whether or not its hub knows of it. Linux only. */
export function processesOf(home: string) {
  const found = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && mentions(name, home));
  return found.map(Number).filter(isRunning);
}

export function kill(pid: number) {
  if (isRunning(pid)) process.kill(pid, 'SIGKILL');
}
