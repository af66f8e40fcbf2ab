// What each number does: it says how many to show, or is what a column or a figure is compared with.

import { bucket } from '../judge/evidence.ts';
import type { Cue } from '../lexicon/phrases.ts';
import type { Term } from '../link/mention.ts';
import { isNumeric } from '../link/terms.ts';
import { unitOf, unitsIn } from '../link/units.ts';
import type { Condition } from '../plan.ts';
import { attach, justAfter, justBefore } from './attach.ts';
import {
  type Bound,
  boundOf,
  comparators,
  isVacuous,
  measuresIn,
  type Numeral,
  REVERSED,
  rangeFit,
  unitSaid,
} from './bounds.ts';
import { deadEnd } from './chooser.ts';
import { supplyHead } from './heads.ts';
import { idlenessOf } from './idle-numbers.ts';
import { awaitedBy, deferBound } from './late-bounds.ts';
import { keyOf, levelled } from './levels.ts';
import { proportionOf } from './proportions.ts';
import type { Operation, Sketch, Thing } from './sketch.ts';
import { isAskedCount, subjectOf } from './subject.ts';
import { impliedTarget, isMoney } from './unnamed-bounds.ts';

export { isOfGroups } from './subject.ts';

function targetOf(sketch: Sketch, bound: Bound): Thing | undefined {
  const { number, operation } = bound;
  if (operation?.own) return operation.own;
  const isExact = bound.op === '=' && bound.upTo === undefined;
  const holdsNumbers = ({ column, type }: Term) =>
    type === 'number' || type === 'figure' || (column !== undefined && isNumeric(column));
  const earlier = justBefore(
    sketch.filters.filter(({ kind }) => kind === 'number'),
    bound,
    2,
  );
  const isAsBefore = (term: Term) => earlier && (earlier.term.inner ?? earlier.term) === term;
  const unit = unitSaid(sketch, bound);
  const isTimed = ({ column, expression }: Term) =>
    expression.kind === 'elapsed' || unitOf(column, sketch.linked.vocabulary) !== undefined;
  const fit = ({ term, asked }: Thing) => {
    const range = rangeFit(term.column, number.value);
    const ofType = holdsNumbers(term) ? 1 : term.type === 'entity' ? 0.2 : -0.6;
    return (
      ofType -
      (asked ? 1 : 0) -
      (isVacuous(term, bound) ? 1.5 : 0) +
      (range === 'inside' ? 0.6 : range === 'unknown' ? 0 : -0.5) +
      (number.money ? (isMoney(term) ? 1 : -1.5) : 0) +
      (unit && isTimed(term) ? 1.5 : 0) +
      (isExact && isAsBefore(term) ? 1 : 0)
    );
  };
  const traits = ({ term, asked }: Thing) => [
    `asked ${asked}`,
    `vacuous ${isVacuous(term, bound)}`,
    `${term.type} ${rangeFit((keyOf(sketch, term) ?? term).column, number.value)} exact ${isExact}`,
    `money ${number.money} ${isMoney(term)}`,
    `percent ${number.percent} ${term.meaning}`,
    `${term.type} size ${bucket(number.value, [3, 20, 1000])}`,
    `as before ${isAsBefore(term)}`,
    `in units of time ${unit !== undefined} ${isTimed(term)}`,
  ];
  const targets = sketch.things.filter((thing) => !isAskedCount(sketch, thing));
  return attach(sketch, 'what a number bounds', bound, targets, {
    none: number.money || number.times || unit ? 0 : justAfter(sketch.things, number, 0) ? -3 : -1.5,
    fit,
    traits,
  });
}

