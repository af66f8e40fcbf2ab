// Figures of a group: "how many", "the total of", "the average of".

import type { AggregateFunction } from '../../../contracts/expression.ts';
import { isSame } from '../../inspect.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import { documentOf } from '../../link/names/documents.ts';
import { SOME_DATE } from '../../link/terms.ts';
import type { Across } from '../../plan.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { aggregateOf, figureTerm } from '../parts.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';
import { combined, isQuantity, listedWith, readOperators } from './arithmetic.ts';
import { isPartOfShare, placeOf, readCount, readNumbersOf } from './counts.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { readAllTogether } from './together.ts';
import { asksPriceOf, priceOf } from './unit-prices.ts';
import { weigh } from './weights.ts';

const SUMMARIES = ['min', 'max', 'avg', 'median', 'sum'];

/** In "how much was the biggest receipt", another operation gives the figure. */
function isAnsweredElsewhere(sketch: Sketch, operation: Operation, thing: Thing | undefined): boolean {
  if (sketch.has('avg', 'median', 'min', 'max') || (!thing && isPartOfShare(sketch, operation))) return true;
  const isOfOne = ({ term, end }: Thing) =>
    term.type === 'entity' && term.role !== 'named' && !sketch.sentence.words[end - 1]?.endsWith('s');
  const one = sketch.things.find(isOfOne);
  const degrees = sketch.open('most', 'least', 'more', 'less');
  if (!one || !(justAfter(degrees, one, 0) ?? justBefore(degrees, one, 1))) return false;
  return sketch.chooser.choose('amount of an extreme', operation.start, { extreme: 0.7, own: 0 }, []) === 'extreme';
}

function readAmount(sketch: Sketch, operation: Operation): void {
  const fit = ({ term }: Thing) => (term.type === 'entity' ? -0.5 : term.role === 'arithmetic' ? 2 : 1);
  const targets = sketch.things.filter((thing) => isQuantity(thing) || thing.term.role === 'trade');
  const thing = attach(sketch, 'how much of', operation, targets, { none: -1, fit });
  operation.used = true;
  if (thing && asksPriceOf(sketch, operation, thing))
    sketch.addThing(priceOf(sketch, thing), [operation, thing], operation);
  else if (thing && isQuantity(thing)) thing.asked = 'amount';
  else if (!isAnsweredElsewhere(sketch, operation, thing)) {
    sketch.addThing(
      impliedFigure(sketch, 'amount', operation.start, thing),
      thing ? [operation, thing] : [operation],
      operation,
    );
  }
}

/** An average of counts or of totals is one over groups, which a later "per day" or "per order" names. */
function applied(fn: AggregateFunction, term: Term): Term {
  if (term.type !== 'figure') return aggregateOf(fn, term);
  if (term.role === 'unit price' && fn === 'avg') return term;
  if (fn === 'sum' || fn === 'count' || fn === 'count_distinct' || fn === term.role) return term;
  if (term.role === 'sum' && term.inner) return aggregateOf(fn, term.inner);
  return figureTerm({ kind: 'across', fn, of: term.expression, per: [] }, fn, term);
}

function operand(sketch: Sketch, fn: AggregateFunction, operation: Operation, thing: Thing | undefined): Term {
  const isOrdered = (fn === 'min' || fn === 'max') && thing?.term.type !== 'entity';
  if (isOrdered && thing?.term.type === 'text') sketch.chooser.note('oddity', -3, ['extreme of a text']);
  if (thing && (isQuantity(thing) || isOrdered)) return thing.term;
  // "The average per day" may be of a number of rows.
  const isPer =
    fn === 'avg' &&
    sketch.things.some(
      ({ term, start }) =>
        term.type === 'time' || (term.type !== 'text' && ['by', 'each'].includes(sketch.sentence.lead(start))),
    );
  const purpose = fn === 'sum' ? 'show' : isPer ? 'average' : 'operation';
  // "The biggest receipt" is a size, and "the most receipts" a number.
  const isOfOne = thing?.term.role === 'facts' && !sketch.sentence.words[thing.end - 1]?.endsWith('s');
  const figure =
    thing && !(isOfOne && fn !== 'sum')
      ? figureFrom(sketch, thing, 'show')
      : impliedFigure(sketch, purpose, operation.start, thing);
  return figure.inner?.type === 'number' && fn !== 'sum' ? figure.inner : figure;
}

