// Comparisons with something other than a number: the average, another column, or a named peer.

import type { Comparison } from '../../../contracts/expression.ts';
import { isSame } from '../../inspect.ts';
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { quantitiesOf } from '../../link/notions/amounts.ts';
import { columnTerm, isDate } from '../../link/terms.ts';
import type { Condition, Expression } from '../../plan.ts';
import { attach, justAfter, placing } from '../attach.ts';
import type { Option } from '../chooser.ts';
import { deadEnd } from '../chooser.ts';
import { figureFrom, impliedFigure } from '../figures/implied.ts';
import { COMPARISONS, REVERSED } from '../numbers/bounds.ts';
import { aggregateOf, planOf, totalOf } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';
import { amongPeers } from './peers.ts';
import { isAskedCount, isOfGroups, subjectOf } from './subject.ts';

/** The right side of a comparison, given its left, and the words that it takes. */
interface Yardstick {
  of: (left: Term) => Expression;
  parts: Item[];
  /** It is a value of each row. */
  ofRows?: boolean;
  /** The column that it is. */
  column?: Term;
  /** It says what the average is over: "the average customer", "the monthly average". */
  namesGroups?: boolean;
  /** Whether it is made of counts, where it says: only a count can be compared with those. */
  counts?: boolean;
}

const nested = (figure: Expression, where: Condition[]): Expression => ({
  kind: 'nested',
  plan: planOf({ select: [figure], where }),
});

/** The conditions after the comparison belong to what is compared with. Those before it may hold for both sides. */
function scopeOf(sketch: Sketch, operation: Operation): Condition[] {
  const ofRows = sketch.filters.filter(({ figure }) => !figure);
  const own = ofRows.filter(({ start }) => start > operation.start);
  const outer = ofRows.filter((filter) => !own.includes(filter));
  const isDated = outer.some(({ kind }) => kind === 'period');
  const ways = { own: 0, shared: ofRows.length > 0 && (isDated ? 0.5 : -0.5), none: own.length > 0 && -1.5 };
  const way = sketch.chooser.choose(
    'scope of a yardstick',
    operation.start,
    ways,
    ofRows.map(({ kind, start }) => `${kind} ${start > operation.start}`),
  );
  if (way === 'own')
    return [
      ...outer.filter(({ kind }) => kind === 'sign').map(({ condition }) => condition),
      ...sketch.takeFilters(own),
    ];
  return way === 'shared' ? [...outer, ...own].map(({ condition }) => condition) : [];
}

/** The words beside an average that name again what the question is about, as "per product" does. */
function groupsNamed(sketch: Sketch, operation: Operation, average: Item): Thing[] {
  const head = subjectOf(sketch);
  if (!head || head.start > operation.start) return [];
  return sketch.openThings.filter(
    ({ term, start, end }) =>
      start >= operation.end &&
      start - average.end <= 3 &&
      average.start - end <= 1 &&
      isSame(term.expression, head.term.expression),
  );
}

/** Beside a group's total stands the other column's total, unless each group has just one value of it. */
function besides(sketch: Sketch, left: Term, column: Term): Expression {
  if (left.type !== 'figure' || column.type !== 'number') return column.expression;
  const isOwn = column.table !== left.table && subjectOf(sketch)?.term.table === column.table;
  if (isOwn) return aggregateOf('max', column).expression;
  return (left.role === 'avg' ? aggregateOf('avg', column) : totalOf(column, 'usual')).expression;
}

