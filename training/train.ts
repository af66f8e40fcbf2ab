// Usage: node training/train.ts [--rounds N] [--resume] [--data DIR] [SPIDER.jsonl...]
// Trains the planner's ranker and gate on corpus/ and on the given labelled files, whose data lies under DIR, and
// writes runtime/planner/judge/weights.json. It starts from no weights, or with --resume looks for
// readings with the present ones, which saves the first rounds. Each round fits its weights afresh.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { corpusDatasets, labelledDatasets } from './ranker/datasets.ts';
import { Features, type StoredWeights } from './ranker/features.ts';
import { report } from './ranker/report.ts';
import { readAll, train, written } from './ranker/round.ts';

const inProject = (path: string) => resolve(import.meta.dirname, '..', path);
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '4' },
    data: { type: 'string', default: '.' },
    resume: { type: 'boolean' },
  },
});

const weightsFile = inProject('runtime/planner/judge/weights.json');
const cache = inProject('.cache/training');
const datasets = [
  ...(await corpusDatasets(inProject('corpus'), cache)),
  ...(await labelledDatasets(positionals, values.data, 'spider', cache)),
];

// Better weights find more of the right readings, which give better weights.
let ranker: StoredWeights = values.resume ? JSON.parse(readFileSync(weightsFile, 'utf8')).ranker : {};
for (let round = 1; round <= Number(values.rounds); round++) {
  const features = new Features();
  const { heldOut, ...model } = train(await readAll(datasets, ranker, features, availableParallelism()), features);
  console.log(`Round ${round}, on schemas held out:\n${report(heldOut)}`);
  writeFileSync(weightsFile, written(model));
  ranker = model.ranker;
}
