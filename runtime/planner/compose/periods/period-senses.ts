// What a period stands for in the light of the rest of the question: which dates, and whether it is a condition at all.
import type { Column } from '../../../contracts/catalog.ts';
import { isDate, timeTerm } from '../../link/terms.ts';
import type { Period } from '../../plan.ts';
import { add, around, earlier, monthOf, stretch } from '../../time/calendar.ts';
import { extentOfTables } from '../../time/extent.ts';
import { isGrain, type Variants } from '../../time/mention.ts';
import { STEPS, UNIT, UNITS } from '../../time/words.ts';
import { justBefore } from '../attach.ts';
import {
  alignYears,
  readChangeBetween,
  readChangeSince,
  readSubtraction,
  spreadOverYears,
  supplyPresent,
} from '../changes/period-sides.ts';
import { deadEnd, type Ways } from '../chooser.ts';
import { inOrder, type Sketch } from '../sketch.ts';
import { readPairs } from './period-pairs.ts';
import { drop, isYear, periodsOf, type Said } from './said-periods.ts';

const VARIANTS: Record<keyof Variants, number> = {
  'whole units': -1.5,
  'with this one': -2.5,
  rolling: -1.5,
  'a year earlier': -2,
  'a year later': -1,
  unbounded: -1,
  'the last one': -0.3,
  'in its year': -1,
};

/** "In August" is the coming one only if some date reaches it, and likelier so if that date is named. */
function priorOfFuture({ things, linked }: Sketch, from: string): number | false {
  const reaches = (column?: Column) => column !== undefined && isDate(column) && String(column.profile.max) >= from;
  const isSoon = from < add(linked.today, 7, 'month');
  if (things.some(({ term }) => reaches(term.column))) return isSoon ? 1 : -1;
  return linked.tables.slice(0, 3).some(({ columns }) => columns.some(reaches)) && (isSoon ? -0.5 : -2.5);
}

function chooseVariant(sketch: Sketch, item: Said): void {
  const variants: Record<string, Period> = { usual: item.period, ...item.variants };
  const isBesideDates = periodsOf(sketch).some((other) => other !== item && (other.period.from ?? other.period.to));
  const ways: Ways<string> = { usual: 0 };
  for (const kind of Object.keys(item.variants ?? {}) as (keyof Variants)[]) ways[kind] = VARIANTS[kind];
  if (isBesideDates || sketch.has('avg', 'share', 'versus')) ways['the last one'] = false;
  const coming = item.variants?.['a year later']?.from;
  if (coming) ways['a year later'] = priorOfFuture(sketch, coming);
  const traits = [
    `"${sketch.sentence.words[item.start]}"`,
    ...item.context.slice(1, 4),
    `beside dates ${isBesideDates}`,
    `by grain ${sketch.things.some(({ term }) => term.type === 'time')}`,
  ];
  item.period = variants[sketch.chooser.choose('sense of a period', item.start, ways, traits)] ?? item.period;
}

/** "Las ventas del mes" and "best seller of the year" may be of the one that is running. */
function readPresentUnit(sketch: Sketch): void {
  const { sentence, linked } = sketch;
  const thing = sketch.openThings.findLast(({ term }) => term.role === 'grain');
  const unit = thing && thing.end - thing.start === 1 && UNIT.at(sentence.tokens, thing.start)?.meaning;
  if (!thing || !unit || !isGrain(unit) || sketch.periods.length > 0 || sketch.previous) return;
  const isDefinite = ['the', 'del', 'la', 'el'].includes(sentence.words[thing.start - 1] ?? '');
  const endsPhrase = sentence.tokens[thing.end]?.kind !== 'word' || sentence.marks[thing.end] === 'by';
  if (!isDefinite || !endsPhrase || !['of', 'in'].includes(sentence.lead(thing.start))) return;
  const isOfAnother = sketch.things.some((other) => other !== thing && other.term.type === 'time');
  // Of data that ended before the present one began, it is the last that there is.
  const present = around(unit, earlier(extentOfTables(linked.tables)?.to ?? linked.today, linked.today));
  const ways = { present: isOfAnother || sketch.has('avg') ? -1 : 1, grain: 0 };
  if (sketch.chooser.choose('bare unit', thing.start, ways, [unit, `of another ${isOfAnother}`]) === 'grain') return;
  sketch.things = sketch.things.filter((other) => other !== thing);
  const { start, end, context } = thing;
  sketch.periods = [{ start, end, context, used: false, period: present }];
}

