// Who gets through the door: a request from this machine, by no web page, with a token, and not too many of them.
import { timingSafeEqual } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import { type Scope, scope } from '../../contracts/calls/http.ts';
import { cancelled, VentanaError } from '../../contracts/errors.ts';
import { hashOfToken } from '../../store/tokens.ts';
import { isLoopback } from '../../wire/loopback.ts';
import type { Core } from '../core.ts';
import { ANONYMOUS, SERVE_CLIENT } from '../names.ts';
import type { DoorOptions } from './door.ts';
import type { Visitor } from './mounts.ts';
import { RateLimit } from './rate-limit.ts';

interface Client {
  name: string;
  scopes: Scope[];
}

export function visitorOf(response: Response): Visitor {
  return response.locals.visitor;
}

export function checkScope({ scopes }: Visitor, ...anyOf: Scope[]): void {
  if (anyOf.some((one) => scopes.includes(one))) return;
  throw new VentanaError('forbidden', `This needs a token with the scope ${anyOf.join(' or ')}.`);
}

export function needs(...anyOf: Scope[]): RequestHandler {
  return (_, response, next) => {
    checkScope(visitorOf(response), ...anyOf);
    next();
  };
}

const isLocal = (address: string) => isLoopback(URL.parse(address)?.hostname ?? '');
const isSameToken = (a: string, b: string) => timingSafeEqual(Buffer.from(hashOfToken(a)), Buffer.from(hashOfToken(b)));

export class Admission {
  readonly #core: Core;
  readonly #options: DoorOptions;
  readonly #rate = new RateLimit();
  /** The responses still being given to holders of stored tokens, with their names. */
  readonly #inside = new Map<Response, string>();
  #stopWatching: (() => void) | undefined;

  constructor(core: Core, options: DoorOptions) {
    this.#core = core;
    this.#options = options;
  }

  /** A web page can reach loopback through the user's browser, under its own name or by making that name point here. */
  readonly checkSource: RequestHandler = ({ headers }, response, next) => {
    const { host = '', origin, via } = headers;
    response.setHeader('x-content-type-options', 'nosniff');
    if (host.includes('@') || !isLocal(`http://${host}`)) throw new VentanaError('forbidden', 'Host must be loopback.');
    if (origin === undefined ? headers['sec-fetch-site'] === 'cross-site' : !isLocal(origin)) {
      throw new VentanaError('forbidden', 'Requests from other origins are refused.');
    }
    if (via?.includes(this.#core.registry.outside.outbound.mark)) {
      throw new VentanaError('loop', "An agent's address cannot be the hub's own.");
    }
    next();
  };

  readonly admit: RequestHandler = (request, response, next) => {
    const { name, scopes } = this.#identify(request);
    const caller = { id: name, kind: 'outside' } as const;
    const left = new AbortController();
    const hub = this.#core.router.hubFor({ caller, inside: false });
    response.locals.visitor = { caller, scopes, hub, signal: left.signal } satisfies Visitor;

    const limit = this.#core.store.settings.get().http_requests_per_minute;
    const waitSeconds = this.#rate.take(name, limit);
    if (waitSeconds > 0) {
      response.setHeader('retry-after', waitSeconds);
      throw new VentanaError('too_many_requests', `Too many requests: the limit is ${limit} a minute.`);
    }
    if (name !== ANONYMOUS && name !== SERVE_CLIENT) this.#inside.set(response, name);
    response.once('close', () => {
      this.#inside.delete(response);
      if (!response.writableFinished) left.abort(cancelled());
    });
    next();
  };

  /** Revoking a token also ends the streams that it opened. */
  watchTokens(): void {
    this.#stopWatching = this.#core.events.listen((event) => {
      if (event.topic !== 'changed' || event.what !== 'tokens') return;
      const valid = new Set(this.#core.store.tokens.list().map(({ name }) => name));
      for (const [response, name] of this.#inside) if (!valid.has(name)) response.destroy();
    });
  }

  close(): void {
    this.#stopWatching?.();
  }

  #identify({ headers: { authorization } }: Request): Client {
    const { auth, token: serveToken } = this.#options;
    if (!authorization && !auth) return { name: ANONYMOUS, scopes: scope.options };
    const token = /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1];
    if (!token) throw new VentanaError('unauthenticated', 'Send a token, as "Authorization: Bearer TOKEN".');
    if (serveToken && isSameToken(token, serveToken)) return { name: SERVE_CLIENT, scopes: scope.options };
    const stored = this.#core.store.tokens.use(token);
    if (!stored) throw new VentanaError('unauthenticated', 'This token is not valid, or has been revoked.');
    return stored;
  }
}
