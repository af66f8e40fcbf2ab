// One request to Trino.
import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { BasicAuth, Trino } from 'trino-client';
import type { VentanaError } from '../../../contracts/errors.ts';
import { type Access, CONNECT_SECONDS, timeZone } from '../driver.ts';
import * as problems from '../problems.ts';

const LARGEST_REPLY = 128e6;
/** The protocol asks that these be tried again. */
const BUSY = [429, 502, 503, 504];
const PAUSES_MS = [100, 400, 1600];

export interface Reply {
  nextUri?: string;
  columns?: { name: string; type: string }[];
  data?: unknown[][];
  error?: { message: string; errorName: string; errorType: string };
  bytes: number;
  /** The id of a transaction that has just started. */
  transaction?: string;
}

interface Sending {
  signal: AbortSignal;
  headers?: Record<string, string | undefined>;
  sql?: string;
}

interface Response {
  status: number;
  text: string;
  transaction?: string;
}

/**
 * trino-client's own loop over a query's replies cannot be stopped before the first row, hides the header that names a
 * transaction, and rounds integers beyond 2^53. So only the client beneath it is used, which takes axios's options.
 */
interface Requester {
  request(options: object): Promise<Response>;
}

function keepingLongIntegers(_: string, value: unknown, context?: { source?: string }): unknown {
  const isRounded = typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? '');
  return isRounded ? context?.source : value;
}

export class TrinoHttp {
  readonly #access: Access;
  readonly #client: Requester;
  readonly #agent: HttpAgent;

  constructor(access: Access) {
    const { name, address, password } = access;
    const { host, port, user, tls } = address;
    if (password && !tls) throw problems.needsTls(name);
    const trino = Trino.create({
      server: `${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${port}`,
      source: 'ventana',
      auth: password ? new BasicAuth(user, password) : undefined,
      // No catalog or schema is set, so that a bare name is never a table.
      extraHeaders: {
        'X-Trino-User': user,
        'X-Trino-Time-Zone': timeZone(),
        'X-Trino-Client-Capabilities': 'PARAMETRIC_DATETIME',
      },
    });
    this.#access = access;
    this.#client = (trino as unknown as { client: Requester }).client;
    this.#agent = tls ? new HttpsAgent({ ...tls, keepAlive: true }) : new HttpAgent({ keepAlive: true });
  }

  async send(method: 'POST' | 'GET' | 'DELETE', uri: string, sending: Sending): Promise<Reply> {
    let response = await this.#request(method, uri, sending);
    for (const pause of PAUSES_MS) {
      if (!BUSY.includes(response.status)) break;
      await sleep(pause, undefined, { signal: sending.signal });
      response = await this.#request(method, uri, sending);
    }
    const { status, text, transaction } = response;
    if (status === 204) return { bytes: 0 };
    if (status !== 200 || !text.startsWith('{')) throw this.#problem(method, response);
    // Reviving is slow, and seldom needed.
    const reply = JSON.parse(text, /\d{16}/.test(text) ? keepingLongIntegers : undefined);
    return { ...reply, bytes: text.length, transaction };
  }

  close(): void {
    this.#agent.destroy();
  }

  /** Whatever host a reply names, and whatever proxy the environment does, the password goes only to the source's own. */
  async #request(method: string, uri: string, { signal, headers, sql }: Sending): Promise<Response> {
    const { pathname, search } = new URL(uri, 'http://source');
    try {
      return await this.#client.request({
        method,
        url: pathname.replace(/^\/+/, '/') + search,
        data: sql,
        headers: { ...headers, 'Content-Type': 'text/plain; charset=utf-8' },
        signal,
        timeout: CONNECT_SECONDS * 1000 * (method === 'POST' ? 1 : 6),
        proxy: false,
        maxRedirects: 0,
        maxContentLength: LARGEST_REPLY,
        httpAgent: this.#agent,
        httpsAgent: this.#agent,
        validateStatus: null,
        transformResponse: (text: string, given: Record<string, string>, status: number): Response => ({
          status,
          text,
          transaction: given['x-trino-started-transaction-id'],
        }),
      });
    } catch (error) {
      // axios's error holds the request, and so the password: it is not kept as a cause.
      throw problems.networkProblem(this.#access.name, error);
    }
  }

  #problem(method: string, { status, text }: Response): VentanaError {
    const { name, password, address } = this.#access;
    if (status === 401) return password ? problems.wrongPassword(name) : problems.passwordNeeded(name);
    if (status === 403 && !address.tls) return problems.needsTls(name);
    // A server that has restarted no longer knows the query.
    if (method !== 'POST') return problems.connectionLost(name);
    if (status === 403 || BUSY.includes(status)) return problems.refused(name, `HTTP ${status} ${text}`);
    return problems.unreachable(name, { en: 'its server is not Trino', es: 'su servidor no es Trino' });
  }
}
