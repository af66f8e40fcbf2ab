// How conditions combine: "A or B", "A against B", "both A and B".

import { isSame } from '../../inspect.ts';
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import { hasSignal, signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import type { Condition } from '../../plan.ts';
import { justAfter } from '../attach.ts';
import { contrastWithRest } from '../changes/rest.ts';
import { deadEnd } from '../chooser.ts';
import { pairBounds, readSameness } from '../numbers/paired-bounds.ts';
import { anyOf, planOf, sameColumn } from '../parts.ts';
import { type Filter, type Item, type Operation, type Sketch, spanning } from '../sketch.ts';
import { readAlternatives } from './alternatives.ts';
import { readExclusives } from './exclusives.ts';
import { among, headOf } from './heads.ts';
import { areDisjoint } from './stretches.ts';
import { canHaveBoth } from './subject.ts';
import { readUniversals } from './universals.ts';

function timeKind({ condition }: Filter): string {
  return condition.kind === 'period'
    ? (Object.keys(condition.period).find((key) => Array.isArray(condition.period[key as 'hours'])) ?? 'dates')
    : '';
}

export function areAlike(a: Filter, b: Filter): boolean {
  return sameColumn(a.term.expression, b.term.expression) && (timeKind(a) === timeKind(b) || a.kind !== b.kind);
}

function cuesBetween({ operations }: Sketch, a: Item, b: Item): Operation[] {
  return operations.filter(({ start, end }) => start >= a.end && end <= b.start);
}

export function isDenial(sketch: Sketch, { cue, start }: Operation): boolean {
  return (cue === 'not' || cue === 'except') && !signalsAt(sketch.sentence.words, start, 'nor');
}

/** "...y este año no": the denial comes after its condition, which is the last. */
export function isDeniedAfter(sketch: Sketch, filter: Filter): boolean {
  const { sentence, filters, things } = sketch;
  const denial = filter === filters.at(-1) ? justAfter(sketch.open('not'), filter, 2) : undefined;
  const other = denial && filters.findLast((one) => one !== filter && areAlike(one, filter));
  if (!denial || !other || qualifiesAt(sentence, denial.start, 'without')) return false;
  // "In Madrid and Seville that have no orders" goes on to say what it denies.
  const isPlainList = ['and', 'or', ','].includes(sentence.gap(other.end, filter.start));
  const goesOn =
    things.some(({ start }) => start > denial.start) || sentence.gap(filter.end, denial.start).includes('that');
  return !isPlainList || !goesOn || qualifies(sentence, 'but', other.end, filter.start);
}

/** An "or" joins two conditions when it is not part of "o sea", or of some other clause between them. */
function isEither({ sentence }: Sketch, a: Filter, b: Filter): boolean {
  const gap = sentence.gap(a.end, b.start);
  // An "either" leads the alternatives that come after it.
  const at = sentence.marks.lastIndexOf('or', b.start);
  if (qualifiesAt(sentence, at, 'either')) return false;
  return gap.split(' ').includes('or') && !/, .+ or/.test(gap) && !qualifies(sentence, 'thatIs', a.end, b.start);
}

/** Runs of conditions on one column, and pairs that "or" or "against" joins. */
function runsOf(sketch: Sketch): Filter[][] {
  const runs: Filter[][] = [];
  const filters = sketch.filters.filter(({ kind }) => kind !== 'sign');
  for (const [i, filter] of filters.entries()) {
    const isOpen = (last?: Filter) => last && !cuesBetween(sketch, last, filter).some((one) => isDenial(sketch, one));
    let run = runs.findLast(
      (one) =>
        !isDeniedAfter(sketch, filter) && one.at(-1) && areAlike(one.at(-1) as Filter, filter) && isOpen(one.at(-1)),
    );
    const last = filters[i - 1];
    if (!run && last) {
      const isJoined = isEither(sketch, last, filter);
      const isOpposed =
        cuesBetween(sketch, last, filter).some(({ cue }) => cue === 'versus') && last.kind === filter.kind;
      if (isJoined || isOpposed) run = runs.find((one) => one.includes(last));
    }
    if (run) run.push(filter);
    else runs.push([filter]);
  }
  // In "November and December of 2024's sales" the year is not a third alternative.
  const isWhole = (filter: Filter, run: Filter[]) =>
    run.length > 2 && run.every(({ condition }) => overlap(filter.condition, condition));
  return runs.map((run) => run.filter((filter) => !isWhole(filter, run))).filter((run) => run.length > 1);
}

/** "Pens" and "black" have some values in common, as a year and its December have some days. */
export function overlap(a: Condition, b: Condition): boolean {
  if (a.kind === 'in' && b.kind === 'in') return a.values.some((value) => b.values.includes(value));
  if (a.kind !== 'period' || b.kind !== 'period') return false;
  const [{ from = '', to = '' }, other] = [a.period, b.period];
  return other.from !== undefined && other.to !== undefined && from <= other.to && other.from <= to;
}

/** In "passed both A and B this year" the passing and the year hold of each of the two. */
function sharedByBoth(sketch: Sketch, head: Term, first: Filter): Condition[] {
  const others = sketch.filters.filter(
    (filter) =>
      !filter.figure && filter.kind !== 'set' && !areAlike(filter, first) && canHaveBoth(sketch, head, filter),
  );
  if (others.length === 0 || sketch.has('not', 'except')) return [];
  const traits = others.map(({ kind, start }) => `${kind} before ${start < first.start}`);
  const way = sketch.chooser.choose('conditions on both', first.start, { shared: 1, apart: 0 }, traits);
  return way === 'shared' ? others.map(({ condition }) => condition) : [];
}

/** A bound on groups can be an alternative to a condition on rows only as the set of the groups that meet it. */
function asSets(sketch: Sketch, run: Filter[]): void {
  for (const filter of run.filter(({ figure }) => figure)) {
    const of = headOf(sketch, 'whose figure is bounded', filter, filter.term.table).expression;
    const plan = planOf({ select: [of], groupBy: [of], having: [filter.condition] });
    Object.assign(filter, { kind: 'set', figure: undefined, condition: { kind: 'among', of, plan } });
  }
}

function joinRun(sketch: Sketch, run: Filter[]): void {
  const [first, second] = run as [Filter, Filter];
  const gap = sketch.sentence.gap(first.end, second.start);
  const link = ['or', 'and', 'than'].find((mark) => gap.split(' ').includes(mark)) ?? (gap.length > 8 ? 'far' : gap);
  const isAlike = run.every((filter) => areAlike(filter, first));
  const contrasting = sketch.open('versus', 'difference', 'growth', 'decline', 'ratio').map(({ cue }) => cue as string);
  if (sketch.operations.some(({ cue, used }) => !used && (cue === 'more' || cue === 'less')))
    contrasting.push('degree');
  const isBound = run.some(
    ({ condition }) =>
      condition.kind === 'compare' ||
      (condition.kind === 'period' && !(condition.period.from && condition.period.to) && timeKind(first) === 'dates'),
  );
  const hasFigure = sketch.openThings.some(({ term }) => term.type === 'figure' || term.type === 'number');
  const [head] = sketch.things;
  const isOneByOne =
    hasSignal(sketch.sentence.words, 'oneByOne') || sketch.operations.filter(({ cue }) => cue === 'count').length > 1;
  const overlaps = run.length === 2 && overlap(first.condition, second.condition);
  // Two values in a row that have nothing in common are one name, which the data lacks.
  if (isAlike && first.kind === 'value' && first.end === second.start && !overlaps) deadEnd();
  const isSplit = isAlike && isBound && areDisjoint(first.condition, second.condition);
  const isNeither = cuesBetween(sketch, first, second).some(({ start }) =>
    signalsAt(sketch.sentence.words, start, 'nor'),
  );
  const kind = overlaps ? 'overlapping' : isAlike ? `${isBound ? 'bound' : first.kind}` : 'unlike';
  const traits = [
    `${kind} ${link}`,
    `${link} figure ${hasFigure}`,
    `${link} about ${head?.term.type} same table ${head?.term.table === first.term.table}`,
    `both ${sketch.has('both')} ${link}`,
    `together ${sketch.sentence.has('all')}`,
    `each ${sketch.sentence.has('each')}`,
    `one by one ${isOneByOne}`,
    `share ${sketch.has('share')}`,
    `denied ${sketch.has('not', 'except')}`,
    `led by ${sketch.sentence.lead(first.start)} then ${sketch.sentence.lead(second.start)}`,
    ...contrasting.map((cue) => `${cue} ${link}`),
  ];
  const ways = {
    any: link === 'or' ? (first.kind !== second.kind && second.kind === 'period' ? -3.5 : 1) : isBound ? -2 : 0,
    apart:
      !isNeither &&
      !first.figure &&
      (isAlike || sketch.has('versus') || first.kind === second.kind) &&
      (contrasting.length > 0 ? 2 : isOneByOne || (isSplit && first.kind === 'period') ? 1.5 : -1),
    both:
      !isNeither &&
      isAlike &&
      head !== undefined &&
      (sketch.has('both') ? 1.5 : link === 'and' && !hasFigure ? (isSplit ? 0.5 : -0.5) : -2.5),
    all:
      !isSplit && (overlaps || isBound || !isAlike || first.kind === 'text') && (link === 'or' ? -3 : overlaps ? 2 : 0),
  };
  const way = sketch.chooser.choose('conditions together', first.start, ways, traits);
  for (const operation of sketch.open('both', 'between')) operation.used = true;
  for (const operation of cuesBetween(sketch, first, run.at(-1) as Filter))
    if (operation.cue === 'not' && way === 'any') operation.used = true;
  if (way === 'all') return;
  if (way === 'any' && run.some(({ figure }) => figure) && !run.every(({ figure }) => figure)) asSets(sketch, run);
  const conditions = sketch.takeFilters(run);
  if (way === 'apart') sketch.contrasts.push(run);
  if (way === 'any') sketch.addFilter({ ...first, condition: anyOf(conditions) }, [], spanning(run));
  if (way !== 'both') return;
  const shared = headOf(sketch, 'what has both', first, first.term.table);
  if (!canHaveBoth(sketch, shared, first)) deadEnd();
  const common = sharedByBoth(sketch, shared, first);
  const sets = conditions.map((one) => among(shared, [one, ...common]));
  sketch.addFilter({ kind: 'set', term: shared, condition: { kind: 'all', of: sets } }, [], spanning(run));
}

export function joinConditions(sketch: Sketch): void {
  pairBounds(sketch);
  readSameness(sketch);
  for (const denial of sketch.open('not', 'except')) contrastWithRest(sketch, denial);
  const isRepeat = (filter: Filter, i: number) =>
    sketch.filters
      .slice(0, i)
      .some(
        (other) =>
          other.term.column === filter.term.column &&
          !cuesBetween(sketch, other, filter).some((one) => !one.used && isDenial(sketch, one)) &&
          isSame({ ...other.condition, called: undefined }, { ...filter.condition, called: undefined }),
      );
  sketch.takeFilters(sketch.filters.filter(isRepeat));
  readAlternatives(sketch);
  for (const run of runsOf(sketch)) joinRun(sketch, run);
  readUniversals(sketch);
  readExclusives(sketch);
}
