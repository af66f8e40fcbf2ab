// The judge's trained weights: one set for the grammar alone, and one for when the trained reader is there too.
import { weightsFrom } from './evidence.ts';
import type { Model } from './index.ts';
import alone from './weights.json' with { type: 'json' };
import withReader from './weights-with-reader.json' with { type: 'json' };

const STORED = { alone, withReader };
const loaded: Partial<Record<keyof typeof STORED, Model>> = {};

export function modelFor({ reader }: { reader?: object }): Model {
  const which = reader ? 'withReader' : 'alone';
  loaded[which] ??= { ranker: weightsFrom(STORED[which].ranker), gate: weightsFrom(STORED[which].gate) };
  return loaded[which];
}
