// Follow-ups that leave out what they apply to: "and the lowest?", "sort it", "and over 500?", "how many?".
import { columnOf, everyPartOf, isFigure, isSame, within } from '../../inspect.ts';
import { hasSignal, signalsAt } from '../../lexicon/signals.ts';
import type { Condition, Expression, Plan } from '../../plan.ts';
import { justAfter } from '../attach.ts';
import type { Option } from '../chooser.ts';
import { type Bound, boundOf } from '../numbers/bounds.ts';
import type { Operation, Sketch } from '../sketch.ts';
import { figuresOf, headOfPlan, isInPlan, keysOf } from './earlier.ts';
import { replacing, singledOut } from './rewrite.ts';

/** The figure whose function "the highest" may change: an average price has a highest price, but a count has none. */
function extremable(sketch: Sketch, plan: Plan) {
  const [figure] = figuresOf(sketch, plan);
  if (figure?.kind !== 'aggregate' && figure?.kind !== 'across') return undefined;
  return figure.fn.startsWith('count') ? undefined : figure;
}

function namesNothingNew({ openThings }: Sketch, previous: Plan, { own }: Operation): boolean {
  return openThings.every((thing) => thing === own || isInPlan(previous, thing.term));
}

/** "And the lowest?": the other end of a ranking, another extreme of a figure, or the end of some groups. */
export function readBareDegree(sketch: Sketch, previous: Plan): Plan {
  const { sentence, numbers, filters, periods } = sketch;
  const [operation, another] = sketch.open('most', 'least', 'more', 'less');
  if (!operation || another || !namesNothingNew(sketch, previous, operation)) return previous;
  const number = justAfter(numbers, operation, 2);
  const isBound = number && ['more', 'less'].includes(operation.cue);
  if (isBound || sketch.has('avg', 'median', 'growth', 'decline')) return previous;

  const { own, cue, start } = operation;
  const [order] = previous.order;
  const [figure] = figuresOf(sketch, previous);
  const extreme = extremable(sketch, previous);
  const isGrouped = previous.groupBy.length > 0;
  const isOfOther = own !== undefined && !isInPlan(previous, own.term);
  const namesKey = sketch.openThings.some(({ term }) => term.type !== 'number' && term.type !== 'date');
  const isNarrowed = filters.length + periods.length > 0;
  const doubt = isOfOther ? 1.8 : 0;
  const isComparative = signalsAt(sentence.words, start, 'comparative');
  const ways = {
    otherwise: 0,
    turn: order && previous.limit && 2.5 - doubt,
    rank: isGrouped && figure && !previous.limit && (sentence.has('which') || namesKey ? 1.5 : 0.5) - doubt,
    extreme:
      extreme &&
      !previous.limit &&
      numbers.length === 0 &&
      !namesKey &&
      !isComparative &&
      (!isGrouped ? 2 : extreme.fn === 'sum' ? -1 : 0.7) - doubt,
    versus: isNarrowed && !own && ['than', 'that'].includes(sentence.marks[operation.end] ?? '') && 3,
    // "Any better in 2024?"
    aside: isNarrowed && !previous.limit && !own && (cue === 'more' || cue === 'less') && -0.5,
  };
  const traits = [`of another ${isOfOther}`, `was ${extreme?.fn} grouped ${isGrouped}`, `opening ${sentence.opening}`];
  const way = sketch.chooser.choose('bare degree', start, ways, traits);
  if (way === 'otherwise') return previous;
  if (way === 'versus') {
    operation.cue = 'versus';
    return previous;
  }
  for (const item of [operation, ...sketch.openThings]) item.used = true;

  const isHigh = (cue === 'most' || cue === 'more') === (own?.sign ?? 1) > 0;
  // "The first five" and "the last three" of a ranking by something else are its head and its tail.
  const isPlace = isOfOther && own.term.type === 'date';
  if (way === 'extreme' && extreme) {
    const changed = { ...extreme, fn: isHigh ? 'max' : 'min' } as const;
    return replacing(previous, (node) => (isSame(node, extreme) ? changed : undefined));
  }
  if (way === 'rank' && figure)
    return { ...previous, order: [{ by: figure, descending: isPlace !== isHigh }], limit: { count: 1 } };
  if (way !== 'turn' || !order) return previous;
  // Whether "worst" is the most or the least depends on what is measured, but it is not what was just shown.
  const isOtherEnd = (isOfOther || signalsAt(sentence.words, start, 'judging')) && !isNarrowed && numbers.length === 0;
  const descending = isPlace ? order.descending !== isHigh : isOtherEnd ? !order.descending : isHigh;
  const { count = 1, per } = previous.limit ?? {};
  return { ...previous, order: [{ ...order, descending }], limit: { count, ...(per && { per }) } };
}

