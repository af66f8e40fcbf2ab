// Where the data begins and ends: "the latest month", "in the last report", "desde qué año", "entre qué fechas".
import type { Table } from '../../../contracts/catalog.ts';
import type { Term } from '../../link/mention.ts';
import { SOME_DATE, timeTerm } from '../../link/terms.ts';
import type { Condition, Expression, Grain } from '../../plan.ts';
import { GRAINS } from '../../time/calendar.ts';
import { isSeason, precisionOf, shapeAsTime } from '../../time/columns.ts';
import { BOUNDS, WORDS } from '../../time/words.ts';
import { justAfter, justBefore } from '../attach.ts';
import { aggregateOf, planOf } from '../parts.ts';
import type { Item, Sketch, Thing } from '../sketch.ts';
import { drop, periodsOf } from './said-periods.ts';

type Edge = 'min' | 'max';

/** The first or last few periods that have rows. */
function atEdge(of: Expression, edge: Edge, count: number, where: Condition[] = []): Condition {
  const order = [{ by: of, descending: edge === 'max' }];
  return { kind: 'among', of, plan: planOf({ select: [of], where, groupBy: [of], order, limit: { count } }) };
}

function keepLatest(sketch: Sketch, unit: Grain, count: number, parts: Item[]): void {
  const condition = atEdge({ kind: 'time', of: SOME_DATE, unit }, 'max', count);
  sketch.addFilter({ kind: 'set', term: timeTerm(unit, 'grain'), condition }, parts);
}

/** "El último trimestre" may be the last that the data has, if the data stops short of today. */
export function readLatestPeriods(sketch: Sketch): void {
  const { tables, today } = sketch.linked;
  const lastDate = tables.map(({ columns, date }) => columns.find(({ name }) => name === date)).find(Boolean)
    ?.profile.max;
  for (const item of periodsOf(sketch)) {
    if (!item.latest || periodsOf(sketch).length > 1) continue;
    const { unit, count, isSaid } = item.latest;
    const isStale = String(lastDate) < (item.period.from ?? today).slice(0, String(lastDate).length);
    const isAsked = sketch.sentence.opening === 'which' && sketch.things.every(({ term }) => term.role === 'facts');
    const ways = { calendar: !isSaid && 0, data: isSaid ? 0 : isStale || isAsked ? 0.5 : -2 };
    if (
      sketch.chooser.choose('the latest', item.start, ways, [`stale ${isStale}`, `asked ${isAsked}`, unit]) ===
      'calendar'
    )
      continue;
    drop(sketch, item);
    keepLatest(sketch, unit, count, [item]);
    if (isAsked) sketch.addThing(timeTerm(unit, 'grain'), [], item).isWanted = true;
  }
}

/** The shortest period that the likeliest table with any time in it can tell apart. */
function finestGrain({ linked: { tables } }: Sketch): Grain {
  const grainsOf = (table: Table) =>
    table.columns.flatMap((column) => shapeAsTime(table, column) ?? []).map(precisionOf);
  const held = tables.map(grainsOf).find((grains) => grains.length > 0) ?? [];
  return GRAINS.find((grain) => held.includes(grain)) ?? 'day';
}

/** "In the latest report" is of all the rows of the last date, where each date has many. */
function readLatestRows(sketch: Sketch): void {
  const operation = sketch.operations.find(({ own, used }) => !used && own?.term.role === 'recency' && own.sign === 1);
  if (!operation?.own || sketch.numbers.some((number) => Math.abs(number.start - operation.start) <= 1)) return;
  const lead = sketch.sentence.lead(operation.start);
  const noun = justAfter(sketch.openThings, operation, 0);
  if (noun && isSeason(noun.term.column)) {
    const { term } = noun;
    const values = [term.column?.profile.max ?? ''];
    sketch.addFilter({ kind: 'value', term, condition: { kind: 'in', of: term.expression, values } }, [
      operation,
      operation.own,
      noun,
    ]);
    noun.used = lead !== 'be';
    return;
  }
  const isGrain = noun?.term.expression.kind === 'time' && GRAINS.includes(noun.term.expression.unit as Grain);
  if (
    !['in', 'by', 'of', 'from', 'with'].includes(lead) ||
    (noun && !isGrain && noun.term.role !== 'facts' && noun.term.type !== 'date')
  )
    return;
  const ways = { date: noun && !isGrain ? -0.3 : 0.3, row: 0 };
  if (sketch.chooser.choose('the last', operation.start, ways, [`led by ${lead}`, `then ${noun?.term.role}`]) === 'row')
    return;
  const unit = noun?.term.expression.kind === 'time' ? (noun.term.expression.unit as Grain) : finestGrain(sketch);
  keepLatest(sketch, unit, 1, [operation, operation.own, ...(noun ? [noun] : [])]);
}

