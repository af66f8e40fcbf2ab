// A length of time as a condition on dates: "within 14 days of departure", "closed the same day", "vencen en 30 días".
import type { Comparison } from '../../../contracts/expression.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm, isDate } from '../../link/terms.ts';
import type { Condition, Elapsed, Period } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { addDays, daysBetween } from '../../time/calendar.ts';
import { addUnits } from '../../time/mention.ts';
import { UNIT, UNITS, type Unit, WORDS } from '../../time/words.ts';
import type { Span } from '../../tokens.ts';
import { justAfter } from '../attach.ts';
import { boundOf } from '../numbers/bounds.ts';
import type { Item, Sketch, Thing } from '../sketch.ts';
import { ANY_DATE } from './dating.ts';

interface Lag extends Span {
  count: number;
  unit: Unit;
  op: Comparison;
  parts: Item[];
}

/** Months and years between two dates are counted in days of an ordinary year. */
const daysIn = ({ count, unit }: Lag) => daysBetween('2001-01-01', addUnits('2001-01-01', count, unit));
const isNamedDate = ({ term }: Thing) => term.type === 'date' && term.column !== undefined && isDate(term.column);
const isOfTime = ({ term }: Thing) => term.expression.kind === 'time' || term.expression.kind === 'elapsed';

/** What the word of the unit is taken as, unless that is a column of its own, such as "days in stock". */
function unitThings({ things }: Sketch, at: number): Thing[] | undefined {
  const found = things.filter(({ start, end }) => start <= at && at < end);
  return found.every((thing) => isOfTime(thing) && !thing.used) ? found : undefined;
}

/** In "within a week" the article is the number, whatever it was taken for. */
function articles({ sentence: { tokens }, numbers, periods }: Sketch): Sketch['numbers'] {
  const isTaken = (at: number) => [...numbers, ...periods].some(({ start, end }) => start <= at && at < end);
  return tokens.flatMap((_, at) =>
    WORDS.one.at(tokens, at) && UNIT.at(tokens, at + 1) && !isTaken(at)
      ? [{ kind: 'number' as const, value: 1, start: at, end: at + 1, used: false, context: [] }]
      : [],
  );
}

function lagsOf(sketch: Sketch): Lag[] {
  const { tokens } = sketch.sentence;
  const counted = [...sketch.numbers, ...articles(sketch)].flatMap((number): Lag[] => {
    const unit =
      number.used || number.ordinal ? undefined : (UNITS.at(tokens, number.end) ?? UNIT.at(tokens, number.end));
    const things = unit && unitThings(sketch, number.end);
    const { op, parts, upTo } = boundOf(sketch, number);
    if (!unit || !things || upTo !== undefined || !Number.isInteger(number.value)) return [];
    const isWithin = [1, 2, 3].some((back) => WORDS.inside.at(tokens, number.start - back)?.end === number.start);
    if (op === '=' && !isWithin && !sketch.numbers.includes(number)) return [];
    const start = Math.min(...parts.map((part) => part.start));
    const end = Math.max(unit.end, ...parts.map((part) => part.end));
    return [
      {
        start,
        end,
        count: number.value,
        unit: unit.meaning,
        op: op === '=' && isWithin ? '<=' : op,
        parts: [...parts, ...things],
      },
    ];
  });
  const start = tokens.findIndex((_, at) => WORDS.same.at(tokens, at) && UNIT.at(tokens, at + 1)?.meaning === 'day');
  const things =
    start >= 0 &&
    !sketch.periods.some((period) => period.start <= start && start < period.end) &&
    unitThings(sketch, start + 1);
  if (!things) return counted;
  const parts = [...things, ...sketch.operations.filter((operation) => operation.start === start)];
  return [...counted, { start, end: start + 2, count: 0, unit: 'day', op: '=', parts }];
}

/** The other end of a lag: a date that is named too, one of the same table, or that of the rows that are asked about. */
function otherEnd(sketch: Sketch, lag: Lag, anchor: Thing): Term | undefined {
  const { tables, vocabulary } = sketch.linked;
  const named = sketch.things.filter((thing) => thing !== anchor);
  const options = tables.flatMap((table) => {
    const isOwn = table.name === anchor.term.table;
    const isNamed = named.some(({ term }) => term.table === table.name);
    const dates = table.columns.filter(
      (column) => isDate(column) && column !== anchor.term.column && !vocabulary.isAbout(column, 'birth'),
    );
    return dates.flatMap((column) => {
      const [isUsual, isSaid] = [column.name === table.date, named.some(({ term }) => term.column === column)];
      const traits = [`own ${isOwn} usual ${isUsual}`, `said ${isSaid}`];
      const prior = (isSaid ? 2 : 0) + (isUsual ? 0.5 : 0) + (isNamed && !isOwn ? 0.5 : 0) - 1;
      return isOwn || isSaid || (isNamed && isUsual)
        ? [{ label: `${table.name}.${column.name}`, value: columnTerm(table, column), prior, traits }]
        : [];
    });
  });
  return sketch.chooser.pick('other end of a lag', lag.start, options);
}

