// Usage: node training/train.ts [--only STAGE,...] [--rounds N] [--afresh] [--data DIR] [SPIDER.jsonl...]
// Trains all that the planner has learnt, on corpus/ and on the given labelled files, whose data lies under DIR:
//   samples  what the reader learns from, by the grammar alone
//   reader   the trained reader, with Python
//   judge    the ranker and the gate, with the reader and without it
// Each round fits its weights anew, but looks for readings with the present ones, or with none if it starts --afresh.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { corpusDatasets, labelledDatasets } from './ranker/datasets.ts';
import { Features, type StoredWeights } from './ranker/features.ts';
import { type Gathered, withoutReader } from './ranker/gather.ts';
import { report } from './ranker/report.ts';
import { EFFORT, questionsOf, train, written } from './ranker/round.ts';
import { gatherAll } from './ranker/workers.ts';
import { foldReaders, trainReader } from './reader/run.ts';

const inProject = (path: string) => resolve(import.meta.dirname, '..', path);
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'samples,reader,judge' },
    rounds: { type: 'string', default: '1' },
    data: { type: 'string', default: '.' },
    afresh: { type: 'boolean' },
  },
});

const cache = inProject('.cache/training');
const datasets = [
  ...(await corpusDatasets(inProject('corpus'), cache)),
  ...(await labelledDatasets(positionals, options.data, cache)),
];

const weightsFile = (name: string) => inProject(`runtime/planner/judge/${name}.json`);

function fitJudge(name: string, results: Gathered[][]): StoredWeights {
  const features = new Features();
  const { heldOut, ...model } = train(questionsOf(datasets, results, features), features);
  console.log(`${name}, on schemas held out:\n${report(heldOut)}`);
  writeFileSync(weightsFile(name), written(model));
  return model.ranker;
}

/** Better weights find more of the right readings, which give better weights. */
async function trainJudge(name: string, readers?: string[]): Promise<Gathered[][]> {
  let ranker: StoredWeights = options.afresh ? {} : JSON.parse(readFileSync(weightsFile(name), 'utf8')).ranker;
  for (let round = 1; ; round++) {
    const results = await gatherAll(datasets, { ranker, effort: EFFORT, readers }, availableParallelism());
    ranker = fitJudge(name, results);
    if (round >= Number(options.rounds)) return results;
  }
}

const stages = options.only.split(',');
if (stages.includes('samples')) await trainJudge('weights');
if (stages.includes('reader')) trainReader(datasets, cache, inProject('resources/reader'));
if (stages.includes('judge')) {
  const results = await trainJudge('weights-with-reader', foldReaders(cache));
  fitJudge(
    'weights',
    results.map((some) => some.map(withoutReader)),
  );
}
