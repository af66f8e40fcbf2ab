// Fits a log-linear model by AdaGrad, so that each example's right candidates together get most of the belief.
import { softmax } from '../../runtime/model/reader/rows.ts';
import { dot, type Features, type Vector } from './features.ts';

export interface Example {
  candidates: Vector[];
  /** For each candidate, from 0 when it is wrong to 1. */
  merits: number[];
  /** How much it counts. */
  weight: number;
}

export interface Schedule {
  epochs: number;
  rate: number;
  /** Pulls a weight towards zero each time that it is touched. */
  decay: number;
  /** The fewest data sets in which a feature must be seen. */
  spread: number;
  /** The share of features hidden at each step, so that none is relied on alone. */
  dropout: number;
  /** An example whose right candidates get much less belief than this is taken to be mislabelled, or right by chance. */
  noise: number;
}

/** Seeded, so that training gives the same weights each time. */
function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function fit(
  examples: Example[],
  features: Features,
  { epochs, rate, decay, spread, dropout, noise }: Schedule,
): Float32Array {
  const array = () => new Float32Array(features.size);
  const [weights, squares, gradient, mean, masked] = [array(), array().fill(1), array(), array(), array()];
  const isOpen = Uint8Array.from(weights, (_, id) => Number(features.isGeneral(id, spread)));
  const random = randomFrom(1);
  const useful = examples.filter(({ merits }) => Math.min(...merits) < Math.max(...merits));
  const touched = useful.map(({ candidates }) => {
    const ids = new Set<number>();
    for (const candidate of candidates) for (const id of candidate.ids) if (isOpen[id]) ids.add(id);
    return Int32Array.from(ids);
  });
  const kept = new Uint8Array(features.size);
  const averaged = Math.ceil(epochs / 2);

  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = useful.map((_, at) => ({ at, key: random() })).sort((a, b) => a.key - b.key);
    for (const { at } of order) {
      const { candidates, merits, weight } = useful[at] as Example;
      const ids = touched[at] as Int32Array;
      for (const id of ids) {
        kept[id] = Number(random() >= dropout);
        masked[id] = kept[id] ? (weights[id] as number) / (1 - dropout) : 0;
        gradient[id] = 0;
      }
      const scores = candidates.map((candidate) => dot(candidate, masked));
      const believed = softmax(scores);
      const earned = believed.map((belief, i) => belief * (merits[i] as number));
      const total = earned.reduce((sum, one) => sum + one, 1e-12);
      const trust = (weight * total) / (total + noise);
      for (const [i, candidate] of candidates.entries()) {
        const pull = trust * ((earned[i] as number) / total - (believed[i] as number));
        if (Math.abs(pull) < 1e-3) continue;
        for (let j = 0; j < candidate.ids.length; j++)
          (gradient[candidate.ids[j] as number] as number) += pull * (candidate.values[j] as number);
      }
      for (const id of ids) {
        if (!kept[id] || gradient[id] === 0) continue;
        const step = (gradient[id] as number) - decay * (weights[id] as number);
        (squares[id] as number) += step * step;
        (weights[id] as number) += (rate * step) / Math.sqrt(squares[id] as number);
      }
    }
    if (epoch >= epochs - averaged)
      for (let id = 0; id < mean.length; id++) (mean[id] as number) += (weights[id] as number) / averaged;
  }
  return mean;
}
