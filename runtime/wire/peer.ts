// JSON-RPC 2.0 in both directions over a port, with cancellation and progress.
import { cancelled, type ErrorInfo, errorInfo, VentanaError } from '../contracts/errors.ts';
import type { Progress } from '../contracts/events.ts';
import type { RequestOptions } from '../contracts/hub.ts';
import type { Port } from './port.ts';

export interface PeerRequest {
  method: string;
  params: unknown;
  /** What the hub itself says of the request, beside the parameters that its sender gave. */
  meta: unknown;
  signal: AbortSignal;
  progress(progress: Progress): void;
}

export interface PeerHandlers {
  request(request: PeerRequest): unknown;
  notification(method: string, params: unknown): void;
  closed(): void;
}

interface Envelope {
  id?: number;
  method?: string;
  params?: unknown;
  meta?: unknown;
  result?: unknown;
  error?: { code: number; message: string; data: ErrorInfo };
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress: RequestOptions['onProgress'];
}

const SERVER_ERROR = -32000;
const CANCEL = 'notifications/cancelled';
const PROGRESS = 'notifications/progress';

export function connectionLost(): VentanaError {
  return new VentanaError('connection_lost', {
    en: 'A part of Ventana stopped while it was working on this. Try again.',
    es: 'Una parte de Ventana se detuvo mientras trabajaba en esto. Inténtalo de nuevo.',
  });
}

export class Peer {
  readonly port: Port;
  readonly #handlers: PeerHandlers;
  readonly #waiting = new Map<number, Waiting>();
  readonly #serving = new Map<number, AbortController>();
  #lastId = 0;
  #open = true;

  constructor(port: Port, handlers: PeerHandlers) {
    this.port = port;
    this.#handlers = handlers;
    port.listen(
      (message) => this.#receive((message ?? {}) as Envelope),
      () => this.#closed(),
    );
  }

  /** A cancelled request still ends with the other side's reply, which tells whether the work was done after all. */
  async request(method: string, params: unknown, meta?: unknown, options: RequestOptions = {}): Promise<unknown> {
    const { signal, onProgress } = options;
    if (!this.#open) throw connectionLost();
    if (signal?.aborted) throw cancelled();
    const id = ++this.#lastId;
    const cancel = (): void => this.notify(CANCEL, { requestId: id });
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject, onProgress });
        this.#post({ id, method, params, meta });
      });
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  notify(method: string, params: unknown): void {
    this.#post({ method, params });
  }

  #post(envelope: Envelope): void {
    if (this.#open) this.port.post({ jsonrpc: '2.0', ...envelope });
  }

  #receive({ id, method, params, meta, result, error }: Envelope): void {
    if (id === undefined) this.#notified(method ?? '', params);
    else if (method !== undefined) void this.#serve(id, method, params, meta);
    else if (error) this.#waiting.get(id)?.reject(VentanaError.from(error.data));
    else this.#waiting.get(id)?.resolve(result);
  }

  #notified(method: string, params: unknown): void {
    const { requestId, progress } = (params ?? {}) as { requestId: number; progress: Progress };
    if (method === CANCEL) this.#serving.get(requestId)?.abort(cancelled());
    else if (method === PROGRESS) this.#waiting.get(requestId)?.onProgress?.(progress);
    else this.#handlers.notification(method, params);
  }

  async #serve(id: number, method: string, params: unknown, meta: unknown): Promise<void> {
    const controller = new AbortController();
    this.#serving.set(id, controller);
    const progress = (update: Progress): void => this.notify(PROGRESS, { requestId: id, progress: update });
    try {
      const result = await this.#handlers.request({ method, params, meta, signal: controller.signal, progress });
      this.#post({ id, result: result ?? null });
    } catch (error) {
      const data = errorInfo(controller.signal.aborted ? cancelled() : error);
      this.#post({ id, error: { code: SERVER_ERROR, message: data.message, data } });
    } finally {
      this.#serving.delete(id);
    }
  }

  #closed(): void {
    this.#open = false;
    for (const waiting of this.#waiting.values()) waiting.reject(connectionLost());
    for (const controller of this.#serving.values()) controller.abort(cancelled());
    this.#handlers.closed();
  }
}
