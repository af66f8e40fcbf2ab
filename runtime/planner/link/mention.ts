// One way to take some words of a question. Mentions overlap; a reading picks a set that covers the question once.
import type { Column, Meaning } from '../../contracts/catalog.ts';
import type { Evidence } from '../judge/evidence.ts';
import type { Cue } from '../lexicon/phrases.ts';
import type { NumberSpan } from '../numbers/index.ts';
import type { Condition, Expression, Hop } from '../plan.ts';
import type { PeriodSpan } from '../time/index.ts';
import type { Span } from '../tokens.ts';

/** Something of the data that can be shown, grouped by, measured or compared. */
export interface Term {
  /** Its places are not yet routed: a `path` holds only a last hop that the words insist on. */
  expression: Expression;
  type: 'entity' | 'text' | 'code' | 'number' | 'date' | 'time' | 'flag' | 'figure';
  /** A finer kind for the ranker, such as the column's role. */
  role: string;
  /** Empty when it is not yet known, as for "month". */
  table: string;
  column?: Column;
  meaning?: Meaning;
  /** What a number means when it is named with no operation. */
  aggregate?: 'sum' | 'avg';
  /** What naming it takes for granted, as "spending" does that an amount is below zero. */
  given?: Condition;
  /** For a flag, the condition that it is set. */
  holds?: Condition;
  /** For an entity, the hop by which it is meant, where there are several. */
  through?: Hop;
  /** For a figure, what it is a figure of. */
  inner?: Term;
}

export interface ThingMention extends Span {
  kind: 'thing';
  term: Term;
  /** For an adjective: −1 when more of it is less of the term, as with "cheap" and price. */
  sign?: number;
  /** The operation that the same word holds, as "cheapest" holds "most". */
  degree?: Cue;
}

export interface ValueMention extends Span {
  kind: 'value';
  /** The column. */
  term: Term;
  condition: Condition;
  /** Whether the words are a whole value, not a part of one or of several. */
  whole: boolean;
}

export interface CueMention extends Span {
  kind: 'cue';
  cue: Cue;
}

export type NumberMention = NumberSpan & { kind: 'number'; orMore?: boolean };
export type PeriodMention = PeriodSpan & { kind: 'period' };

/** Letters to look for in a text. */
export interface TextMention extends Span {
  kind: 'text';
  text: string;
}

/** Words taken to say nothing about the data. The further down the list, the likelier that they do. */
export interface PassedWords extends Span {
  kind: 'passed';
  as:
    | 'grammar'
    | 'filler'
    | 'unit'
    | 'light'
    | 'aside'
    | 'cue'
    | 'verb'
    | 'unknown'
    | 'known'
    | 'linked'
    | 'grouping'
    | 'name'
    | 'condition';
  /** They narrow the question, so an answer without them would be to another question. */
  binds?: boolean;
}

export type Mention =
  ThingMention | ValueMention | CueMention | NumberMention | PeriodMention | TextMention | PassedWords;

/** A mention with what speaks for it in its own words. */
export interface Found<Kind extends Mention = Mention> {
  mention: Kind;
  /** How it was found, for the ranker. */
  source: string;
  /** From 0 to 1. */
  strength: number;
  traits: string[];
}

export interface Link extends Found {
  evidence: Evidence;
  /** What the trained reader has against it. */
  objections?: Evidence[];
  /** The stem of a word that names nothing for sure, but may hint at what is measured: "sold", "best". */
  hints: string[];
}
