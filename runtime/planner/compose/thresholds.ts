// What each number does: it says how many to show, or is what a column or a figure is compared with.

import { bucket } from '../judge/evidence.ts';
import { quantitiesOf } from '../link/amounts.ts';
import type { Term } from '../link/mention.ts';
import { columnTerm, entityTerm, isNumeric } from '../link/terms.ts';
import { unitAt, unitOf, unitsIn } from '../link/units.ts';
import type { Condition } from '../plan.ts';
import { attach, justAfter, justBefore } from './attach.ts';
import type { Bound } from './bounds.ts';
import { boundOf, isVacuous, REVERSED, rangeFit } from './bounds.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { bearing, impliedFigure } from './implied.ts';
import { aggregateOf, countOf } from './parts.ts';
import type { Sketch, Thing } from './sketch.ts';

function keyOf(sketch: Sketch, { type, table: name }: Term): Term | undefined {
  const table = type === 'entity' ? sketch.linked.vocabulary.table(name) : undefined;
  const column = table?.key.length === 1 ? table.columns.find((one) => one.name === table.key[0]) : undefined;
  return table && column && isNumeric(column) ? columnTerm(table, column) : undefined;
}

function isMoney({ meaning }: Term): boolean {
  return ['amount', 'price', 'cost', 'profit'].includes(meaning ?? '');
}

function targetOf(sketch: Sketch, bound: Bound): Thing | undefined {
  const { number, operation } = bound;
  if (operation?.own) return operation.own;
  const isExact = bound.op === '=' && bound.upTo === undefined;
  const holdsNumbers = ({ column, type }: Term) =>
    type === 'number' || type === 'figure' || (column !== undefined && isNumeric(column));
  const fit = ({ term, asked }: Thing) => {
    const range = rangeFit(term.column, number.value);
    const ofType = holdsNumbers(term) ? 1 : term.type === 'entity' ? 0.2 : -0.6;
    return (
      ofType -
      (asked ? 1 : 0) -
      (isVacuous(term, bound) ? 1.5 : 0) +
      (range === 'inside' ? 0.6 : range === 'unknown' ? 0 : -0.5) +
      (number.money ? (isMoney(term) ? 1 : -1.5) : 0)
    );
  };
  const earlier = justBefore(
    sketch.filters.filter(({ kind }) => kind === 'number'),
    bound,
    2,
  );
  const traits = ({ term, asked }: Thing) => [
    `asked ${asked}`,
    `vacuous ${isVacuous(term, bound)}`,
    `${term.type} ${rangeFit((keyOf(sketch, term) ?? term).column, number.value)} exact ${isExact}`,
    `money ${number.money} ${isMoney(term)}`,
    `percent ${number.percent} ${term.meaning}`,
    `${term.type} size ${bucket(number.value, [3, 20, 1000])}`,
    `as before ${earlier && (earlier.term.inner ?? earlier.term) === term}`,
  ];
  return attach(sketch, 'what a number bounds', bound, sketch.things, {
    none: number.money || number.times ? 0 : justAfter(sketch.things, number, 0) ? -3 : -1.5,
    fit,
    traits,
  });
}

function impliedTarget(sketch: Sketch, { number, start }: Bound): Term {
  const { catalog, tables, echoes } = sketch.linked;
  const options = tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    const coded = table.columns.filter(
      (column) => column.role !== 'measure' && isNumeric(column) && rangeFit(column, number.value) === 'inside',
    );
    const terms = [
      countOf(entityTerm(table)),
      ...quantitiesOf(catalog, [table]),
      ...coded.map((column) => columnTerm(table, column)),
    ];
    return terms.map((term, i): Option<Term> => {
      const range = rangeFit(term.column, number.value);
      const isEchoed = term.column !== undefined && echoes.has(term.column);
      const unit = unitAt(sketch.sentence, number.end);
      const said =
        unit === 'year'
          ? 'age'
          : unit
            ? 'time'
            : number.money
              ? 'money'
              : number.times
                ? 'times'
                : number.percent
                  ? 'percent'
                  : 'plain';
      const fits = {
        money: isMoney(term),
        times: i === 0,
        percent: term.meaning === 'percent',
        time: unitOf(term.column, sketch.linked.vocabulary) !== undefined,
        age: term.column !== undefined && sketch.linked.vocabulary.isAbout(term.column, 'age'),
        plain: false,
      }[said];
      const kind = term.meaning ?? term.role;
      const traits = [
        trait,
        `${range} ${term.role}`,
        `${said} ${kind}`,
        `echoed ${isEchoed}`,
        `${kind} after ${sketch.sentence.lead(start)}`,
        `${said} ${kind} about ${sketch.things[0]?.term.role} apiece ${sketch.sentence.has('apiece')}`,
        ...sketch.hints.map((hint) => `${kind} with ${hint}`),
      ];
      const own = (fits ? 2 : 0) + (range === 'inside' ? 0.5 : range === 'unknown' ? 0 : -1) + (isEchoed ? 1 : 0);
      return { label: `${table.name} ${i}`, value: term, prior: prior + own - 1, traits };
    });
  });
  return sketch.chooser.pick('implied bound', number.start, options) ?? deadEnd();
}

/** Whether what the question is about gathers many rows of a term, as a customer or a month does of sales. */
export function isOfGroups({ previous }: Sketch, head: Thing | undefined, term: Term): boolean {
  if (!head) return Boolean(previous?.groupBy.length);
  return head.term.type === 'entity'
    ? head.term.table !== term.table
    : ['text', 'time', 'code'].includes(head.term.type) && head.term.role !== 'key';
}

