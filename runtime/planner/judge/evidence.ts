// What the ranker sees. Every step of a reading leaves evidence, and a reading's score is the sum of its weights.

export interface Evidence {
  /** The kind of step, such as "role of a number: limit". */
  name: string;
  /** The score that the step would have with no training. */
  prior: number;
  traits: string[];
}

/** By the step's name, then by trait. */
export type Weights = Map<string, Map<string, number>>;

/** The trait that every step has, and the one whose weight says how much more or less to trust its prior. */
export const ALWAYS = '';
export const PRIOR = '*';

export function scoreOf({ name, prior, traits }: Evidence, weights: Weights): number {
  const own = weights.get(name);
  if (!own) return prior;
  let score = prior * (1 + (own.get(PRIOR) ?? 0)) + (own.get(ALWAYS) ?? 0);
  for (const trait of traits) score += own.get(trait) ?? 0;
  return score;
}

export function weightsFrom(stored: Record<string, Record<string, number>>): Weights {
  return new Map(Object.entries(stored).map(([name, traits]) => [name, new Map(Object.entries(traits))]));
}

/** A number as one of a few classes, so that each can have a weight. */
export function bucket(value: number, bounds: number[]): number {
  const at = bounds.findIndex((bound) => value <= bound);
  return at < 0 ? bounds.length : at;
}