/** "For each of the last three months" groups by the unit that it counts, and wants them whole. */
function readEach(sketch: Sketch, item: Said): void {
  const { tokens, marks } = sketch.sentence;
  const isLed =
    marks.slice(Math.max(0, item.start - 4), item.start).includes('each') && !justBefore(sketch.things, item, 3);
  const unit = tokens
    .slice(item.start, item.end)
    .map((_, i) => UNITS.at(tokens, item.start + i)?.meaning)
    .find(Boolean);
  if (!isLed || !unit || !isGrain(unit) || sketch.things.some(({ term }) => term.type === 'time')) return;
  sketch.addThing(timeTerm(unit, 'rhythm'), [], item).isWanted = true;
  item.period = item.variants?.['whole units'] ?? item.period;
}

/** "As of today" only says that the answer is to be up to date; so may "today", of things that last. */
function readNow(sketch: Sketch, item: Said): void {
  const { today, tables } = sketch.linked;
  const { from, to } = item.period;
  if (to !== today || (from && from !== today)) return;
  const isListed = periodsOf(sketch).some((other) => other.period.grain === 'day' && other !== item);
  if (from && isListed) return;
  const isAsOf = !from || sketch.sentence.lead(item.start) === 'to';
  if (isAsOf) item.period = { to };
  const [table] = tables;
  const isLasting = table !== undefined && (table.label.length > 0 || table.columns.some(({ closing }) => closing));
  const isImplied = periodsOf(sketch).some((other) => other !== item && other.period.to === today);
  const ways = { condition: 0, now: isAsOf || isImplied ? 0.5 : isLasting && -1.5 };
  if (
    sketch.chooser.choose('today', item.start, ways, [`as of ${isAsOf}`, `lasting ${isLasting}`, ...sketch.hints]) ===
    'now'
  )
    drop(sketch, item);
}

/** "December sales by year" are of every December. */
function readEveryYear(sketch: Sketch, item: Said): void {
  const { from, to } = item.period;
  const isByYear = sketch.openThings.some(
    ({ term }) => term.meaning === 'year' || (term.expression.kind === 'time' && term.expression.unit === 'year'),
  );
  const isOfSeveral = periodsOf(sketch).some(
    ({ period }) => period.from && period.to && add(period.from, 1, 'year') <= period.to,
  );
  const isEach = sketch.sentence.marks[item.start - 1] === 'each';
  if (
    !item.yearless ||
    !(isByYear || isOfSeveral || isEach) ||
    !from?.endsWith('-01') ||
    !to ||
    around('month', to).to !== to
  )
    return;
  if (periodsOf(sketch).some((other) => other !== item && isYear(other)) && periodsOf(sketch).length === 2) return;
  if (
    sketch.chooser.choose('which years', item.start, { every: 2, one: 0 }, [`each ${sketch.sentence.has('each')}`]) ===
    'one'
  )
    return;
  const count = ((monthOf(to) - monthOf(from) + 12) % 12) + 1;
  item.period = { months: Array.from({ length: count }, (_, i) => ((monthOf(from) + i - 1) % 12) + 1) };
  item.ends = undefined;
  // "Cada diciembre" has a figure for each year.
  const isGrouped = sketch.things.some(({ term }) => term.type === 'time');
  if (isEach && !isByYear && !isGrouped) sketch.addThing(timeTerm('year', 'rhythm'), [], item).isWanted = true;
}

