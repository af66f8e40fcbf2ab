// A number with the words that say how it is compared, and how it fits a column's values.
import type { Column } from '../../contracts/catalog.ts';
import type { Comparison } from '../../contracts/expression.ts';
import type { Cue } from '../lexicon/phrases.ts';
import { qualifies } from '../lexicon/qualifiers.ts';
import type { Term } from '../link/mention.ts';
import { justAfter, justBefore } from './attach.ts';
import { type Item, type Operation, type Sketch, spanning } from './sketch.ts';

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
  const isLeast = number.orMore || hasPlus || isUnreached(sketch, number);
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

/** Every row would pass, or none could equal it. */
export function isVacuous({ column }: Term, { number, op, upTo }: Bound): boolean {
  const range = rangeFit(column, number.value);
  return (
    upTo === undefined &&
    (op === '=' ? range !== 'inside' && range !== 'unknown' : op.startsWith('>') && range === 'below')
  );
}
