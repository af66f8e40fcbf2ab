// The process in which llama.cpp runs one model. It gets one job at a time.
import { errorInfo } from '../../contracts/errors.ts';
import { perform } from '../engine.ts';
import type { LoadedModel } from './loaded-model.ts';
import type { FromWorker, ToWorker } from './messages.ts';

const [path = ''] = process.argv.slice(2);
const tell = (message: FromWorker) => process.send?.(message);

let loading: Promise<LoadedModel> | undefined;
let current: AbortController | undefined;

process.on('message', async (message: ToWorker) => {
  if (message.kind === 'cancel') return current?.abort();
  current = new AbortController();
  const watch = { signal: current.signal, onText: (text: string) => tell({ text }) };
  try {
    // Imported here, so that a missing native library is an error to report and not a crash.
    loading ??= import('./loaded-model.ts').then(({ LoadedModel }) => LoadedModel.open(path));
    tell({ output: await perform(await loading, message.kind, message.input, watch) });
  } catch (error) {
    tell({ error: errorInfo(error) });
  }
});

// There is nothing to save, and an orderly exit would wait for llama.cpp's threads.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
// Ctrl+C at a terminal reaches this process too, but it is for the service to act on.
process.on('SIGINT', () => {});
