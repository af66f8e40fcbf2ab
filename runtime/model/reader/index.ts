// The trained reader, run in the caller's own process: it loads in a moment, and needs no native code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Belief, TrainedReader } from '../../contracts/reader.ts';
import { Names } from './names.ts';
import { Network } from './network.ts';
import { splitter } from './pieces.ts';
import { cosine, meanOf, type Rows, softmax } from './rows.ts';
import { Weights } from './weights.ts';

/** labels.json. An aspect's labels have the scores from `first` on. */
interface Labels {
  hints: string[];
  words: Record<string, Aspect>;
  whole: Record<string, Aspect>;
  /** A word's score for a name is `sharpness × (cosine − neutral)`. */
  pointing: { sharpness: number; neutral: number };
}

interface Aspect {
  first: number;
  labels: string[];
}

const LEAST_BELIEF = 0.001;

function beliefOf({ first, labels }: Aspect, scores: Float32Array, nameScores: number[] = []): Belief {
  const shares = softmax([...scores.subarray(first, first + labels.length), ...nameScores]);
  const all = shares.map((share, at): [string, number] => [labels[at] ?? String(at - labels.length), share]);
  return Object.fromEntries(all.filter(([, share]) => share >= LEAST_BELIEF));
}

function beliefsOf(aspects: Record<string, Aspect>, scores: Float32Array, nameScores: number[] = []) {
  const all = Object.entries(aspects).map(([name, aspect]) => [
    name,
    beliefOf(aspect, scores, name === 'points' ? nameScores : []),
  ]);
  return Object.fromEntries(all) as Record<string, Belief>;
}

export function openReader(folder: string): TrainedReader {
  const labels: Labels = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'));
  const network = new Network(new Weights(join(folder, 'reader.safetensors'), join(folder, 'multiply.wasm')));
  const split = splitter(join(folder, 'tokenizer.json'), labels.hints);
  const known = new Names(network, split);
  const { sharpness, neutral } = labels.pointing;

  return ({ question, names }) => {
    const text = split(question);
    const states = network.statesOf([text]);
    const [scores, pointers, vectors] = [
      network.scores(states),
      network.project('pointer', states),
      known.vectorsOf(names),
    ];
    const words = question.words.map((_, word) => {
      const own = (rows: Rows) => meanOf(rows.filter((_, piece) => text.words[piece] === word));
      const pointer = own(pointers);
      const nameScores = vectors.map((vector) => sharpness * (cosine(pointer, vector) - neutral));
      return beliefsOf(labels.words, own(scores), nameScores);
    });
    return { whole: beliefsOf(labels.whole, meanOf(scores)), words };
  };
}
