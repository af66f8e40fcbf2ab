// A number with the words that say how it is compared, and how it fits a column's values.
import type { Catalog, Column } from '../../../contracts/catalog.ts';
import type { Comparison, Formula } from '../../../contracts/expression.ts';
import { columnOf, measureOf } from '../../inspect.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { wordsOf } from '../../link/names/headers.ts';
import { type TimeUnit, unitAt } from '../../link/units.ts';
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
  const operation = suffix ?? prefix;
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
  return { ...close, used: false, context, number, op, upTo: isRange ? next.value : number.upTo, operation, parts };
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
