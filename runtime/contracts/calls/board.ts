import { z } from 'zod';
import { askRequest } from '../answer.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';
import { chart } from '../presentation.ts';

/** A pinned answer is kept as the request that computes it again. */
export const pin = z.object({ id: z.string().min(1), title: z.string(), request: askRequest, chart: chart.optional() });
export type Pin = z.infer<typeof pin>;

export const boardCalls = {
  'board.list': { service: 'broker', access: 'owner', params: nothing, result: typed<Pin[]>() },
  /** Adds a pin at the end, or replaces the one with its id. */
  'board.put': { service: 'broker', access: 'owner', changes: true, params: pin, result: nothing },
  'board.remove': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ id: z.string() }),
    result: nothing,
  },
  'board.order': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: z.object({ ids: z.array(z.string()) }),
    result: nothing,
  },
} as const satisfies Record<string, CallDefinition>;
