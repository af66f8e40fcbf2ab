// Reads every question of a data set with the current weights, and marks its readings.
import type { Asked, Memory } from '../../runtime/planner/api.ts';
import type { Effort, Reading } from '../../runtime/planner/compose/search.ts';
import type { Weights } from '../../runtime/planner/judge/evidence.ts';
import type { Linked } from '../../runtime/planner/link/index.ts';
import { type Readings, readingsOf } from '../../runtime/planner/read.ts';
import type { SecondOpinion } from '../../runtime/planner/reader/opinion.ts';
import type { Case } from '../corpus/cases.ts';
import { type Dataset, TODAY } from './datasets.ts';
import { Marker } from './marker.ts';

export interface Gathered {
  asked: Case;
  readings: Reading[];
  right: boolean[];
  /** Of the first few readings. */
  results: (string | undefined)[];
  second?: SecondOpinion;
}

export interface Means {
  weights: Weights;
  effort: Effort;
  reader?: Asked['reader'];
}

/** Readings this far below one that is right are taken to be wrong without being run. */
const MARGIN_RUN = 3;
/** Wide enough to hold most of those that a ranker which has not seen the schema would compare. */
const COMPARED = { most: 8, margin: 4.2 };

function read(dataset: Dataset, { before = [], question }: Case, { weights, effort, reader }: Means): Readings {
  let memory: Memory | undefined;
  const ask = (text: string) => {
    const asked: Asked = {
      question: text,
      catalog: dataset.catalog,
      values: dataset.values[text] ?? [],
      today: TODAY,
      memory,
      reader,
    };
    return readingsOf(asked, weights, effort);
  };
  for (const earlier of before) {
    const {
      linked,
      readings: [best],
    } = ask(earlier);
    if (best?.kind === 'plan') memory = { lang: linked.sentence.lang, plan: best.plan };
  }
  return ask(question);
}

/** Every written conversation goes on from its last turn. So that a change of subject is learnt too, some are made up. */
function inConversation({ source, cases }: Dataset, asked: Case, at: number): Case {
  const other = cases.at(at - Math.floor(cases.length / 3));
  const isAlone = !asked.before && other && !other.before && !other.expect;
  return source === 'corpus' && isAlone && at % 12 === 0 ? { ...asked, before: [other.question] } : asked;
}

async function resultsOf(readings: Reading[], asked: Case, marker: Marker): Promise<Gathered['results']> {
  const close = readings
    .slice(0, COMPARED.most)
    .filter(({ score }) => score >= (readings[0]?.score ?? 0) - COMPARED.margin);
  const results: Gathered['results'] = [];
  for (const one of close.length > 1 ? close : [])
    results.push(one.kind === 'plan' ? await marker.resultOf(one.plan, asked) : undefined);
  return results;
}

export async function* gather(dataset: Dataset, means: Means): AsyncGenerator<[Gathered, Linked]> {
  const marker = new Marker(dataset);
  for (const [i, asked] of dataset.cases.entries()) {
    const { linked, readings } = read(dataset, inConversation(dataset, asked, i), means);
    const right: boolean[] = [];
    let floor = Number.NEGATIVE_INFINITY;
    for (const reading of readings) {
      const isRight =
        reading.kind === 'refusal'
          ? asked.expect === 'decline'
          : reading.score >= floor && (await marker.isRight(reading.plan, asked));
      if (isRight) floor = Math.max(floor, reading.score - MARGIN_RUN);
      right.push(isRight);
    }
    const results = await resultsOf(readings, asked, marker);
    yield [{ asked, readings, right, results, second: linked.second }, linked];
  }
  marker.close();
}

/** A result with columns to spare holds the answer too, but the ranker is to prefer the reading that has none. */
export function meritsOf({ readings, right }: Gathered, spareCost: number): number[] {
  const widths = readings.map((reading) => (reading.kind === 'plan' ? reading.width : 0));
  const least = Math.min(...widths.filter((_, i) => right[i]));
  return widths.map((width, i) => (right[i] ? Math.exp(-spareCost * (width - least)) : 0));
}
