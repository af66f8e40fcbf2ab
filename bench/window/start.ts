// Starts an Electron app with nothing attached, and only afterwards reads from its page when things happened.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { ELECTRON_FLAGS, electronPath, environmentFor } from '../../tests/window/support/launch.ts';

const LEFT_ALONE_MS = 3000;

export interface Started {
  page: Page;
  pid: number;
  startedAt: number;
}

export async function withStarted<Result>(app: string, home: string, read: (started: Started) => Promise<Result>) {
  const startedAt = Date.now();
  const child = spawn(electronPath(), [app, '--remote-debugging-port=0', ...ELECTRON_FLAGS], {
    env: environmentFor(home),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    const address = await new Promise<string>((resolve, reject) => {
      createInterface(child.stderr).on('line', (line) => line.includes('ws://') && resolve(line.replace(/.* /, '')));
      void exited.then(() => reject(new Error(`${app} ended as it started.`)));
    });
    await sleep(LEFT_ALONE_MS);
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context?.pages()[0] ?? ((await context?.waitForEvent('page')) as Page);
    return await read({ page, pid: child.pid ?? 0, startedAt });
  } finally {
    child.kill();
    await exited;
  }
}

/** Neither app paints any content before its question box. */
export async function msToFirstPaint({ page, startedAt }: Started): Promise<number> {
  const paint = "performance.getEntriesByName('first-contentful-paint')[0]";
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  return (await page.evaluate<number>(`performance.timeOrigin + ${paint}.startTime`)) - startedAt;
}

function familyOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
    .filter(Boolean);
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

/** Of a process and all that it started, on Linux. Pss counts a page that they share once; Rss, once for each. */
export function familyMemoryMb(pid: number, measure: 'Pss' | 'Rss'): number {
  if (process.platform !== 'linux') return Number.NaN;
  const kilobytes = familyOf(pid).map((member) =>
    Number(readFileSync(`/proc/${member}/smaps_rollup`, 'utf8').match(`\n${measure}:\\s+(\\d+)`)?.[1]),
  );
  return kilobytes.reduce((sum, size) => sum + size, 0) / 1024;
}
