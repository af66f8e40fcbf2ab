// One figure against another: differences, growth, ratios and running totals.

import type { Term } from '../link/mention.ts';
import { timeTerm } from '../link/terms.ts';
import type { ChangeAs, Expression, Period } from '../plan.ts';
import { shifted } from '../time/calendar.ts';
import { isQuantity } from './arithmetic.ts';
import { deadEnd } from './chooser.ts';
import { figureFor } from './comparisons.ts';
import { figureFrom } from './implied.ts';
import { aggregateOf, figureTerm, restricted } from './parts.ts';
import type { Filter, Operation, Sketch, Thing } from './sketch.ts';

const hasSeries = ({ things, previous }: Sketch) =>
  things.some(({ term, used }) => !used && (term.type === 'time' || term.type === 'date')) ||
  Boolean(previous?.groupBy.some(({ kind }) => kind === 'time'));

export function periodOf(filter: Filter | undefined): Period | undefined {
  return filter?.condition.kind === 'period' ? filter.condition.period : undefined;
}

/** When a side begins: a period's first day, or a value that starts with a year, such as a season's. */
function startOf(side: Filter): string | undefined {
  const value = side.condition.kind === 'in' ? String(side.condition.values[0]) : '';
  return periodOf(side)?.from ?? (/^\d{4}/.test(value) ? value : undefined);
}

function changeAs(sketch: Sketch, operation: Operation): ChangeAs {
  const percents = sketch.open('share');
  for (const percent of percents) percent.used = true;
  const { cue, start, context } = operation;
  const isGrowth = cue !== 'difference' && cue !== 'ratio';
  const ways = { percent: percents.length > 0 ? 4 : isGrowth ? 0.2 : -3, difference: 0, ratio: cue === 'ratio' && 3 };
  const traits = [
    `${cue} percent ${percents.length > 0}`,
    context[0] ?? '',
    `how much ${sketch.has('amount', 'count')}`,
    `ranked ${sketch.operations.some(({ part }) => part === 'rank')}`,
    ...sketch.hints,
  ];
  return sketch.chooser.choose('change', start, ways, traits);
}

/** Of two periods the later is usually set against the earlier; of two values, the first against the second. */
function inDirection(sketch: Sketch, operation: Operation, pair: [Expression, Expression], isLaterFirst?: boolean) {
  const isFall = operation.cue === 'decline';
  const usual = isLaterFirst === false ? pair.toReversed() : pair;
  const traits = [`${operation.cue} later first ${isLaterFirst}`, operation.context[0] ?? ''];
  const way = sketch.chooser.choose('direction', operation.start, { usual: 0, reversed: isFall ? -0.5 : -2 }, traits);
  const [value, base] = (way === 'usual' ? usual : usual.toReversed()) as [Expression, Expression];
  return { value, base, sign: isFall && way === 'usual' ? -1 : 1 };
}

/** With one period named, or none, growth is from the period before. */
function earlierSide(sketch: Sketch, operation: Operation): [Filter, Filter] | undefined {
  const filter = sketch.filters.find((one) => periodOf(one)?.from && periodOf(one)?.to);
  const period = periodOf(filter);
  if (!filter || !period) return undefined;
  const grain = operation.cue === 'yearGrowth' || sketch.has('yearGrowth') ? 'year' : (period.grain ?? 'year');
  sketch.takeFilters([filter]);
  return [
    filter,
    { ...filter, condition: { kind: 'period', of: filter.term.expression, period: shifted(period, -1, grain) } },
  ];
}

