// Questions to offer, made from the user's own data. Each is read back first, and kept only if it is understood.
import type { Catalog, Table } from '../../contracts/catalog.ts';
import type { Setting } from '../api.ts';
import { voiceOf } from '../explain/words/index.ts';
import { spaced } from '../explain/words/names.ts';
import { type Part, partsOfPlan, within } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { hopsFrom } from '../routes.ts';
import { tokenize } from '../tokens.ts';
import { type Candidate, candidatesFor } from './candidates.ts';

/** The plan that the planner would answer a question with, if it would. */
export type ReadBack = (question: string) => Plan | undefined;

const MOST_TABLES = 6;
const MOST_NEAREST = 3;
/** Bounds the time that a decline spends on its suggestions. */
const MOST_NEAREST_TRIED = 5;

/** Tables of events, which have figures and dates and point to the others, come first. */
function byInterest(catalog: Catalog): Table[] {
  const interest = ({ name, columns, date, rows }: Table) =>
    Number(catalog.measures.some(({ table }) => table === name)) * 2 +
    Number(columns.some(({ aggregate }) => aggregate === 'sum')) * 2 +
    Number(date !== undefined) +
    Number(hopsFrom(catalog, name).some(({ many }) => !many)) +
    Math.log10(rows) / 3;
  const scored = catalog.tables.filter(({ rows }) => rows > 0).map((table) => ({ table, score: interest(table) }));
  return scored.sort((a, b) => b.score - a.score).map(({ table }) => table);
}

/** What a part names, by whichever route. */
function subjectOf(part: Part): string {
  if (part.kind === 'column') return `${part.table}.${part.column}`;
  if (part.kind === 'measure') return `${part.table}.${part.name}`;
  if (part.kind === 'aggregate') return `${part.fn} ${subjectOf(part.of)}`;
  return part.kind === 'entity' ? part.table : part.kind === 'time' ? part.unit : part.kind;
}

function isUnderstood({ question, figure, key }: Candidate, read: ReadBack): boolean {
  const plan = read(question);
  if (!plan || (key && plan.groupBy.length !== 1)) return false;
  return within(partsOfPlan(plan)).some((part) => subjectOf(part) === subjectOf(figure));
}

/** Two from the first table for each one from another. */
function interleaved([main = [], ...others]: Candidate[][]): Candidate[] {
  const turns = [
    ...main.map((candidate, i) => ({ candidate, turn: i / 2 })),
    ...others.flatMap((some, table) =>
      some.map((candidate, i) => ({ candidate, turn: table + 0.75 + i * others.length })),
    ),
  ];
  return turns.sort((a, b) => a.turn - b.turn).map(({ candidate }) => candidate);
}

function firstUnderstood(candidates: Candidate[], read: ReadBack, limit: number): string[] {
  const questions = new Set<string>();
  for (const candidate of candidates) {
    if (questions.size >= limit) break;
    if (!questions.has(candidate.question) && isUnderstood(candidate, read)) questions.add(candidate.question);
  }
  return [...questions];
}

export function suggestQuestions(
  setting: Setting,
  read: ReadBack,
  { table, limit }: { table?: string; limit: number },
): string[] {
  const tables = byInterest(setting.catalog).filter(({ name }) => table === undefined || name === table);
  const voice = voiceOf(setting);
  return firstUnderstood(
    interleaved(tables.slice(0, MOST_TABLES).map(({ name }) => candidatesFor(voice, name))),
    read,
    limit,
  );
}

/** Enough of each long word to match its plural, and often its translation. */
function stemsOf(text: string): Set<string> {
  return new Set(
    tokenize(text).flatMap(({ word }) =>
      word.length > 3 || word === 'mes' || word === 'ano' ? word.slice(0, 5).replace(/e?s$/, '') : [],
    ),
  );
}

/** The answerable questions that share the most words with one that was declined. */
export function nearestQuestions(question: string, setting: Setting, read: ReadBack): string[] {
  const asked = stemsOf(question);
  const shared = (text: string) => [...stemsOf(text)].filter((stem) => asked.has(stem)).length;
  const named = ({ name, columns }: Table) =>
    shared([name, name, ...columns.map((column) => column.name)].map(spaced).join(' '));
  const tables = byInterest(setting.catalog).map((table) => ({ table, score: named(table) }));
  const voice = voiceOf(setting);
  const candidates = tables
    .sort((a, b) => b.score - a.score)
    .slice(0, 2)
    .flatMap(({ table }) => candidatesFor(voice, table.name))
    .map((candidate) => ({
      candidate,
      score: shared(candidate.question.replace(/^(¿Cuál|¿Cuánt.s|What|Which|How many)|with the/g, '')),
    }))
    .sort((a, b) => b.score - a.score);
  return firstUnderstood(
    candidates.slice(0, MOST_NEAREST_TRIED).map(({ candidate }) => candidate),
    read,
    MOST_NEAREST,
  );
}
