// Judge: answer with the best reading, ask which of two is meant, or say what was not understood.
import type { Catalog } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { compile } from '../compile/index.ts';
import type { Refusal } from '../compose/index.ts';
import type { Reading } from '../compose/search.ts';
import type { PassedWords } from '../link/mention.ts';
import type { Plan } from '../plan.ts';
import type { Readings } from '../read.ts';
import type { SecondOpinion } from '../reader/opinion.ts';
import type { Span } from '../tokens.ts';
import { confidenceOf, doubtsAbout, sharesOf } from './confidence.ts';
import { droppedConditions, excusedWords, passedAs } from './dropped.ts';
import type { Weights } from './evidence.ts';
import { pooled, type Results } from './results.ts';

export interface Model {
  ranker: Weights;
  gate: Weights;
}

export type Verdict =
  /** `excused` are words that the grammar alone would not have left out. */
  | { kind: 'sure'; plan: Plan; confidence: number; excused: Span[] }
  /** One plan to confirm, or several to choose from. */
  | { kind: 'torn'; plans: Plan[] }
  | { kind: 'refused'; refusal: Refusal; at: Span }
  /** With no words, all were understood, but not how they go together. */
  | { kind: 'lost'; words: Span[] };

/** The least confidence at which an answer is given. */
export const SURE = 0.75;
/** The least at which a reading with no close rival is offered, for the user to confirm. */
const PLAUSIBLE = 0.4;
/** The least share of belief of a reading that is offered, and of all those offered together. */
const WORTH_OFFERING = { each: 0.12, together: 0.55 };
/** The least odds, against the best reading, of one that differs from it only in a value's column. */
const TWIN_ODDS = 0.25;
const MOST_OFFERED = 3;
const READINGS_CHECKED = 6;
const SUSPECT: PassedWords['as'][] = ['condition', 'grouping', 'name', 'known', 'unknown', 'verb', 'linked'];

export function isRunnable(reading: Reading, catalog: Catalog): boolean {
  try {
    return reading.kind === 'refusal' || compile(reading.plan, catalog) !== '';
  } catch (error) {
    if (error instanceof VentanaError) return false;
    throw error;
  }
}

export function withoutUnrunnable<One extends Reading>(readings: One[], catalog: Catalog): One[] {
  return readings.filter((reading, i) => i >= READINGS_CHECKED || isRunnable(reading, catalog));
}

function closeReadings(readings: Reading[], second?: SecondOpinion): Plan[] {
  const shares = sharesOf(readings);
  const close = readings
    .slice(0, MOST_OFFERED)
    .filter((reading, i) => (shares[i] ?? 0) >= WORTH_OFFERING.each && droppedConditions(reading, second).length === 0);
  const together = close.reduce((sum, reading) => sum + (shares[readings.indexOf(reading)] ?? 0), 0);
  return together < WORTH_OFFERING.together
    ? []
    : close.flatMap((reading) => (reading.kind === 'plan' ? [reading.plan] : []));
}

/** The plan, but for which column of its table each listed value is looked for in. */
function withoutValueColumns(plan: Plan): string {
  return JSON.stringify(plan, (_, part) => (part?.kind === 'in' ? { ...part, of: { ...part.of, column: '' } } : part));
}

/** "Fares for León", where León is both an origin and a destination: a slight lead of one column settles nothing. */
function twinReadings(readings: Reading[], second?: SecondOpinion): Plan[] {
  const shares = sharesOf(readings);
  const likely = readings.filter((_, i) => (shares[i] ?? 0) >= TWIN_ODDS * (shares[0] ?? 0));
  const plans = likely.flatMap((one) =>
    one.kind === 'plan' && droppedConditions(one, second).length === 0 ? [one.plan] : [],
  );
  const [first] = plans.map(withoutValueColumns);
  return plans.filter((plan) => withoutValueColumns(plan) === first).slice(0, MOST_OFFERED);
}

export function judge({ linked, readings: found }: Readings, { ranker, gate }: Model, results?: Results): Verdict {
  const { catalog, second } = linked;
  const runnable = withoutUnrunnable(found, catalog);
  const readings = results ? pooled(runnable, results) : runnable;
  const [best] = readings;
  if (!best || !isRunnable(best, catalog)) return { kind: 'lost', words: [] };
  if (best.kind === 'refusal') return { kind: 'refused', refusal: best.refusal, at: best.at };
  const dropped = droppedConditions(best, second);
  if (dropped.length > 0) return { kind: 'lost', words: [...dropped, ...passedAs(best, ['known', 'unknown'])] };
  const confidence = confidenceOf(doubtsAbout(readings, ranker, linked), gate);
  if (confidence >= SURE) {
    const twins = twinReadings(readings, second);
    return twins.length > 1
      ? { kind: 'torn', plans: twins }
      : { kind: 'sure', plan: best.plan, confidence, excused: excusedWords(best, second) };
  }
  const words = [...passedAs(best, SUSPECT), ...best.idle];
  const close = words.length > 0 ? [] : closeReadings(readings, second);
  if (close.length > 1) return { kind: 'torn', plans: close };
  const isWorthAsking = confidence >= PLAUSIBLE && passedAs(best, ['known', 'unknown']).length === 0;
  return isWorthAsking ? { kind: 'torn', plans: [best.plan] } : { kind: 'lost', words };
}
