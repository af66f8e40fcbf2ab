// Which date a period or a grain is of, when the question names none.
import type { Column, Table } from '../../../contracts/catalog.ts';
import { partsOfPlan, within } from '../../inspect.ts';
import { conceptsByStem, conceptsOf, kinOf } from '../../lexicon/concepts.ts';
import type { Term } from '../../link/mention.ts';
import { fieldOf, SOME_DATE } from '../../link/terms.ts';
import type { Condition, Expression, Field, Period, Plan } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { extentOf, precisionOf, shapeAsTime, timeShape } from '../../time/columns.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { rewritten } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { withoutMissingDates } from './missing-dates.ts';

/** Whichever date the plan turns out to be about. */
export const ANY_DATE: Term = { expression: SOME_DATE, type: 'date', role: 'time', table: '' };

const FINENESS = {
  year: 0,
  half: 1,
  quarter: 1,
  month: 2,
  monthOfYear: 2,
  week: 3,
  day: 3,
  weekday: 3,
  dayOfMonth: 3,
  hour: 4,
};

/** A time of day holds no dates, and a date no hours. */
export function canTell({ linked }: Sketch, term: Term, isOfHours: boolean): boolean {
  const table = linked.vocabulary.table(term.table);
  const kind = table && term.column && timeShape(table, term.column)?.kind;
  return kind === undefined || kind === 'timestamp' || (kind === 'clock') === isOfHours;
}

const OF_ANY_DATE = ['date', 'time', 'year', 'month', 'week', 'day', 'quarter', 'period', 'timestamp'];

/** What the question's words mean, or nearly: "cancelled" speaks of a "fecha de baja" without naming it. */
function conceptsSaid({ linked }: Sketch): string[] {
  const { words, marks, lang } = linked.sentence;
  return linked.remembered('concepts said', () => {
    const own = words.flatMap((word, at) =>
      marks[at] ? [] : [...conceptsOf([word], lang), ...conceptsByStem(word, lang)],
    );
    return [...new Set([...own, ...own.flatMap(kinOf)])].filter((concept) => !OF_ANY_DATE.includes(concept));
  });
}

/** A date that just as many rows have as have a value or a column of the question is the date of that: of leaving, of winning. */
function isFilledAlike({ things, filters, taken }: Sketch, table: Table, { profile }: Column): boolean {
  if (profile.nulls === 0) return false;
  const hasAsMany = ({ condition, term }: Sketch['filters'][number]) =>
    term.table === table.name &&
    condition.kind === 'in' &&
    term.column?.profile.frequent.some(
      ({ value, count }) => condition.values.includes(value) && count === table.rows - profile.nulls,
    );
  const lacksAsMany = ({ term }: Sketch['things'][number]) =>
    term.table === table.name && (term.inner ?? term).column?.profile.nulls === profile.nulls;
  return [...filters, ...taken].some(hasAsMany) || things.some(lacksAsMany);
}

type Part = Condition | Expression;

const isUndated = (part: Part) => part.kind === 'column' && part.table === '';
const isOfHours = (part: Part) =>
  (part.kind === 'time' && part.unit === 'hour') || (part.kind === 'period' && part.period.hours !== undefined);

/** Where the time of day has a column of its own, the hours are of that and all else is of the date. */
function hasClock({ linked }: Sketch): boolean {
  return linked.remembered('has a clock', () =>
    linked.tables.some((table) => table.columns.some((column) => shapeAsTime(table, column)?.kind === 'clock')),
  );
}

function finenessNeeded(parts: Part[]): { fineness: number; periods: Period[] } {
  const periods = parts.flatMap((part) => (part.kind === 'period' ? [part.period] : []));
  const ofPeriod = ({ hours, weekdays, months, grain, from, to }: Period) => {
    const isYears = (from ?? '-01-01').endsWith('-01-01') && (to ?? '-12-31').endsWith('-12-31');
    return hours ? 4 : weekdays ? 3 : months ? 2 : grain ? FINENESS[grain] : isYears ? 0 : 1;
  };
  const units = parts.flatMap((part) => (part.kind === 'time' ? [FINENESS[part.unit]] : []));
  return { fineness: Math.max(0, ...periods.map(ofPeriod), ...units), periods };
}

interface DateOption extends Option<Field> {
  /** The date of the plan's own events, or of the events that they are part of, and it reaches the period. */
  isPlain: boolean;
  /** Nothing in the question speaks of it, and it could not be meant without that. */
  isRemote: boolean;
  /** The same for columns that tell the same months in different ways. */
  tells: string;
}

