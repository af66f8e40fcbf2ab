// One round of training: read all questions, fit the ranker, then fit the gate on what rankers that had not seen a
// schema made of its questions.
import type { Effort, Reading } from '../../runtime/planner/compose/search.ts';
import { doubtsAbout } from '../../runtime/planner/judge/confidence.ts';
import { droppedConditions } from '../../runtime/planner/judge/dropped.ts';
import { weightsFrom } from '../../runtime/planner/judge/evidence.ts';
import { isRunnable } from '../../runtime/planner/judge/index.ts';
import { pooled } from '../../runtime/planner/judge/results.ts';
import type { Plan } from '../../runtime/planner/plan.ts';
import { type Dataset, foldOf, SOURCES } from './datasets.ts';
import { dot, Features, type StoredWeights } from './features.ts';
import { type Example, fit, type Schedule } from './fit.ts';
import { type Gathered, meritsOf } from './gather.ts';

export const FOLDS = 4;
export const RANKER: Schedule = { epochs: 10, rate: 0.11, decay: 0.01, spread: 3, dropout: 0.25, noise: 0.01 };
export const GATE: Schedule = { epochs: 8, rate: 0.018, decay: 0.03, spread: 6, dropout: 0.1, noise: 0 };
const LEAST_WEIGHT = 0.03;
/** Training looks a little further than answering does, for right readings that the weights do not yet favour. */
export const EFFORT: Effort = { attempts: 100, reach: 5.5 };

export interface Question extends Gathered, Example {
  dataset: Dataset;
  fold: number;
}

/** What became of a question under weights that were fitted without its schema. */
export interface HeldOut {
  question: Question;
  best?: Reading;
  isRight: boolean;
  /** 0 when it is declined whatever the gate says. */
  confidence: number;
}

/** `results` has what was gathered of each data set. */
export function questionsOf(datasets: Dataset[], results: Gathered[][], features: Features): Question[] {
  return datasets.flatMap((dataset, i) =>
    (results[i] ?? []).map((gathered) => {
      const [first] = gathered.readings;
      const candidates = gathered.readings.map(({ evidence }) =>
        features.vector(dataset.name, evidence, first?.evidence),
      );
      return {
        ...gathered,
        dataset,
        candidates,
        merits: meritsOf(gathered, SOURCES[dataset.source].spareCost),
        weight: SOURCES[dataset.source].worth,
        fold: foldOf(dataset, FOLDS),
      };
    }),
  );
}

function reranked(question: Question, weights: Float32Array): { readings: Reading[]; isRight: boolean } {
  const scored = question.readings.map((reading, i) => ({
    ...reading,
    score: dot(question.candidates[i] as never, weights),
    isRight: question.right[i],
  }));
  const readings = scored.sort((a, b) => b.score - a.score);
  while (readings[0] && !isRunnable(readings[0], question.dataset.catalog)) readings.shift();
  const resultOf = (plan: Plan) =>
    question.results[question.readings.findIndex((one) => one.kind === 'plan' && one.plan === plan)];
  return { readings: pooled(readings, resultOf), isRight: readings[0]?.isRight ?? false };
}

export function train(
  questions: Question[],
  features: Features,
): { ranker: StoredWeights; gate: StoredWeights; heldOut: HeldOut[] } {
  const fitRanker = (some: Question[]) => fit(some, features, RANKER);
  const doubts = new Features();
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const weights = fitRanker(questions.filter((one) => one.fold !== fold));
    const ranker = weightsFrom(features.stored(weights, LEAST_WEIGHT));
    return questions
      .filter((one) => one.fold === fold)
      .map((question) => {
        const { readings, isRight } = reranked(question, weights);
        const [best] = readings;
        const isGated = best?.kind === 'plan' && droppedConditions(best, question.second).length === 0;
        const vectors = [
          doubtsAbout(readings, ranker, { catalog: question.dataset.catalog, second: question.second }),
          [],
        ].map((evidence) => doubts.vector(question.dataset.name, evidence));
        const example: Example = { candidates: vectors, merits: isRight ? [1, 0] : [0, 1], weight: question.weight };
        return { question, best, isRight, isGated, example };
      });
  });
  const fitGate = (some: typeof folds) =>
    fit(
      some.flat().flatMap(({ isGated, example }) => (isGated ? [example] : [])),
      doubts,
      GATE,
    );
  const heldOut = folds.flatMap((fold) => {
    const gate = fitGate(folds.filter((other) => other !== fold));
    return fold.map(({ example, isGated, ...one }) => ({
      ...one,
      confidence: isGated ? 1 / (1 + Math.exp(-dot(example.candidates[0] as never, gate))) : 0,
    }));
  });
  return {
    ranker: features.stored(fitRanker(questions), LEAST_WEIGHT),
    gate: doubts.stored(fitGate(folds), LEAST_WEIGHT / 3),
    heldOut,
  };
}

/** A line for each kind of step, so that a change can be read in a diff. */
export function written(model: { ranker: StoredWeights; gate: StoredWeights }): string {
  return `${JSON.stringify(model).replaceAll('},"', '},\n"')}\n`;
}
