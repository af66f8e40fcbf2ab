// Figures of a group: "how many", "the total of", "the average of".

import type { Column, Table } from '../../contracts/catalog.ts';
import type { AggregateFunction } from '../../contracts/expression.ts';
import type { Term } from '../link/mention.ts';
import { columnTerm, entityTerm } from '../link/terms.ts';
import { hopsFrom } from '../routes.ts';
import { documentCode } from '../rules/documents.ts';
import { ROWS } from '../rules/subsets.ts';
import { fold } from '../tokens.ts';
import { combined, isQuantity } from './arithmetic.ts';
import { attach, justAfter, justBefore } from './attach.ts';
import { deadEnd } from './chooser.ts';
import { figureFrom, impliedFigure, isKindOf } from './implied.ts';
import { aggregateOf, countOf, figureTerm } from './parts.ts';
import { type Operation, type Sketch, spanning, type Thing } from './sketch.ts';

const COUNTABLE: Record<Term['type'], number> = {
  entity: 0.6,
  text: 0.3,
  code: 0.3,
  number: 0.4,
  time: 0.2,
  date: -0.5,
  flag: -2,
  figure: -1,
};

/** "How many hammers" may mean the units sold, but "how many customers" never means their units or their invoices. */
function isParty({ linked: { vocabulary } }: Sketch, { term }: Thing): boolean {
  const named = term.type === 'entity' ? vocabulary.table(term.table) : term.role === 'reference' && term.column;
  return Boolean(named && vocabulary.isAbout(named, 'customer', 'supplier'));
}

function readCount(sketch: Sketch, operation: Operation): void {
  const next = justAfter(sketch.things, operation, 0);
  const fit = (thing: Thing) =>
    COUNTABLE[thing.term.type] - (thing.term.role === 'trade' ? 0.5 : 0) - (next && thing.start > next.end ? 2 : 0);
  const isNamed = sketch.filters.some(({ start }) => start === operation.end);
  // In "how many customer orders" the first noun only qualifies the second.
  const isSingular = next && !sketch.sentence.words[next.end - 1]?.endsWith('s');
  const mayQualify = next && isSingular && justAfter(sketch.things, next, 0);
  const party = next && !mayQualify && isParty(sketch, next) ? next : undefined;
  const thing = attach(sketch, 'what is counted', operation, sketch.things, {
    none: isNamed ? 0.6 : -1,
    ahead: 1,
    fit,
  });
  operation.used = true;
  if (party && thing !== party) deadEnd();
  if (!thing) sketch.addThing(impliedFigure(sketch, 'count', operation.start), [operation]);
  else if (isQuantity(thing) && !(thing.term.column && distinctAt(sketch, thing))) thing.asked = 'count';
  else sketch.addThing(countFrom(sketch, thing), [operation, thing], placeOf(operation, thing));
}

export function distinctAt(sketch: Sketch, thing: Thing): Operation | undefined {
  return justBefore(sketch.open('distinct'), thing, 2) ?? justAfter(sketch.open('distinct'), thing, 0);
}

/** In a table of invoice lines, "how many lines" counts them, although a family of goods may be called a line too. */
function linesMeant({ linked, sentence }: Sketch, thing: Thing): Term | undefined {
  const table = linked.vocabulary.table(thing.term.table);
  const isOnlyWord = thing.end - thing.start === 1 && ROWS.test(sentence.words[thing.start] ?? '');
  const isOwnName = ROWS.test(fold(thing.term.column?.name ?? ''));
  return table && isOnlyWord && !isOwnName && documentCode(table) ? entityTerm(table) : undefined;
}

function countFrom(sketch: Sketch, thing: Thing): Term {
  const { start, context } = thing;
  const term = linesMeant(sketch, thing) ?? thing.term;
  const isDistinct = distinctAt(sketch, thing);
  if (isDistinct) isDistinct.used = true;
  const isUnique =
    term.column && term.column.profile.distinct >= (sketch.linked.vocabulary.table(term.table)?.rows ?? 0);
  const traits = [
    `${term.type} ${term.role}`,
    `distinct ${Boolean(isDistinct)}`,
    `unique ${isUnique}`,
    `kind of ${isKindOf(thing)}`,
    context[0] ?? '',
    ...sketch.hints,
  ];
  const ways = {
    itself: 0,
    implied: !isParty(sketch, thing) && (isDistinct ? -4 : isKindOf(thing) ? 0.5 : -1.5),
    filled: term.column && !isUnique && -2.5,
  };
  const way = sketch.chooser.choose('how to count', start, ways, traits);
  if (way === 'implied') return impliedFigure(sketch, 'count', start, thing);
  return way === 'filled' ? aggregateOf('count', term) : countOf(term);
}

/** A figure stands where its words do; where they are far apart, where the operation does. */
function placeOf(operation: Operation, thing: Thing) {
  const whole = spanning([operation, thing]);
  return whole.end - whole.start <= operation.end - operation.start + thing.end - thing.start + 2 ? whole : operation;
}

