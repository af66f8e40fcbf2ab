// Usage: node training/faults.ts [options] [SCHEMA_FOLDER | CASES.jsonl]...
// Lists the questions that the planner gets wrong or leaves unanswered, and counts them.
//   --data DIR      where the data of the .jsonl files lies
//   --match REGEX   only the cases whose id or question matches
//   --every N       only every Nth case
//   --readings N    show the first N readings of every case, with their steps
//   --save FILE     keep each case's result
//   --against FILE  show only the cases whose result differs from a kept one
//   --reader DIR    read with the trained reader in that folder, such as resources/reader
//   --cache DIR     where lakes and marks are kept
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { shown } from './faults/show.ts';
import { type Trial, trialOf } from './faults/trial.ts';
import { corpusDataset, type Dataset, labelledDatasets } from './ranker/datasets.ts';
import { Marker } from './ranker/marker.ts';
import { Opinions } from './reader/opinions.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: '.' },
    match: { type: 'string', default: '' },
    every: { type: 'string', default: '1' },
    readings: { type: 'string', default: '1' },
    save: { type: 'string' },
    reader: { type: 'string' },
    against: { type: 'string' },
    cache: { type: 'string', default: resolve(import.meta.dirname, '../.cache/training') },
  },
});

async function* datasets(): AsyncGenerator<Dataset> {
  const files = positionals.filter((path) => path.endsWith('.jsonl'));
  for (const folder of positionals) if (!files.includes(folder)) yield corpusDataset(folder, options.cache);
  yield* await labelledDatasets(files, options.data, options.cache);
}

const stateOf = ({ result, rightAt }: Trial) =>
  result === 'right' ? result : `${result}, ${rightAt < 0 ? 'missing' : rightAt === 0 ? 'first' : 'found'}`;

const wanted = new RegExp(options.match, 'i');
const before: Record<string, string> | undefined = options.against && JSON.parse(readFileSync(options.against, 'utf8'));
const states: Record<string, string> = {};
let seen = 0;
for await (const dataset of datasets()) {
  const marker = new Marker(dataset);
  const opinions = options.reader ? new Opinions(options.reader, dataset) : undefined;
  for (const asked of dataset.cases) {
    if (!(wanted.test(asked.id) || wanted.test(asked.question)) || seen++ % Number(options.every) !== 0) continue;
    const trial = await trialOf(asked, dataset, marker, opinions?.reader);
    states[asked.id] = stateOf(trial);
    const was = before?.[asked.id];
    const isOfInterest = before ? was !== states[asked.id] : trial.result !== 'right' || options.readings !== '1';
    if (isOfInterest) console.log(`${was ? `(was ${was}) ` : ''}${shown(trial, Number(options.readings))}`);
  }
  marker.close();
  opinions?.close();
}

function summary(all: string[]): string {
  const counts = [...Map.groupBy(all, (state) => state)].sort();
  return counts.map(([state, some]) => `${state} ${((100 * some.length) / all.length).toFixed(1)}%`).join('; ');
}

const ids = Object.keys(states);
if (before) console.log(`Before: ${summary(ids.flatMap((id) => before[id] ?? []))}`);
console.log(`${ids.length} cases: ${summary(Object.values(states))}`);
if (options.save) writeFileSync(options.save, JSON.stringify(states));
