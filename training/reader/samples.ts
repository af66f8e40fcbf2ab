// What the reader learns from. Nobody labels words: the labels are what the right readings of a question did with them.
import type { DataName, Passage } from '../../runtime/contracts/reader.ts';
import type { Reading } from '../../runtime/planner/compose/search.ts';
import { droppedConditions } from '../../runtime/planner/judge/index.ts';
import type { Linked } from '../../runtime/planner/link/index.ts';
import type { Term } from '../../runtime/planner/link/mention.ts';
import { pointedBy } from '../../runtime/planner/reader/evidence.ts';
import { shownOf } from '../../runtime/planner/reader/input.ts';
import { nameKey, pointableIn } from '../../runtime/planner/reader/names.ts';
import { type Labels, outlineOf } from '../../runtime/planner/reader/outline.ts';
import { kindOf, roleOf, usesIn } from '../../runtime/planner/reader/roles.ts';
import type { Case } from '../corpus/cases.ts';

/** By aspect, the share of each label. An aspect that is absent is not known. */
export type Targets = Record<string, Record<string, number>>;

/** What is known of a question, token by token. */
export interface Lesson {
  whole: Targets;
  tokens: Targets[];
  /** Where no reading was right: the names that the reference uses, to which some words must point. */
  needed?: string[];
  /** And those to which they may. */
  allowed?: string[];
}

export interface Sample extends Omit<Lesson, 'tokens'> {
  /** The wordings of one case have the same, and take turns. */
  id: string;
  question: Passage;
  words: Targets[];
  /** Keys, among those of its data set's names. */
  names: string[];
}

export type KeyedNames = Record<string, Omit<DataName, 'owner'> & { owner?: string }>;

/** Among right readings, the ranker's preference counts, but less than it does when answering. */
const TEMPERATURE = 1.5;
const READINGS_TAUGHT = 5;

function add(targets: Targets, labels: Labels, share: number): void {
  for (const [aspect, label] of Object.entries(labels)) {
    targets[aspect] ??= {};
    targets[aspect][label] = (targets[aspect][label] ?? 0) + share;
  }
}

function teach(lesson: Lesson, reading: Reading, share: number, { catalog }: Linked): void {
  const uses = reading.kind === 'plan' ? usesIn(reading.plan) : [];
  for (const { mention } of reading.cover) {
    if (reading.kind === 'refusal' && mention.start !== reading.at.start) continue;
    const isIdle = reading.kind === 'plan' && reading.idle.some(({ start }) => start === mention.start);
    const role = reading.kind === 'plan' ? roleOf(mention, reading.plan, uses, catalog) : undefined;
    const labels = { kind: isIdle ? 'idle' : kindOf(mention), points: pointedBy(mention), ...role };
    for (const targets of lesson.tokens.slice(mention.start, mention.end)) add(targets, labels, share);
  }
  if (reading.kind === 'plan' && !reading.isEdit) add(lesson.whole, outlineOf(reading.plan, catalog), share);
}

function namesInReference({ sql = '', also = [] }: Case, { tables, catalog }: Linked) {
  const wordsOf = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, ' ')} `;
  const isIn = (text: string, { table, column, expression }: Term) =>
    wordsOf(text).includes(wordsOf(table)) &&
    (expression.kind === 'measure' || wordsOf(text).includes(wordsOf(column?.name ?? table)));
  const { terms } = pointableIn(tables, catalog);
  const keysOf = (some: Term[]) => some.map(({ expression }) => nameKey(expression) as string);
  // Keys are there for joins, dates for periods and texts for values, and no word need name any of those.
  const isSaid = (term: Term) => term.type === 'number' && term.column && !term.meaning;
  return {
    allowed: keysOf(terms.filter((term) => [sql, ...also].some((one) => isIn(one, term)))),
    needed: keysOf(terms.filter((term) => isSaid(term) && [sql, ...also].every((one) => isIn(one, term)))),
  };
}

/** `merits` has one for each reading: 0 when it is wrong. */
export function lessonOf(asked: Case, linked: Linked, readings: Reading[], merits: number[]): Lesson {
  const lesson: Lesson = { whole: {}, tokens: linked.sentence.tokens.map(() => ({})) };
  const right = readings
    .map((reading, at) => ({ reading, odds: (merits[at] ?? 0) * Math.exp(reading.score / TEMPERATURE) }))
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, READINGS_TAUGHT);
  const total = right.reduce((sum, { odds }) => sum + odds, 0);
  for (const { reading, odds } of right) teach(lesson, reading, odds / total, linked);

  const reach = asked.expect ? 'unanswerable' : right.length > 0 ? 'within' : 'beyond';
  add(lesson.whole, { reach, turn: asked.before ? 'edit' : 'fresh' }, 1);
  if (reach === 'beyond') return { ...lesson, ...namesInReference(asked, linked) };
  if (reach === 'within' || right.length > 0) return lesson;

  const [first, ...others] = readings[0] ? droppedConditions(readings[0]) : [];
  if (!first || others.length > 0) return { ...lesson, needed: ['missing'] };
  for (const targets of lesson.tokens.slice(first.start, first.end)) add(targets, { points: 'missing' }, 1);
  return lesson;
}

/** Adds the names that the sample has to `known`. */
export function sampleOf(id: string, lesson: Lesson, linked: Linked, hidesValues: boolean, known: KeyedNames): Sample {
  const { passage, wordAt } = shownOf(linked.sentence, linked.found, hidesValues);
  const { names, terms } = pointableIn(linked.tables, linked.catalog);
  const keys = terms.map(({ expression }) => nameKey(expression) as string);
  for (const [at, name] of names.entries()) known[keys[at] as string] = { ...name, owner: keys[name.owner ?? -1] };
  const { tokens, ...rest } = lesson;
  const words = passage.words.map((_, word) => tokens[wordAt.indexOf(word)] ?? {});
  return { id, question: passage, words, names: keys, ...rest };
}
