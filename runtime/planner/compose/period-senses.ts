// What a period stands for in the light of the rest of the question: which dates, and whether it is a condition at all.
import type { Column } from '../../contracts/catalog.ts';
import { isDate } from '../link/terms.ts';
import type { Period } from '../plan.ts';
import { add, around, monthOf, shifted, stretch } from '../time/calendar.ts';
import type { Variants } from '../time/mention.ts';
import { UNIT } from '../time/words.ts';
import { justBefore } from './attach.ts';
import type { Ways } from './chooser.ts';
import { alignYears, supplyPresent } from './period-sides.ts';
import { areOpposed, drop, holds, isClosed, isYear, periodsOf, type Said } from './said-periods.ts';
import { inOrder, type Sketch } from './sketch.ts';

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
  ];
  item.period = variants[sketch.chooser.choose('sense of a period', item.start, ways, traits)] ?? item.period;
}

/** "As of today" only says that the answer is to be up to date; so may "today", of things that last. */
function readNow(sketch: Sketch, item: Said): void {
  const { today, tables } = sketch.linked;
  const { from, to } = item.period;
  if (to !== today || (from && from !== today)) return;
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
  if (!item.yearless || !isByYear || !from?.endsWith('-01') || !to || around('month', to).to !== to) return;
  if (periodsOf(sketch).some((other) => other !== item && isYear(other)) && periodsOf(sketch).length === 2) return;
  if (
    sketch.chooser.choose('which years', item.start, { every: 2, one: 0 }, [`each ${sketch.sentence.has('each')}`]) ===
    'one'
  )
    return;
  const count = ((monthOf(to) - monthOf(from) + 12) % 12) + 1;
  item.period = { months: Array.from({ length: count }, (_, i) => ((monthOf(from) + i - 1) % 12) + 1) };
  item.ends = undefined;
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
    .map(({ term: { expression, meaning, type } }) =>
      expression.kind === 'time' ? expression.unit : type === 'date' && meaning,
    )
    .find(Boolean);
  const hasOthers = periodsOf(sketch).length > 1;
  const isLed = justBefore(sketch.open('versus', 'more', 'growth', 'decline'), item, 2);
  if (!item.relative || !unit || !(isLed || sketch.has('growth', 'decline', 'difference'))) return;
  const { tokens } = sketch.sentence;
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

/** The same dates twice are one period, unless they are compared: "this May against last May". */
function readTwins(sketch: Sketch, first: Said, second: Said): void {
  if (!isClosed(first) || first.period.from !== second.period.from || first.period.to !== second.period.to) return;
  const isListed = ['and', 'or'].includes(sketch.sentence.gap(first.end, second.start));
  const isVague = (one: Said) => one.yearless || one.variants?.['a year earlier'];
  const vague = [first, second].find((one) => one.variants?.['a year earlier']) ?? [first, second].find(isVague);
  if (!vague || !(isListed || areOpposed(sketch, first, second))) {
    drop(sketch, second.ends && !first.ends ? first : second);
    return;
  }
  const later = shifted(vague.period, 1, 'year');
  vague.period =
    vague.yearless && (later.from ?? '') <= sketch.linked.today ? later : shifted(vague.period, -1, 'year');
}

/** "This financial year, from 1 July 2024": what follows the pause says what was meant before it. */
function readGloss(sketch: Sketch, first: Said, second: Said): void {
  const gap = sketch.sentence.gap(first.end, second.start);
  const isBeside = second.start - first.end <= 5 && gap.includes(',') && !/\b(?:and|or|than|to)\b/.test(gap);
  const isSpelt =
    second.period.from !== undefined &&
    (!second.period.to || (/\d/.test(sketch.sentence.textOf(second)) && !isYear(second)));
  const overlaps =
    (first.period.from ?? '') <= (second.period.to ?? '9') && (second.period.from ?? '') <= (first.period.to ?? '9');
  if (!isBeside || !isSpelt || !overlaps || !isClosed(first) || areOpposed(sketch, first, second)) return;
  if (sketch.operations.some(({ start, end }) => start >= first.end && end <= second.start)) return;
  const ways = { gloss: 0.5, another: 0 };
  if (
    sketch.chooser.choose('period explained', first.start, ways, [`inside ${holds(first.period, second.period)}`]) ===
    'another'
  )
    return;
  if (!second.period.to) second.period = { ...second.period, to: first.period.to };
  drop(sketch, first);
}

/** "Up to 31 March, counting from 1 January" is one stretch. */
function joinBounds(sketch: Sketch, first: Said, second: Said): void {
  const [from, to] = [first.period.from ?? second.period.from, first.period.to ?? second.period.to];
  const isApart = areOpposed(sketch, first, second) || sketch.sentence.gap(first.end, second.start).includes('or');
  if (isClosed(first) || isClosed(second) || !from || !to || from > to || isApart || sketch.has('not', 'except'))
    return;
  if (sketch.things.filter(({ term }) => term.type === 'date' && term.column).length > 1) return;
  first.period = stretch(from, to);
  drop(sketch, second);
}

function neighbours(sketch: Sketch): [Said, Said][] {
  const dated = periodsOf(sketch).filter(({ period }) => period.from ?? period.to);
  return dated.slice(1).map((second, i) => [dated[i] as Said, second]);
}

export function settlePeriods(sketch: Sketch): void {
  for (const item of periodsOf(sketch)) if (item.variants) chooseVariant(sketch, item);
  for (const step of [readStep, readNow, readEveryYear, readAccrued])
    for (const item of periodsOf(sketch)) step(sketch, item);
  for (const step of [readTwins, readGloss, joinBounds]) for (const pair of neighbours(sketch)) step(sketch, ...pair);
  alignYears(sketch);
  supplyPresent(sketch);
}
