// The HTTP door, and the tokens that open it.
import { z } from 'zod';
import { type CallDefinition, nothing, typed } from '../definition.ts';

/** Messages to agents; SQL and MCP; registering and speaking as an agent; following the audit log. */
export const scope = z.enum(['ask', 'query', 'register', 'audit']);
export type Scope = z.infer<typeof scope>;

export interface TokenInfo {
  /** The client's name, which is its id as a caller. */
  name: string;
  scopes: Scope[];
  created_at: string;
  last_used_at: string | null;
}

export const httpCalls = {
  /** Opens the door whatever the settings say, until the broker ends. `token` is then valid beside the stored ones. */
  'http.open': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({
      port: z.int().min(0).max(65_535),
      auth: z.boolean().default(true),
      token: z.string().min(1).optional(),
    }),
    result: typed<{ url: string }>(),
  },
  /**
   * Waits until it is cancelled or its connection is lost, and then undoes `http.open`, so that a door never outlives
   * the command that opened it. Gives back at once if there is nothing to undo, as after a restart of the broker.
   */
  'http.hold': { service: 'broker', access: 'owner', params: nothing, result: nothing },
  'http.status': {
    service: 'broker',
    access: 'owner',
    params: nothing,
    result: typed<{ url: string | null; error?: string }>(),
  },
  'tokens.list': { service: 'broker', access: 'owner', params: nothing, result: typed<TokenInfo[]>() },
  /** The only time that the token itself is shown. */
  'tokens.create': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ name: z.string(), scopes: z.array(scope).min(1) }),
    result: typed<TokenInfo & { token: string }>(),
  },
  'tokens.revoke': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ name: z.string() }),
    result: nothing,
  },
} as const satisfies Record<string, CallDefinition>;
