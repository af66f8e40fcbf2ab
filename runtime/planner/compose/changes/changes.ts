// One figure against another: differences, growth and ratios.

import { isSame } from '../../inspect.ts';
import type { Term } from '../../link/mention.ts';
import { timeTerm } from '../../link/terms.ts';
import type { ChangeAs, Condition, Expression } from '../../plan.ts';
import { shifted } from '../../time/calendar.ts';
import { WORDS } from '../../time/words.ts';
import { deadEnd } from '../chooser.ts';
import { isQuantity } from '../figures/arithmetic.ts';
import { figureFrom } from '../figures/implied.ts';
import { figureTerm, restricted, totalOf } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';
import { figureFor } from './comparisons.ts';
import { countedSteps, countSteps, grainOfStep, hasSeries, isOfCycle, pairSeries, periodOf } from './series.ts';

export { periodOf, readSeries } from './series.ts';

const isRanked = ({ operations }: Sketch) => operations.some(({ part, used }) => part === 'rank' && !used);

/** When a side begins: a period's first day, or a value that starts with a year, such as a season's. */
function startOf(side: Filter): string | undefined {
  const value = side.condition.kind === 'in' ? String(side.condition.values[0]) : '';
  return periodOf(side)?.from ?? (/^\d{4}/.test(value) ? value : undefined);
}

function changeAs(sketch: Sketch, operation: Operation): ChangeAs {
  const percents = sketch.open('share');
  for (const percent of percents) percent.used = true;
  const { cue, start, context } = operation;
  const isGrowth = !sketch.has('difference') && cue !== 'ratio';
  const ways = { percent: percents.length > 0 ? 4 : isGrowth ? 0.2 : -3, difference: 0, ratio: cue === 'ratio' && 3 };
  const traits = [
    `${cue} percent ${percents.length > 0}`,
    context[0] ?? '',
    `how much ${sketch.has('amount', 'count')}`,
    `in units ${sketch.things.some(({ term, start }) => term.type === 'number' && sketch.sentence.lead(start) === 'in')}`,
    `ranked ${sketch.operations.some(({ part }) => part === 'rank')}`,
    ...sketch.hints,
  ];
  return sketch.chooser.choose('change', start, ways, traits);
}

/** Of two periods the later is usually set against the earlier; of two values, the first against the second. */
function inDirection(sketch: Sketch, operation: Operation, pair: [Expression, Expression], isLaterFirst?: boolean) {
  const isFall = operation.cue === 'decline' && !sketch.has('growth');
  const isSpelt = WORDS.minus.at(sketch.sentence.tokens, operation.start) !== undefined;
  const usual = isLaterFirst === false && !isSpelt ? pair.toReversed() : pair;
  const traits = [`${operation.cue} later first ${isLaterFirst}`, operation.context[0] ?? ''];
  const way = sketch.chooser.choose('direction', operation.start, { usual: 0, reversed: isFall ? -0.5 : -2 }, traits);
  const [value, base] = (way === 'usual' ? usual : usual.toReversed()) as [Expression, Expression];
  return { value, base, sign: isFall && way === 'usual' ? -1 : 1 };
}

/** With one period named, or none, growth is from the period before. */
function earlierSide(sketch: Sketch): [Filter, Filter] | undefined {
  const filter = sketch.filters.find((one) => periodOf(one)?.from && periodOf(one)?.to);
  const period = periodOf(filter);
  if (!filter || !period) return undefined;
  const grain = sketch.has('yearGrowth') ? 'year' : (period.grain ?? 'year');
  sketch.takeFilters([filter]);
  return [
    filter,
    { ...filter, condition: { kind: 'period', of: filter.term.expression, period: shifted(period, -1, grain) } },
  ];
}

/** "Which products grew" keeps those that did; "which grew most" and "how much did each grow" keep them all. */
function addChange(sketch: Sketch, operation: Operation, change: Term, parts: Item[], sign: number): void {
  const isWhich = sketch.openThings.some((one) => {
    const { type, role } = one.term.role.startsWith('count') ? (one.term.inner ?? one.term) : one.term;
    const isApart = ['by', 'each'].includes(sketch.sentence.lead(one.start));
    return (
      !parts.includes(one) &&
      !isApart &&
      role !== 'rhythm' &&
      ['entity', 'text', 'time'].includes(type) &&
      role !== 'trade'
    );
  });
  const { tokens } = sketch.sentence;
  const isEitherWay = tokens
    .slice(operation.start, operation.end)
    .some((_, i) => WORDS.eitherWay.at(tokens, operation.start + i));
  const isOneWay = !isEitherWay && sketch.has('growth') !== sketch.has('decline');
  const { opening } = sketch.sentence;
  const asksWhich = ['which', 'who', 'where', 'list', 'count'].includes(opening) && !sketch.has('amount', 'share');
  const mayKeep =
    asksWhich || sketch.sentence.marks.slice(0, operation.start).some((mark) => mark === 'that' || mark === 'with');
  const isVerb = !['start', 'pause', 'of', 'with', 'and', 'be', 'list'].includes(sketch.sentence.lead(operation.start));
  const ways = {
    shown: 0,
    kept: isWhich && isOneWay && mayKeep && !isRanked(sketch) && !sketch.previous && (isVerb ? 0.5 : -1.5),
  };
  const traits = [`opening ${opening}`, `each ${sketch.sentence.has('each')}`, ...operation.context.slice(0, 2)];
  if (sketch.chooser.choose('use of a change', operation.start, ways, traits) === 'shown') {
    sketch.addThing(change, parts, operation).sign = sign;
    return;
  }
  const { expression: figure } = change;
  const even = 'as' in figure && figure.as === 'ratio' ? 1 : 0;
  const condition: Condition = {
    kind: 'compare',
    op: sign > 0 ? '>' : '<',
    left: figure,
    right: { kind: 'literal', value: even },
  };
  sketch.addFilter({ kind: 'comparison', term: change, condition, figure }, parts, operation);
}