/** "Sort it from lowest to highest", "alphabetically", "the other way round". */
export function readBareSort(sketch: Sketch, previous: Plan): Plan {
  const operations = sketch.open('order', 'ascending', 'descending', 'alphabetical');
  if (operations.length === 0 || sketch.things.length > 0 || sketch.open('most', 'least', 'more', 'less').length > 0)
    return previous;
  const [order] = previous.order;
  const [[key], [figure]] = [keysOf(sketch, previous), figuresOf(sketch, previous)];
  const isAlphabetical = sketch.has('alphabetical');
  const by = isAlphabetical ? key : (order?.by ?? figure ?? previous.select.at(-1));
  if (!by || !key) return previous;
  for (const operation of operations) operation.used = true;

  const isReversed = !isAlphabetical && hasSignal(sketch.sentence.words, 'reversing');
  const isDescending = sketch.has('descending') || (by === figure && !sketch.has('ascending'));
  const descending = isReversed ? !(order?.descending ?? by === figure) : isDescending;
  // The top five in another order are still the same five.
  const rows = previous.limit && !isReversed ? { where: singledOut(sketch, previous), limit: undefined } : {};
  return { ...previous, ...rows, order: [{ by, descending }] };
}

function withNumber(condition: Condition, { number, op, upTo, parts }: Bound): Condition | undefined {
  const { value } = number;
  const isExact = parts.length === 1 && op === '=' && upTo === undefined;
  if (condition.kind === 'in')
    return isExact && typeof condition.values[0] === 'number'
      ? { kind: 'in', of: condition.of, values: [value] }
      : undefined;
  const isBound =
    condition.kind === 'compare' && condition.right.kind === 'literal' && typeof condition.right.value === 'number';
  const of = isBound ? condition.left : condition.kind === 'between' ? condition.of : undefined;
  if (!of) return undefined;
  if (upTo !== undefined) return { kind: 'between', of, low: value, high: upTo };
  const kept = isExact && condition.kind === 'compare' ? condition.op : op;
  return { kind: 'compare', op: kept, left: of, right: { kind: 'literal', value } };
}

/** "And over 500?", "¿y del 6?": another number for a condition that the plan has. */
export function readBareNumber(sketch: Sketch, previous: Plan): Plan {
  const [number, another] = sketch.numbers;
  if (!number || another || number.ordinal || number.percent || sketch.openThings.length > 0) return previous;
  if (sketch.operations.some(({ part }) => part === 'rank')) return previous;
  const { catalog } = sketch.linked;
  const bound = boundOf(sketch, number);
  const isScaled = (part: Condition) =>
    within([part]).some((one) => one.kind === 'column' && one.table !== '' && columnOf(catalog, one).scale);
  const options = everyPartOf(previous).flatMap((part, i): Option<[Condition, Condition] | undefined>[] => {
    if (part.kind !== 'in' && part.kind !== 'compare' && part.kind !== 'between') return [];
    const changed = !isScaled(part) && withNumber(part, bound);
    if (!changed) return [];
    const isBounded = bound.parts.length > 1;
    const mayBeLimit = previous.limit !== undefined && !isBounded;
    const traits = [`${part.kind} bounded ${isBounded} ranked ${mayBeLimit}`, `of groups ${isFigure(catalog, part)}`];
    return [{ label: String(i), value: [part, changed], prior: mayBeLimit ? -0.5 : 2, traits }];
  });
  if (options.length === 0) return previous;
  const none = { label: 'none', value: undefined, prior: 0, traits: ['none'] };
  const [old, changed] = sketch.chooser.pick('bare number', number.start, [...options, none]) ?? [];
  if (!old) return previous;
  for (const part of bound.parts) part.used = true;
  return replacing(previous, (node) => (isSame(node, old) ? changed : undefined));
}

const isCount = (figure?: Expression) =>
  (figure?.kind === 'aggregate' || figure?.kind === 'across') && figure.fn.startsWith('count');

/** "How many of them…" counts what the earlier answer listed, grouped or counted. */
export function countsAgain(sketch: Sketch, previous: Plan): boolean {
  const [operation] = sketch.open('count');
  if (!operation) return false;
  const [figure] = figuresOf(sketch, previous);
  const head = headOfPlan(sketch, previous);
  const named = justAfter(sketch.things, operation, 0);
  const isOfHead = named && head && isSame(named.term.expression, head);
  if ((named && !isOfHead) || (!head && !isCount(figure))) return false;
  // After the top five, "how many is that?" asks for their figure, since there are five.
  const isNarrowed = sketch.filters.length + sketch.periods.length + sketch.numbers.length + sketch.things.length > 0;
  if (previous.limit && (previous.limit.count === 1 || !isNarrowed)) return false;
  const isChosen = previous.having.length > 0 || previous.limit !== undefined || sketch.numbers.length > 0;
  const isOfThose = hasSignal(sketch.sentence.words, 'ofThose');
  const was = previous.groupBy.length > 0 ? `groups chosen ${isChosen}` : figure ? 'count' : 'list';
  const isSure = isOfThose || (isChosen && previous.groupBy.length > 0);
  const ways = { earlier: previous.groupBy.length === 0 || isChosen || isOfHead ? 1.5 : -1, other: isSure ? -3 : 0 };
  if (sketch.chooser.choose('counted again', operation.start, ways, [was, `of those ${isOfThose}`]) === 'other')
    return false;
  operation.used = true;
  if (named) named.used = true;
  return true;
}
