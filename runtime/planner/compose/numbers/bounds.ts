// A number with the words that say how it is compared, and how it fits a column's values.
import type { Catalog, Column } from '../../../contracts/catalog.ts';
import type { Comparison, Formula } from '../../../contracts/expression.ts';
import { columnOf, measureOf } from '../../inspect.ts';
import { bucket } from '../../judge/evidence.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { wordsOf } from '../../link/names/headers.ts';
import { type TimeUnit, unitAt } from '../../link/units.ts';
import { scaleOf } from '../../numbers/index.ts';
import { measureIn } from '../../numbers/measures.ts';
import { justAfter, justBefore } from '../attach.ts';
import { type Item, type Operation, type Sketch, spanning } from '../sketch.ts';

export type Numeral = Sketch['numbers'][number];

export const COMPARISONS: Partial<Record<Cue, Comparison>> = {
  more: '>',
  less: '<',
  atLeast: '>=',
  atMost: '<=',
  orMore: '>=',
  orLess: '<=',
  equal: '=',
  differ: '<>',
};
export const REVERSED: Record<Comparison, Comparison> = {
  '>': '<',
  '<': '>',
  '>=': '<=',
  '<=': '>=',
  '=': '=',
  '<>': '<>',
};

export const OPPOSITE: Record<Comparison, Comparison> = {
  '>': '<=',
  '<': '>=',
  '>=': '<',
  '<=': '>',
  '=': '<>',
  '<>': '=',
};

/** A number with the words that say how it is compared. */
export interface Bound extends Item {
  number: Numeral;
  op: Comparison;
  upTo?: number;
  operation?: Operation;
  parts: Item[];
}

export function comparators(sketch: Sketch): Operation[] {
  return sketch.operations.filter(({ cue, used, part }) => !used && COMPARISONS[cue] && part !== 'rank');
}

/** "Not even sixty", "ni a sesenta": the number is the least that would have done. */
export function isUnreached(sketch: Sketch, { start }: Numeral): boolean {
  return sketch.has('not') && qualifies(sketch.sentence, 'notEven', start - 3, start);
}

/** In "between 50 and 100 euros" or "from 2 to 3 million" the second number's words go for the first too. */
function lowEnd({ sentence: { tokens, lang } }: Sketch, low: Numeral, high: Numeral): Numeral {
  const scale = scaleOf(tokens, lang, high) ?? 1;
  const value = low.value * scale < high.value ? low.value * scale : low.value;
  const [money, percent, times] = [low.money ?? high.money, low.percent ?? high.percent, low.times ?? high.times];
  return { ...low, end: high.end, value, money, percent, times };
}

/** "Twelve years at least": with nothing after them, the words are about the number before. */
function closingBound(sketch: Sketch, number: Numeral): Operation | undefined {
  const { clauses, marks } = sketch.sentence;
  const operation = justAfter(sketch.open('atLeast', 'atMost'), number, 3);
  const isLast = operation && (clauses[operation.end] !== clauses[operation.start] || marks[operation.end] === 'and');
  const isBeforeOther = operation && justAfter(sketch.numbers, operation, 2) && marks[operation.end] !== 'and';
  return (isLast || operation?.start === number.end) && !isBeforeOther ? operation : undefined;
}