/** "Acumulado a mayo" is of the year up to then. */
function readAccrued(sketch: Sketch, item: Said): void {
  const operation = justBefore(sketch.open('running'), item, 4);
  const { from, to, grain } = item.period;
  if (
    !operation ||
    !to ||
    grain === 'year' ||
    (from ? sketch.sentence.lead(item.start) !== 'to' : to.endsWith('-12-31'))
  )
    return;
  item.period = stretch(around('year', to).from, to);
  operation.used = !sketch.openThings.some(({ term }) => term.type === 'time');
}

/** "Each month against the month before" names no month, but a step along the series. */
function readStep(sketch: Sketch, item: Said): void {
  const unit = sketch.openThings
    .map(({ term }) => (term.inner?.type === 'time' ? term.inner : term))
    .map(({ expression, meaning, type }) => (expression.kind === 'time' ? expression.unit : type === 'date' && meaning))
    .find(Boolean);
  const hasOthers = periodsOf(sketch).length > 1;
  const isLed = justBefore(sketch.open('versus', 'more', 'growth', 'decline'), item, 2);
  const isAlongSeries = hasOthers && item.unit === unit;
  if (!item.relative || !unit || !(isLed || isAlongSeries || sketch.has('growth', 'decline', 'difference'))) return;
  const { tokens } = sketch.sentence;
  // "That year" takes no step.
  if (STEPS.at(tokens, item.start)?.meaning === 'that') return;
  const hasNoun = tokens.slice(item.start, item.end).some((_, i) => UNIT.at(tokens, item.start + i));
  const asksChange = sketch.has('growth', 'decline', 'difference', 'share');
  const ways = {
    period: item.unit !== unit && 0,
    stepGrowth: (item.unit === unit || !hasNoun) && 2,
    yearGrowth: item.unit === 'year' && unit !== 'year' && (asksChange && hasNoun ? 1.5 : -0.5),
  };
  const cue = sketch.chooser.choose('the one before', item.start, ways, [
    `noun ${hasNoun}`,
    `others ${hasOthers}`,
    `change ${asksChange}`,
  ]);
  if (cue === 'period') return;
  drop(sketch, item);
  if (isLed?.cue === 'more') isLed.used = true;
  const { start, end, context } = item;
  sketch.operations = inOrder([...sketch.operations, { start, end, context, cue, used: false }]);
}

/** The number before a month is its day, unless it ends a value or says which of something is meant. */
function checkDayLeftOut(sketch: Sketch, { withoutDay: at }: Said): void {
  if (at === undefined) return;
  const endsValue = sketch.filters.some(({ start, end }) => start < at && end === at + 1);
  const isNumbered = sketch.things.some(
    ({ term, end, isLoose }) =>
      end === at &&
      !isLoose &&
      term.column &&
      term.column.role !== 'measure' &&
      term.column.kind !== 'text' &&
      term.type !== 'date',
  );
  if (!endsValue && !isNumbered) deadEnd();
  sketch.chooser.note('month without its day', endsValue ? 1 : 0, [`ends a value ${endsValue}`]);
}

export function settlePeriods(sketch: Sketch): void {
  for (const item of periodsOf(sketch)) checkDayLeftOut(sketch, item);
  // Every month of the year leaves nothing out.
  sketch.periods = sketch.periods.filter(({ period }) => period.months?.length !== 12);
  readPresentUnit(sketch);
  spreadOverYears(sketch);
  for (const item of periodsOf(sketch)) readEach(sketch, item);
  for (const item of periodsOf(sketch)) if (item.variants) chooseVariant(sketch, item);
  for (const step of [readStep, readNow, readEveryYear, readAccrued])
    for (const item of periodsOf(sketch)) step(sketch, item);
  readSubtraction(sketch);
  readChangeBetween(sketch);
  readPairs(sketch);
  alignYears(sketch);
  supplyPresent(sketch);
  readChangeSince(sketch);
}