/** Things grow from one time to another, and seldom from one variety or branch to another. */
function priorOfSides(sketch: Sketch, sides: Filter[]): number {
  const [first, second] = sides.map(periodOf);
  if (
    sketch.has('growth', 'decline') &&
    !sketch.has('difference') &&
    sides.some((side) => side.kind === 'value' && !startOf(side))
  )
    return -1;
  return first?.grain === second?.grain || !hasSeries(sketch) ? 2 : -2;
}

function readChange(sketch: Sketch, operation: Operation): void {
  const contrast = sketch.contrasts.findLast(({ length }) => length === 2);
  const counted = countedSteps(sketch);
  const quantities = sketch.openThings.filter((thing) => isQuantity(thing) && thing !== counted);
  const isOfWholeYears = sketch.filters.every((filter) => (periodOf(filter)?.grain ?? 'year') === 'year');
  const isStep = sketch.has('stepGrowth', 'yearGrowth');
  const spansSteps =
    sketch.has('stepGrowth') &&
    sketch.filters.map(periodOf).some((period) => period?.from && period.grain !== grainOfStep(sketch));
  const ways = {
    sides: contrast && priorOfSides(sketch, contrast),
    figures:
      quantities.length > 1 &&
      (operation.cue === 'difference' || operation.cue === 'ratio' ? 1 : sketch.has('versus', 'more') && -1),
    series:
      ((hasSeries(sketch) && !isOfCycle(sketch)) || isStep) &&
      (hasSeries(sketch) || isOfWholeYears || spansSteps ? 0.5 : -1.5),
    earlier:
      !contrast &&
      !(sketch.has('stepGrowth') && (isOfWholeYears || spansSteps)) &&
      sketch.filters.some((filter) => periodOf(filter)?.to) &&
      0,
    trend: !contrast && !isStep && operation.cue !== 'decline' && !isRanked(sketch) && (hasSeries(sketch) ? 0 : -1),
    both: contrast && !sketch.has('amount', 'share', 'difference', 'ratio') && (sketch.has('versus') ? -0.5 : -1.5),
  };
  const traits = [
    operation.cue,
    operation.context[0] ?? '',
    `step ${isStep}`,
    `series ${hasSeries(sketch)} versus ${sketch.has('versus')} sides ${contrast !== undefined}`,
    `percent ${sketch.has('share')}`,
    `opening ${sketch.sentence.opening}`,
  ];
  const way = sketch.chooser.choose('what changes', operation.start, ways, traits);
  if (way === 'trend') {
    operation.cue = 'trend';
    return;
  }
  if (way === 'both') {
    for (const other of sketch.open('growth', 'decline')) other.used = true;
    return;
  }
  const as = changeAs(sketch, operation);
  for (const other of sketch.open('growth', 'decline', 'difference', 'stepGrowth', 'yearGrowth', 'versus'))
    other.used = true;
  if (way === 'figures') {
    const parts = quantities.slice(-2) as [Thing, Thing];
    const [first, second] = parts.map((thing) => figureFrom(sketch, thing, 'change')) as [Term, Term];
    if (isSame(first.expression, second.expression)) deadEnd();
    const { value, base } = inDirection(sketch, operation, [first.expression, second.expression]);
    sketch.addThing(figureTerm({ kind: 'change', as, value, base }, 'change', first), [operation, ...parts], operation);
    return;
  }
  const { term, parts } = figureFor(sketch, operation, 'change');
  // In "fell furthest" the superlative ranks the fall, and is no maximum that fell.
  const isOfExtreme = term.role === 'max' || term.role === 'min';
  if (
    isOfExtreme &&
    sketch.operations.some(({ cue, start }) => (cue === 'most' || cue === 'least') && start === operation.end)
  )
    deadEnd();
  // "Average growth" is of the steps, and no growth of an average.
  const isOfSteps =
    term.role === 'avg' &&
    parts.some(
      ({ start, end }) =>
        end - start === 1 &&
        sketch.operations.some((one) => one.cue === 'avg' && one.start === start) &&
        Math.abs(start - operation.start) <= 2,
    );
  if (isOfSteps && way !== 'series') deadEnd();
  if (way === 'series') {
    if (contrast && periodOf(contrast[0])?.grain !== periodOf(contrast[1])?.grain) deadEnd();
    const over = sketch.has('yearGrowth') ? 'year' : 'previous';
    if (!hasSeries(sketch) && !counted) sketch.addThing(timeTerm(grainOfStep(sketch), 'rhythm'), [], operation);
    const of = isOfSteps && term.inner ? totalOf(term.inner, 'usual') : term;
    const growth = figureTerm({ kind: 'growth', as, of: of.expression, over }, 'growth', of);
    const time = isOfSteps && sketch.openThings.find((thing) => thing.term.type === 'time');
    if (time) {
      const average: Expression = { kind: 'across', fn: 'avg', of: growth.expression, per: [time.term.expression] };
      sketch.addThing(figureTerm(average, 'across', of), [...parts, time], operation);
      return;
    }
    const sign = operation.cue === 'decline' && !sketch.has('growth') ? -1 : 1;
    if (counted) countSteps(sketch, counted, growth, sign, parts);
    else addChange(sketch, operation, growth, parts, sign);
    return;
  }
  const [first, second] = (way === 'sides' ? (contrast as [Filter, Filter]) : earlierSide(sketch)) ?? deadEnd();
  sketch.contrasts = sketch.contrasts.filter((other) => other !== contrast || way !== 'sides');
  pairSeries(sketch, [first, second]);
  const [from, to] = [first, second].map(startOf);
  const pair = [first, second].map(({ condition }) => restricted(term.expression, [condition])) as [
    Expression,
    Expression,
  ];
  const { value, base, sign } = inDirection(sketch, operation, pair, from && to ? from > to : undefined);
  addChange(sketch, operation, figureTerm({ kind: 'change', as, value, base }, 'change', term), parts, sign);
}

