// Asks one case as the product would, and says what came of it.
import type { Asked, Outcome } from '../../runtime/planner/api.ts';
import { modelFor } from '../../runtime/planner/judge/models.ts';
import { outcomeOf } from '../../runtime/planner/outcome.ts';
import { type Readings, readingsOf } from '../../runtime/planner/read.ts';
import { readUnderRules } from '../../runtime/planner/rules/index.ts';
import type { Case } from '../corpus/cases.ts';
import { type Dataset, TODAY } from '../ranker/datasets.ts';
import type { Marker } from '../ranker/marker.ts';

export interface Trial extends Readings {
  asked: Case;
  outcome: Outcome;
  result: 'right' | 'wrong' | 'unanswered';
  /** The place of the first right reading, from 0; −1 when none of the first few is. */
  rightAt: number;
}

const READINGS_RUN = 8;

function ask(asked: Asked): Readings & { outcome: Outcome } {
  const all: Readings[] = [];
  const outcome = readUnderRules(asked, (ruled) => {
    const read = readingsOf(ruled, modelFor(asked).ranker);
    all.push(read);
    return outcomeOf(ruled, read, modelFor(asked));
  });
  return { ...(all[0] as Readings), outcome };
}

async function placeOfRight({ readings }: Readings, asked: Case, marker: Marker): Promise<number> {
  for (const [at, reading] of readings.slice(0, READINGS_RUN).entries()) {
    if (reading.kind === 'plan' && (await marker.isRight(reading.plan, asked))) return at;
  }
  return -1;
}

export async function trialOf(
  asked: Case,
  { catalog, values }: Dataset,
  marker: Marker,
  reader?: Asked['reader'],
): Promise<Trial> {
  async function turn(question: string, last?: Outcome) {
    const given = { question, catalog, values: values[question] ?? [], today: TODAY, memory: last?.memory, reader };
    const first = ask(given);
    const results = new Map<string, string | undefined>();
    for (const plan of first.outcome.toCompare ?? [])
      results.set(JSON.stringify(plan), await marker.resultOf(plan, asked));
    const isAnySame = new Set(results.values()).size < results.size;
    return isAnySame ? ask({ ...given, results: (plan) => results.get(JSON.stringify(plan)) }) : first;
  }
  let earlier: Outcome | undefined;
  for (const question of asked.before ?? []) earlier = (await turn(question, earlier)).outcome;
  const read = await turn(asked.question, earlier);

  const { outcome } = read;
  const isRight = outcome.kind === 'plan' ? !asked.expect && (await marker.holds(outcome.plan, asked)) : asked.expect;
  if (isRight) return { ...read, asked, result: 'right', rightAt: 0 };
  const result = outcome.kind === 'plan' ? 'wrong' : 'unanswered';
  return { ...read, asked, result, rightAt: await placeOfRight(read, asked, marker) };
}
