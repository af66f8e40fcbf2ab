// What the benchmarks share: sizes, timing, memory, and a figure printed beside its target.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `BENCH_SCALE=0.01` gives a quick try. Targets are meant for 1. */
export const scale = Number(process.env.BENCH_SCALE ?? 1);
if (!(scale > 0)) throw new Error('BENCH_SCALE must be a number above 0.');

export function scaled(size: number, least = 1): number {
  return Math.max(least, Math.round(size * scale));
}

/** The value that `percent` in a hundred of the values do not exceed, interpolated. */
export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = ((sorted.length - 1) * percent) / 100;
  const below = sorted[Math.floor(place)] ?? Number.NaN;
  const above = sorted[Math.ceil(place)] ?? Number.NaN;
  return below + (above - below) * (place % 1);
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

interface Repeats {
  runs?: number;
  warmUps?: number;
}

/** Median times of several pieces of work, run in turns so that a busy moment costs them all alike. */
export async function compareMs<Name extends string>(
  peers: Record<Name, () => unknown>,
  { runs = 5, warmUps = 1 }: Repeats = {},
): Promise<Record<Name, number>> {
  const timed = Object.entries<() => unknown>(peers).map(([name, work]) => ({ name, work, times: [] as number[] }));
  for (let run = -warmUps; run < runs; run++) {
    for (const { work, times } of timed) {
      const ms = await elapsedMs(work);
      if (run >= 0) times.push(ms);
    }
  }
  return Object.fromEntries(timed.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export async function medianMs(work: () => unknown, repeats?: Repeats): Promise<number> {
  return (await compareMs({ work }, repeats)).work;
}

/** Resident memory now. Another process's can be read only on Linux. */
export function memoryMb(pid?: number): number {
  if (pid !== undefined) return statusMb(pid, 'VmRSS');
  globalThis.gc?.();
  return process.memoryUsage.rss() / 2 ** 20;
}

/** The most resident memory since the process began. Another process's can be read only on Linux. */
export function peakMemoryMb(pid?: number): number {
  return pid === undefined ? process.resourceUsage().maxRSS / 1024 : statusMb(pid, 'VmHWM');
}

function statusMb(pid: number, field: string): number {
  if (process.platform !== 'linux') return Number.NaN;
  const kilobytes = readFileSync(`/proc/${pid}/status`, 'utf8').match(`${field}:\\s+(\\d+)`)?.[1];
  return Number(kilobytes) / 1024;
}

/** A folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ventana-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export type Target = { atMost: number } | { atLeast: number };

/** Prints a figure. A missed target is marked, and is no failure: a busy machine can cause one. */
export function report(name: string, value: number, unit: string, target?: Target): void {
  const figure = `${name.padEnd(64)}${format(value).padStart(12)} ${unit.padEnd(9)}`;
  console.log(target ? `${figure}${verdict(value, target)}` : figure.trimEnd());
}

function verdict(value: number, target: Target): string {
  const [goal, met] =
    'atMost' in target
      ? [`at most ${format(target.atMost)}`, value <= target.atMost]
      : [`at least ${format(target.atLeast)}`, value >= target.atLeast];
  return `target ${goal}: ${met ? 'met' : 'MISSED'}${scale === 1 ? '' : ` (at scale ${scale})`}`;
}

function format(value: number): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits);
}
