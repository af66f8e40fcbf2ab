// Requests to a server that speaks OpenAI's chat completions: Ollama, LM Studio, llama-server.
import { cancelled, VentanaError } from '../../contracts/errors.ts';
import { causeOf } from '../network.ts';
import { promptTooLong, serverFailed } from '../problems.ts';

export interface Choice {
  message?: { content?: string | null };
  delta?: { content?: string | null };
  finish_reason?: string | null;
  logprobs?: { content?: { top_logprobs: { token: string; logprob: number }[] }[] | null } | null;
}

interface Reply {
  choices?: Choice[];
  data?: { id: string }[];
  error?: string | { message?: string };
}

export class ServerApi {
  readonly base: string;

  constructor(address: URL) {
    this.base = address.origin + (address.pathname.replace(/\/+$/, '') || '/v1');
  }

  async models(signal: AbortSignal): Promise<string[]> {
    const { data = [] } = await this.#request('/models', undefined, signal, readWhole);
    return data.map(({ id }) => id);
  }

  async complete(body: object, signal: AbortSignal): Promise<Choice | undefined> {
    return (await this.#request('/chat/completions', body, signal, readWhole)).choices?.[0];
  }

  stream(body: object, signal: AbortSignal, onChoice: (choice: Choice) => void): Promise<void> {
    return this.#request('/chat/completions', { ...body, stream: true }, signal, async (response) => {
      for await (const data of eventsOf(response, signal)) {
        if (data === '[DONE]') return;
        const choice = checked(JSON.parse(data)).choices?.[0];
        if (choice) onChoice(choice);
      }
    });
  }

  async #request<Result>(
    path: string,
    body: object | undefined,
    signal: AbortSignal,
    read: (response: Response) => Promise<Result>,
  ) {
    const key = process.env.VENTANA_MODEL_KEY;
    try {
      const response = await fetch(this.base + path, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', ...(key ? { authorization: `Bearer ${key}` } : {}) },
        body: body && JSON.stringify(body),
        // A redirect could take the user's data off this machine.
        redirect: 'error',
        signal,
      });
      if (response.ok) return await read(response);
      checked((await response.json().catch(() => ({}))) as Reply);
      throw new Error(`HTTP ${response.status}`);
    } catch (error) {
      if (signal.aborted) throw cancelled();
      if (error instanceof VentanaError) throw error;
      throw serverFailed(this.base, error instanceof SyntaxError ? 'its reply is not JSON' : causeOf(error));
    }
  }
}

async function readWhole(response: Response): Promise<Reply> {
  return checked((await response.json()) as Reply);
}

function checked(reply: Reply): Reply {
  if (!reply.error) return reply;
  const message = typeof reply.error === 'string' ? reply.error : (reply.error.message ?? 'unknown error');
  throw /context (size|length|window)/i.test(message) ? promptTooLong() : new Error(message.split('\n')[0]);
}

/** The data of each Server-Sent Event. These servers put each on one line. */
async function* eventsOf(response: Response, signal: AbortSignal): AsyncGenerator<string> {
  let unfinished = '';
  // Once its request has been garbage-collected, a fetch that refuses redirects no longer hears its own signal.
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream(), { signal }) ?? []) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data:')) yield line.slice('data:'.length).trim();
  }
}
