// Periods as conditions, and the dates that they apply to.

import { isSame } from '../../inspect.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import { unended } from '../../link/notions/timing.ts';
import { columnTerm, isDate } from '../../link/terms.ts';
import type { Condition, Period } from '../../plan.ts';
import { addDays, around, shifted } from '../../time/calendar.ts';
import { BOUNDS, WORDS } from '../../time/words.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { COMPARISONS, comparators, REVERSED } from '../numbers/bounds.ts';
import type { Item, Sketch, Thing } from '../sketch.ts';
import { ANY_DATE, canTell } from './dating.ts';
import { readLatestPeriods } from './edges.ts';
import { readInForce } from './in-force.ts';
import { settlePeriods } from './period-senses.ts';
import { periodsOf } from './said-periods.ts';
import { readSeasons } from './seasons.ts';

export { readGrains } from './grains.ts';

const LOOSE_REACH = 8;

/** "Desde que abrimos el 3 de marzo": the date is of an event that the bound is told from. */
function looselyBounded(
  { sentence, periods, things, numbers, chooser }: Sketch,
  item: Sketch['periods'][number],
): Period {
  const { from, to } = item.period;
  const near = Array.from({ length: LOOSE_REACH }, (_, i) => item.start - 1 - i).filter(
    (at) => sentence.clauses[at] === sentence.clauses[item.start],
  );
  const at = near.find((one) => BOUNDS.at(sentence.tokens, one) && !WORDS.starting.at(sentence.tokens, one));
  const bound = at === undefined ? undefined : BOUNDS.at(sentence.tokens, at)?.meaning;
  if (at === undefined || !bound || !from || !to) return item.period;
  const others = [...periods, ...numbers, ...things.filter(({ term }) => term.type === 'date' || term.type === 'time')];
  if (others.some((other) => other !== item && other.end > at && other.start < item.start)) return item.period;
  // "Desde Madrid en mayo" is a place.
  const isClause =
    sentence.marks[at + 1] === 'that' || sentence.lang === 'en' || bound === 'before' || bound === 'after';
  if (!isClause || chooser.choose('loose bound', item.start, { bound: 0.3, plain: 0 }, [bound]) === 'plain')
    return item.period;
  return { since: { from }, after: { from: addDays(to, 1) }, until: { to }, before: { to: addDays(from, -1) } }[bound];
}

/** "After the season 2007": the word of comparison stands apart from the period. */
function bounded(sketch: Sketch, item: Sketch['periods'][number]): Period {
  const { from, to } = item.period;
  if (!from && to?.endsWith('-12-31') && signalsAt(sketch.sentence.words, item.start, 'throughout'))
    return around('year', to);
  // "Ahead of this time last year" compares figures.
  if (item.relative) return item.period;
  const operation = justBefore(comparators(sketch), item, 3) ?? justAfter(sketch.open('orMore', 'orLess'), item, 0);
  if (!operation) return looselyBounded(sketch, item);
  const op = COMPARISONS[operation.cue];
  if (!op || op === '<>' || !from || !to || justAfter(sketch.numbers, operation, 2)) return item.period;
  // "Over the last three months" is during them; only a number, as in "a year over 2000", is a bound.
  const { words, tokens } = sketch.sentence;
  if (words[operation.start] === 'over' && tokens[item.start]?.kind === 'word') return item.period;
  const traits = [
    operation.context[0] ?? '',
    `[${sketch.sentence.gap(operation.end, item.start)}]`,
    `periods ${sketch.periods.length}`,
  ];
  if (
    sketch.chooser.choose(
      'bound of a period',
      item.start,
      { bound: sketch.periods.length > 1 ? -1.5 : 0.5, plain: 0 },
      traits,
    ) === 'plain'
  )
    return item.period;
  operation.used = true;
  if (operation.own) operation.own.used = true;
  const sided = {
    '>': { from: addDays(to, 1) },
    '>=': { from },
    '<': { to: addDays(from, -1) },
    '<=': { to },
    '=': item.period,
  };
  return sided[operation.own?.sign === -1 ? (REVERSED[op] as typeof op) : op];
}

/** In "Q1 sales this year" the year only says which Q1. */
function isSaidAgain({ periods, operations }: Sketch, { period, start, end }: Sketch['periods'][number]): boolean {
  const isCompared = operations.some(
    ({ cue }) =>
      (cue === 'share' && periods.filter((one) => one.period.grain === 'year').length === 1) ||
      (cue === 'versus' && periods.length === 2),
  );
  const holds = ({ from = '', to = '', grain }: Period) =>
    grain !== 'year' && from >= (period.from ?? '') && to !== '' && to <= (period.to ?? '');
  return (
    period.grain === 'year' &&
    !isCompared &&
    !operations.some(({ cue }) => cue === 'not' || cue === 'except') &&
    periods.some((other) => holds(other.period) && Math.max(other.start - end, start - other.end) < 4)
  );
}

/** "Ninety days overdue" can only be told from a date that something was due on. */
function dateAbout({ linked: { tables, vocabulary } }: Sketch, concept: string): Term {
  const terms = tables.flatMap((table) =>
    table.columns
      .filter((column) => isDate(column) && vocabulary.isAbout(column, concept))
      .map((column) => columnTerm(table, column)),
  );
  return terms[0] ?? deadEnd();
}

