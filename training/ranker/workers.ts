// Shares the reading of data sets among processes.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Dataset } from './datasets.ts';
import type { Gathered } from './gather.ts';
import type { Setup } from './worker.ts';

/** What was gathered of each data set, in their order. A worker ends when it loses its parent. */
export async function gatherAll(datasets: Dataset[], setup: Setup, workers: number): Promise<Gathered[][]> {
  const results: Gathered[][] = [];
  const waiting = datasets.entries();
  async function work(): Promise<void> {
    const worker = fork(join(import.meta.dirname, 'worker.ts'), { serialization: 'advanced', detached: true });
    const failure = once(worker, 'exit').then(([code]) =>
      Promise.reject(new Error(`A worker ended with code ${code}.`)),
    );
    const ask = async (message: Setup | Dataset): Promise<Gathered[]> => {
      worker.send(message);
      return (await Promise.race([once(worker, 'message'), failure]))[0];
    };
    await ask(setup);
    for (const [i, dataset] of waiting) results[i] = await ask(dataset);
    worker.disconnect();
  }
  await Promise.all(Array.from({ length: workers }, work));
  return results;
}
