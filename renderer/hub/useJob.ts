import { useState } from 'react';
import type { Progress } from '../../runtime/contracts/events.ts';
import type { RequestOptions } from '../../runtime/contracts/hub.ts';
import { createStore, type Store, useStore } from '../store.ts';

/** One thing at a time that the user set going, with its progress and its failure. */
export interface Job {
  running: boolean;
  work?: Extract<Progress, { kind: 'work' }>;
  error?: unknown;
  /** Never rejects: a failure is kept in `error`, and a cancellation is none. */
  run(task: (options: RequestOptions) => Promise<unknown>): void;
  cancel(): void;
}

export type JobStore = Store<Job>;

export function createJob(): JobStore {
  let controller: AbortController | undefined;
  const cancel = () => controller?.abort();
  const job = createStore<Job>({ running: false, run, cancel });
  const show = (state: Omit<Job, 'run' | 'cancel'>) => job.set({ ...state, run, cancel });

  function run(task: (options: RequestOptions) => Promise<unknown>) {
    controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: Progress) => {
      if (progress.kind === 'work') show({ running: true, work: progress });
    };
    show({ running: true });
    task({ signal, onProgress }).then(
      () => show({ running: false }),
      (error) => show({ running: false, error: signal.aborted ? undefined : error }),
    );
  }

  return job;
}

/** A job that belongs to one component. */
export function useJob(): Job {
  const [job] = useState(createJob);
  return useStore(job);
}