function readAmount(sketch: Sketch, operation: Operation): void {
  const fit = ({ term }: Thing) => (term.type === 'entity' ? -0.5 : 1);
  const targets = sketch.things.filter((thing) => isQuantity(thing) || thing.term.role === 'trade');
  const thing = attach(sketch, 'how much of', operation, targets, { none: -1, fit });
  operation.used = true;
  if (thing && isQuantity(thing)) thing.asked = 'amount';
  else if (!sketch.has('avg', 'median')) {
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
  if (fn === 'sum' || fn === 'count' || fn === 'count_distinct' || fn === term.role) return term;
  if (term.role === 'sum' && term.inner) return aggregateOf(fn, term.inner);
  return figureTerm({ kind: 'across', fn, of: term.expression, per: [] }, fn, term);
}

function operand(sketch: Sketch, fn: AggregateFunction, operation: Operation, thing: Thing | undefined): Term {
  const isOrdered = (fn === 'min' || fn === 'max') && thing?.term.type !== 'entity';
  if (isOrdered && thing?.term.type === 'text') sketch.chooser.note('oddity', -3, ['extreme of a text']);
  if (thing && (isQuantity(thing) || isOrdered)) return thing.term;
  const figure = thing
    ? figureFrom(sketch, thing, 'show')
    : impliedFigure(sketch, fn === 'sum' ? 'show' : 'operation', operation.start);
  return figure.inner?.type === 'number' && fn !== 'sum' ? figure.inner : figure;
}

/** The invoice or the receipt that some lines belong to: a code that repeats in them, or a dated table that they point to. */
function documentOf({ linked }: Sketch, lines: string): Term | undefined {
  const table = linked.vocabulary.table(lines);
  const isDocument = (named: Table | Column) =>
    linked.vocabulary.isAbout(named, 'invoice', 'receipt', 'order', 'ticket', 'sale');
  const code = table?.columns.find(
    (column) => column.role === 'code' && isDocument(column) && column.profile.distinct < table.rows,
  );
  const parent = hopsFrom(linked.catalog, lines)
    .flatMap(({ many, to }) => (many ? [] : (linked.vocabulary.table(to.table) ?? [])))
    .find(isDocument);
  return table && code ? columnTerm(table, code) : parent && entityTerm(parent);
}

/** "The average invoice" and "the average basket" are of each one's total, which may take several lines. */
function perDocument(sketch: Sketch, fn: AggregateFunction, thing: Thing): Term | undefined {
  const { term, start, context } = thing;
  if (fn !== 'avg' && fn !== 'median' && fn !== 'min' && fn !== 'max') return undefined;
  const isNamed = term.type === 'code' || (term.type === 'entity' && term.role !== 'trade');
  const document = isNamed ? term : term.meaning === 'amount' ? documentOf(sketch, term.table) : undefined;
  if (!document || sketch.sentence.has('by')) return undefined;
  const ways = { rows: 0, documents: term.role === 'ticket' || term.type === 'code' ? 1 : -1 };
  if (sketch.chooser.choose('what is averaged', start, ways, [`${term.role} ${fn}`, context[0] ?? '']) === 'rows')
    return undefined;
  const total = isNamed ? impliedFigure(sketch, 'operation', start) : aggregateOf('sum', term);
  return figureTerm({ kind: 'across', fn, of: total.expression, per: [document.expression] }, 'across', total);
}

export function applyAggregate(sketch: Sketch, operation: Operation, named: AggregateFunction): void {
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
  const fn = isExtreme && thing?.sign === -1 ? ({ min: 'max', max: 'min' } as const)[named] : named;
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

export function readAggregates(sketch: Sketch): void {
  for (const operation of sketch.open('count')) readCount(sketch, operation);
  for (const operation of sketch.open('amount')) readAmount(sketch, operation);
  for (const operation of sketch.open('sum')) applyAggregate(sketch, operation, 'sum');
  for (const operation of sketch.open('avg', 'median')) {
    if (!isBenchmark(sketch, operation)) applyAggregate(sketch, operation, operation.cue === 'avg' ? 'avg' : 'median');
  }
  for (const operation of sketch.open('weighted')) weigh(sketch, operation);
}

function weigh(sketch: Sketch, operation: Operation): void {
  const average =
    sketch.openThings.find(({ term }) => term.role === 'avg' && term.inner?.type === 'number') ?? deadEnd();
  const numbers = sketch.openThings.filter(({ term }) => term.type === 'number');
  const thing = attach(sketch, 'weight', operation, numbers, { none: -1, ahead: 1 });
  const weight = thing?.term ?? impliedFigure(sketch, 'operation', operation.start).inner ?? deadEnd();
  const total = aggregateOf('sum', combined('*', average.term.inner as Term, weight));
  sketch.addThing(
    combined('/', total, aggregateOf('sum', weight)),
    [average, operation, ...(thing ? [thing] : [])],
    average,
  );
}
