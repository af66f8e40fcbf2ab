// Conditions that a few words state by themselves: periods, flags, patterns in a text, and missing values.

import type { Term } from '../link/mention.ts';
import { columnTerm, SOME_DATE } from '../link/terms.ts';
import type { Condition, Period } from '../plan.ts';
import { addDays, around, shifted } from '../time/calendar.ts';
import { attach, justAfter, justBefore } from './attach.ts';
import { deadEnd } from './chooser.ts';
import { bearing } from './implied.ts';
import { negated } from './parts.ts';
import type { Item, Sketch, Thing } from './sketch.ts';
import { COMPARISONS, comparators, REVERSED } from './thresholds.ts';

const ANY_DATE: Term = { expression: SOME_DATE, type: 'date', role: 'time', table: '' };

/** "After the season 2007": the word of comparison stands apart from the period. */
function bounded(sketch: Sketch, item: Sketch['periods'][number]): Period {
  const { from, to } = item.period;
  if (!from && to?.endsWith('-12-31') && sketch.sentence.words[item.start] === 'through') return around('year', to);
  const operation = justBefore(comparators(sketch), item, 3) ?? justAfter(sketch.open('orMore', 'orLess'), item, 0);
  const op = operation && COMPARISONS[operation.cue];
  if (!op || op === '<>' || !from || !to || justAfter(sketch.numbers, operation, 2)) return item.period;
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

/** "Each tyre", "which of the pens": a family of values may also be what the answer goes by. */
export function readFamilies(sketch: Sketch): void {
  for (const filter of sketch.filters) {
    const { condition, term, start, context } = filter;
    const isFamily = filter.kind === 'value' && (condition.kind !== 'in' || condition.values.length > 1);
    if (!isFamily || sketch.things.some((thing) => thing.term.column === term.column)) continue;
    const lead = sketch.sentence.lead(start);
    const isEach =
      ['each', 'by', 'which'].includes(lead) ||
      sketch.sentence.marks.slice(Math.max(0, start - 3), start).some((mark) => mark === 'each' || mark === 'which');
    const ways = { together: 0, apart: isEach ? 1 : sketch.has('order') ? 0 : -2.5 };
    if (
      sketch.chooser.choose('family', start, ways, [`each ${isEach}`, ...context.slice(1), ...sketch.hints]) === 'apart'
    )
      sketch.addThing(term, [], filter);
  }
}

export function readFlags(sketch: Sketch): void {
  for (const thing of sketch.openThings) {
    const { term, start, context } = thing;
    if (!term.holds) continue;
    const isApart = ['by', 'each'].includes(sketch.sentence.lead(start));
    const hasValue =
      sketch.filters.some((filter) => filter.term.column === term.column) ||
      sketch.numbers.some((one) => one.start === thing.end);
    const ways = { holds: 0, column: term.column && (isApart || hasValue ? 1 : -1.5) };
    if (sketch.chooser.choose('flag', start, ways, [...context, `has value ${hasValue}`]) !== 'holds') continue;
    sketch.addFilter({ kind: 'flag', term, condition: term.holds }, [thing]);
  }
}

/** The text that an entity stands for: its name. */
function textOf(sketch: Sketch, { term }: Thing): Term | undefined {
  if (term.type !== 'entity') return term.column?.kind === 'text' ? term : undefined;
  const table = sketch.linked.vocabulary.table(term.table);
  const column = table?.columns.find(({ name }) => name === table.label[0]);
  return table && column && columnTerm(table, column);
}

function impliedText(sketch: Sketch, at: number): Term {
  const options = sketch.linked.tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    const columns = table.columns.filter(
      ({ kind, role }) => kind === 'text' && ['label', 'text', 'category'].includes(role),
    );
    return columns.map((column) => ({
      label: `${table.name}.${column.name}`,
      value: columnTerm(table, column),
      prior: prior + (column.role === 'category' ? -1 : 0),
      traits: [trait, column.role],
    }));
  });
  return sketch.chooser.pick('implied text', at, options) ?? deadEnd();
}

export function readPatterns(sketch: Sketch): void {
  for (const item of sketch.texts) {
    const cues = sketch.operations.filter(({ cue }) => cue === 'starts' || cue === 'ends' || cue === 'contains');
    const own = cues.filter(({ cue }) => cue !== 'contains');
    const operation =
      justBefore(own, item, 5) ?? justBefore(cues, item, 5) ?? cues.find(({ start }) => start >= item.end);
    for (const cue of cues) if (cue.cue === 'contains' || cue === operation) cue.used = true;
    const targets = sketch.things.filter((thing) => textOf(sketch, thing));
    const fit = ({ term }: Thing) => (term.type === 'entity' ? -0.5 : 0.3);
    const thing = attach(sketch, 'text that is searched', item, targets, { none: -3, fit });
    const term = (thing && textOf(sketch, thing)) ?? impliedText(sketch, item.start);
    const how = (operation?.cue ?? 'contains') as 'starts' | 'ends' | 'contains';
    if (thing) thing.asked = how;
    sketch.addFilter({ kind: 'text', term, condition: { kind: 'text', of: term.expression, how, text: item.text } }, [
      item,
    ]);
  }
}

export function hasGaps({ term }: Thing): boolean {
  return (term.column?.profile.nulls ?? 0) > 0;
}

export function emptiness({ expression }: Term): Condition {
  return { kind: 'empty', of: expression };
}

export function presenceOf(term: Term): Condition {
  if (term.type !== 'number' || term.column?.profile.min !== 0) return negated(emptiness(term));
  return { kind: 'compare', op: '>', left: term.expression, right: { kind: 'literal', value: 0 } };
}

export function readEmpties(sketch: Sketch): void {
  for (const operation of sketch.open('empty')) {
    const columns = sketch.things.filter(({ term }) => term.column || term.role === 'pointed');
    const fit = (thing: Thing) => (hasGaps(thing) ? 1 : -1);
    const thing = attach(sketch, 'what is empty', operation, columns, {
      none: -2,
      fit,
      traits: (one) => [`gaps ${hasGaps(one)}`],
    });
    const term = thing?.term ?? impliedGap(sketch, operation.start);
    sketch.addFilter(
      { kind: 'empty', term, condition: emptiness(term) },
      thing ? [operation, thing] : [operation],
      operation,
    );
  }
}

/** "Unassigned" names no column, but few have gaps. */
function impliedGap(sketch: Sketch, at: number): Term {
  const options = sketch.linked.tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    const columns = table.columns.filter(({ profile }) => profile.nulls > 0);
    return columns.map((column) => ({
      label: `${table.name}.${column.name}`,
      value: columnTerm(table, column),
      prior: prior + (column.meaning === 'person' || column.role === 'reference' ? 0 : -1),
      traits: [trait, `${column.role} ${column.meaning}`],
    }));
  });
  return sketch.chooser.pick('implied gap', at, options) ?? deadEnd();
}
