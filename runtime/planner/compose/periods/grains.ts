// Grains of time: which date they are of, and when they group nothing.
import { SOME_DATE, timeTerm } from '../../link/terms.ts';
import type { Condition } from '../../plan.ts';
import { addDays, yearOf } from '../../time/calendar.ts';
import { precisionOf, shapeAsTime } from '../../time/columns.ts';
import { extentOfTables } from '../../time/extent.ts';
import { WORDS } from '../../time/words.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { canTell } from './dating.ts';
import { readEdges } from './edges.ts';
import { readLags } from './lags.ts';
import { readTimeSince } from './since.ts';

/** In "the fiscal year July 2023 to June 2024" the grain only says what the period is. */
function readNameOfPeriod(sketch: Sketch, thing: Thing): void {
  const { expression, role } = thing.term;
  const filter = justAfter(sketch.filters, thing, 8);
  if (expression.kind !== 'time' || role !== 'grain' || filter?.condition.kind !== 'period') return;
  const { from, to, grain } = filter.condition.period;
  const isYearLong = from && to && addDays(to, 1) === `${yearOf(from) + 1}${from.slice(4)}`;
  const lead = sketch.sentence.lead(thing.start);
  // "Los meses de julio y agosto", unless one of them is to be picked.
  const isOfList =
    filter.start - thing.end <= 1 &&
    sketch.periods.every(({ period }) => period.grain === grain) &&
    !sketch.has('most', 'least', 'more', 'less', 'avg');
  if (
    (isYearLong ? 'year' : grain) !== expression.unit ||
    (sketch.periods.length > 1 && !isOfList) ||
    lead === 'by' ||
    lead === 'each'
  )
    return;
  sketch.things = sketch.things.filter((other) => other !== thing);
}

/** Of data that holds just one year, "the annual total" is the total. */
function readOnlyYear(sketch: Sketch, thing: Thing): void {
  const { expression, role } = thing.term;
  if (expression.kind !== 'time' || expression.unit !== 'year' || role !== 'rhythm') return;
  if (sketch.has('avg', 'growth', 'decline', 'trend') || sketch.things.some(({ term }) => term.type === 'date')) return;
  const extent = extentOfTables(sketch.linked.tables);
  if (extent && yearOf(extent.from) === yearOf(extent.to)) thing.used = true;
}

/** "Across all years" and "todos los meses juntos" keep none of them apart. */
function readAllTogether(sketch: Sketch, thing: Thing): void {
  const { tokens } = sketch.sentence;
  if (thing.term.expression.kind !== 'time' || thing.term.role !== 'grain') return;
  const all = [3, 2, 1].map((back) => thing.start - back).find((at) => WORDS.allOf.at(tokens, at)?.end === thing.start);
  if (all === undefined || sketch.has('avg', 'median', 'trend', 'growth')) return;
  const isSummed = [1, 2].some((back) => WORDS.summing.at(tokens, all - back)?.end === all);
  if (isSummed || WORDS.together.at(tokens, thing.end)) thing.used = true;
}

/** In "the start date" the second word only says what the first is. */
function readKindOfColumn(sketch: Sketch, thing: Thing): void {
  const { sentence } = sketch;
  const date = sketch.openThings.find(({ term, end }) => end === thing.start && term.type === 'date' && term.column);
  if (!date || thing.term.role !== 'grain' || !WORDS.date.at(sentence.tokens, thing.start)) return;
  if (!['by', 'each', 'which'].includes(sentence.lead(date.start))) thing.used = true;
}

/** In "the date of the first and of the last sale" the figures are the dates. */
function readNameOfDates(sketch: Sketch, thing: Thing): void {
  const { term, start } = thing;
  const isDate = term.role === 'grain' && term.expression.kind === 'time' && term.expression.unit === 'day';
  const next = justAfter(sketch.openThings, thing, 3)?.term;
  const isOfDates = next?.type === 'figure' && next.inner?.type === 'date' && ['min', 'max'].includes(next.role);
  if (isDate && isOfDates && !['by', 'each'].includes(sketch.sentence.lead(start))) thing.used = true;
}