/** In "issued in 2024 and paid in 2025" each date has the period that follows it. */
function dateOf(sketch: Sketch, item: Item, dates: Thing[]): Thing | undefined {
  const isSpokenFor = (date: Thing) => date.start > item.start && justAfter(sketch.periods, date, 1) !== undefined;
  const isOwn = (date: Thing) => justAfter(sketch.periods, date, 1) === item;
  const open = dates.filter((date) => !isSpokenFor(date));
  if (open.length === 0) return undefined;
  return attach(sketch, 'date of a period', item, open, { none: -1, fit: (date) => (isOwn(date) ? 1.2 : 0.6) });
}

/** "Expired" says of a date that it has passed, unless a period says when. */
function readLapsed(sketch: Sketch): void {
  const { tokens } = sketch.sentence;
  const { today, tables, catalog } = sketch.linked;
  const dates = sketch.openThings.filter(
    ({ term }) => term.type === 'date' && String(term.column?.profile.max ?? '') > today,
  );
  const lapsed = dates.find(({ start }) => WORDS.lapsed.at(tokens, start));
  if (!lapsed || sketch.periods.length > 0) return;
  const { term } = lapsed;
  // An invoice that was paid is not overdue, however old its due date.
  const own = tables.filter(({ name }) => name === term.table);
  const [open] = unended({ catalog, tables: own, today, unit: 'day' }).flatMap(([flag]) =>
    isSame(flag.expression, term.expression) ? [] : [flag],
  );
  const way = sketch.chooser.choose(
    'lapsed',
    lapsed.start,
    { past: 1, 'past and open': open && 2, date: 0 },
    lapsed.context.slice(1, 3),
  );
  if (way === 'date') return;
  if (way === 'past and open' && open?.holds)
    sketch.addFilter({ kind: 'flag', term: open, condition: open.holds }, [], lapsed);
  const condition: Condition = { kind: 'period', of: term.expression, period: { to: addDays(today, -1) } };
  const before = dates.filter((other) => other.term.column === term.column && other.start < lapsed.start);
  sketch.addFilter({ kind: 'period', term, condition }, [lapsed, ...before], lapsed);
}

const PARTICIPLE = /^[a-z]{2,}(?:[ai]d[oa]s|ed)$/;

/** "Issued in 2024 and settled in 2025" speaks of two dates, so one that is guessed cannot serve for both. */
function checkOwnDates({ filters, sentence, linked }: Sketch): void {
  const leads = filters
    .filter(({ term }) => term === ANY_DATE)
    .flatMap(({ start }) =>
      sentence.words.slice(Math.max(0, start - 2), start).filter((word) => PARTICIPLE.test(word)),
    );
  const hasSeveral = (linked.tables[0]?.columns.filter(isDate).length ?? 0) > 1;
  if (hasSeveral && new Set(leads).size > 1) deadEnd();
}

export function readPeriods(sketch: Sketch): void {
  readLapsed(sketch);
  readSeasons(sketch);
  settlePeriods(sketch);
  readLatestPeriods(sketch);
  readInForce(sketch);
  for (const item of periodsOf(sketch).filter((one) => !isSaidAgain(sketch, one))) {
    const dates = sketch.things.filter(
      ({ term }) => term.type === 'date' && term.column && canTell(sketch, term, item.period.hours !== undefined),
    );
    const date = dateOf(sketch, item, dates);
    const term = (item.about && dateAbout(sketch, item.about)) || (date?.term ?? ANY_DATE);
    if (date) date.used = true;
    const add = (period: Period, at: Item) =>
      sketch.addFilter(
        { kind: 'period', term, condition: { kind: 'period', of: term.expression, period } },
        [item],
        at,
      );
    if (!item.ends || !comparesEnds(sketch, item)) {
      // "Entre abril y marzo" is not the eleven months from April.
      if (item.ends && item.ends[1].grain === 'month' && (item.ends[1].from ?? '') > addDays(sketch.linked.today, 240))
        deadEnd();
      add(bounded(sketch, item), item);
      continue;
    }
    add(item.ends[0], { ...item, end: item.start + 1 });
    // "Between May and April", read as a stretch, ran on into a year that has not come.
    const isToCome = (item.ends[1].from ?? '') > sketch.linked.today;
    add(isToCome ? shifted(item.ends[1], -1, 'year') : item.ends[1], { ...item, start: item.end - 1 });
  }
  if (!sketch.has('versus', 'not')) checkOwnDates(sketch);
}

/** "From 2023 to 2024" is one stretch, unless it is what something grew between. */
function comparesEnds(sketch: Sketch, item: Item): boolean {
  const cues = sketch.open('growth', 'decline', 'difference', 'versus', 'ratio').map(({ cue }) => cue);
  if (cues.length === 0) return false;
  const isSeries = sketch.things.some(({ term }) => term.type === 'time');
  // "Month on month, February to May" goes through every month between them.
  if (sketch.has('stepGrowth')) return false;
  const traits = [...cues, `periods ${sketch.periods.length}`, `series ${isSeries}`];
  return (
    sketch.chooser.choose(
      'range',
      item.start,
      { ends: sketch.periods.length === 1 ? (isSeries ? -0.3 : 1) : -2, whole: 0 },
      traits,
    ) === 'ends'
  );
}
