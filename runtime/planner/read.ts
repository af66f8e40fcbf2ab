// Link and Compose together: a question's readings, best first. Answering and training both start here.

import type { Asked } from './api.ts';
import { type Effort, type Reading, search } from './compose/search.ts';
import { partsOfPlan, within } from './inspect.ts';
import type { Weights } from './judge/evidence.ts';
import { type Linked, link } from './link/index.ts';
import { tokenize } from './tokens.ts';

/** More finds little more. */
const EFFORT: Effort = { attempts: 90, reach: 5 };

/** Linking and composing grow faster than a question does, so no more of it than this is read. */
const MOST_TOKENS = 80;

export function isTooLong(question: string): boolean {
  return tokenize(question).length > MOST_TOKENS;
}

function linksWithReader(asked: Asked): Linked {
  const question = asked.question.slice(0, tokenize(asked.question)[MOST_TOKENS]?.from);
  const parts = asked.memory?.plan ? within(partsOfPlan(asked.memory.plan)) : [];
  const tables = parts.flatMap((part) => ('table' in part ? [part.table] : []));
  const period = parts.find((part) => part.kind === 'period')?.period;
  return link({ ...asked, question }, { tables, period });
}

/** What the lexicon alone finds. */
export function linksOf(asked: Asked): Linked {
  return linksWithReader({ ...asked, reader: undefined });
}

export interface Readings {
  linked: Linked;
  /** Best first. */
  readings: Reading[];
}

/** A follow-up to a question that was asked back goes on from the likeliest reading of that, not from an older answer. */
function goingOn(asked: Asked): Asked {
  const { memory } = asked;
  return memory?.offered ? { ...asked, memory: { ...memory, plan: memory.offered[0] } } : asked;
}

export function readingsOf(given: Asked, weights: Weights, effort = EFFORT): Readings {
  const asked = goingOn(given);
  const linked = linksWithReader(asked);
  return { linked, readings: search(linked, weights, effort, asked.memory?.plan) };
}
