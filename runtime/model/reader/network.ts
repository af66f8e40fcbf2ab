// MiniLM's forward pass, as training/reader/network.py defines it.
import { addTo, gelu, normalise, type Rows, softmax } from './rows.ts';
import type { Weights } from './weights.ts';

/** A text, by the number of each of its pieces and of that piece's hint. */
export interface Pieces {
  ids: number[];
  hints: number[];
}

const WIDTH = 384;
const HEAD_WIDTH = 32;
const LAYERS = 12;
/** Hints come in where the layers that were trained begin. */
const FROZEN_LAYERS = 8;

const rowOf = (table: Float32Array, at: number) => table.subarray(at * WIDTH, (at + 1) * WIDTH);

/** Rows that run through several texts, as those of each. */
export function byText(rows: Rows, texts: Pieces[]): Rows[] {
  const rest = [...rows];
  return texts.map(({ ids }) => rest.splice(0, ids.length));
}

/** Each row holds a piece's query, key and value. */
function attended(text: Rows): Rows {
  return text.map((own) => {
    const result = new Float32Array(WIDTH);
    for (let head = 0; head < WIDTH; head += HEAD_WIDTH) {
      const scores = text.map((other) => {
        let score = 0;
        for (let i = head; i < head + HEAD_WIDTH; i++) score += (own[i] as number) * (other[WIDTH + i] as number);
        return score / Math.sqrt(HEAD_WIDTH);
      });
      softmax(scores).forEach((share, at) => {
        const other = text[at] as Float32Array;
        for (let i = head; i < head + HEAD_WIDTH; i++)
          (result[i] as number) += share * (other[2 * WIDTH + i] as number);
      });
    }
    return result;
  });
}

export class Network {
  readonly #weights: Weights;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  /** The last layer's state for each piece of the texts, one text after another. */
  statesOf(texts: Pieces[]): Rows {
    let states = texts.flatMap(({ ids }) => ids.map((id, position) => this.#embedded(id, position)));
    for (let layer = 0; layer < LAYERS; layer++) {
      if (layer === FROZEN_LAYERS) this.#addHints(states, texts);
      states = this.#layer(`layers.${layer}`, states, texts);
    }
    return states;
  }

  project(head: 'pointer' | 'name' | 'owner', states: Rows): Rows {
    return this.#weights.apply(head, states);
  }

  /** A score for every label. */
  scores(states: Rows): Rows {
    return this.#weights.apply('labels', this.#weights.apply('hidden', states).map(gelu));
  }

  #embedded(id: number, position: number): Float32Array {
    const scale = this.#weights.floats('pieces.scales')[id] as number;
    const rounded = this.#weights.bytes('pieces.weight').subarray(id * WIDTH, (id + 1) * WIDTH);
    const row = addTo(rowOf(this.#weights.floats('positions'), position).slice(), new Float32Array(rounded), scale);
    return normalise(row, this.#weights.floats('norm.weight'), this.#weights.floats('norm.bias'));
  }

  #addHints(states: Rows, texts: Pieces[]): void {
    const table = this.#weights.floats('hints');
    for (const [at, hint] of texts.flatMap(({ hints }) => hints).entries())
      addTo(states[at] as Float32Array, rowOf(table, hint));
  }

  #layer(name: string, states: Rows, texts: Pieces[]): Rows {
    const apply = (part: string, rows: Rows) => this.#weights.apply(`${name}.${part}`, rows);
    const joined = (norm: string, rows: Rows, earlier: Rows) => {
      const [gain, bias] = [
        this.#weights.floats(`${name}.${norm}.weight`),
        this.#weights.floats(`${name}.${norm}.bias`),
      ];
      return rows.map((row, at) => normalise(addTo(row, earlier[at] as Float32Array), gain, bias));
    };
    const mixed = joined('mixed_norm', apply('mix', byText(apply('attend', states), texts).flatMap(attended)), states);
    return joined('norm', apply('narrow', apply('widen', mixed).map(gelu)), mixed);
  }
}