function yardsticks(
  sketch: Sketch,
  operation: Operation,
  left: Thing | undefined,
  op: Comparison,
): Option<Yardstick>[] {
  const options: Option<Yardstick>[] = [];
  const add = (kind: string, target: Item, fit: number, value: Yardstick) => {
    const { prior, traits } = placing(sketch, operation, target);
    options.push({
      label: `${kind} ${target.start}`,
      value,
      prior: prior + fit,
      traits: [kind, `${kind} ${traits[0]}`, `${kind} ${operation.cue}`],
    });
  };
  const typical = (fn: 'avg' | 'median') => (term: Term) =>
    nested(
      term.type === 'figure' && term.role !== 'avg'
        ? { kind: 'across', fn, of: term.expression, per: [] }
        : aggregateOf(fn, term.inner ?? term).expression,
      scopeOf(sketch, operation),
    );
  for (const bare of sketch.open('avg', 'median')) {
    const groups = groupsNamed(sketch, operation, bare);
    const of = typical(bare.cue === 'avg' ? 'avg' : 'median');
    add('bare average', bare, 2, { of, parts: [bare, ...groups], namesGroups: groups.length > 0 });
  }
  for (const thing of sketch.openThings.filter((one) => one.start >= operation.end && one !== left)) {
    const { term } = thing;
    if (term.type === 'figure' && !isAskedCount(sketch, thing)) {
      const groups = term.role === 'avg' ? groupsNamed(sketch, operation, thing) : [];
      const of = (side: Term) =>
        term.role === 'avg' && side.role === 'sum'
          ? typical('avg')(side)
          : nested(term.expression, scopeOf(sketch, operation));
      add(`overall ${term.role}`, thing, 1, {
        of,
        parts: [thing, ...groups],
        namesGroups: groups.length > 0,
        counts: [term.role, term.inner?.role].some((role) => role?.startsWith('count')),
      });
    }
    const isAlike =
      term.type === 'number'
        ? !left || ['number', 'figure', 'entity'].includes(left.term.type)
        : term.column !== undefined && (term.type === left?.term.type || (term.type === 'date' && !left));
    if (isAlike && (!term.column || term.column !== left?.term.column))
      add(`column ${term.type}`, thing, 0.5, {
        of: (side) => besides(sketch, side, term),
        parts: [thing],
        ofRows: true,
        column: term,
      });
    if (term.through && left?.term.column && term.table === left.term.table) {
      const expression = { ...left.term.expression, path: [term.through] };
      add('same column by a route', thing, 1, { of: () => expression, parts: [thing], ofRows: true });
    }
  }
  const peer = justAfter(sketch.filters, operation, 9);
  const namesGroups = peer?.term.column !== undefined && peer.term.column === subjectOf(sketch)?.term.column;
  const isOneRow = peer?.term.role === 'label' && peer.condition.kind === 'in' && peer.condition.values.length === 1;
  const extremes =
    isOneRow || isEquality(operation) || qualifies(sketch.sentence, 'every', operation.end, peer?.start)
      ? (['all'] as const)
      : (['all', 'any'] as const);
  for (const extreme of peer ? extremes : []) {
    const fn = op.startsWith('>') === (extreme === 'all') ? 'max' : 'min';
    const of = (term: Term) =>
      nested(term.type === 'figure' ? term.expression : aggregateOf(fn, term).expression, scopeOf(sketch, operation));
    add(`peer ${extreme} ${sketch.sentence.has('any')}`, peer as Filter, extreme === 'all' ? 0 : -1, {
      of,
      parts: [],
      namesGroups,
    });
  }
  return options;
}

/** "Later than the due date" does not say which date is later. */
function otherDate(sketch: Sketch, { start }: Operation, date: Term): Term {
  const table = sketch.linked.vocabulary.table(date.table) ?? deadEnd();
  const options = table.columns
    .filter((column) => isDate(column) && column !== date.column)
    .map((column) => {
      const [isUsual, isEchoed] = [table.date === column.name, sketch.linked.echoes.has(column)];
      return {
        label: column.name,
        value: columnTerm(table, column),
        prior: Number(isEchoed) - Number(isUsual),
        traits: [`usual ${isUsual}`, `echoed ${isEchoed}`],
      };
    });
  return sketch.chooser.pick('other date', start, options) ?? deadEnd();
}