function dateOption(
  sketch: Sketch,
  table: Table,
  column: Column,
  main: string,
  { fineness, periods }: ReturnType<typeof finenessNeeded>,
): DateOption[] {
  const { catalog, echoes, vocabulary } = sketch.linked;
  const shape = shapeAsTime(table, column);
  const route = routesBetween(catalog, main, table.name)[0];
  if (!shape || !route) return [];

  const own = shape.kind === 'timestamp' || shape.kind === 'clock' ? 4 : FINENESS[precisionOf(shape)];
  if (own < fineness || (shape.kind === 'clock' && fineness < 4)) return [];
  const extent = extentOf(table, column);
  const misses = ({ from, to }: Period) => extent && ((from && from > extent.to) || (to && to < extent.from));
  const isOutside = periods.some(misses);
  const isFuture = isOutside && periods.some(({ from }) => from && from > sketch.linked.today);
  const isUsual = table.date === column.name;
  const place =
    route.length === 0 ? 'own' : `${route.some(({ many }) => many) ? 'down' : 'up'} ${Math.min(3, route.length)}`;
  const isEchoed = echoes.has(column);
  const isNamed = sketch.subjects.some(({ term }) => term.column === column);
  const isPrevious =
    sketch.previous !== undefined &&
    within(partsOfPlan(sketch.previous)).some((one) => one.kind === 'column' && one.column === column.name);
  const concept = vocabulary.conceptOf(column);
  const isMeant = !isEchoed && vocabulary.isAbout(column, ...conceptsSaid(sketch));
  const isAlike = isFilledAlike(sketch, table, column);
  const isSparse = column.profile.nulls > 0.1 * table.rows;
  const traits = [
    `meant ${isMeant}`,
    `filled alike ${isAlike}`,
    `sparse ${isSparse} spoken of ${isEchoed || isMeant || isAlike}`,
    `${place} usual ${isUsual}`,
    `outside ${isOutside} future ${isFuture}`,
    `echoed ${isEchoed} named ${isNamed}`,
    `previous ${isPrevious}`,
    `${place} of ${table.label.length > 0 ? 'named' : 'facts'}`,
    `about ${concept}`,
  ];
  traits.push(...sketch.hints.map((hint) => `${concept} with ${hint}`));
  const prior =
    (isUsual ? 1 : 0) -
    0.6 * route.length -
    (isOutside ? 1 : 0) +
    (isEchoed || isMeant ? 1 : 0) +
    (isAlike ? 1.5 : isSparse && !isEchoed && !isMeant ? -0.8 : 0) +
    (isPrevious ? 2 : 0) +
    (isNamed ? 2.5 : 0) -
    (table.label.length > 0 ? 0.8 : 0);
  const label = `${table.name}.${column.name}`;
  const isOfEvents = table.label.length === 0;
  const isSpokenOf = isEchoed || isMeant || isAlike || isNamed || isPrevious;
  const missesAll = isOutside && periods.every(misses);
  const isAhead = periods.length > 0 && periods.every(({ from = '' }) => from > sketch.linked.today);
  const isPlain = (isUsual || isAhead) && isOfEvents && !isOutside && !place.startsWith('down');
  const isRemote =
    !isSpokenOf &&
    (missesAll || vocabulary.isAbout(column, 'birth') || route.length > 2 || (!isOfEvents && route.length > 1));
  const isCoarse = own < FINENESS.day && extent !== undefined;
  const tells = isCoarse ? `${table.name} ${own} ${extent.from} ${extent.to} ${column.profile.distinct}` : label;
  return [{ label, value: fieldOf(table, column), prior, traits, isPlain, isRemote, tells }];
}

/** Rivals that nobody could mean only raise doubt. */
function withoutIdleRivals(options: DateOption[]): DateOption[] {
  const hasPlain = options.some(({ isPlain }) => isPlain);
  const ranked = options.toSorted((a, b) => b.prior - a.prior);
  return options.filter(
    (option) =>
      (option.isPlain || !(hasPlain && option.isRemote)) &&
      ranked.find(({ tells }) => tells === option.tells) === option,
  );
}

function chosenDate(sketch: Sketch, parts: Part[], main: string, at: string): Field {
  const needs = finenessNeeded(parts);
  const named = [...sketch.things, ...sketch.filters].map(({ start, term }) => `${start} ${term.column?.name}`);
  const subjects = sketch.subjects.map(({ term }) => term.column?.name);
  const options = sketch.linked.remembered(
    `dates ${main} ${JSON.stringify(needs)} ${sketch.hints} ${Boolean(sketch.previous)} ${subjects} ${named}`,
    () =>
      withoutIdleRivals(
        sketch.linked.tables.flatMap((table) =>
          table.columns.flatMap((column) => dateOption(sketch, table, column, main, needs)),
        ),
      ),
  );
  return sketch.chooser.pick('date', at, options) ?? deadEnd();
}

export function dated(sketch: Sketch, asked: Plan, main: string, at: string): Plan {
  const plan = withoutMissingDates(asked, main, sketch.linked.today);
  let date: Field | undefined;
  let clock: Field | undefined;
  const isOfClock = (part: Part) => isOfHours(part) && hasClock(sketch);
  const partsOf = (ofClock: boolean) => within(partsOfPlan(plan)).filter((part) => isOfClock(part) === ofClock);
  const settle = <Some>(value: Some): Some =>
    rewritten(value, (node) => {
      // "The latest month" is the latest of the same date.
      if (node.kind === 'among' && node.of.kind === 'time')
        return { ...node, of: settle(node.of), plan: settle(node.plan) };
      if ((node.kind === 'time' || node.kind === 'period') && isOfClock(node) && isUndated(node.of)) {
        clock ??= chosenDate(sketch, partsOf(true), main, `${at} hours`);
        return { ...node, of: clock };
      }
      if (!isUndated(node)) return undefined;
      date ??= chosenDate(sketch, partsOf(false), main, at);
      return date;
    });
  return settle(plan);
}
