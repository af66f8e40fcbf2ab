// The data sets that questions are asked about: each imported once into a lake of its own, kept in a cache folder.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Catalog, ValueMatch } from '../../runtime/contracts/catalog.ts';
import { openLake } from '../../runtime/lake/lake.ts';
import { importData } from '../../runtime/lake/transfers.ts';
import { phrasesToLookUp } from '../../runtime/planner/link/values/lookups.ts';
import { buildSchema, type Case } from '../corpus/cases.ts';

/** The day on which every question of the corpus is asked. */
export const TODAY = '2025-06-15';

/**
 * `worth`: analysts' questions count for more than Spider's. `spareCost`: Spider's references have just the columns that
 * were asked for; the corpus's, only those that an answer must have.
 */
export const SOURCES = { corpus: { worth: 1, spareCost: 0.4 }, spider: { worth: 0.6, spareCost: 1.5 } };

export interface Dataset {
  name: string;
  /** Figures are reported apart for each source. */
  source: keyof typeof SOURCES;
  /** The folder of its lake. */
  home: string;
  catalog: Catalog;
  cases: Case[];
  /** The lake's matches for each question's phrases. */
  values: Record<string, ValueMatch[]>;
}

export const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 12);

/** Where the samples that the reader learns from are kept. */
export const courseFile = ({ home }: Dataset) => `${home}.course.json`;

/** By its name, so that a data set stays in its fold when others are added. */
export function foldOf({ name }: Dataset, folds: number): number {
  return createHash('sha256').update(name).digest().readUInt8() % folds;
}

/** Another process may be reading the same cache. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}

async function prepare(home: string, paths: string[], cases: Case[]) {
  rmSync(home, { recursive: true, force: true });
  const lake = await openLake(home);
  await importData(lake, { paths, mode: 'create', options: {} });
  const catalog = lake.catalog();
  const values: Dataset['values'] = {};
  for (const question of cases.flatMap(({ before = [], question, paraphrase }) => [
    ...before,
    question,
    paraphrase ?? question,
  ])) {
    values[question] ??= await lake.matchValues(phrasesToLookUp(question, catalog));
  }
  await lake.close();
  return { home, catalog, cases, values };
}

async function cached(file: string, make: () => Promise<Dataset>): Promise<Dataset> {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, JSON.stringify(await make()));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** One schema folder of the corpus. */
export function corpusDataset(folder: string, cache: string): Promise<Dataset> {
  const name = basename(folder);
  const texts = ['data.sql', 'questions.jsonl'].map((file) => readFileSync(join(folder, file), 'utf8'));
  const home = join(cache, `${name}-${digestOf(texts.join())}`);
  return cached(`${home}.json`, async () => {
    const { cases } = await buildSchema(folder, join(cache, 'data'));
    const paths = (cases[0]?.data ?? []).map((path) => join(cache, 'data', path));
    return { name, source: 'corpus', ...(await prepare(home, paths, cases)) };
  });
}

export async function corpusDatasets(corpus: string, cache: string): Promise<Dataset[]> {
  const datasets: Dataset[] = [];
  for (const entry of readdirSync(corpus, { withFileTypes: true })) {
    if (entry.isDirectory()) datasets.push(await corpusDataset(join(corpus, entry.name), cache));
  }
  return datasets;
}

/** Files of cases that already hold their reference rows, with their data under `dataFolder`. */
export async function labelledDatasets(files: string[], dataFolder: string, cache: string) {
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').split('\n').filter(Boolean));
  const byData = Map.groupBy(
    lines.map((line): Case => JSON.parse(line)),
    ({ data }) => data.join(),
  );
  const datasets: Dataset[] = [];
  for (const [data, cases] of byData) {
    const name = basename(data).replace(/\..*/, '');
    const home = join(cache, `${name}-${digestOf(JSON.stringify(cases))}`);
    const paths = data.split(',').map((path) => resolve(dataFolder, path));
    datasets.push(
      await cached(`${home}.json`, async () => ({ name, source: 'spider', ...(await prepare(home, paths, cases)) })),
    );
  }
  return datasets;
}
