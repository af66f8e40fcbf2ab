// What goes into the planner and what comes out. It does no I/O: the llm agent fetches the catalog and the values.
import type { ClarifyOption, DeclineReason, Warning } from '../contracts/answer.ts';
import type { Catalog, ValueMatch } from '../contracts/catalog.ts';
import type { Language } from '../contracts/language.ts';
import type { Chart, Chip, ColumnFormat } from '../contracts/presentation.ts';
import type { TrainedReader } from '../contracts/reader.ts';
import type { Results } from './judge/results.ts';
import type { Plan } from './plan.ts';

/** What one turn leaves for the next. It is stored, so it is plain JSON. */
export interface Memory {
  lang: Language;
  /** The last plan that was answered, which a follow-up edits. */
  plan?: Plan;
  /** The readings that a clarification offered, in order. */
  offered?: Plan[];
}

export interface Asked {
  question: string;
  /** The same object for as long as its version holds, so that what is derived from it can be cached by identity. */
  catalog: Catalog;
  /** The lake's matches for `phrasesToLookUp`. */
  values: ValueMatch[];
  /** An ISO date. */
  today: string;
  /** The language to answer in; by default, the question's. */
  lang?: Language;
  memory?: Memory;
  /** Without it, the grammar reads alone. */
  reader?: TrainedReader;
  /** What came of running an earlier outcome's `toCompare`. */
  results?: Results;
}

/** What a question was seen to name, whether or not a plan could be built: a draft must use these. */
export interface Named {
  /** Most relevant first. */
  tables: string[];
  columns: { table: string; column: string }[];
  values: { table: string; column: string; value: string }[];
  /** ISO dates; `to` is the last day included. */
  periods: { from: string; to: string }[];
}

export type Outcome = {
  lang: Language;
  memory: Memory;
  /** Plans, the likeliest first. If some of the others give its rows, the question may be answered after all. */
  toCompare?: Plan[];
} & (
  | { kind: 'plan'; plan: Plan; confidence: number; warnings: Warning[] }
  /** A saved question's SQL, with this question's values and periods, and its plan if the planner built it. */
  | { kind: 'saved'; id: string; sql: string; reading: string; plan?: Plan; warnings: Warning[] }
  /** A question about the data itself, answered from the catalog. */
  | { kind: 'about'; text: string; columns: string[]; rows: (string | number | null)[][] }
  | { kind: 'clarify'; text: string; options: ClarifyOption[] }
  /** `draftable`: every word was understood, but no plan says it, so the model may try. */
  | { kind: 'decline'; text: string; reason: DeclineReason; suggestions: string[]; draftable: boolean }
);

export interface Setting {
  catalog: Catalog;
  lang: Language;
  today: string;
}

/** A plan, ready to run. */
export interface Prepared {
  sql: string;
  reading: string;
  chips: Chip[];
  warnings: Warning[];
  suggestions: string[];
}

/** A result, put into words. */
export interface Explained {
  text: string;
  chart: Chart;
  formats: ColumnFormat[];
  warnings: Warning[];
}

/** The planner's own reading of a question, with nothing before or after it. */
export type Read = (asked: Asked) => Outcome;
