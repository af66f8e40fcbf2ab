// The trained reader: what the planner shows it of a question, and what it makes of that.

export interface Passage {
  words: string[];
  /** For each word, what it is known to be, such as a number or a stored value. */
  hints: string[];
}

/** A table, a column or a measure, in plain words. */
export interface DataName extends Passage {
  /** For a column or a measure, the place of its table among the names. */
  owner?: number;
}

export interface ReaderInput {
  question: Passage;
  names: DataName[];
}

/** The probability of each label. Those of almost none are left out. */
export type Belief = Record<string, number>;

export interface Opinion {
  /** By aspect of the whole question, such as its shape or its operation. */
  whole: Record<string, Belief>;
  /** For each word, by aspect. The labels of `points` are places among the names, `nothing` and `missing`. */
  words: Record<string, Belief>[];
}

export type TrainedReader = (input: ReaderInput) => Opinion;
