import { cancelled, VentanaError } from '../../contracts/errors.ts';

/** Runs a call to an outside agent within a time limit. However it fails, the error names the agent and the cause. */
export async function withDeadline<Result>(
  agent: string,
  seconds: number,
  signal: AbortSignal,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (signal.aborted) throw cancelled();
  const limit = new AbortController();
  const stop = (): void => limit.abort();
  const timer = setTimeout(stop, seconds * 1000);
  signal.addEventListener('abort', stop);
  try {
    return await call(limit.signal);
  } catch (error) {
    if (signal.aborted) throw cancelled();
    if (limit.signal.aborted) {
      throw new VentanaError('agent_timeout', {
        en: `${agent} did not answer within ${seconds} s.`,
        es: `${agent} no respondió en ${seconds} s.`,
      });
    }
    if (error instanceof VentanaError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = (message || String(code)).slice(0, 300);
    throw new VentanaError('agent_unreachable', {
      en: `Cannot reach ${agent}: ${cause}`,
      es: `No se puede contactar con ${agent}: ${cause}`,
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}
