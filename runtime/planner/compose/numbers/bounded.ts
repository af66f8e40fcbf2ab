// What a number is compared with, and the condition that it makes.

import { bucket } from '../../judge/evidence.ts';
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm, isNumeric } from '../../link/terms.ts';
import { unitOf, unitsIn } from '../../link/units.ts';
import type { Condition } from '../../plan.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { supplyHead } from '../conditions/heads.ts';
import { isAskedCount, subjectOf } from '../conditions/subject.ts';
import { aggregateOf } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { type Bound, isVacuous, measuresIn, REVERSED, rangeFit, unitSaid } from './bounds.ts';
import { keyOf, levelled } from './levels.ts';
import { impliedTarget, isMoney } from './unnamed-bounds.ts';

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
  // "And over five customers" says what it counts, so it is not about what came before.
  const hasNoun = justAfter(sketch.openThings, number, 0)?.term.type === 'entity';
  const isApart = ({ end }: Thing) => /\b(?:and|or)\b/.test(sketch.sentence.gap(end, bound.start));
  const targets = sketch.things.filter((thing) => !isAskedCount(sketch, thing) && !(hasNoun && isApart(thing)));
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
  const held = term.inner ?? term;
  if (term.role.startsWith('count')) return false;
  if (held.meaning === 'percent' || term.role === 'arithmetic') return true;
  const isSmall = Number(held.column?.profile.max) <= 100;
  return term.role !== 'sum' && (isSmall || (!isMoney(held) && held.meaning !== 'quantity'));
}

/** In "those with over four visits, and how many" the question is for the very figure that is bounded. */
function answerWith(sketch: Sketch, bound: Bound, figure: Term): void {
  const { sentence } = sketch;
  const asked = sketch.openThings.find(
    ({ term, start, end }) =>
      term.type === 'figure' &&
      start > bound.start &&
      sentence.lead(start) === 'and' &&
      qualifies(sentence, 'asksHowMany', start, end) &&
      !sketch.things.some((other) => other.start > start),
  );
  if (!asked || asked.term.role.startsWith('count') !== figure.role.startsWith('count')) return;
  const counted = subjectOf(sketch);
  if (counted && counted.term === asked.term.inner) counted.used = false;
  asked.term = figure;
}

/** "Under 50 a unit" is a price, although it names the units. */
function priceMeant(sketch: Sketch, { number }: Bound, thing?: Thing): Term | undefined {
  const held = thing?.term.inner ?? thing?.term;
  if (held?.meaning !== 'quantity' || !qualifiesAt(sketch.sentence, number.end, 'perUnit')) return undefined;
  const table = sketch.linked.vocabulary.table(held.table);
  const column = table?.columns.find(({ meaning }) => meaning === 'price');
  const price = table && column && columnTerm(table, column);
  return price && thing?.term.role === 'avg' ? aggregateOf('avg', price) : price;
}

/** "Customers over 40" and "who are under 40" say how they are, and not how many of something they have. */
function isQuality({ sentence, things, previous }: Sketch, bound: Bound, count: Term, thing?: Thing): boolean {
  const { end, number } = bound;
  const isLast =
    sentence.clauses[end] !== sentence.clauses[end - 1] || ['and', 'or'].includes(sentence.marks[end] ?? '');
  if (!isLast || number.times || previous || thing?.term.type === 'figure' || thing?.used) return false;
  const isNamed =
    thing !== undefined && count.inner === thing.term && !sentence.gap(thing.end, bound.start).includes('and');
  const isBeside = justBefore(things, bound, 0)?.term.type === 'entity' && bound.op !== '=';
  return !isNamed && (isBeside || sentence.lead(bound.start) === 'be') && (thing?.start ?? 0) < bound.start;
}

export function readBound(sketch: Sketch, bound: Bound): void {
  if (sketch.sentence.opening === 'which' && bound.op !== '=' && !subjectOf(sketch)) supplyHead(sketch, bound);
  const thing = targetOf(sketch, bound);
  const term = levelled(
    sketch,
    priceMeant(sketch, bound, thing) ?? thing?.term ?? impliedTarget(sketch, bound),
    bound,
    thing,
  );
  const rows = sketch.linked.vocabulary.table(term.table)?.rows;
  if (term.role.startsWith('count') && rows !== undefined && bound.number.value > rows) deadEnd();
  if (term.role.startsWith('count') && isQuality(sketch, bound, term, thing)) deadEnd();
  if (bound.number.ordinal && term.type === 'figure') deadEnd();
  if (bound.number.percent && !mayBePercent(term)) deadEnd();
  const condition = conditionOf(sketch, comparedAs(sketch, bound, term), term, thing?.sign ?? 1);
  if (thing) thing.used = true;
  if (term.type === 'figure') answerWith(sketch, bound, term);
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
