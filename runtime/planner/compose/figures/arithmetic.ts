// Sums, differences, products and quotients of figures.
import { isSame } from '../../inspect.ts';
import type { Term } from '../../link/mention.ts';
import type { Arithmetic } from '../../plan.ts';
import { justAfter, justBefore } from '../attach.ts';
import { aggregateOf } from '../parts.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';
import { readCharges } from './charges.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { restate } from './restatements.ts';
import { readShortfalls } from './shortfalls.ts';

const OPERATORS = { times: '*', divided: '/', plus: '+', minus: '-' } as const;
const JOINTS = [',', 'and', ', and'];
const REACH = 4;
const BASES = [100, 1000, 10_000, 100_000, 1_000_000];

export const isQuantity = ({ term }: Thing) => term.type === 'number' || term.type === 'figure';

export function combined(op: Arithmetic['op'], left: Term, right: Term): Term {
  const expression: Arithmetic = { kind: 'arithmetic', op, left: left.expression, right: right.expression };
  return { expression, type: left.type, role: 'arithmetic', table: left.table, aggregate: 'sum' };
}

export function scaled(op: '*' | '/', term: Term, value: number): Term {
  return { ...combined(op, term, { ...term, expression: { kind: 'literal', value } }), aggregate: term.aggregate };
}

/** The numbers that are listed with one, in their order: "fees, interest and fines". */
export function listedWith(sketch: Sketch, thing: Thing): Thing[] {
  const numbers = sketch.openThings.filter(({ term }) => term.type === 'number');
  const isJoined = (a?: Thing, b?: Thing) =>
    a && b && !isSame(a.term.expression, b.term.expression) && JOINTS.includes(sketch.sentence.gap(a.end, b.start));
  let [first, last] = [numbers.indexOf(thing), numbers.indexOf(thing)];
  if (first < 0) return [thing];
  while (isJoined(numbers[first - 1], numbers[first])) first--;
  while (isJoined(numbers[last], numbers[last + 1])) last++;
  return numbers.slice(first, last + 1);
}

function totalFrom(sketch: Sketch, thing: Thing): Term {
  return thing.term.type === 'number' ? aggregateOf('sum', thing.term) : figureFrom(sketch, thing, 'share');
}

/** "Net of fees" does not say what they are taken from. */
function impliedLeft(sketch: Sketch, operation: Operation): Thing | undefined {
  if (
    operation.cue !== 'minus' ||
    sketch.sentence.phrases.some(
      (phrase) => phrase.kind === 'cue' && phrase.cue === 'less' && phrase.start === operation.start,
    )
  )
    return undefined;
  if (sketch.things.some(({ term }) => term.type === 'figure')) return undefined;
  return sketch.addThing(impliedFigure(sketch, 'base', operation.start).inner as Term, [], operation);
}

/** "Divided by 12", "plus 21%". "Over 12" and "3 times" are bounds, so only unmistakable words scale by a number. */
function readConstant(sketch: Sketch, operation: Operation): boolean {
  const { sentence } = sketch;
  const number = justAfter(sketch.numbers, operation, 1);
  const thing = justBefore(sketch.openThings.filter(isQuantity), operation, REACH);
  if (!number || number.used || !thing || sentence.gap(operation.end, number.start) !== '') return false;
  const { cue, start, end } = operation;
  const isScaling = cue === 'times' || cue === 'divided';
  const isAmbiguous = sentence.phrases.some(
    (phrase) =>
      phrase.kind === 'cue' && phrase.start === start && phrase.end === end && ['more', 'between'].includes(phrase.cue),
  );
  if (isScaling ? isAmbiguous || number.percent : !number.percent) return false;
  const factor = isScaling ? number.value : 1 + ((cue === 'plus' ? 1 : -1) * number.value) / 100;
  const term = scaled(cue === 'divided' ? '/' : '*', thing.term, Number(factor.toPrecision(12)));
  sketch.addThing(term, [thing, operation, number]);
  return true;
}

