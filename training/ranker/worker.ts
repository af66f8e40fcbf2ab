// A process that reads and marks the data sets that it is sent, one at a time.
import type { Effort } from '../../runtime/planner/compose/search.ts';
import { type Evidence, weightsFrom } from '../../runtime/planner/judge/evidence.ts';
import type { Dataset } from './datasets.ts';
import type { StoredWeights } from './features.ts';
import { type Gathered, gather } from './gather.ts';

export interface Setup {
  ranker: StoredWeights;
  effort: Effort;
}

/** Readings of one question have most of their evidence in common. As one object, it is sent and compared once. */
function shareEvidence({ readings }: Gathered): void {
  const known = new Map<string, Evidence>();
  for (const reading of readings) {
    const chosen = reading.evidence.slice(reading.cover.length).map((evidence) => {
      const key = `${evidence.name} ${evidence.prior} ${evidence.traits}`;
      return known.get(key) ?? (known.set(key, evidence).get(key) as Evidence);
    });
    reading.evidence = [...reading.evidence.slice(0, reading.cover.length), ...chosen];
  }
}

process.once('message', ({ ranker, effort }: Setup) => {
  const weights = weightsFrom(ranker);
  process.on('message', async (dataset: Dataset) => {
    const gathered = await gather(dataset, weights, effort);
    gathered.forEach(shareEvidence);
    process.send?.(gathered);
  });
  process.send?.([]);
});
process.on('disconnect', () => process.exit());
