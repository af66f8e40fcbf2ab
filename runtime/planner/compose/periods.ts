// Periods as conditions, and the dates that they and the grains of time apply to.

import { signalsAt } from '../lexicon/signals.ts';
import type { Term } from '../link/mention.ts';
import { SOME_DATE } from '../link/terms.ts';
import type { Period } from '../plan.ts';
import { addDays, around, shifted } from '../time/calendar.ts';
import { attach, justAfter, justBefore } from './attach.ts';
import { COMPARISONS, comparators, REVERSED } from './bounds.ts';
import { deadEnd } from './chooser.ts';
import type { Item, Sketch } from './sketch.ts';

const ANY_DATE: Term = { expression: SOME_DATE, type: 'date', role: 'time', table: '' };

/** "After the season 2007": the word of comparison stands apart from the period. */
function bounded(sketch: Sketch, item: Sketch['periods'][number]): Period {
  const { from, to } = item.period;
  if (!from && to?.endsWith('-12-31') && signalsAt(sketch.sentence.words, item.start, 'throughout'))
    return around('year', to);
  const operation = justBefore(comparators(sketch), item, 3) ?? justAfter(sketch.open('orMore', 'orLess'), item, 0);
  const op = operation && COMPARISONS[operation.cue];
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
  const isCompared = periods.length === 2 && operations.some(({ cue }) => cue === 'share' || cue === 'versus');
  const holds = ({ from = '', to = '', grain }: Period) =>
    grain !== 'year' && from >= (period.from ?? '') && to !== '' && to <= (period.to ?? '');
  return (
    period.grain === 'year' &&
    !isCompared &&
    periods.some((other) => holds(other.period) && Math.max(other.start - end, start - other.end) < 4)
  );
}

export function readPeriods(sketch: Sketch): void {
  // In "May against May of last year" the first May takes the second's year, which cannot be what was meant.
  const [first, second] = sketch.periods;
  if (first?.period.from && second?.period.from === first.period.from && second.period.to === first.period.to)
    first.period = shifted(first.period, 1, 'year');
  for (const item of sketch.periods.filter((one) => !isSaidAgain(sketch, one))) {
    const dates = sketch.things.filter(({ term }) => term.type === 'date' && term.column);
    const date =
      dates.length > 0 ? attach(sketch, 'date of a period', item, dates, { none: -1, fit: () => 0.6 }) : undefined;
    const term = date?.term ?? ANY_DATE;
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
}

/** "From 2023 to 2024" is one stretch, unless it is what something grew between. */
function comparesEnds(sketch: Sketch, item: Item): boolean {
  const cues = sketch.open('growth', 'decline', 'difference', 'versus', 'ratio').map(({ cue }) => cue);
  if (cues.length === 0) return false;
  const isSeries = sketch.things.some(({ term }) => term.type === 'time');
  const traits = [...cues, `periods ${sketch.periods.length}`, `series ${isSeries}`];
  return (
    sketch.chooser.choose('range', item.start, { ends: sketch.periods.length === 1 ? 1 : -2, whole: 0 }, traits) ===
    'ends'
  );
}

/** "By year of arrival": a grain may be of a date that is named beside it. */
export function readGrains(sketch: Sketch): void {
  const dates = sketch.things.filter(({ term }) => term.type === 'date' && term.column);
  for (const thing of dates.length > 0 ? sketch.things : []) {
    const { expression } = thing.term;
    if (expression.kind !== 'time') continue;
    const date = attach(sketch, 'date of a grain', thing, dates, { none: -0.5, fit: ({ used }) => (used ? 1 : 0.6) });
    if (date?.term.expression.kind !== 'column') continue;
    date.used = true;
    thing.term = { ...thing.term, table: date.term.table, expression: { ...expression, of: date.term.expression } };
  }
}
