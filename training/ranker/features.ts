// Evidence as numbered features, and numbered weights back as the planner stores them.
import { ALWAYS, type Evidence, PRIOR } from '../../runtime/planner/judge/evidence.ts';

export interface Vector {
  /** The score with no weights at all. */
  prior: number;
  ids: Int32Array;
  values: Float32Array;
}

export type StoredWeights = Record<string, Record<string, number>>;

export class Features {
  readonly #ids = new Map<string, Map<string, number>>();
  /** For each feature, the data sets in which it was seen: how many, and the last. */
  readonly #seen: { count: number; last: string }[] = [];

  get size(): number {
    return this.#seen.length;
  }

  /** A feature of only one or two data sets says more about those than about questions. */
  isGeneral(id: number, least: number): boolean {
    return (this.#seen[id]?.count ?? 0) >= least;
  }

  /** The evidence for something, less that for something else. */
  vector(dataset: string, evidence: Evidence[], less: Evidence[] = []): Vector {
    const sums = new Map<number, number>();
    let total = 0;
    const add = (some: Evidence[], others: Set<Evidence>, sign: number) => {
      for (const one of some) {
        if (others.has(one)) continue;
        const ids =
          this.#ids.get(one.name) ?? (this.#ids.set(one.name, new Map()).get(one.name) as Map<string, number>);
        const count = (trait: string, value: number) => {
          let id = ids.get(trait);
          if (id === undefined) {
            id = this.#seen.push({ count: 0, last: '' }) - 1;
            ids.set(trait, id);
          }
          sums.set(id, (sums.get(id) ?? 0) + sign * value);
        };
        total += sign * one.prior;
        count(ALWAYS, 1);
        count(PRIOR, one.prior);
        for (const trait of one.traits) count(trait, 1);
      }
    };
    add(evidence, new Set(less), 1);
    add(less, new Set(evidence), -1);
    const ids = [...sums.keys()].filter((id) => Math.abs(sums.get(id) as number) > 1e-6);
    for (const id of ids) {
      const seen = this.#seen[id];
      if (seen && seen.last !== dataset) Object.assign(seen, { count: seen.count + 1, last: dataset });
    }
    return { prior: total, ids: Int32Array.from(ids), values: Float32Array.from(ids, (id) => sums.get(id) as number) };
  }

  stored(weights: Float32Array, least: number): StoredWeights {
    const stored: StoredWeights = {};
    for (const [name, ids] of [...this.#ids].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const kept = [...ids]
        .filter(([, id]) => Math.abs(weights[id] as number) >= least)
        .sort(([a], [b]) => (a < b ? -1 : 1));
      if (kept.length > 0)
        stored[name] = Object.fromEntries(
          kept.map(([trait, id]) => [trait, Number((weights[id] as number).toFixed(2))]),
        );
    }
    return stored;
  }
}

export function dot({ prior, ids, values }: Vector, weights: Float32Array): number {
  let sum = prior;
  for (let i = 0; i < ids.length; i++) sum += (weights[ids[i] as number] as number) * (values[i] as number);
  return sum;
}
