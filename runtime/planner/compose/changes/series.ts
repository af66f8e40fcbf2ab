// Figures along time: trends and running totals.
import type { Term } from '../../link/mention.ts';
import { timeTerm } from '../../link/terms.ts';
import type { Condition, Expression, Grain, Period } from '../../plan.ts';
import { isSeason } from '../../time/columns.ts';
import { UNITS, WORDS } from '../../time/words.ts';
import { deadEnd } from '../chooser.ts';
import { aggregateOf, figureTerm } from '../parts.ts';
import type { Filter, Item, Sketch, Thing } from '../sketch.ts';
import { figureFor } from './comparisons.ts';

export const hasSeries = ({ things, previous }: Sketch) =>
  things.some(({ term, used }) => !used && (term.type === 'time' || term.type === 'date' || isSeason(term.column))) ||
  Boolean(previous?.groupBy.some(({ kind }) => kind === 'time'));

/** Nothing grows from Monday to Tuesday: "how does it vary by weekday" wants each day's figure. */
export function isOfCycle({ openThings }: Sketch): boolean {
  const units = openThings.flatMap(({ term: { expression } }) => (expression.kind === 'time' ? [expression.unit] : []));
  return units.length > 0 && units.every((unit) => unit === 'weekday' || unit === 'hour');
}

/** The months of "in how many months did sales fall". */
export const countedSteps = ({ openThings }: Sketch) =>
  openThings.find(({ term }) => term.role.startsWith('count') && term.inner?.type === 'time');

export function countSteps(sketch: Sketch, counted: Thing, growth: Term, sign: number, parts: Item[]): void {
  const step = counted.term.inner ?? deadEnd();
  if (parts.includes(counted) || sketch.has('growth') === sketch.has('decline')) deadEnd();
  const right: Expression = { kind: 'literal', value: 0 };
  const having: Condition[] = [{ kind: 'compare', op: sign > 0 ? '>' : '<', left: growth.expression, right }];
  const count: Expression = { kind: 'across', fn: 'count', per: [step.expression], having };
  sketch.addThing(figureTerm(count, 'across', growth), [...parts, counted], counted);
}

export function periodOf(filter: Filter | undefined): Period | undefined {
  return filter?.condition.kind === 'period' ? filter.condition.period : undefined;
}

/** "Quarter on quarter" says its own grain. */
export function grainOfStep({ operations, sentence }: Sketch): Grain {
  const step = operations.find(({ cue }) => cue === 'stepGrowth');
  if (!step) return 'year';
  const said = sentence.textOf(step).toLowerCase();
  return /quarter|qoq|trimes/.test(said)
    ? 'quarter'
    : /week|semana/.test(said)
      ? 'week'
      : /\bday|d[ií]a/.test(said)
        ? 'day'
        : 'month';
}

/** By month, one year against another, pairs each month with its namesake. No other grouping of dates has both sides. */
export function pairSeries(sketch: Sketch, sides: Filter[]): void {
  const [first, second] = sides.map(periodOf);
  if (!first?.from || !second?.from) return;
  for (const thing of sketch.openThings) {
    const { expression } = thing.term;
    if (expression.kind !== 'time' || ['weekday', 'monthOfYear', 'dayOfMonth', 'hour'].includes(expression.unit))
      continue;
    const isYearApart = first.from.slice(4) === second.from.slice(4) && first.grain !== 'month';
    const unit =
      expression.unit === 'month' && isYearApart
        ? 'monthOfYear'
        : expression.unit === 'day' && first.grain === 'month' && 'dayOfMonth';
    if (unit) thing.term = { ...thing.term, expression: { ...expression, unit } };
    else if (expression.unit === first.grain) thing.used = true;
    else deadEnd();
  }
}

/** "On which day did we pass a million, cumulatively": the first period whose running total meets the bound. */
function readMilestone(sketch: Sketch): boolean {
  const filter = sketch.filters.find(({ figure, condition }) => figure && condition.kind === 'compare');
  const time = sketch.openThings.find(({ term }) => term.type === 'time' || term.type === 'date');
  if (!filter?.figure || filter.condition.kind !== 'compare' || !time || filter.condition.op.startsWith('<'))
    return false;
  const running: Expression = { kind: 'running', of: filter.figure };
  filter.condition = { ...filter.condition, left: running, op: filter.condition.op === '>' ? '>' : '>=' };
  filter.figure = running;
  sketch.rankings.push({ ...time, by: time.term.expression, ofGroups: true, descending: false, count: 1 });
  return true;
}

/** "When did we reach a million" counts up to it, although it does not say so. */
function readReaching(sketch: Sketch): void {
  const { tokens, opening } = sketch.sentence;
  const filter = sketch.filters.find(
    ({ figure }) => figure?.kind === 'aggregate' && ['sum', 'count'].includes(figure.fn),
  );
  const time = sketch.openThings.find(({ term }) => term.type === 'time' || term.type === 'date');
  if (!filter || !time || time.start > filter.start || sketch.has('running') || UNITS.at(tokens, time.end - 1)) return;
  if (!tokens.some((_, at) => WORDS.reaching.at(tokens, at))) return;
  const ways = { milestone: opening === 'when' ? 1 : 0.3, each: 0 };
  if (sketch.chooser.choose('reaching', filter.start, ways, [`opening ${opening}`]) === 'each') return;
  if (!readMilestone(sketch)) deadEnd();
}

/** A trend or a running total with no grain of its own goes by month. */
export function readSeries(sketch: Sketch): void {
  readReaching(sketch);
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
    // Labels such as "2023-24" are in no order until they are given one.
    const season = sketch.openThings.find(({ term }) => isSeason(term.column));
    if (season) sketch.order.push({ by: season.term.expression, descending: false });
    if (operation.cue === 'trend') continue;
    if (readMilestone(sketch)) continue;
    const { term, parts } = figureFor(sketch, operation, 'change');
    const total = term.role === 'avg' && term.inner ? aggregateOf('sum', term.inner) : term;
    sketch.addThing(figureTerm({ kind: 'running', of: total.expression }, 'running', total), parts, operation);
  }
}
