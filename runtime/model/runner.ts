// Gives jobs to models, one at a time. A model is loaded at first need, and unloaded when idle or at fault.
import { cancelled, hasCode } from '../contracts/errors.ts';
import type { Logger } from '../contracts/hub.ts';
import { type Engine, type Input, type JobKind, type Output, perform, type Watch } from './engine.ts';
import type { Location } from './files/library.ts';
import { timedOut } from './problems.ts';
import { tuning } from './tuning.ts';

/** The chosen model and its fallback. */
const MOST_LOADED = 2;

/** Whether an error is the model's own, and not the request's, so that another model might do better. */
export function isModelFault(error: unknown): boolean {
  return !hasCode(error, 'cancelled', 'prompt_too_long', 'invalid_schema', 'model_output_invalid');
}

const keyOf = (location: Location) => ('path' in location ? location.path : location.server.href);

export class Runner {
  readonly #log: Logger;
  /** The least recently used first. */
  readonly #loaded = new Map<string, { engine: Engine; idle?: NodeJS.Timeout }>();
  readonly #closing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(log: Logger) {
    this.#log = log;
  }

  /** A cancelled job rejects at once, though the model may take a moment more to be free. */
  run<Kind extends JobKind>(location: Location, kind: Kind, input: Input<Kind>, watch: Watch): Promise<Output<Kind>> {
    const signal = AbortSignal.any([watch.signal, this.#closing.signal]);
    const turn = this.#queue.then(() => this.#runNow(location, kind, input, { ...watch, signal }));
    this.#queue = turn.catch(() => {});
    return unlessAborted(turn, signal, cancelled);
  }

  unload(location: Location): Promise<void> {
    return this.#unload(keyOf(location));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const unloadAll = () => Promise.all([...this.#loaded.keys()].map((key) => this.#unload(key)));
    await unloadAll();
    // A job that was starting its model meanwhile ends without using it.
    await this.#queue;
    await unloadAll();
  }

  async #runNow<Kind extends JobKind>(location: Location, kind: Kind, input: Input<Kind>, watch: Watch) {
    if (watch.signal.aborted) throw cancelled();
    const key = keyOf(location);
    const { timeoutSeconds, idleSeconds } = tuning();
    const engine = await this.#take(location);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
    try {
      const signal = AbortSignal.any([watch.signal, deadline.signal]);
      if (signal.aborted) throw cancelled();
      const onText = (text: string) => signal.aborted || watch.onText?.(text);
      const job = perform(engine, kind, input, { signal, onText });
      return await unlessAborted(job, deadline.signal, () => timedOut(timeoutSeconds));
    } catch (error) {
      if (isModelFault(error)) await this.#unload(key);
      throw error;
    } finally {
      clearTimeout(timer);
      const loaded = this.#loaded.get(key);
      if (loaded) loaded.idle = setTimeout(() => void this.#unload(key), idleSeconds * 1000).unref();
    }
  }

  async #take(location: Location): Promise<Engine> {
    const key = keyOf(location);
    const loaded = this.#loaded.get(key);
    clearTimeout(loaded?.idle);
    this.#loaded.delete(key);
    const [oldest] = this.#loaded.keys();
    if (oldest && this.#loaded.size >= MOST_LOADED) await this.#unload(oldest);
    const engine = loaded?.engine ?? (await this.#start(location));
    this.#loaded.set(key, { engine });
    return engine;
  }

  async #start(location: Location): Promise<Engine> {
    if ('server' in location) {
      const { ServerEngine } = await import('./server/server-engine.ts');
      return new ServerEngine(location.server);
    }
    const { startWorker } = await import('./llama/worker-engine.ts');
    const engine: Engine = await startWorker(location.path, this.#log, () => {
      if (this.#loaded.get(location.path)?.engine === engine) void this.#unload(location.path);
    });
    return engine;
  }

  async #unload(key: string): Promise<void> {
    const loaded = this.#loaded.get(key);
    this.#loaded.delete(key);
    clearTimeout(loaded?.idle);
    await loaded?.engine.close();
  }
}

function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal, error: () => Error): Promise<Result> {
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(error());
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