/** "Del 1 al 15 de cada mes", "the 1st of every month". */
function readDaysOfMonths(sketch: Sketch): void {
  const { sentence } = sketch;
  const month = sketch.openThings.find(
    ({ term: { expression }, start }) =>
      expression.kind === 'time' && expression.unit === 'month' && sentence.lead(start) === 'each',
  );
  const days = sketch.numbers.filter(
    ({ value, money, percent }) => Number.isInteger(value) && value >= 1 && value <= 31 && !money && !percent,
  );
  const last = month && justBefore(days, month, 2);
  if (!month || !last || !WORDS.of.at(sentence.tokens, last.end)) return;
  const earlier = justBefore(days, last, 2);
  const first = earlier && WORDS.to.at(sentence.tokens, earlier.end) && earlier.value < last.value ? earlier : last;
  // "The top 3 of each month" counts things.
  const isDay =
    first !== last ||
    WORDS.beforeDate.at(sentence.tokens, first.start - 1) ||
    (last.ordinal && /^\d/.test(sentence.words[last.start] ?? ''));
  if (!isDay) return;
  const way = sketch.chooser.choose('days of each month', first.start, { 'by month': 2, together: 1, count: 0 }, [
    `range ${first !== last}`,
  ]);
  if (way === 'count') return;
  const term = timeTerm('dayOfMonth', 'grain');
  const noun = justBefore(sketch.openThings, first, 0);
  const parts = [first, last, ...(noun?.term.type === 'time' ? [noun] : []), ...(way === 'together' ? [month] : [])];
  const condition: Condition =
    first === last
      ? { kind: 'compare', op: '=', left: term.expression, right: { kind: 'literal', value: first.value } }
      : { kind: 'between', of: term.expression, low: first.value, high: last.value };
  sketch.addFilter({ kind: 'number', term, condition }, parts, last);
}

function readWeekdays(sketch: Sketch): void {
  const grains = sketch.openThings.filter(({ term }) => term.expression.kind === 'time');
  const unitOf = ({ term: { expression } }: Thing) => expression.kind === 'time' && expression.unit;
  const weekdays = sketch.filters.some(
    ({ condition }) => condition.kind === 'period' && (condition.period.weekdays?.length ?? 0) > 1,
  );
  for (const thing of grains.filter((one) => unitOf(one) === 'day' && one.term.role === 'grain')) {
    // "De lunes a sábado, cada día" and "un día a la semana" are of the days of the week.
    const week = justAfter(grains, thing, 0);
    const isOfWeek = week !== undefined && unitOf(week) === 'week';
    if (!weekdays && !isOfWeek) continue;
    if (
      sketch.chooser.choose('which day', thing.start, { weekday: isOfWeek ? 1 : -0.3, date: 0 }, [
        `of a week ${isOfWeek}`,
      ]) === 'date'
    )
      continue;
    thing.term = { ...thing.term, expression: { kind: 'time', of: SOME_DATE, unit: 'weekday' } };
    if (isOfWeek) week.used = true;
  }
}

/** A column of months or quarters has its year beside it: March of one year is not to be added to March of the next. */
function readPartOfYear(sketch: Sketch, thing: Thing): void {
  const { expression, column } = thing.term;
  const table = sketch.linked.vocabulary.table(thing.term.table);
  const shape = table && column && shapeAsTime(table, column);
  if (shape?.kind !== 'monthOfYear' || !shape.year || expression.kind !== 'column') return;
  if (sketch.filters.some(({ kind, term }) => kind === 'value' && term.column === column)) return;
  const hasYear = sketch.openThings.some(
    ({ term }) => term.column === shape.year || (term.expression.kind === 'time' && term.expression.unit === 'year'),
  );
  const ways = { 'with its year': hasYear ? -1 : 1, alone: 0 };
  if (sketch.chooser.choose('part of a year', thing.start, ways, [`year shown ${hasYear}`]) === 'alone') return;
  const unit = precisionOf(shape);
  thing.term = {
    ...timeTerm(unit, 'grain'),
    table: thing.term.table,
    expression: { kind: 'time', of: expression, unit },
  };
}

/** "By year of arrival": a grain may be of a date that is named beside it. */
function dateGrains(sketch: Sketch): void {
  const dates = sketch.things.filter(({ term }) => term.type === 'date' && term.column);
  for (const thing of dates.length > 0 ? sketch.things : []) {
    const { expression } = thing.term;
    if (expression.kind !== 'time') continue;
    const able = dates.filter(({ term }) => canTell(sketch, term, expression.unit === 'hour'));
    if (able.length === 0) continue;
    const date = attach(sketch, 'date of a grain', thing, able, { none: -0.5, fit: ({ used }) => (used ? 1 : 0.6) });
    if (date?.term.expression.kind !== 'column') continue;
    date.used = true;
    thing.term = { ...thing.term, table: date.term.table, expression: { ...expression, of: date.term.expression } };
  }
}

export function readGrains(sketch: Sketch): void {
  readLags(sketch);
  for (const step of [readNameOfPeriod, readOnlyYear, readAllTogether, readKindOfColumn])
    for (const thing of sketch.openThings) step(sketch, thing);
  readTimeSince(sketch);
  for (const thing of sketch.openThings) readNameOfDates(sketch, thing);
  readDaysOfMonths(sketch);
  readWeekdays(sketch);
  dateGrains(sketch);
  for (const thing of sketch.openThings) readPartOfYear(sketch, thing);
  readEdges(sketch);
}