/** "The average invoice" and "the average basket" are of each one's total, which may take several lines. */
function perDocument(sketch: Sketch, fn: AggregateFunction, thing: Thing): Term | undefined {
  const { term, start, context } = thing;
  if (fn !== 'avg' && fn !== 'median' && fn !== 'min' && fn !== 'max') return undefined;
  const isNamed = term.type === 'code' || (term.type === 'entity' && term.role !== 'trade');
  const document = isNamed
    ? term
    : term.meaning === 'amount'
      ? documentOf(sketch.linked.catalog, term.table)
      : undefined;
  const isLed = (other: Thing) => ['by', 'each'].includes(sketch.sentence.lead(other.start));
  const saysPer = sketch.things.some(
    (other) => isLed(other) && (other.term.type === 'code' || other.term.role === 'facts'),
  );
  if (!document || saysPer) return undefined;
  const isGrouped = sketch.sentence.has('by');
  const ways = { rows: 0, documents: term.role === 'ticket' || term.type === 'code' ? 1 : isGrouped ? -2 : -1 };
  if (sketch.chooser.choose('what is averaged', start, ways, [`${term.role} ${fn}`, context[0] ?? '']) === 'rows')
    return undefined;
  const total = isNamed ? impliedFigure(sketch, 'operation', start) : aggregateOf('sum', term);
  return figureTerm({ kind: 'across', fn, of: total.expression, per: [document.expression] }, 'across', total);
}

/** "The average amount per invoice" is one figure, of the invoices' totals: nobody asks for the mean line of each. */
function namedDocument(sketch: Sketch, fn: AggregateFunction, { term }: Thing): Thing | undefined {
  if ((fn !== 'avg' && fn !== 'median') || term.type !== 'number' || term.aggregate !== 'sum') return undefined;
  if (term.meaning !== 'amount' && term.meaning !== 'quantity') return undefined;
  const document = documentOf(sketch.linked.catalog, term.table);
  if (!document || sketch.has('most', 'least', 'more', 'less')) return undefined;
  const isPer = ({ start }: Thing) => signalsAt(sketch.sentence.words, start - 1, 'per');
  return sketch.openThings.find((other) => isPer(other) && isSame(other.term.expression, document.expression));
}

/** In "minimum, maximum and mean", all are of what the first of them was found to be of. */
function sharedOperand(sketch: Sketch, operation: Operation): Term | undefined {
  const { sentence, operations } = sketch;
  const isListed = (other: Operation) =>
    [',', 'and', ', and'].includes(
      other.start < operation.start
        ? sentence.gap(other.end, operation.start)
        : sentence.gap(operation.end, other.start),
    );
  const isAggregate = ({ cue, used }: Operation) => used && [...SUMMARIES, 'most', 'least'].includes(cue);
  if (operation.own || !operations.some((other) => isAggregate(other) && isListed(other))) return undefined;
  const figures = sketch.openThings.filter(
    ({ term }) => SUMMARIES.includes(term.role) && term.inner?.type === 'number',
  );
  const hasOwn = sketch.openThings.some(({ term }) => term.type === 'number');
  return !hasOwn && new Set(figures.map(({ term }) => term.inner)).size === 1 ? figures[0]?.term.inner : undefined;
}

/** "Adults and children added together" is one figure, and "total adults and children" perhaps two. */
function addsUp(sketch: Sketch, operation: Operation, thing: Thing): boolean {
  const listed = listedWith(sketch, thing);
  const isAlike = ({ term }: Thing) => term.table === thing.term.table && term.aggregate === 'sum';
  const kinds = new Set(listed.map(({ term }) => term.meaning === 'quantity'));
  if (listed.length < 2 || !listed.every(isAlike) || kinds.size > 1) return false;
  // "Added together" and "sumando" say more than "total" does.
  const isJoining =
    operation.end - operation.start > 1 || Boolean(sketch.sentence.words[operation.start]?.endsWith('ndo'));
  const traits = [operation.context[0] ?? '', `after ${operation.start > thing.start}`];
  if (
    sketch.chooser.choose('sum of a list', operation.start, { together: isJoining ? 0.7 : -0.5, apart: 0 }, traits) ===
    'apart'
  )
    return false;
  const sum = listed.map(({ term }) => term).reduce((left, right) => combined('+', left, right));
  sketch.addThing(aggregateOf('sum', sum), [operation, ...listed], thing);
  return true;
}

