// Runs a GGUF in a child process: its crash costs one request, and ending it gives back all of its memory.
import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { VentanaError } from '../../contracts/errors.ts';
import type { Logger } from '../../contracts/hub.ts';
import type { Engine, Input, JobKind, Output, Watch } from '../engine.ts';
import { inspectModelFile } from '../files/inspect.ts';
import { crashed } from '../problems.ts';
import type { FromWorker, ToWorker } from './messages.ts';

/** Beside this file both in the source and in the bundle. */
const WORKER = fileURLToPath(new URL(`./model-worker${extname(import.meta.url)}`, import.meta.url));

export async function startWorker(path: string, log: Logger, onExit: () => void): Promise<Engine> {
  await inspectModelFile(path);
  const worker = fork(WORKER, [path], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  log.info({ path, worker: worker.pid }, 'model loading');
  worker.stderr?.setEncoding('utf8').on('data', (output) => log.warn({ path, output }, 'model worker'));
  const ended = new Promise<string>((resolve) => {
    worker.on('error', (error) => resolve(error.message));
    worker.on('exit', (code, signal) => resolve(signal ?? `exit ${code}`));
  });
  void ended.then((how) => {
    log.info({ path, how }, 'model unloaded');
    onExit();
  });

  const job =
    <Kind extends JobKind>(kind: Kind) =>
    (input: Input<Kind>, watch: Watch) =>
      exchange(worker, { kind, input }, watch) as Promise<Output<Kind>>;
  return {
    load: job('load'),
    generate: job('generate'),
    choose: job('choose'),
    async close() {
      worker.kill('SIGKILL');
      await ended;
    },
  };
}

/** Settles only once the worker is free again, even if cancelled. */
async function exchange(worker: ChildProcess, job: ToWorker, { signal, onText }: Watch): Promise<Output<JobKind>> {
  const { promise, resolve, reject } = Promise.withResolvers<Output<JobKind>>();
  const send = (message: ToWorker) => worker.send(message, (error) => error && reject(crashed(error.message)));
  const onAbort = () => send({ kind: 'cancel' });
  const onExit = (code: number | null, killedBy: string | null) => reject(crashed(killedBy ?? `exit ${code}`));
  const onMessage = (message: FromWorker) => {
    if ('text' in message) onText?.(message.text);
    else if ('output' in message) resolve(message.output);
    else reject(VentanaError.from(message.error));
  };

  worker.on('message', onMessage).on('exit', onExit);
  signal.addEventListener('abort', onAbort);
  try {
    send(job);
    return await promise;
  } finally {
    worker.off('message', onMessage).off('exit', onExit);
    signal.removeEventListener('abort', onAbort);
  }
}
