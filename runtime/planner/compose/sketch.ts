// A reading while it is being composed: the mentions of one cover of the question, and what has been made of them.
import type { Cue } from '../lexicon/phrases.ts';
import type { Linked } from '../link/index.ts';
import type { Link, NumberMention, Term } from '../link/mention.ts';
import type { Sentence } from '../link/sentence.ts';

import type { Condition, Expression, Order, Plan } from '../plan.ts';
import type { PeriodSpan } from '../time/index.ts';
import type { Span } from '../tokens.ts';
import type { Chooser } from './chooser.ts';

export interface Item extends Span {
  used: boolean;
  /** Its words and their surroundings, as traits. */
  context: string[];
}

export interface Thing extends Item {
  term: Term;
  /** −1 when more of the word is less of the term. */
  sign: number;
  /** The operation that pointed to it without yet making anything of it, as "how many" does to "kilos". */
  asked?: Cue;
  /** Its words only may stand for it, so they need not be put to use. */
  isLoose?: boolean;
  /** An earlier step has settled that it is shown. */
  isWanted?: boolean;
}

export interface Operation extends Item {
  cue: Cue;
  /** The thing that the same word names, as "cheapest" names a price. */
  own?: Thing;
  /** What a word such as "more" or "highest" was found to do. */
  part?: 'rank' | 'compare';
}

export interface Filter extends Item {
  kind: 'value' | 'period' | 'number' | 'flag' | 'text' | 'empty' | 'set' | 'comparison' | 'sign';
  condition: Condition;
  /** What it is a condition on. */
  term: Term;
  /** It holds of each group's figure, not of each row. */
  figure?: Expression;
}

export interface Output extends Span {
  expression: Expression;
  term: Term;
  isFigure: boolean;
  /** Named after "by" or "each". */
  apart?: boolean;
}

export interface Ranking extends Span {
  by: Expression;
  term: Term;
  ofGroups: boolean;
  descending: boolean;
  /** Absent when everything is listed in order. */
  count?: number;
  skip?: number;
  context: string[];
}

export class Sketch {
  readonly linked: Linked;
  readonly sentence: Sentence;
  readonly chooser: Chooser;
  /** Present when the question is read as an edit of this plan, whose places are no longer routed. */
  previous?: Plan;
  /** It asks how many things the previous plan gave. */
  isRecount = false;
  /** It speaks of what came first in the previous plan. */
  namesWinner = false;

  things: Thing[] = [];
  operations: Operation[] = [];
  numbers: (Item & NumberMention)[] = [];
  periods: (Item & PeriodSpan)[] = [];
  texts: (Item & { text: string })[] = [];
  filters: Filter[] = [];
  /** Conditions that are set side by side, as in "A against B". */
  contrasts: Filter[][] = [];
  /** Conditions that have gone into others, or into a figure. */
  taken: Filter[] = [];
  outputs: Output[] = [];
  /** What the question is about without asking to see it. */
  subjects: Thing[] = [];
  rankings: Ranking[] = [];
  order: Order[] = [];
  /** Steps that wait for a figure which a later step makes. */
  deferred: (() => void)[] = [];
  /** A count and a place that numbers gave, until a ranking takes them. */
  limit?: Span & { count: number; skip?: number };
  /** The stems of the words that were passed over or only loosely linked, which hint at what is measured. */
  hints: string[] = [];

  constructor(linked: Linked, chooser: Chooser, cover: Link[]) {
    this.linked = linked;
    this.sentence = linked.sentence;
    this.chooser = chooser;
    for (const link of cover) this.#add(link);
    this.#takeAsGiven();
  }

  /** The operations of these kinds that nothing has used yet. */
  open(...cues: Cue[]): Operation[] {
    return this.operations.filter(({ cue, used }) => !used && cues.includes(cue));
  }

  has(...cues: Cue[]): boolean {
    return this.operations.some(({ cue }) => cues.includes(cue));
  }

  get openThings(): Thing[] {
    return this.things.filter(({ used }) => !used);
  }

  /** A thing made of others, which takes their place in the question. */
  addThing(term: Term, parts: Item[], at: Span = spanning(parts)): Thing {
    const context = this.sentence.contextOf(at);
    const thing: Thing = { start: at.start, end: at.end, term, sign: 1, used: false, context };
    for (const part of parts) part.used = true;
    this.things = inOrder([...this.things, thing]);
    return thing;
  }

  addFilter(filter: Omit<Filter, keyof Item>, parts: Item[], at: Span = spanning(parts)): Filter {
    const added = { ...filter, start: at.start, end: at.end, used: false, context: this.sentence.contextOf(at) };
    for (const part of parts) part.used = true;
    this.filters = inOrder([...this.filters.filter((other) => !other.used), added]);
    return added;
  }

  takeFilters(filters: Filter[]): Condition[] {
    this.taken.push(...filters);
    this.filters = this.filters.filter((filter) => !filters.includes(filter));
    return filters.map(({ condition }) => condition);
  }

  /** What all the things take for granted narrows the whole plan. Where they disagree, each figure keeps its own. */
  #takeAsGiven(): void {
    const things = this.things.filter(({ term }) => term.given);
    if (new Set(things.map(({ term }) => JSON.stringify(term.given))).size !== 1) return;
    for (const thing of things) {
      const { given, ...term } = thing.term;
      thing.term = term;
      if (thing === things[0] && given) this.addFilter({ kind: 'sign', condition: given, term }, [], thing);
    }
  }

  #add({ mention, hints, source, strength }: Link): void {
    this.hints.push(...hints);
    if (mention.kind === 'passed') return;
    const { start, end } = mention;
    const item = { start, end, used: false, context: this.sentence.contextOf(mention) };
    if (mention.kind === 'cue') this.operations.push({ ...item, cue: mention.cue });
    if (mention.kind === 'number') this.numbers.push({ ...mention, ...item });
    if (mention.kind === 'period') this.periods.push({ ...mention, ...item });
    if (mention.kind === 'text') this.texts.push({ ...item, text: mention.text });
    if (mention.kind === 'value') {
      this.filters.push({ ...item, kind: 'value', condition: mention.condition, term: mention.term });
    }
    if (mention.kind !== 'thing') return;
    const thing = {
      ...item,
      term: mention.term,
      sign: mention.sign ?? 1,
      isLoose: source === 'notion' || source === 'quality' || strength < 0.8,
    };
    this.things.push(thing);

    if (mention.degree) this.operations.push({ ...item, cue: mention.degree, own: thing });
  }
}

export function spanning(spans: Span[]): Span {
  return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
}

export function inOrder<Some extends Span>(spans: Some[]): Some[] {
  return spans.sort((a, b) => a.start - b.start);
}
