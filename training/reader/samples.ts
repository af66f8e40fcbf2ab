// What the reader learns from. Nobody labels words: the labels are what the right readings of a question did with them.
import type { DataName, Passage } from '../../runtime/contracts/reader.ts';
import type { Reading } from '../../runtime/planner/compose/search.ts';
import { droppedConditions } from '../../runtime/planner/judge/dropped.ts';
import type { Linked } from '../../runtime/planner/link/index.ts';
import type { Mention } from '../../runtime/planner/link/mention.ts';
import { pointedBy } from '../../runtime/planner/reader/evidence.ts';
import { shownOf } from '../../runtime/planner/reader/input.ts';
import { nameKey, namesUsedBy, pointableIn } from '../../runtime/planner/reader/names.ts';
import { type Labels, outlineOf } from '../../runtime/planner/reader/outline.ts';
import { kindOf, roleOf, usesIn } from '../../runtime/planner/reader/roles.ts';
import type { Case } from '../corpus/cases.ts';
import { namesInReference } from './references.ts';

/** By aspect, the share of each label. An aspect that is absent is not known. */
export type Targets = Record<string, Record<string, number>>;

/** What is known of a question, token by token. */
export interface Lesson {
  whole: Targets;
  tokens: Targets[];
  /** What a word may point to, besides nothing, when its label is `ANY_ALLOWED`. */
  allowed: string[];
  /** Some word must point to one of each of these. */
  needed: string[][];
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
const ANY_ALLOWED = '*';

/** A reading may be right although it passes over a word that names what it uses, as "specimen" names a table of plants. */
function mayName(mention: Mention): boolean {
  return mention.kind === 'passed' && !['grammar', 'filler', 'cue', 'condition'].includes(mention.as);
}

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
    const labels = {
      kind: isIdle ? 'idle' : kindOf(mention),
      points: mayName(mention) ? ANY_ALLOWED : pointedBy(mention),
      ...role,
    };
    for (const targets of lesson.tokens.slice(mention.start, mention.end)) add(targets, labels, share);
  }
  if (reading.kind === 'refusal') return;
  if (!reading.isEdit) add(lesson.whole, outlineOf(reading.plan, catalog), share);
  lesson.allowed = [...new Set([...lesson.allowed, ...namesUsedBy(reading.plan)])];
}

/** `merits` has one for each reading: 0 when it is wrong. */
export function lessonOf(asked: Case, linked: Linked, readings: Reading[], merits: number[]): Lesson {
  const lesson: Lesson = { whole: {}, tokens: linked.sentence.tokens.map(() => ({})), allowed: [], needed: [] };
  const right = readings
    .map((reading, at) => ({ reading, odds: (merits[at] ?? 0) * Math.exp(reading.score / TEMPERATURE) }))
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, READINGS_TAUGHT);
  const total = right.reduce((sum, { odds }) => sum + odds, 0);
  for (const { reading, odds } of right) teach(lesson, reading, odds / total, linked);

  const reach = asked.expect ? 'unanswerable' : right.length > 0 ? 'within' : 'beyond';
  add(lesson.whole, { reach, turn: asked.before ? 'edit' : 'fresh' }, 1);
  if (reach === 'beyond') {
    const { allowed, needed } = namesInReference(asked, linked);
    for (const targets of lesson.tokens) add(targets, { points: ANY_ALLOWED }, 1);
    return { ...lesson, needed, allowed: [...allowed, 'missing'] };
  }
  if (reach === 'within' || right.length > 0) return lesson;

  const [first, ...others] = readings[0] ? droppedConditions(readings[0]) : [];
  if (!first || others.length > 0) return { ...lesson, needed: [['missing']] };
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
