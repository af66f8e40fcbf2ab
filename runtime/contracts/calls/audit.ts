import { z } from 'zod';
import { type AuditEntry, auditFilter } from '../audit.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';

export interface ChainLink {
  seq: number;
  hash: string;
}

export interface AuditVerdict {
  ok: boolean;
  entries: number;
  /** The last entry of a sound log. Kept elsewhere, its hash shows later that nothing up to it was rewritten. */
  head?: ChainLink;
  /** The first entry that is altered or missing. */
  problem?: { seq: number; message: string };
}

export const auditCalls = {
  /** A page of entries: those after `after`, oldest first, or else those before `before`, newest first. */
  'audit.search': {
    service: 'broker',
    access: 'owner',
    params: auditFilter.extend({
      after: z.int().optional(),
      before: z.int().optional(),
      limit: z.int().min(1).max(5000).default(200),
    }),
    result: typed<{ entries: AuditEntry[]; more: boolean }>(),
  },
  /** With `expect`, the log must also hold the entry that has this hash. */
  'audit.verify': {
    service: 'broker',
    access: 'owner',
    params: z.object({ expect: z.string().min(1).optional() }),
    result: typed<AuditVerdict>(),
  },
  'audit.prune': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ keep_days: z.int().min(1).max(100_000) }),
    result: typed<{ removed: number }>(),
  },
  'audit.export': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: auditFilter.extend({ path: z.string(), format: z.enum(['csv', 'jsonl']) }),
    result: typed<{ entries: number }>(),
  },
  /** A service records something that happened and was no request. */
  'audit.note': {
    service: 'broker',
    access: 'inside',
    params: z.object({ action: z.string(), body: z.unknown() }),
    result: nothing,
  },
} as const satisfies Record<string, CallDefinition>;