function readOperator(sketch: Sketch, operation: Operation): void {
  const op = OPERATORS[operation.cue as keyof typeof OPERATORS];
  const operands = sketch.openThings.filter(
    (thing) => isQuantity(thing) || (op === '/' && thing.term.role === 'facts' && !sketch.has('share')),
  );
  const right = justAfter(operands, operation, REACH);
  const others = operands.filter(({ term }) => right && !isSame(term.expression, right.term.expression));
  const left = right && (justBefore(others, operation, REACH) ?? impliedLeft(sketch, operation));
  // With a percentage, "over" only tells its top from its bottom.
  if (!left || !right || (op === '/' && sketch.open('share').length > 0)) return;
  const listed = op === '-' || op === '+' ? listedWith(sketch, right).filter(({ start }) => start >= right.start) : [];
  const takesAll =
    listed.length > 1 && sketch.chooser.choose('operands', operation.start, { all: 0.5, first: 0 }, [op]) === 'all';
  const parts = [left, ...(takesAll ? listed : [right])];
  const areNumbers = parts.every(({ term }) => term.type === 'number');
  const isOneTable = parts.every(({ term }) => term.table === left.term.table);
  const level = sketch.chooser.choose(
    'arithmetic',
    operation.start,
    { rows: areNumbers && (isOneTable || op === '*' ? 0 : -2), totals: op === '/' ? 0.5 : -1 },
    [op, `one table ${isOneTable}`],
  );
  const terms = parts.map((thing) => (level === 'rows' ? thing.term : figureFrom(sketch, thing, 'show')));
  const result = terms.reduce((sum, term) => combined(op, sum, term));
  sketch.addThing(result, [operation, ...parts]);
}

/** "Deaths per 100 accidents". */
function readPerHundred(sketch: Sketch): void {
  for (const number of sketch.numbers) {
    if (number.used || !BASES.includes(number.value)) continue;
    if (!['by', 'each'].includes(sketch.sentence.lead(number.start))) continue;
    const operands = sketch.openThings.filter((thing) => isQuantity(thing) || thing.term.type === 'entity');
    const [top, bottom] = [justBefore(operands, number, REACH + 2), justAfter(operands, number, 1)];
    if (!top || !bottom || isSame(top.term.expression, bottom.term.expression)) continue;
    const rate = combined('/', scaled('*', totalFrom(sketch, top), number.value), totalFrom(sketch, bottom));
    sketch.addThing(rate, [top, number, bottom]);
    for (const operation of sketch.open('share', 'ratio')) operation.used = true;
  }
}

/** "What is 21% of last year's sales": a percentage that bounds nothing is to be taken of the figure. */
function readPercentOf(sketch: Sketch): void {
  const number = sketch.numbers.find(({ percent, used }) => percent && !used);
  if (!number || sketch.has('more', 'less', 'atLeast', 'atMost', 'orMore', 'orLess', 'between', 'most')) return;
  if (sketch.things.some(({ term }) => term.meaning === 'percent' || term.meaning === 'discount')) return;
  const amounts = sketch.openThings.filter(({ term }) => term.type === 'number' && term.aggregate !== 'avg');
  const next = justAfter(amounts, number, REACH);
  const thing = next ?? justBefore(amounts, number, 3 * REACH);
  if (!thing) return;
  const isOf = next !== undefined && sketch.sentence.marks[number.end] === 'of';
  const ways = { taken: isOf ? 1.5 : -0.5, bound: 0 };
  const traits = [`of ${isOf}`, `opening ${sketch.sentence.opening}`];
  if (sketch.chooser.choose('percentage of a figure', number.start, ways, traits) === 'bound') return;
  thing.term = scaled('/', scaled('*', thing.term, number.value), 100);
  number.used = true;
}

/** Done before the aggregates, and again after them for those that waited for one, as "over the number of orders" does. */
export function readOperators(sketch: Sketch): void {
  const operators = [...sketch.open('times'), ...sketch.open('plus', 'minus'), ...sketch.open('divided')];
  for (const operation of operators) {
    if (justAfter(sketch.open('count', 'avg', 'median'), operation, 1)) continue;
    if (!readConstant(sketch, operation)) readOperator(sketch, operation);
  }
}

export function readArithmetic(sketch: Sketch): void {
  restate(sketch);
  readCharges(sketch);
  readShortfalls(sketch);
  readOperators(sketch);
  readPerHundred(sketch);
  readPercentOf(sketch);
}