/** "2024 as a percentage of 2023": neither side is a part of the other. */
function readPercentOfOther(sketch: Sketch, percent: Operation, sides: [Filter, Filter]): boolean {
  const [first, second] = sides;
  const isBetween = first.end <= percent.start && percent.end <= second.start;
  if (!isBetween || sketch.sentence.marks[percent.end] !== 'of') return false;
  if (sketch.chooser.choose('percent of a side', percent.start, { ratio: 2, share: 0 }, [first.kind]) === 'share')
    return false;
  const { term, parts } = figureFor(sketch, percent, 'change');
  const [value, base] = sides.map(({ condition }) => restricted(term.expression, [condition])) as [
    Expression,
    Expression,
  ];
  const right: Expression = { kind: 'change', as: 'ratio', value, base };
  sketch.contrasts = sketch.contrasts.filter((other) => other !== sides);
  sketch.addThing(
    figureTerm({ kind: 'arithmetic', op: '*', left: { kind: 'literal', value: 100 }, right }, 'change', term),
    parts,
    percent,
  );
  return true;
}

/** "Which product made the most in 2024 relative to 2023" ranks by the change, as no one ranking holds for both. */
function readRankedContrast(sketch: Sketch): void {
  const [versus] = sketch.open('versus');
  const [sides] = sketch.contrasts;
  if (!versus || sides?.length !== 2 || !sides.every(periodOf) || !isRanked(sketch)) return;
  if (sketch.has('growth', 'decline', 'difference', 'ratio', 'stepGrowth', 'yearGrowth', 'share')) return;
  const isOfOne = sketch.sentence.opening === 'which' || sketch.sentence.opening === 'who';
  const traits = [`opening ${sketch.sentence.opening}`, versus.context[0] ?? ''];
  const ways = { change: isOfOne ? 1 : -1.5, both: 0 };
  if (sketch.chooser.choose('ranked contrast', versus.start, ways, traits) === 'change') versus.cue = 'difference';
}

export function readChanges(sketch: Sketch): void {
  readRankedContrast(sketch);
  const [operation] = [
    ...sketch.open('growth', 'decline', 'difference', 'ratio'),
    ...sketch.open('stepGrowth', 'yearGrowth'),
  ];
  if (operation) readChange(sketch, operation);
  const [percent] = sketch.open('share');
  if (!percent || sketch.contrasts[0]?.length !== 2) return;
  if (readPercentOfOther(sketch, percent, sketch.contrasts[0] as [Filter, Filter]) || !sketch.has('versus')) return;
  if (
    sketch.chooser.choose('percent of a contrast', percent.start, { change: 0, share: 0 }, [
      sketch.contrasts[0][0]?.kind ?? '',
    ]) === 'change'
  ) {
    readChange(sketch, { ...percent, cue: 'growth' });
  }
}