/** The quantity of the same table that a named one is likeliest to be set against: what was spent, against a budget. */
function otherQuantity(sketch: Sketch, { start }: Operation, named: Term): Term {
  const { vocabulary, catalog, echoes } = sketch.linked;
  const table = vocabulary.table(named.table) ?? deadEnd();
  const sizeOf = ({ column }: Term) => Math.log(Math.abs(Number(column?.profile.max)) || 1);
  const options = quantitiesOf(catalog, [table])
    .filter((term) => term.type === 'number' && !isSame(term.expression, named.expression))
    .map((term, i): Option<Term> => {
      const isEchoed = term.column !== undefined && echoes.has(term.column);
      const isNear = Math.abs(sizeOf(term) - sizeOf(named)) < 1;
      const traits = [`echoed ${isEchoed}`, `of a size ${isNear}`, `${term.meaning} against ${named.meaning}`];
      return { label: String(i), value: term, prior: Number(isEchoed) + Number(isNear) - 2, traits };
    });
  return sketch.chooser.pick('other quantity', start, options) ?? deadEnd();
}

const isEquality = ({ cue }: Operation) => cue === 'equal' || cue === 'differ';

function comparedThing(sketch: Sketch, operation: Operation): Thing | undefined {
  const fits = {
    number: 1,
    figure: 0.3,
    date: 0.3,
    entity: -0.8,
    text: isEquality(operation) ? 0.5 : -2,
    code: isEquality(operation) ? 0 : -2,
    time: -2,
    flag: -3,
  };
  const targets = sketch.openThings.filter((thing) => !isAskedCount(sketch, thing));
  return attach(sketch, 'what is compared', operation, targets, { none: -1.5, fit: ({ term }) => fits[term.type] });
}

function unnamedSide(sketch: Sketch, operation: Operation, { column }: Yardstick): Term {
  if (column?.type === 'date') return otherDate(sketch, operation, column);
  const ways = { beside: 0, usual: column?.meaning === 'amount' || column?.meaning === 'quantity' ? 0 : -1 };
  if (column?.type === 'number' && sketch.chooser.choose('unnamed side', operation.start, ways, []) === 'beside')
    return otherQuantity(sketch, operation, column);
  return impliedFigure(sketch, 'threshold', operation.start);
}

/** Whether each row's value is compared, or a figure of each group. */
function atItsLevel(sketch: Sketch, { start }: Operation, left: Term, yardstick: Yardstick, thing?: Thing): Term {
  const head = subjectOf(sketch, thing);
  const isOfOthers = isOfGroups(sketch, head, left);
  // "Machines whose revenue exceeds their cost" sets many rows against one value.
  const isAgainstOwn = head?.term.type === 'entity' && yardstick.column?.table === head.term.table;
  const traits = [
    `${left.type} ${left.aggregate}`,
    `about ${head?.term.type} same table ${head?.term.table === left.table}`,
    `of rows ${yardstick.ofRows} of groups ${isOfOthers}`,
    `names its groups ${yardstick.namesGroups}`,
    `${left.aggregate} of groups ${isOfOthers} against their own ${isAgainstOwn}`,
  ];
  const isValue = left.column !== undefined || left.type === 'number';
  const ways = {
    rows: (isValue || (!thing && left.inner?.type === 'number')) && (yardstick.namesGroups && isOfOthers ? -1.5 : 0),
    groups: left.type !== 'date' && (isOfOthers && left.aggregate !== 'avg' ? 0.5 : -1),
    averages: left.type === 'number' && left.aggregate === 'sum' && isOfOthers && !yardstick.ofRows && -1,
  };
  const way = sketch.chooser.choose('level of a comparison', start, ways, traits);
  if (way === 'rows') return left.inner ?? left;
  if (way === 'averages') return aggregateOf('avg', left);
  if (thing) return figureFrom(sketch, thing, 'threshold');
  return left.type === 'number' ? totalOf(left, 'usual') : left;
}

