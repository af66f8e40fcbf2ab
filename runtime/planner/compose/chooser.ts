// Composing is written as if it always knew what to do. Wherever it does not, it asks a chooser, which takes the
// likeliest option and notes the others, so that the search can come back and compose again with one of those.
import { type Evidence, scoreOf, type Weights } from '../judge/evidence.ts';

export interface Option<Value> {
  /** Tells it from the other options of its choice, the same each time that the choice comes up. */
  label: string;
  value: Value;
  prior: number;
  traits: string[];
  /** Kept, since the same option may come up in many attempts. */
  score?: number;
}

/** An option not taken, and by how much it lost. */
export interface Turning {
  choice: string;
  label: string;
  loss: number;
}

const GREATEST_LOSS = 7;

/** Thrown when the choices made so far lead to no plan. */
export const DEAD_END = Symbol('dead end');

export function deadEnd(): never {
  throw DEAD_END;
}

export class Chooser {
  score = 0;
  readonly evidence: Evidence[] = [];
  readonly turnings: Turning[] = [];
  readonly #weights: Weights;
  readonly #settled: ReadonlyMap<string, string>;

  /** `settled` holds the label to take at some choices, whatever its score. */
  constructor(weights: Weights, settled: ReadonlyMap<string, string>) {
    this.#weights = weights;
    this.#settled = settled;
  }

  note(name: string, prior: number, traits: string[] = []): void {
    const evidence = { name, prior, traits };
    this.evidence.push(evidence);
    this.score += scoreOf(evidence, this.#weights);
  }

  /** One of some things that differ from question to question. `at` tells apart the choices of one name. */
  pick<Value>(name: string, at: number | string, options: Option<Value>[]): Value | undefined {
    const scores = options.map((option) => {
      option.score ??= scoreOf({ name, prior: option.prior, traits: option.traits }, this.#weights);
      return option.score;
    });
    const taken =
      options[
        this.#take(
          `${name}@${at}`,
          options.map(({ label }) => label),
          scores,
        )
      ];
    if (taken) this.evidence.push({ name, prior: taken.prior, traits: taken.traits });
    return taken?.value;
  }

  /** One of some fixed ways, given with their priors; a way with none is not open. Each weighs the context anew. */
  choose<Way extends string>(name: string, at: number | string, ways: Ways<Way>, context: string[]): Way {
    const open = (Object.keys(ways) as Way[]).filter((way) => typeof ways[way] === 'number');
    const evidence = open.map((way) => ({ name: `${name}: ${way}`, prior: ways[way] as number, traits: context }));
    const taken = this.#take(
      `${name}@${at}`,
      open,
      evidence.map((one) => scoreOf(one, this.#weights)),
    );
    this.evidence.push(evidence[taken] ?? deadEnd());
    return open[taken] as Way;
  }

  #take(choice: string, labels: string[], scores: number[]): number {
    if (labels.length === 0) return -1;

    const settled = labels.indexOf(this.#settled.get(choice) ?? '');
    const taken = settled >= 0 ? settled : scores.indexOf(Math.max(...scores));
    const score = scores[taken] as number;
    this.score += score;

    if (settled >= 0) return taken;
    for (const [i, label] of labels.entries()) {
      const loss = score - (scores[i] as number);
      if (i !== taken && loss < GREATEST_LOSS) this.turnings.push({ choice, label, loss });
    }
    return taken;
  }
}

export type Ways<Way extends string> = Record<Way, number | false | undefined>;