function conditionOf(sketch: Sketch, bound: Bound, term: Term, sign: number): Condition {
  const { number, op, upTo } = bound;
  const of = term.expression;
  const held = term.inner ?? term;
  const unit =
    held.expression.kind === 'elapsed' ? held.expression.unit : unitOf(held.column, sketch.linked.vocabulary);
  const factor = measuresIn(sketch, bound, held) ?? unitsIn(unitSaid(sketch, bound), unit);
  const isFraction = number.percent && Number(held.column?.profile.max) <= 1;
  const scaled = (value: number) => (isFraction ? value / 100 : (value * factor) / (held.column?.scale ?? 1));
  if (upTo !== undefined) return { kind: 'between', of, low: scaled(number.value), high: scaled(upTo) };
  const value = term.column?.kind === 'text' ? String(number.value) : scaled(number.value);
  if (op === '=' && term.type !== 'figure') return { kind: 'in', of, values: [value] };
  return { kind: 'compare', op: sign < 0 ? REVERSED[op] : op, left: of, right: { kind: 'literal', value } };
}

/** A total is seldom some exact number, so with no word of comparison it is one that was reached. */
function comparedAs(sketch: Sketch, bound: Bound, term: Term): Bound {
  const isBare = bound.parts.length === 1 && bound.op === '=' && bound.upTo === undefined;
  if (!isBare || term.type !== 'figure') return bound;
  const isCount = term.role.startsWith('count');
  const ways = { exactly: term.role !== 'sum' && 0, reached: isCount ? -2.5 : -3.5 };
  const way = sketch.chooser.choose('bare bound', bound.start, ways, [term.role, ...bound.number.context.slice(3)]);
  return way === 'exactly' ? bound : { ...bound, op: '>=' };
}

function mayBePercent(term: Term): boolean {
  const { meaning, column } = term.inner ?? term;
  if (meaning === 'percent' || (term.type === 'figure' && !term.inner?.column && !isMoney(term)))
    return !term.role.startsWith('count');
  return term.role !== 'sum' && (column ? Number(column.profile.max) <= 1000 && meaning !== 'price' : !isMoney(term));
}

function readBound(sketch: Sketch, bound: Bound): void {
  if (sketch.sentence.opening === 'which' && bound.op !== '=' && !subjectOf(sketch)) supplyHead(sketch, bound);
  const thing = targetOf(sketch, bound);
  const term = levelled(sketch, thing?.term ?? impliedTarget(sketch, bound), bound, thing);
  const rows = sketch.linked.vocabulary.table(term.table)?.rows;
  if (term.role.startsWith('count') && rows !== undefined && bound.number.value > rows) deadEnd();
  if (bound.number.percent && !mayBePercent(term)) deadEnd();
  const condition = conditionOf(sketch, comparedAs(sketch, bound, term), term, thing?.sign ?? 1);
  if (thing) thing.used = true;
  // The hours of "over eight hours" are the number's unit, and nothing to go by.
  const unit = justAfter(sketch.openThings, bound.number, 0);
  if (unit?.term.type === 'time' && unit.term.role === 'grain') {
    if (term.role.startsWith('count')) deadEnd();
    unit.used = true;
  }
  const noun = justAfter(sketch.openThings, bound.number, 0)?.term;
  if (noun) sketch.chooser.note('number apart from its noun', -1, [`${noun.type} after ${term.role}`]);
  sketch.addFilter(
    { kind: 'number', term, condition, figure: term.type === 'figure' ? term.expression : undefined },
    bound.parts,
    bound,
  );
}

function mayBeLimit(sketch: Sketch, number: Numeral): boolean {
  const { value, start, money, percent, times, unit } = number;
  const most = justBefore(sketch.operations, number, 0) ? 1000 : 100;
  const isPlain = !money && !percent && !times && !unit && !sketch.sentence.isQuoted(start);
  return Number.isInteger(value) && value > 0 && value <= most && isPlain && !sketch.limit;
}

/** Whether the word that says how the number is compared was passed over, which would turn "over 50" into "50". */
function hasLostComparison({ sentence, operations, things, filters }: Sketch, { start }: Numeral): boolean {
  const isTaken = [...operations.filter(({ cue }) => cue !== 'divided'), ...things, ...filters].some(
    (item) => item.start < start && start <= item.end,
  );
  const compares = (cue: Cue) => cue === 'more' || cue === 'less' || cue === 'atLeast';
  return (
    !isTaken && sentence.phrases.some((phrase) => phrase.kind === 'cue' && phrase.end === start && compares(phrase.cue))
  );
}

