// Usage: node training/train.ts [--only STAGE,...] [--rounds N] [--afresh] [--data DIR] [SPIDER.jsonl...]
// Trains all that the planner has learnt, on corpus/ and on the given labelled files, whose data lies under DIR:
//   alone   the ranker and the gate of the grammar alone, and the samples for the reader
//   reader  the trained reader, with Python
//   joint   the ranker and the gate that weigh what the reader says too
// Each round fits its weights anew, but looks for readings with the present ones, or with none if it starts --afresh.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { corpusDatasets, labelledDatasets } from './ranker/datasets.ts';
import { Features, type StoredWeights } from './ranker/features.ts';
import { report } from './ranker/report.ts';
import { EFFORT, questionsOf, train, written } from './ranker/round.ts';
import { gatherAll } from './ranker/workers.ts';
import { foldReaders, trainReader } from './reader/run.ts';

const inProject = (path: string) => resolve(import.meta.dirname, '..', path);
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'alone,reader,joint' },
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

/** Better weights find more of the right readings, which give better weights. */
async function trainJudge(name: string, readers?: string[]): Promise<void> {
  const file = inProject(`runtime/planner/judge/${name}`);
  let ranker: StoredWeights = options.afresh ? {} : JSON.parse(readFileSync(file, 'utf8')).ranker;
  for (let round = 1; round <= Number(options.rounds); round++) {
    const results = await gatherAll(datasets, { ranker, effort: EFFORT, readers }, availableParallelism());
    const features = new Features();
    const { heldOut, ...model } = train(questionsOf(datasets, results, features), features);
    console.log(`${name}, round ${round}, on schemas held out:\n${report(heldOut)}`);
    writeFileSync(file, written(model));
    ranker = model.ranker;
  }
}

const stages = options.only.split(',');
if (stages.includes('alone')) await trainJudge('weights.json');
if (stages.includes('reader')) trainReader(datasets, cache, inProject('resources/reader'));
if (stages.includes('joint')) await trainJudge('weights-with-reader.json', foldReaders(cache));
