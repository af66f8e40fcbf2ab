// A running query holds one of Node's few pool threads. Queries take turns, so that some are always left for the rest.
import { cancelled } from '../../contracts/errors.ts';

const POOL_THREADS = Number(process.env.UV_THREADPOOL_SIZE) || 4;

let free = Math.max(1, POOL_THREADS - 1);
const waiting = new Set<() => void>();

function nextTurn(signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const start = () => {
      signal.removeEventListener('abort', leave);
      resolve();
    };
    const leave = () => {
      waiting.delete(start);
      reject(cancelled());
    };
    signal.addEventListener('abort', leave, { once: true });
    waiting.add(start);
  });
}

function passTurn(): void {
  const [start] = waiting;
  if (!start) free++;
  else if (waiting.delete(start)) start();
}

export async function inTurn<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  if (signal.aborted) throw cancelled();
  if (free > 0) free--;
  else await nextTurn(signal);
  try {
    return await work();
  } finally {
    passTurn();
  }
}
