// How a call or a tool is declared. One entry gives it a type, validation, a route and a rule of access.
import { z } from 'zod';
import type { ServiceName } from './events.ts';

/**
 * - `anyone`: any caller, within their rights.
 * - `inside`: the owner, or one of the hub's own services, for whomever it is working.
 * - `owner`: only when the first caller is the user's own window or command.
 */
export type Access = 'anyone' | 'inside' | 'owner';

export interface Definition {
  access: Access;
  params: z.ZodType;
  result: z.ZodType;
  /** It changes what is stored: closing the hub waits for it, and it is always audited. */
  changes?: boolean;
}

export interface CallDefinition extends Definition {
  service: ServiceName;
}

/** A result that only the hub's own code makes, and so needs a type but no validation. */
export function typed<Result>(): z.ZodType<Result> {
  return z.custom<Result>();
}

export const nothing = z.object({});
