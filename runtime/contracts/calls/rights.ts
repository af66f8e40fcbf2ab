// What each outside client or agent may see of the lake.
import { z } from 'zod';
import type { Rights } from '../caller.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';
import { mcpCalls } from './mcp.ts';

export const rights = z.object({
  others: z.boolean(),
  tables: z.record(z.string(), z.union([z.boolean(), z.array(z.string())])),
});

export interface ClientRights {
  client: string;
  /** Null: everything, new imports included. */
  rights: Rights | null;
}

export const rightsCalls = {
  ...mcpCalls,
  /** Every outside caller that the hub has met or that the user has restricted. */
  'rights.list': { service: 'broker', access: 'owner', params: nothing, result: typed<ClientRights[]>() },
  'rights.set': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ client: z.string().min(1), rights: rights.nullable() }),
    result: nothing,
  },
} as const satisfies Record<string, CallDefinition>;