/** A row's date tends to follow that of what it belongs to, and a table's columns to be in the order of events. */
function comesFirst({ linked }: Sketch, one: Term, other: Term): boolean {
  if (one.table !== other.table)
    return routesBetween(linked.catalog, one.table, other.table)[0]?.some(({ many }) => many) ?? true;
  const names = linked.vocabulary.table(one.table)?.columns.map(({ name }) => name) ?? [];
  return names.indexOf(one.column?.name ?? '') < names.indexOf(other.column?.name ?? '');
}

function readBetweenDates(sketch: Sketch, lag: Lag, anchor: Thing): void {
  const { tokens } = sketch.sentence;
  const other = otherEnd(sketch, lag, anchor);
  if (!other) return;
  const isBefore = WORDS.ahead.at(tokens, lag.end) !== undefined;
  const isAnchorFirst =
    !isBefore && (WORDS.behind.at(tokens, lag.end) !== undefined || comesFirst(sketch, anchor.term, other));
  const [from, to] = isAnchorFirst ? [anchor.term, other] : [other, anchor.term];
  const left: Elapsed = { kind: 'elapsed', unit: 'day', from: from.expression, to: to.expression };
  const condition: Condition = { kind: 'compare', op: lag.op, left, right: { kind: 'literal', value: daysIn(lag) } };
  const term: Term = { expression: left, type: 'number', role: 'duration', table: to.table, aggregate: 'avg' };
  const said = sketch.openThings.filter((thing) => thing.term.column === other.column);
  const sides = sketch.operations.filter(({ start }) => start >= lag.end && start < anchor.start);
  sketch.addFilter({ kind: 'number', term, condition }, [...lag.parts, ...sides, ...said, anchor], lag);
}

function readFromToday(sketch: Sketch, lag: Lag, date: Term, way: 'ahead' | 'ago'): void {
  const { today } = sketch.linked;
  const end = addUnits(today, way === 'ahead' ? lag.count : -lag.count, lag.unit);
  const last = lag.op === '<' || lag.op === '>' ? addDays(end, -1) : end;
  const period: Period = way === 'ahead' ? { from: today, to: last } : { to: last };
  const said = sketch.openThings.filter(({ term }) => term.type === 'date' && term.column === date.column);
  sketch.addFilter(
    { kind: 'period', term: date, condition: { kind: 'period', of: date.expression, period } },
    [...lag.parts, ...said],
    lag,
  );
}

function readLag(sketch: Sketch, lag: Lag): void {
  const { sentence, linked, chooser } = sketch;
  const dates = sketch.things.filter(isNamedDate);
  const before = dates.findLast(({ end }) => end <= lag.start);
  const isLinked = [WORDS.ahead, WORDS.behind, WORDS.from, WORDS.of].some((links) =>
    links.at(sentence.tokens, lag.end),
  );
  const anchor = (isLinked ? justAfter(dates, lag, 4) : undefined) ?? (lag.count === 0 ? before : undefined);
  const isLong = lag.op.startsWith('>');
  const isOpen = sketch.openThings.some(({ term }) => term.role === 'unended');
  const isFor = WORDS.for.at(sentence.tokens, lag.start - 1) !== undefined;
  const isToCome = String(before?.term.column?.profile.max ?? '') > linked.today;
  // "Closed within two days" counts from the row's own date.
  const isOutcome =
    before !== undefined &&
    !isToCome &&
    lag.start - before.end <= 2 &&
    linked.vocabulary.table(before.term.table)?.date !== before.term.column?.name;
  const ways = {
    between: anchor && 2,
    took: !anchor && isOutcome && !isFor && lag.op !== '=' && 1,
    ahead: !anchor && isToCome && lag.count > 0 && !isLong && 1.5,
    ago: !anchor && isLong && (isOpen || (isFor && before !== undefined && !isToCome)) && (isFor ? 1.5 : 0),
  };
  if (!Object.values(ways).some((prior) => typeof prior === 'number')) return;
  // With a date to count from, it is no count of days; but it may be a duration that the table already has.
  const isDuration = sketch.things.some((thing) => lag.parts.includes(thing) && thing.term.type === 'number');
  const plain = !ways.between && (!ways.ahead || isDuration) && 0;
  const way = chooser.choose('length of time', lag.start, { ...ways, plain }, [
    `${lag.op} for ${isFor}`,
    `open ${isOpen}`,
  ]);
  if (way === 'between' && anchor) readBetweenDates(sketch, lag, anchor);
  if (way === 'took' && before) readBetweenDates(sketch, lag, before);
  if (way === 'ahead' && before) readFromToday(sketch, lag, before.term, way);
  if (way === 'ago') readFromToday(sketch, lag, before?.term ?? ANY_DATE, way);
}

export function readLags(sketch: Sketch): void {
  for (const lag of lagsOf(sketch)) readLag(sketch, lag);
}