function readChange(sketch: Sketch, operation: Operation): void {
  const contrast = sketch.contrasts.findLast(({ length }) => length === 2);
  const quantities = sketch.openThings.filter(isQuantity);
  const isOfWholeYears = sketch.filters.every((filter) => (periodOf(filter)?.grain ?? 'year') === 'year');
  const isStep = sketch.has('stepGrowth', 'yearGrowth');
  const ways = {
    sides: contrast && (periodOf(contrast[0])?.grain === periodOf(contrast[1])?.grain || !hasSeries(sketch) ? 2 : -2),
    figures: quantities.length > 1 && (operation.cue === 'difference' || operation.cue === 'ratio' ? 1 : -1),
    series: (hasSeries(sketch) || isStep) && (hasSeries(sketch) || isOfWholeYears ? 0.5 : -1.5),
    earlier:
      !contrast &&
      !(sketch.has('stepGrowth') && isOfWholeYears) &&
      sketch.filters.some((filter) => periodOf(filter)?.to) &&
      0,
    trend: !contrast && (hasSeries(sketch) ? 0 : -1),
  };
  const traits = [
    operation.cue,
    operation.context[0] ?? '',
    `step ${isStep}`,
    `percent ${sketch.has('share')}`,
    `opening ${sketch.sentence.opening}`,
  ];
  const way = sketch.chooser.choose('what changes', operation.start, ways, traits);
  if (way === 'trend') {
    operation.cue = 'trend';
    return;
  }
  const as = changeAs(sketch, operation);
  for (const other of sketch.open('growth', 'decline', 'difference', 'stepGrowth', 'yearGrowth', 'versus'))
    other.used = true;
  if (way === 'figures') {
    const parts = quantities.slice(-2) as [Thing, Thing];
    const [first, second] = parts.map((thing) => figureFrom(sketch, thing, 'change')) as [Term, Term];
    const { value, base } = inDirection(sketch, operation, [first.expression, second.expression]);
    sketch.addThing(figureTerm({ kind: 'change', as, value, base }, 'change', first), [operation, ...parts], operation);
    return;
  }
  const { term, parts } = figureFor(sketch, operation, 'change');
  if (way === 'series') {
    if (contrast && periodOf(contrast[0])?.grain !== periodOf(contrast[1])?.grain) deadEnd();
    const over = sketch.has('yearGrowth') ? 'year' : 'previous';
    if (!hasSeries(sketch)) sketch.addThing(timeTerm(over === 'year' ? 'year' : 'month', 'rhythm'), [], operation);
    const growth = sketch.addThing(
      figureTerm({ kind: 'growth', as, of: term.expression, over }, 'growth', term),
      parts,
      operation,
    );
    growth.sign = operation.cue === 'decline' ? -1 : 1;
    return;
  }
  const [first, second] =
    (way === 'sides' ? (contrast as [Filter, Filter]) : earlierSide(sketch, operation)) ?? deadEnd();
  sketch.contrasts = sketch.contrasts.filter((other) => other !== contrast || way !== 'sides');
  const [from, to] = [first, second].map(startOf);
  const pair = [first, second].map(({ condition }) => restricted(term.expression, [condition])) as [
    Expression,
    Expression,
  ];
  const { value, base, sign } = inDirection(sketch, operation, pair, from && to ? from > to : undefined);
  sketch.addThing(figureTerm({ kind: 'change', as, value, base }, 'change', term), parts, operation).sign = sign;
}

export function readChanges(sketch: Sketch): void {
  const [operation] = [
    ...sketch.open('growth', 'decline', 'difference', 'ratio'),
    ...sketch.open('stepGrowth', 'yearGrowth'),
  ];
  if (operation) readChange(sketch, operation);
  const [percent] = sketch.open('share');
  if (!percent || sketch.contrasts[0]?.length !== 2 || !sketch.has('versus')) return;
  if (
    sketch.chooser.choose('percent of a contrast', percent.start, { change: 0, share: 0 }, [
      sketch.contrasts[0][0]?.kind ?? '',
    ]) === 'change'
  ) {
    readChange(sketch, { ...percent, cue: 'growth' });
  }
}

/** A trend or a running total with no grain of its own goes by month. */
export function readSeries(sketch: Sketch): void {
  for (const operation of sketch.open('running', 'trend')) {
    if (!hasSeries(sketch)) {
      const grain = sketch.filters.map(periodOf).find((period) => period?.grain)?.grain;
      const isShort = grain === 'month' || grain === 'week';
      const unit = sketch.chooser.choose(
        'grain of a trend',
        operation.start,
        { month: 0, year: !grain && -1, day: isShort && 1 },
        [operation.cue],
      );
      sketch.addThing(timeTerm(unit, 'rhythm'), [], operation);
    }
    operation.used = true;
    if (operation.cue === 'trend') continue;
    const { term, parts } = figureFor(sketch, operation, 'change');
    const total = term.role === 'avg' && term.inner ? aggregateOf('sum', term.inner) : term;
    sketch.addThing(figureTerm({ kind: 'running', of: total.expression }, 'running', total), parts, operation);
  }
}
