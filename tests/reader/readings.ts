// What the grammar can make of a question about some invented tables, whatever the judge would then do with it.
import { join } from 'node:path';
import { openLake } from '../../runtime/lake/lake.ts';
import { importData } from '../../runtime/lake/transfers.ts';
import { compile } from '../../runtime/planner/compile/index.ts';
import { phrasesToLookUp } from '../../runtime/planner/index.ts';
import { isRunnable } from '../../runtime/planner/judge/index.ts';
import { modelFor } from '../../runtime/planner/judge/models.ts';
import { readingsOf } from '../../runtime/planner/read.ts';
import { buildTables } from '../../training/corpus/cases.ts';
import { holdsRows } from '../../training/ranker/rows.ts';
import { scratchFolder } from '../support/scratch.ts';

const READINGS_TRIED = 5;

/** The tables that the SQL creates, saved as CSV files and imported as a user would. */
export async function lakeOf(sql) {
  const folder = scratchFolder();
  const { files, instance } = await buildTables(sql, folder, 'data');
  instance.closeSync();
  const lake = await openLake(join(folder, 'home'));
  await importData(lake, { paths: files.map((file) => join(folder, file)), mode: 'create', options: {} });
  return lake;
}

/** The likeliest plans for the last of the questions, which are asked in turn. */
export async function plansFor(lake, ...questions) {
  const catalog = lake.catalog();
  let [plans, memory] = [[], undefined];
  for (const question of questions) {
    const values = await lake.matchValues(phrasesToLookUp(question, catalog));
    const { linked, readings } = readingsOf(
      { question, catalog, values, today: '2025-06-15', memory },
      modelFor({}).ranker,
    );
    plans = readings.flatMap((one) => (one.kind === 'plan' && isRunnable(one, catalog) ? [one.plan] : []));
    memory = { lang: linked.sentence.lang, plan: plans[0] };
  }
  return plans.slice(0, READINGS_TRIED);
}

/** Whether one of them gives the reference query's rows, perhaps with other columns. */
export async function canRead(lake, questions, reference, { ordered = false } = {}) {
  const { rows } = await lake.query(reference);
  if (rows.length === 0) throw new Error(`The reference finds nothing: ${reference}`);
  for (const plan of await plansFor(lake, ...[questions].flat())) {
    if (holdsRows((await lake.query(compile(plan, lake.catalog()))).rows, rows, ordered)) return true;
  }
  return false;
}