/** The category, in "above the average of its category". */
function ownGroupOf({ things, sentence }: Sketch, operation: Operation, { parts }: Yardstick): Thing | undefined {
  return things.find(
    (thing) =>
      thing.start > operation.start &&
      !parts.includes(thing) &&
      sentence.clauses[thing.start] === sentence.clauses[operation.start] &&
      ['text', 'entity', 'code'].includes(thing.term.type) &&
      qualifies(sentence, 'ownGroup', thing.start - 3, thing.start),
  );
}

/** A peer may have several values, and "the same city as" is any of those. */
function comparisonOf(op: Comparison, left: Term, right: Expression): Condition {
  const [figure] = right.kind === 'nested' && right.plan.where.length > 0 ? right.plan.select : [];
  const isOfPeer = figure?.kind === 'aggregate' && figure.fn === 'min' && isSame(figure.of, left.expression);
  if (op !== '=' || right.kind !== 'nested' || !isOfPeer || left.type === 'number' || left.type === 'date')
    return { kind: 'compare', op, left: left.expression, right };
  return { kind: 'among', of: left.expression, plan: { ...right.plan, select: [left.expression] } };
}

/** `factor` multiplies the yardstick, as in "over twice the average". */
export function readComparison(sketch: Sketch, operation: Operation, factor = 1): void {
  const isContrasted = sketch.sentence.marks
    .slice(operation.start, operation.end + 4)
    .some((mark) => mark === 'than' || mark === 'from' || mark === 'that' || mark === 'to' || mark === 'of');
  if (operation.cue === 'differ' && !isContrasted) return;
  const thing = operation.own ?? comparedThing(sketch, operation);
  const said = COMPARISONS[operation.cue] ?? deadEnd();
  const op = thing?.sign === -1 ? REVERSED[said] : said;
  const yardstick = sketch.chooser.pick('yardstick', operation.start, yardsticks(sketch, operation, thing, op));
  // Two quantities with a word of comparison between them are not to be answered without it.
  const isBetween =
    thing &&
    !isEquality(operation) &&
    sketch.openThings.some((one) => one !== thing && one.start > operation.start && one.term.type === 'number');
  if (!yardstick && isBetween) deadEnd();
  if (!yardstick) return;

  const left = atItsLevel(
    sketch,
    operation,
    thing?.term ?? unnamedSide(sketch, operation, yardstick),
    yardstick,
    thing,
  );
  const group = yardstick.ofRows ? undefined : ownGroupOf(sketch, operation, yardstick);
  const base = group ? amongPeers(yardstick.of(left), group) : yardstick.of(left);
  const isAgainstTotal =
    base.kind === 'nested' && base.plan.select.some((one) => one.kind === 'aggregate' && one.fn === 'sum');
  // No part is set against the whole that it is a part of.
  const isAgainstWhole =
    factor === 1 &&
    base.kind === 'nested' &&
    base.plan.where.length === 0 &&
    isSame(base.plan.select, [left.expression]) &&
    /^(?:sum|count)/.test(left.role);
  if (isAgainstWhole || isSame(base, left.expression) || (isAgainstTotal && left.role === 'avg')) deadEnd();
  if (yardstick.counts !== undefined && yardstick.counts !== left.role.startsWith('count')) deadEnd();
  const right: Expression =
    factor === 1 ? base : { kind: 'arithmetic', op: '*', left: { kind: 'literal', value: factor }, right: base };
  const condition = comparisonOf(op, left, right);
  const figure = left.type === 'figure' ? left.expression : undefined;
  const { column } = left.inner ?? left;
  const repeats = sketch.openThings.filter(
    (one) => one.start > operation.start && column && one.term.column === column,
  );
  sketch.addFilter(
    { kind: 'comparison', term: left, condition, figure },
    [operation, ...yardstick.parts, ...repeats, ...(thing ? [thing] : [])],
    operation,
  );
}
