// GET /events. Each reader takes entries from the log at its own pace, so a slow one costs no memory and misses none.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { type AuditEntry, auditFilter } from '../../contracts/audit.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { validate } from '../../contracts/validate.ts';
import type { Core } from '../core.ts';
import { visitorOf } from './admission.ts';

const PAGE = 100;
/** Entries come in bursts, which are read together. */
const GATHER_MS = 20;
const KEEP_ALIVE_MS = 15_000;

const eventsQuery = auditFilter.extend({ after: z.coerce.number().int().min(0).optional() });

const frame = (entry: AuditEntry) => `id: ${entry.seq}\ndata: ${JSON.stringify(entry)}\n\n`;

export function followAudit({ audit, events, store }: Core): RequestHandler {
  /** Resolves at the next entry, or when the stream has been quiet for long enough to need a sign of life. */
  async function nextEntry(signal: AbortSignal): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<unknown>();
    const stopListening = events.listen(({ topic }) => topic === 'audit' && resolve(topic));
    const timer = setTimeout(resolve, KEEP_ALIVE_MS);
    signal.addEventListener('abort', resolve);
    await promise;
    stopListening();
    clearTimeout(timer);
    signal.removeEventListener('abort', resolve);
  }

  return async (request, response) => {
    const { signal, caller } = visitorOf(response);
    const resumed = { after: request.header('last-event-id') || request.query.after };
    const { after: start = audit.lastSeq, ...filter } = validate(eventsQuery, { ...request.query, ...resumed });

    for (let after = start; !response.destroyed; ) {
      // The log holds everyone's SQL and results.
      if (store.rights.of(caller.id)) {
        if (response.headersSent) return void response.end();
        throw new VentanaError(
          'forbidden',
          `${caller.id} sees only part of the data, so it cannot read the audit log.`,
        );
      }
      const { entries, more } = audit.search({ ...filter, after, limit: PAGE });
      after = more ? (entries.at(-1)?.seq ?? after) : audit.lastSeq;
      if (!response.headersSent)
        response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
      if (!response.write(entries.map(frame).join('') || ':\n\n')) await once(response, 'drain', { signal });
      if (after === audit.lastSeq) await nextEntry(signal);
      await sleep(more ? 0 : GATHER_MS, undefined, { signal });
    }
  };
}