export function applyAggregate(sketch: Sketch, operation: Operation, named: AggregateFunction): void {
  const shared = sharedOperand(sketch, operation);
  if (shared) return void sketch.addThing(aggregateOf(named, shared), [operation]);
  const isExtreme = named === 'min' || named === 'max';
  const fits = {
    number: 1.2,
    figure: 0.8,
    entity: -0.8,
    date: isExtreme ? 0.8 : -4,
    code: -2,
    text: -2.5,
    time: -3,
    flag: -3,
  };
  const fit = ({ term }: Thing) =>
    fits[term.type] - (term.type === 'figure' && !term.role.startsWith('count') ? 1.5 : 0);
  const ahead = sketch.sentence.lang === 'en' ? 0.6 : 0;
  const thing =
    operation.own ??
    attach(sketch, `operand of ${isExtreme ? 'an extreme' : named}`, operation, sketch.things, {
      none: -1.2,
      ahead,
      fit,
    });
  if (named === 'sum' && (thing ? addsUp(sketch, operation, thing) : isPartOfShare(sketch, operation))) {
    operation.used = true;
    return;
  }
  const fn = isExtreme && thing?.sign === -1 ? ({ min: 'max', max: 'min' } as const)[named] : named;
  const document = thing && namedDocument(sketch, fn, thing);
  if (thing && document) {
    const total = aggregateOf('sum', thing.term);
    const of: Across = {
      kind: 'across',
      fn: fn as Across['fn'],
      of: total.expression,
      per: [document.term.expression],
    };
    sketch.addThing(figureTerm(of, 'across', total), [operation, thing, document], placeOf(operation, thing));
    return;
  }
  const term = (thing && perDocument(sketch, fn, thing)) ?? applied(fn, operand(sketch, fn, operation, thing));
  if (!thing) return void sketch.addThing(term, [operation]);
  sketch.addThing(term, [operation, thing], placeOf(operation, thing));
}

/** "Above the average" does not say of what: the comparison will. */
function isBenchmark(sketch: Sketch, operation: Operation): boolean {
  const comparing = sketch.operations.filter(({ cue }) => ['more', 'less', 'atLeast', 'atMost', 'equal'].includes(cue));
  if (!justBefore(comparing, operation, 6)) return false;
  const next = justAfter(sketch.things, operation, 2)?.term.type;
  const traits = [`then ${next}`, `led by ${sketch.sentence.lead(operation.start)}`];
  return (
    sketch.chooser.choose('benchmark', operation.start, { bare: next === 'number' ? -1.5 : 0.5, own: 0 }, traits) ===
    'bare'
  );
}

function readRange(sketch: Sketch, operation: Operation): void {
  const ordered = sketch.openThings.filter(({ term }) => term.type === 'number' || term.type === 'date');
  const isOfDates = operation.cue === 'dateRange';
  const thing = isOfDates
    ? justAfter(
        ordered.filter(({ term }) => term.type === 'date'),
        operation,
        3,
      )
    : (attach(sketch, 'operand of a range', operation, ordered, { ahead: 0.3 }) ?? deadEnd());
  const term: Term = thing?.term ?? { expression: SOME_DATE, type: 'date', role: 'when', table: '' };
  for (const fn of ['min', 'max'] as const)
    sketch.addThing(aggregateOf(fn, term), thing ? [operation, thing] : [operation], operation);
}

/** "AOV" holds its own operation. */
function readAverageTickets(sketch: Sketch): void {
  for (const thing of sketch.openThings) {
    const term = thing.term.role === 'ticket' && thing.term.aggregate === 'avg' && perDocument(sketch, 'avg', thing);
    if (term) sketch.addThing(term, [thing]);
  }
}

export function readAggregates(sketch: Sketch): void {
  readNumbersOf(sketch);
  readAllTogether(sketch);
  for (const operation of sketch.open('range', 'dateRange')) readRange(sketch, operation);
  for (const operation of sketch.open('count')) readCount(sketch, operation);
  for (const operation of sketch.open('amount')) readAmount(sketch, operation);
  for (const operation of sketch.open('sum')) applyAggregate(sketch, operation, 'sum');
  for (const operation of sketch.open('avg', 'median')) {
    if (!isBenchmark(sketch, operation)) applyAggregate(sketch, operation, operation.cue === 'avg' ? 'avg' : 'median');
  }
  for (const operation of sketch.open('min', 'max')) applyAggregate(sketch, operation, operation.cue as 'min' | 'max');
  for (const operation of sketch.open('weighted')) weigh(sketch, operation);
  readAverageTickets(sketch);
  readOperators(sketch);
}
