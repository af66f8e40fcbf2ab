// A number that is a proportion of something else: "under 80% of its budget", "twice the average", "20% above cost",
// "over 15% of the lines were returned".
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Condition, Expression } from '../../plan.ts';
import { justAfter } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { subjectOf } from '../conditions/subject.ts';
import { readComparison } from '../conditions/yardsticks.ts';
import { figureFrom } from '../figures/implied.ts';
import { figureTerm } from '../parts.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';
import { type Bound, comparators } from './bounds.ts';

interface Proportion {
  prior: number;
  read: () => void;
}

/** The conditions that follow the whole may pick out its part. Otherwise each group is a part of them all. */
function readShareBound(sketch: Sketch, bound: Bound, whole: Thing, percent: number, hasPart: boolean): void {
  const part = sketch.takeFilters(
    sketch.filters.filter(
      ({ start, kind, figure }) => hasPart && start >= bound.number.end && kind !== 'period' && !figure,
    ),
  );
  const of = figureFrom(sketch, whole, 'share');
  const share: Expression = { kind: 'share', of: of.expression, ...(hasPart && { part }) };
  const condition: Condition = {
    kind: 'compare',
    op: bound.op,
    left: share,
    right: { kind: 'literal', value: percent },
  };
  const term = figureTerm(share, 'share', of);
  sketch.addFilter({ kind: 'number', term, condition, figure: share }, [...bound.parts, whole], bound);
}

function compare(sketch: Sketch, bound: Bound, operation: Operation, factor: number): void {
  readComparison(sketch, operation, Number(factor.toPrecision(12)));
  if (!operation.used) deadEnd();
  for (const part of bound.parts) part.used = true;
}

/** "20% above cost" gives the direction after the number, and a word before it says on which side of that margin. */
function marginOf(sketch: Sketch, bound: Bound, side: Operation): Proportion {
  const { number, op } = bound;
  const isBelow = side.cue === 'less';
  const margin = 1 + ((isBelow ? -1 : 1) * number.value) / 100;
  const factor = number.percent ? margin : isBelow ? 1 / number.value : number.value;
  const read = () => {
    const isUp = op.startsWith('<') === isBelow;
    const isStrict = op === '<' || op === '>';
    side.cue = isUp ? (isStrict ? 'more' : 'atLeast') : isStrict ? 'less' : 'atMost';
    compare(sketch, bound, side, factor);
  };
  return { prior: 3, read };
}

export function proportionOf(sketch: Sketch, bound: Bound): Proportion | undefined {
  const { number, op, upTo } = bound;
  if ((!number.percent && !number.times) || upTo !== undefined) return undefined;
  const side = justAfter(comparators(sketch), number, 3);
  if (side && (side.cue === 'more' || side.cue === 'less') && !justAfter(sketch.numbers, side, 2))
    return marginOf(sketch, bound, side);
  if (op === '=' || op === '<>') return undefined;

  const factor = number.percent ? number.value / 100 : number.value;
  const whole = justAfter(sketch.openThings, number, 4);
  const average = justAfter(sketch.open('avg', 'median'), number, 3);
  if (!whole && !average) return undefined;
  const isQuantity = whole?.term.type === 'number' || whole?.term.type === 'figure';
  const hasPart = sketch.filters.some(({ start, kind }) => start >= number.end && kind !== 'period');
  if (whole && !average && factor < 1 && whole.term.meaning !== 'percent') {
    const hasOther = sketch.openThings.some((one) => one !== whole && one.term.type === 'number');
    const isOwn = qualifies(sketch.sentence, 'ownGroup', number.end - 1, whole.start);
    const ways = {
      part: hasPart && !justAfter(sketch.open('not'), number, 12) && (isQuantity ? 0 : 1),
      group: !isOwn && subjectOf(sketch, whole) && (hasOther ? -1 : 0.3),
      multiple: isQuantity && (hasOther || isOwn ? 1 : -0.5),
    };
    if (Object.values(ways).every((prior) => typeof prior !== 'number')) return undefined;
    const way = sketch.chooser.choose('proportion', number.start, ways, [
      `${whole.term.type} other ${hasOther} own ${isOwn}`,
    ]);
    if (way !== 'multiple')
      return { prior: 2.5, read: () => readShareBound(sketch, bound, whole, 100 * factor, way === 'part') };
  }
  if (!isQuantity && !average) return undefined;
  const operation: Operation = bound.operation ?? { ...bound, cue: 'atLeast', context: number.context };
  const isOwnUnit = number.percent && whole?.term.meaning === 'percent';
  return { prior: isOwnUnit ? -1.5 : 2.2, read: () => compare(sketch, bound, operation, factor) };
}
