// Link and Compose together: a question's readings, best first. Answering and training both start here.
import type { Asked } from './api.ts';
import { type Effort, type Reading, search } from './compose/search.ts';
import { partsOfPlan, within } from './inspect.ts';
import type { Weights } from './judge/evidence.ts';
import { type Linked, link } from './link/index.ts';

/** More finds little more. */
const EFFORT: Effort = { attempts: 90, reach: 5 };

export function linksOf(asked: Asked): Linked {
  const parts = asked.memory?.plan ? within(partsOfPlan(asked.memory.plan)) : [];
  const tables = parts.flatMap((part) => ('table' in part ? [part.table] : []));
  const period = parts.find((part) => part.kind === 'period')?.period;
  return link(asked, { tables, period });
}

export function readingsOf(asked: Asked, weights: Weights, effort = EFFORT): { linked: Linked; readings: Reading[] } {
  const linked = linksOf(asked);
  return { linked, readings: search(linked, weights, effort, asked.memory?.plan) };
}