/** Whether the number bounds each row's value, or a figure of each group. */
function levelled(sketch: Sketch, term: Term, bound: Bound, thing?: Thing): Term {
  if (term.type === 'figure') return term;
  const { number, op } = bound;
  const key = keyOf(sketch, term);
  const range = rangeFit((key ?? term).column, number.value);
  const [head] = sketch.things.filter((other) => other !== thing);
  const isAfter = thing !== undefined && thing.start > number.start;
  const traits = [
    `${term.role} ${range}`,
    `usually ${term.aggregate} ${range}`,
    `exact ${op === '='} named after ${isAfter}`,
    `about ${head?.term.type} ${head?.term.role} same table ${head?.term.table === term.table} ${term.aggregate}`,
    `opening ${sketch.sentence.opening}`,
    `single ${sketch.sentence.has('apiece') || sketch.sentence.has('only')}`,
    ...sketch.hints,
  ];
  const { chooser } = sketch;
  if (term.type === 'number') {
    const isOfOthers = isOfGroups(sketch, head, term);
    traits.push(`of groups ${isOfOthers} ${term.aggregate}`);
    const ways = {
      row: (range.endsWith('above') ? -2 : 0) - (isOfOthers && !head ? 2.5 : 0),
      sum: isOfOthers && term.aggregate === 'sum' ? 0.7 : -1.5,
      avg: -3,
    };
    const way = chooser.choose('bound on a number', number.start, ways, traits);
    return way === 'row' ? term : aggregateOf(way, term);
  }
  const canEqual = key !== undefined || (term.column !== undefined && term.column.kind !== 'date');
  const ways = { row: canEqual && (isAfter ? -2 : 0.5), count: 0, implied: term.type === 'entity' && -2 };
  const way = chooser.choose(`bound on ${term.type}`, number.start, ways, traits);
  if (way === 'implied') return impliedFigure(sketch, 'threshold', number.start, thing);
  return way === 'row' ? (key ?? term) : countOf(term);
}

function conditionOf(
  { sentence, linked }: Sketch,
  { number, op, upTo, end }: Bound,
  term: Term,
  sign: number,
): Condition {
  const of = term.expression;
  const held = term.inner ?? term;
  const unit = held.expression.kind === 'elapsed' ? held.expression.unit : unitOf(held.column, linked.vocabulary);
  const factor = unitsIn(unitAt(sentence, number.end) ?? unitAt(sentence, end), unit);
  const isFraction = number.percent && Number(term.column?.profile.max) <= 1;
  const scaled = (value: number) => (isFraction ? value / 100 : (value * factor) / (held.column?.scale ?? 1));
  if (upTo !== undefined) return { kind: 'between', of, low: scaled(number.value), high: scaled(upTo) };
  const value = term.column?.kind === 'text' ? String(number.value) : scaled(number.value);
  if (op === '=' && term.type !== 'figure') return { kind: 'in', of, values: [value] };
  return { kind: 'compare', op: sign < 0 ? REVERSED[op] : op, left: of, right: { kind: 'literal', value } };
}

function readBound(sketch: Sketch, bound: Bound): void {
  const thing = targetOf(sketch, bound);
  const term = levelled(sketch, thing?.term ?? impliedTarget(sketch, bound), bound, thing);
  if (term.role.startsWith('count') && bound.number.value > (sketch.linked.vocabulary.table(term.table)?.rows ?? 0))
    deadEnd();
  // Nobody asks for the groups whose total is some exact number without saying "exactly".
  if (term.role === 'sum' && bound.parts.length === 1 && bound.op === '=' && bound.upTo === undefined) deadEnd();
  const condition = conditionOf(sketch, bound, term, thing?.sign ?? 1);
  if (thing) thing.used = true;
  sketch.addFilter(
    { kind: 'number', term, condition, figure: term.type === 'figure' ? term.expression : undefined },
    bound.parts,
    bound,
  );
}

export function readNumbers(sketch: Sketch): void {
  for (const number of sketch.numbers) {
    if (number.used) continue;
    const bound = boundOf(sketch, number);
    const { value, ordinal, start, end } = number;
    const ranks = sketch.operations.filter(({ part }) => part === 'rank');
    const isCount =
      Number.isInteger(value) &&
      value > 0 &&
      value <= (justBefore(sketch.operations, number, 0) ? 1000 : 100) &&
      !sketch.sentence.isQuoted(start) &&
      !number.money &&
      !number.percent &&
      !number.times;
    const next = justAfter(sketch.things, number, 1)?.term.type;
    const isRanked = ranks.length > 0 || sketch.previous?.limit !== undefined;
    const traits = [
      ...number.context.slice(1),
      `${bound.context[0]} ranked ${isRanked}`,
      `next ${next}`,
      `ordinal ${ordinal}`,
      `size ${bucket(value, [1, 2, 10, 50])}`,
    ];
    traits.push(`beside a rank ${Boolean(justBefore(ranks, number, 0) ?? justAfter(ranks, number, 0))}`);
    const isBounded = bound.parts.length > 1 || number.orMore;
    const namer = justBefore(sketch.things, number, 0)?.term;
    traits.push(`named by ${namer?.type} ${rangeFit(namer?.column, value)} ordinal ${ordinal}`);
    const ways = {
      bound: isBounded ? 2 : ordinal ? -2 : 0,
      limit: isCount && !sketch.limit && (isRanked || ordinal ? 1.5 : -1.5),
      tally: isCount && value <= 4 && !isBounded && -2,
    };
    const way = sketch.chooser.choose('number', start, ways, traits);
    if (way === 'bound') readBound(sketch, bound);
    if (way === 'limit') sketch.limit = { start, end, ...(ordinal ? { count: 1, skip: value - 1 } : { count: value }) };
    number.used = true;
  }
}
