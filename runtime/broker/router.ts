// Every request in the hub passes here: it is stamped with its first caller, checked, recorded and forwarded.
import { randomUUID } from 'node:crypto';
import type { AuditOutcome } from '../contracts/audit.ts';
import type { Caller, Hop } from '../contracts/caller.ts';
import { cancelled, type ErrorInfo, errorInfo, VentanaError } from '../contracts/errors.ts';
import type { Progress } from '../contracts/events.ts';
import type { Hub, RequestOptions } from '../contracts/hub.ts';
import type { RightsStore } from '../store/rights.ts';
import { hubOver } from '../wire/hub-over.ts';
import type { AuditLog } from './audit/log.ts';
import { msSince } from './audit/times.ts';
import { type Destinations, type Route, routeOf } from './routes.ts';

/** Where a request comes from. */
export interface Origin {
  caller: Caller;
  /** Whether it is sent by the owner or by one of the hub's services. */
  inside: boolean;
  /** Given by a sender that may send the same request again. */
  requestId?: string;
  /** The running hop on whose behalf it is made, whose caller then counts in place of `caller`. */
  via?: string;
  /** Of a classic message: the agent that the caller speaks for, and the id that ties its response to it. */
  classic?: { sender: string; correlationId: string };
}

interface RunningHop {
  hop: Hop;
  route: Route;
  parent: RunningHop | undefined;
  controller: AbortController;
  children: Set<RunningHop>;
  /** Tells the first caller of each step below their request. */
  onStep: RequestOptions['onProgress'];
}

const REFUSALS = new Set(['forbidden', 'sql_refused', 'host_not_allowed']);

function outcomeOf(failure: ErrorInfo | undefined): AuditOutcome {
  if (!failure) return 'ok';
  if (failure.code === 'cancelled') return 'cancelled';
  return REFUSALS.has(failure.code) ? 'refused' : 'error';
}

function isAllowed({ route, hop, parent }: RunningHop, origin: Origin): boolean {
  if (route.access === 'anyone') return true;
  if (route.access === 'inside') return origin.inside;
  const isAgentChangingData = parent?.route.types[0] === 'query' && route.changes;
  return hop.caller.kind === 'owner' && !isAgentChangingData;
}

function cancelTree(running: RunningHop): void {
  running.controller.abort(cancelled());
  for (const child of running.children) cancelTree(child);
}

export class Router {
  readonly #destinations: Destinations;
  readonly #audit: AuditLog;
  readonly #rights: RightsStore;
  readonly #running = new Map<string, RunningHop>();
  readonly #changes = new Set<Promise<unknown>>();

  constructor(destinations: Destinations, audit: AuditLog, rights: RightsStore) {
    this.#destinations = destinations;
    this.#audit = audit;
    this.#rights = rights;
  }

  /** The hub as a caller sees it that has no connection of its own, such as an HTTP client. */
  hubFor(origin: Origin): Hub {
    return hubOver((method, params, options) => this.request(origin, method, params, options));
  }

  async request(origin: Origin, method: string, params: unknown, options: RequestOptions = {}): Promise<unknown> {
    if (options.signal?.aborted) throw cancelled();
    const running = this.#begin(origin, routeOf(method, params, this.#destinations), options);
    const cancel = (): void => cancelTree(running);
    options.signal?.addEventListener('abort', cancel);
    const work = this.#runRecorded(running, origin, options);
    if (running.route.changes) this.#changes.add(work);
    try {
      return await work;
    } finally {
      options.signal?.removeEventListener('abort', cancel);
      this.#changes.delete(work);
      this.#end(running);
    }
  }

  /** Resolves once no change is running. */
  async settled(): Promise<void> {
    while (this.#changes.size > 0) await Promise.allSettled(this.#changes);
  }

  #begin(origin: Origin, route: Route, options: RequestOptions): RunningHop {
    const parent = origin.via === undefined ? undefined : this.#running.get(origin.via);
    if (origin.via !== undefined && (!parent || parent.controller.signal.aborted)) throw cancelled();
    const id = randomUUID();
    const caller = parent?.hop.caller ?? origin.caller;
    const isRestrictable = !parent && !origin.inside;
    const hop: Hop = {
      id,
      sender: parent?.route.recipient ?? origin.classic?.sender ?? caller.id,
      caller,
      rights: isRestrictable ? this.#rights.of(caller.id) : parent?.hop.rights,
      conversationId: route.conversationId ?? parent?.hop.conversationId ?? id,
      correlationId: parent?.hop.correlationId ?? origin.classic?.correlationId ?? id,
      requestId: origin.requestId ?? id,
    };
    const onStep = parent?.onStep ?? options.onProgress;
    const running = { hop, route, parent, controller: new AbortController(), children: new Set<RunningHop>(), onStep };
    this.#running.set(id, running);
    parent?.children.add(running);
    return running;
  }

  /** Work that was started for a request does not go on without it. */
  #end(running: RunningHop): void {
    this.#running.delete(running.hop.id);
    running.parent?.children.delete(running);
    for (const child of running.children) cancelTree(child);
  }

  async #runRecorded(running: RunningHop, origin: Origin, options: RequestOptions): Promise<unknown> {
    const { hop, route, controller } = running;
    const allowed = isAllowed(running, origin);
    const recorded = !route.quiet || !allowed;
    const started = performance.now();
    if (recorded) this.#recordRequest(running);

    let result: unknown;
    try {
      if (!allowed) throw new VentanaError('forbidden', `${hop.sender} may not use ${route.action}.`);
      const progress = (update: Progress): void => options.onProgress?.(update);
      const hub = this.hubFor({ caller: hop.caller, inside: true, via: hop.id });
      const followed = origin.inside || running.onStep !== undefined;
      result = await route.run({ hop, signal: controller.signal, progress, hub, followed });
    } catch (error) {
      const failure = errorInfo(error);
      if (recorded) this.#recordResult(running, { body: { error: failure }, failure }, started);
      throw error;
    }
    // A result that cannot be recorded is not given.
    if (recorded) this.#recordResult(running, route.read(result), started);
    return result;
  }

  #recordRequest(running: RunningHop): void {
    const { hop, route } = running;
    const ends = { sender: hop.sender, recipient: route.recipient };
    this.#audit.append({
      ...ends,
      type: route.types[0],
      ...idsOf(running),
      outcome: 'sent',
      ms: null,
      body: route.body,
    });
    running.onStep?.({ kind: 'step', id: hop.id, ...ends, action: route.action });
  }

  #recordResult(running: RunningHop, { body, failure }: ReturnType<Route['read']>, started: number): void {
    const { hop, route } = running;
    const ending = { outcome: outcomeOf(failure), ms: msSince(started) };
    const back = { sender: route.recipient, recipient: hop.sender };
    this.#audit.append({ ...back, type: route.types[1], ...idsOf(running), ...ending, body });
    const ends = { sender: hop.sender, recipient: route.recipient };
    running.onStep?.({ kind: 'step', id: hop.id, ...ends, action: route.action, ...ending });
  }
}

function idsOf({ hop, route, parent }: RunningHop) {
  return {
    action: route.action,
    conversation_id: hop.conversationId,
    correlation_id: hop.correlationId,
    hop_id: hop.id,
    parent_id: parent?.hop.id ?? null,
    caller: hop.caller.id,
  };
}
