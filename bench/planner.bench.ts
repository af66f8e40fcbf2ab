// How long a question takes to plan, from its text to its SQL: on the corpus, and on one of its schemas when the lake
// also has 200 more tables, or a column of 500,000 distinct values.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Lake, openLake } from '../runtime/lake/lake.ts';
import { importData } from '../runtime/lake/transfers.ts';
import { compile } from '../runtime/planner/compile/index.ts';
import { phrasesToLookUp, readQuestion } from '../runtime/planner/index.ts';
import { buildSchema } from '../training/corpus/cases.ts';
import { TODAY } from '../training/ranker/datasets.ts';
import { elapsedMs, median, percentile, report, scaled, scratchFolder } from './kit.ts';

const SCHEMAS = ['garden-webshop', 'ferreteria-mostrador', 'nominas-erp', 'helpdesk-tickets', 'reservas-hotel'];
const SUBJECTS = 'customer order product invoice payment supplier employee shipment store campaign'.split(' ');
const folder = scratchFolder();

async function lakeOf(name: string, paths: string[]): Promise<Lake> {
  const lake = await openLake(join(folder, name));
  await importData(lake, { paths, mode: 'create', options: {} });
  return lake;
}

async function plan(lake: Lake, question: string): Promise<void> {
  const catalog = lake.catalog();
  const values = await lake.matchValues(phrasesToLookUp(question, catalog));
  const outcome = readQuestion({ question, catalog, values, today: TODAY });
  if (outcome.kind === 'plan') compile(outcome.plan, catalog);
}

/** Each lake's times. They take turns, after a first pass that builds what each keeps about its catalog. */
async function timesOf(lakes: Lake[], questions: string[]): Promise<number[][]> {
  for (const question of questions.slice(0, 20)) for (const lake of lakes) await plan(lake, question);
  const times = lakes.map((): number[] => []);
  for (const question of questions) {
    for (const [i, lake] of lakes.entries()) times[i]?.push(await elapsedMs(() => plan(lake, question)));
  }
  await Promise.all(lakes.map((lake) => lake.close()));
  return times;
}

function csv(name: string, header: string, rows: number, row: (i: number) => string): string {
  const path = join(folder, `${name}.csv`);
  writeFileSync(path, [header, ...Array.from({ length: rows }, (_, i) => row(i))].join('\n'));
  return path;
}

async function schema(name: string) {
  const { cases } = await buildSchema(join(import.meta.dirname, '../corpus', name), folder);
  const questions = cases.filter(({ before }) => !before).map(({ question }) => question);
  return { paths: (cases[0]?.data ?? []).map((path) => join(folder, path)), questions };
}

const all: number[] = [];
for (const name of SCHEMAS) {
  const { paths, questions } = await schema(name);
  all.push(...(await timesOf([await lakeOf(name, paths)], questions)).flat());
}
report(`Planning, median of ${all.length} questions`, median(all), 'ms', { atMost: 25 });
report('Planning, 95th percentile', percentile(all, 95), 'ms');

// The other tables have the same everyday words in their names and columns, so that each competes for the question's.
const others = Array.from({ length: scaled(200) }, (_, i) => {
  const subject = `${SUBJECTS[i % SUBJECTS.length]}_archive_${i}`;
  return csv(
    subject,
    `${subject}_id,name,city,status,date,quantity,price`,
    20,
    (row) => `${row},Item ${i} ${row},Town ${row % 7},Open,2024-01-${10 + row},${row},${row}.5`,
  );
});
const word = (i: number) => `${'bdfglmprst'[i % 10]}a${i.toString(36)}`;
const wide = csv(
  'notes',
  'note_id,subject',
  scaled(500_000),
  (i) => `${i},${SUBJECTS[i % SUBJECTS.length]} ${word(i % 5000)} ${word(i)}`,
);
const { paths, questions } = await schema(SCHEMAS[0] ?? '');
const lakes = [
  await lakeOf('plain', paths),
  await lakeOf('tables', [...paths, ...others]),
  await lakeOf('values', [...paths, wide]),
];
const [plain = 0, manyTables = 0, manyValues = 0] = (await timesOf(lakes, questions)).map(median);
report(`With ${others.length} more tables`, manyTables / plain, 'times', { atMost: 3 });
report(`With a column of ${scaled(500_000).toLocaleString('en')} distinct values`, manyValues / plain, 'times', {
  atMost: 3,
});
