// Every request that the broker makes: only to loopback or to hosts that the user has allowed, after redirects too.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { VentanaError } from '../../contracts/errors.ts';
import type { SettingsStore } from '../../store/settings.ts';
import { backoffMs } from '../../wire/backoff.ts';
import { isLoopback } from '../../wire/loopback.ts';
import { exchange, type OutboundRequest, type Reply } from './exchange.ts';

const MOST_REDIRECTS = 5;
const MOST_TRIES = 4;
const RETRY = { firstMs: 100, mostMs: 2000 };
const SECRET_HEADERS = ['authorization', 'x-a2a-notification-token'];

/** Only failures that show the request was not acted on are tried again, so that no message is run twice. */
const BUSY_STATUSES = [429, 502, 503];
const UNCONNECTED = ['ECONNREFUSED', 'EHOSTUNREACH', 'ENETUNREACH', 'EAI_AGAIN'];

export class Outbound {
  /** Sent as `Via`, so that the door knows a request that has come round from this same hub. */
  readonly mark = `1.1 ventana-${randomUUID()}`;
  readonly #settings: SettingsStore;

  constructor(settings: SettingsStore) {
    this.#settings = settings;
  }

  /** Parses an address, and fails unless the broker may call it. */
  allowed(address: string, base?: URL): URL {
    const url = URL.parse(address, base?.href);
    if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
      throw new VentanaError('invalid_url', {
        en: 'Give an http:// or https:// address, with no user name or password in it.',
        es: 'Indica una dirección http:// o https://, sin usuario ni contraseña.',
      });
    }
    const hosts = this.#settings.get().allowed_hosts.map((host) => host.trim().toLowerCase());
    const withPort = `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;
    if (isLoopback(url.hostname) || hosts.includes(url.hostname) || hosts.includes(withPort)) return url;
    throw new VentanaError('host_not_allowed', {
      en: `${url.hostname} is not an allowed host. The user can allow it: ventana agents allow ${url.hostname}`,
      es: `${url.hostname} no es un servidor permitido. Para permitirlo: ventana agents allow ${url.hostname}`,
    });
  }

  /** One try. */
  async send(address: string, request: OutboundRequest): Promise<Reply> {
    let url = this.allowed(address);
    const headers: Record<string, string> = { ...request.headers, via: this.mark };
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const reply = await exchange(url, { ...request, headers });
      const { location } = reply.headers;
      if (!location || reply.status < 300 || reply.status >= 400) return reply;
      reply.discard();
      const next = this.allowed(location, url);
      if (next.origin !== url.origin) for (const name of SECRET_HEADERS) delete headers[name];
      url = next;
    }
    throw new Error('too many redirects');
  }

  async sendWithRetries(address: string, request: OutboundRequest): Promise<Reply> {
    for (let tries = 1; ; tries++) {
      const isLast = tries === MOST_TRIES;
      try {
        const reply = await this.send(address, request);
        if (isLast || !BUSY_STATUSES.includes(reply.status)) return reply;
        reply.discard();
      } catch (error) {
        if (isLast || !UNCONNECTED.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      }
      await sleep(backoffMs(RETRY, tries), undefined, { signal: request.signal });
    }
  }
}
