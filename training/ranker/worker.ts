// A process that reads and marks the data sets that it is sent, one at a time.
import type { Effort } from '../../runtime/planner/compose/search.ts';
import { type Evidence, weightsFrom } from '../../runtime/planner/judge/evidence.ts';
import { Course } from '../reader/course.ts';
import { Opinions } from '../reader/opinions.ts';
import { courseFile, type Dataset, foldOf, writeWhole } from './datasets.ts';
import type { StoredWeights } from './features.ts';
import { type Gathered, gather } from './gather.ts';

export interface Setup {
  ranker: StoredWeights;
  effort: Effort;
  /** The folders of the readers that were trained without each fold of the schemas. With none, samples for them are written. */
  readers?: string[];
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

/** A holiday's mention holds the function that finds its date, and no function can be sent. */
function dropFunctions({ readings }: Gathered): void {
  for (const { mention } of readings.flatMap(({ cover }) => cover))
    if (mention.kind === 'period') mention.feast = undefined;
}

async function work(dataset: Dataset, { ranker, effort, readers }: Setup): Promise<Gathered[]> {
  const opinions = readers && new Opinions(readers[foldOf(dataset, readers.length)] as string, dataset);
  const course = readers ? undefined : new Course(dataset);
  const all: Gathered[] = [];
  for await (const [gathered, linked] of gather(dataset, {
    weights: weightsFrom(ranker),
    effort,
    reader: opinions?.reader,
  })) {
    course?.add(gathered, linked);
    shareEvidence(gathered);
    dropFunctions(gathered);
    all.push(gathered);
  }
  opinions?.close();
  if (course) writeWhole(courseFile(dataset), JSON.stringify(course));
  return all;
}

process.once('message', (setup: Setup) => {
  process.on('message', async (dataset: Dataset) => process.send?.(await work(dataset, setup)));
  process.send?.([]);
});
process.on('disconnect', () => process.exit());