/** To have "0 orders" is to have none, which no group of orders can show. */
function isNone(sketch: Sketch, { number, op, upTo }: Bound): boolean {
  return (
    number.value === 0 &&
    op === '=' &&
    upTo === undefined &&
    justAfter(sketch.things, number, 0)?.term.type === 'entity'
  );
}

function readNumber(sketch: Sketch, number: Numeral): void {
  if (hasLostComparison(sketch, number)) deadEnd();
  const bound = boundOf(sketch, number);
  if (isNone(sketch, bound)) return void sketch.operations.push({ ...number, used: false, cue: 'not' });
  const { value, ordinal, start, end } = number;
  const ranks = sketch.operations.filter(({ part }) => part === 'rank');
  const isRanked = ranks.length > 0 || sketch.previous?.limit !== undefined;
  const isBounded = bound.parts.length > 1 || bound.op !== '=';
  const namer = justBefore(sketch.things, number, 0)?.term;
  const idleness = idlenessOf(sketch, bound);
  const proportion = proportionOf(sketch, bound);
  const awaited = awaitedBy(sketch, bound);
  const traits = [
    ...number.context.slice(1),
    `${bound.context[0]} ranked ${isRanked}`,
    `next ${justAfter(sketch.things, number, 1)?.term.type}`,
    `ordinal ${ordinal}`,
    `size ${bucket(value, [1, 2, 10, 50])}`,
    `beside a rank ${Boolean(justBefore(ranks, number, 0) ?? justAfter(ranks, number, 0))}`,
    `named by ${namer?.type} ${rangeFit(namer?.column, value)} ordinal ${ordinal}`,
    `idle as ${idleness?.as} ranked ${isRanked}`,
  ];
  const ways = {
    bound: (idleness?.as !== 'emphasis' || number.money) && (isBounded ? 2 : ordinal ? -2 : 0),
    limit:
      mayBeLimit(sketch, number) &&
      idleness?.as !== 'emphasis' &&
      !justBefore(
        comparators(sketch).filter(({ cue }) => cue !== 'atMost'),
        number,
        0,
      ) &&
      (isRanked || ordinal ? 1.5 : -1.5),
    tally: idleness?.prior,
    proportion: proportion?.prior,
    later: awaited && (number.percent ? 3.5 : 1.5),
  };
  const way = sketch.chooser.choose('number', start, ways, traits);
  if (way === 'bound') readBound(sketch, bound);
  if (way === 'later' && awaited) deferBound(sketch, bound, awaited);
  if (way === 'proportion') proportion?.read();
  if (way === 'tally') for (const part of idleness?.parts ?? []) part.used = true;
  // The "entre" of "entre los tres" only adds them up.
  const together = way === 'tally' || way === 'limit' ? justBefore(sketch.open('between'), number, 2) : undefined;
  if (together) together.used = true;
  if (way === 'limit') sketch.limit = { start, end, ...(ordinal ? { count: 1, skip: value - 1 } : { count: value }) };
  number.used = true;
}

/** "Negative stock" compares with a zero that it does not say. */
function readSign(sketch: Sketch, operation: Operation): void {
  const { start, end, context } = operation;
  const number: Numeral = { kind: 'number', value: 0, start, end, context, used: true };
  const op = operation.cue === 'negative' ? '<' : '>';
  readBound(sketch, { start, end, used: false, context: ['compared by sign'], number, op, parts: [operation] });
}

export function readNumbers(sketch: Sketch): void {
  for (const operation of sketch.open('negative', 'positive')) readSign(sketch, operation);
  // "At least a member" is no bound for any number that comes later.
  for (const operation of sketch.open('atLeast')) {
    const isOfOne = sketch.sentence.marks[operation.end] === 'article' && !justAfter(sketch.numbers, operation, 1);
    const next = justAfter(sketch.things, operation, 1)?.term.type;
    if (isOfOne && next === 'entity') operation.used = true;
  }
  // A percentage may be of the rows that meet the other bounds, so it waits for them.
  const inTurn = sketch.numbers.toSorted((a, b) => Number(a.percent ?? false) - Number(b.percent ?? false));
  for (const number of inTurn) if (!number.used) readNumber(sketch, number);
}
