// Loads a GGUF into llama.cpp, or says why it cannot be.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { getLlama, InsufficientMemoryError, type LlamaContext, LlamaLogLevel, readGgufFileInfo } from 'node-llama-cpp';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import { tooLittleMemory, truncatedFile, unusableModel } from '../problems.ts';
import { tuning } from '../tuning.ts';

/** Ventana's prompts are short, and a longer context only takes memory. */
const LONGEST_CONTEXT = 4096;

/** One for drafts and one for any other prompt, so that wording an answer does not evict the schema. */
export const SEQUENCES = 2;

const LOG_DELAY_MS = 2000;

export async function loadContext(path: string): Promise<LlamaContext> {
  const { threads, useGpu } = tuning();
  // A failed load throws only "Failed to load model": the reason is in llama.cpp's log, which may arrive later.
  const complaints: string[] = [];
  const complained = Promise.withResolvers<unknown>();
  const llama = await getLlama({
    build: 'never',
    gpu: useGpu ? 'auto' : false,
    progressLogs: false,
    logLevel: LlamaLogLevel.error,
    logger: (_, message) => complained.resolve(complaints.push(message)),
  });
  // The library's default is at least four, which crawls on fewer cores.
  llama.maxThreads = Math.ceil(threads ?? Math.min(llama.cpuMathCores, availableParallelism()));

  try {
    await refuseEncoder(path);
    const model = await llama.loadModel({ modelPath: path });
    return await model.createContext({
      contextSize: { max: Math.min(model.trainContextSize, LONGEST_CONTEXT) },
      sequences: SEQUENCES,
      threads: llama.maxThreads,
    });
  } catch (error) {
    if (error instanceof VentanaError) throw error;
    await Promise.race([complained.promise, sleep(LOG_DELAY_MS)]);
    throw explained(error, complaints, path);
  }
}

/** An embedding model loads without complaint, and then writes nothing. */
async function refuseEncoder(path: string): Promise<void> {
  const { architectureMetadata } = await readGgufFileInfo(path, { sourceType: 'filesystem', logWarnings: false }).catch(
    () => {
      throw truncatedFile(path);
    },
  );
  if (architectureMetadata?.attention?.causal === false) throw unusableModel(path, 'embedding model');
}

function explained(error: unknown, complaints: string[], path: string): VentanaError {
  const reasons = [...complaints, errorInfo(error).message].join('\n').trim();
  if (error instanceof InsufficientMemoryError || /alloc|out of memory/i.test(reasons)) {
    return tooLittleMemory(path, statSync(path).size);
  }
  if (/file bounds|failed to read|end of file/i.test(reasons)) return truncatedFile(path);
  return unusableModel(path, reasons.split('\n')[0]?.split(': ').slice(-2).join(': ') ?? '');
}