const tellsTime = ({ type, role, column }: Term) =>
  type === 'time' || (type === 'date' && role !== 'recency') || isSeason(column);

/** "When did the campaign start", where no column says so, is its first date. */
function verbOfEdge({ sentence, things }: Sketch, { term, start, end }: Thing): Edge | undefined {
  const isAsked = term.role === 'when' || sentence.marks.slice(Math.max(0, start - 1), start + 1).includes('which');
  for (let at = end; isAsked && at < end + 6 && sentence.clauses[at] === sentence.clauses[start]; at++) {
    if (things.some((thing) => thing.start <= at && at < thing.end)) continue;
    if (WORDS.began.at(sentence.tokens, at)) return 'min';
    if (WORDS.ended.at(sentence.tokens, at) && term.role === 'when') return 'max';
  }
  return undefined;
}

/** The edges that the words before a thing ask for, and the mentions that say so. */
function edgesAsked(sketch: Sketch, thing: Thing): { edges: Edge[]; parts: Item[] } | undefined {
  const { tokens, marks } = sketch.sentence;
  const first = justBefore(
    sketch.numbers.filter(({ ordinal, value, used }) => ordinal && value === 1 && !used),
    thing,
    0,
  );
  if (first) return { edges: ['min'], parts: [first] };
  const verb = verbOfEdge(sketch, thing);
  if (verb) return { edges: [verb], parts: [] };
  const asking = [thing.start, thing.start - 1].find((at) => marks[at] === 'which' || marks[at] === 'that');
  if (asking === undefined) return undefined;
  if (WORDS.between.at(tokens, asking - 1)) return { edges: ['min', 'max'], parts: sketch.open('between') };
  const bound = [1, 2, 3].map((back) => BOUNDS.at(tokens, asking - back)).find((one) => one?.end === asking)?.meaning;
  return bound === 'since' || bound === 'until' ? { edges: [bound === 'since' ? 'min' : 'max'], parts: [] } : undefined;
}

function readEdge(sketch: Sketch, thing: Thing): void {
  const isRanked = sketch.operations.some(({ part, used }) => part === 'rank' && !used);
  const asked = isRanked ? undefined : edgesAsked(sketch, thing);
  if (
    !asked ||
    sketch.chooser.choose('edge of the data', thing.start, { edge: 2, plain: 0 }, [`${asked.edges}`]) === 'plain'
  )
    return;
  const { edges, parts } = asked;
  const { expression } = thing.term;
  const [edge = 'min'] = edges;
  if (expression.kind === 'time' && expression.unit !== 'day' && edges.length === 1) {
    const where = sketch.filters.map(({ condition }) => condition);
    sketch.addFilter({ kind: 'set', term: thing.term, condition: atEdge(expression, edge, 1, where) }, parts, thing);
    thing.isWanted = true;
    return;
  }
  const date: Term =
    expression.kind === 'time' ? { ...thing.term, expression: expression.of, type: 'date' } : thing.term;
  for (const one of edges) sketch.addThing(aggregateOf(one, date), [thing, ...parts], thing);
}

export function readEdges(sketch: Sketch): void {
  readLatestRows(sketch);
  for (const thing of sketch.openThings) if (tellsTime(thing.term)) readEdge(sketch, thing);
}
