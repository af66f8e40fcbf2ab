// MCP on stdio. Each line goes to the hub as it is, so that this process loads no SDK and starts quickly.
import { setTimeout as sleep } from 'node:timers/promises';
import type { McpMessage } from '../../runtime/contracts/calls/mcp.ts';
import { errorInfo } from '../../runtime/contracts/errors.ts';
import type { Progress } from '../../runtime/contracts/events.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { startsWatch } from '../../runtime/contracts/mcp-watch.ts';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
const LONGEST_LINE = 4 * 2 ** 20;
const WATCH_AGAIN_MS = 1000;

function write(line: string): void {
  process.stdout.write(`${line}\n`);
}

function writeError(id: McpMessage['id'], code: number, message: string): void {
  write(JSON.stringify({ jsonrpc: '2.0', id: id ?? null, error: { code, message } }));
}

/** Older clients say who they are once; current ones, in every request. */
function nameIn({ params }: McpMessage): string | undefined {
  const meta = params?._meta as Record<string, unknown> | undefined;
  const info = (params?.clientInfo ?? meta?.['io.modelcontextprotocol/clientInfo']) as { name?: unknown } | undefined;
  return typeof info?.name === 'string'
    ? info.name.replace(/\p{C}/gu, '').trim().slice(0, 100) || undefined
    : undefined;
}

/** The request or notification that a line holds. For anything else, the protocol's error is written. */
function readMessage(line: string): McpMessage | undefined {
  const refuse = (code: number, reason: string, id?: McpMessage['id']) => void writeError(id, code, reason);
  if (line.length > LONGEST_LINE) return refuse(INVALID_REQUEST, 'The message is over 4 MB long.');
  let message: McpMessage | null;
  try {
    message = JSON.parse(line);
  } catch {
    return refuse(PARSE_ERROR, 'Parse error: the line is not JSON.');
  }
  if (typeof message?.method === 'string') return message;
  // A response is not answered, not even with an error.
  const isResponse = message?.result || message?.error;
  return isResponse ? undefined : refuse(INVALID_REQUEST, 'Invalid request: it has no method.', message?.id);
}

class Relay {
  readonly #hub: Hub;
  readonly #running = new Map<unknown, { cancel: AbortController; isWatch: boolean; ended: Promise<void> }>();
  /** The first name stays, so that a client cannot leave its restrictions half-way. */
  #client: string | undefined;

  constructor(hub: Hub, client: string | undefined) {
    this.#hub = hub;
    this.#client = client;
  }

  /** Answers what was already asked, so that requests can be piped in. */
  async finish(): Promise<void> {
    const running = [...this.#running.values()];
    for (const { cancel, isWatch } of running) if (isWatch) cancel.abort();
    await Promise.all(running.map(({ ended }) => ended));
  }

  receive(message: McpMessage): void {
    this.#client ??= nameIn(message);
    if (message.method === 'notifications/cancelled')
      this.#running.get(message.params?.requestId ?? null)?.cancel.abort();
    const isWatch = startsWatch(message);
    if (message.id === undefined && (!isWatch || this.#running.has(undefined))) return;

    const cancel = new AbortController();
    const work = isWatch ? this.#watch(message, cancel.signal) : this.#answer(message, cancel.signal);
    this.#running.set(message.id, { cancel, isWatch, ended: work.finally(() => this.#running.delete(message.id)) });
  }

  async #forward(message: McpMessage, signal: AbortSignal, onLine: (line: string) => void): Promise<void> {
    const onProgress = (progress: Progress) => progress.kind === 'text' && onLine(progress.text);
    const { reply } = await this.#hub.call(
      'mcp.relay',
      { client: this.#client ?? 'unnamed', message },
      { signal, onProgress },
    );
    if (reply && !signal.aborted) write(JSON.stringify(reply));
  }

  async #answer(message: McpMessage, signal: AbortSignal): Promise<void> {
    try {
      await this.#forward(message, signal, write);
    } catch (error) {
      if (!signal.aborted) writeError(message.id, INTERNAL_ERROR, errorInfo(error).message);
    }
  }

  /** A watch outlives hubs: it is made again with each new one, and the client hears of only the first. */
  async #watch(message: McpMessage, signal: AbortSignal): Promise<void> {
    let acknowledged = false;
    const onLine = (line: string) => {
      const acknowledges = (JSON.parse(line) as McpMessage).method === 'notifications/subscriptions/acknowledged';
      if (!acknowledges || !acknowledged) write(line);
      acknowledged ||= acknowledges;
    };
    while (!signal.aborted) {
      try {
        return await this.#forward(message, signal, onLine);
      } catch {
        await sleep(WATCH_AGAIN_MS, undefined, { signal }).catch(() => {});
      }
    }
  }
}

/** Not `readline`, which also ends a line at U+2028, a character that JSON allows inside a string. */
async function* linesOf(input: NodeJS.ReadStream): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const [first, ...others] = (chunk as string).split('\n');
    // Enough of an endless line is kept to tell that it is too long.
    const lines = [unfinished.length > LONGEST_LINE ? unfinished : unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}

/** Serves until stdin ends. */
export async function relayStdio(hub: Hub, client: string | undefined): Promise<void> {
  const relay = new Relay(hub, client);
  for await (const line of linesOf(process.stdin)) {
    const message = line.trim() === '' ? undefined : readMessage(line);
    if (message) relay.receive(message);
  }
  await relay.finish();
}