export function boundOf(sketch: Sketch, number: Numeral): Bound {
  const { sentence, numbers } = sketch;
  const isSuffix = ({ cue }: Operation) => cue === 'orMore' || cue === 'orLess';
  const next = justAfter(numbers, number, 3);
  const between = justBefore(sketch.open('between'), number, 3);
  const link = next && sentence.gap(number.end, next.start);
  const isRange = next && (link === 'to' || (between && link?.endsWith('and')) || sentence.words[number.end] === '-');
  const prefix = justBefore(
    comparators(sketch).filter((one) => !isSuffix(one)),
    number,
    5,
  );
  const after = justAfter(comparators(sketch).filter(isSuffix), isRange ? next : number, 4);
  // In "five items of 20 or more" the last words belong to the second number.
  const suffix = after && !(next && !isRange && next.start < after.start) ? after : undefined;
  const operation = suffix ?? prefix ?? (isRange ? undefined : closingBound(sketch, number));
  // "Over three or more" compares once.
  const spare = suffix && prefix?.end === number.start ? prefix : undefined;
  const hasPlus = sentence.words[number.end] === '+' && next?.start !== number.end + 1;
  const plus = hasPlus ? justAfter(sketch.open('plus'), number, 0) : undefined;
  const parts = [number, ...(isRange ? [next, between] : []), operation, spare, plus].filter(
    (part) => part !== undefined,
  );
  const isReached = qualifies(sentence, 'reaching', number.start - 3, number.start);
  const isLeast = number.orMore || isReached || hasPlus || isUnreached(sketch, number);
  const op = (operation && COMPARISONS[operation.cue]) ?? (isLeast ? '>=' : '=');
  const close = spanning(
    parts.filter((part) => part === number || part === next || Math.abs(part.start - number.start) <= 3),
  );
  const context = [`compared ${operation || isRange || isLeast ? 'loosely' : 'exactly'}`];
  const ends = isRange ? { number: lowEnd(sketch, number, next), upTo: next.value } : { number, upTo: number.upTo };
  return { ...close, used: false, context, ...ends, op, operation, parts };
}

export function rangeFit(column: Column | undefined, value: number): string {
  const [min, max] = [Number(column?.profile.min), Number(column?.profile.max)];
  if (!column || Number.isNaN(min + max)) return 'unknown';
  if (value >= min && value <= max) return 'inside';
  return value > max ? (value > 3 * max ? 'far above' : 'above') : 'below';
}

/** The most that a formula of columns can come to, where that is plain: a product or a sum of their greatest values. */
function greatestOf(catalog: Catalog, formula: Formula): number {
  if (formula.kind === 'column') return Math.abs(Number(columnOf(catalog, formula).profile.max));
  if (formula.kind === 'literal') return Math.abs(Number(formula.value));
  if (formula.kind !== 'arithmetic' || formula.op === '/') return Number.NaN;
  const [left, right] = [greatestOf(catalog, formula.left), greatestOf(catalog, formula.right)];
  if (formula.op === '-') return left;
  return formula.op === '*' ? left * right : left + right;
}

/** A number beside the most that one row has: a total is seldom bounded by a hundredth of that. */
export function sizeAgainstRows(catalog: Catalog, { column, expression }: Term, value: number): string {
  const most =
    expression.kind === 'measure'
      ? greatestOf(catalog, measureOf(catalog, expression).formula)
      : Number(column?.profile.max);
  return most > 0 && value > 0 ? `${bucket(value / most, [0.003, 0.03, 0.3, 1])} of the greatest` : 'of no known size';
}

/** No one row has so much, so the number is likely that of a total. */
export function isBeyondRows(catalog: Catalog, { column, expression }: Term, value: number): boolean {
  if (expression.kind === 'measure') return value > greatestOf(catalog, measureOf(catalog, expression).formula);
  return rangeFit(column, value).endsWith('above');
}

/** Every row would pass, or none could equal it. */
export function isVacuous({ column }: Term, { number, op, upTo }: Bound): boolean {
  const range = rangeFit(column, number.value);
  return (
    upTo === undefined &&
    (op === '=' ? range !== 'inside' && range !== 'unknown' : op.startsWith('>') && range === 'below')
  );
}

export function unitSaid({ sentence }: Sketch, { number, end }: Bound): TimeUnit | undefined {
  return number.unit ?? unitAt(sentence, number.end) ?? unitAt(sentence, end);
}

/** How many of a column's units make one of those said: 1000, for tonnes of a column of kilos. */
export function measuresIn({ sentence }: Sketch, { number }: Bound, { column }: Term): number | undefined {
  const said = measureIn(sentence.words[number.end] ?? '');
  const held = said && column && measureIn(...wordsOf(column.name), ...wordsOf(column.unit ?? ''));
  return said && held?.of === said.of ? said.size / held.size : undefined;
}
