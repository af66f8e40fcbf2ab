// Comparisons with something other than a number: the average, another column, or a named peer.

import type { Comparison } from '../../contracts/expression.ts';
import type { Term } from '../link/mention.ts';
import { columnTerm, isDate } from '../link/terms.ts';
import type { Condition, Expression } from '../plan.ts';
import { attach, justAfter, placing } from './attach.ts';
import { COMPARISONS, REVERSED } from './bounds.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { aggregateOf, planOf } from './parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from './sketch.ts';
import { isOfGroups } from './thresholds.ts';

/** The right side of a comparison, given its left, and the words that it takes. */
interface Yardstick {
  of: (left: Term) => Expression;
  parts: Item[];
  /** It is a value of each row. */
  ofRows?: boolean;
  date?: Term;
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
  const ways = { own: 0, shared: ofRows.length > 0 && -0.7, none: own.length > 0 && -1.5 };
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
    add('bare average', bare, 2, { of: typical(bare.cue === 'avg' ? 'avg' : 'median'), parts: [bare] });
  }
  for (const thing of sketch.openThings.filter((one) => one.start >= operation.end && one !== left)) {
    const { term } = thing;
    if (term.type === 'figure') {
      const of = (side: Term) =>
        term.role === 'avg' && side.role === 'sum'
          ? typical('avg')(side)
          : nested(term.expression, scopeOf(sketch, operation));
      add(`overall ${term.role}`, thing, 1, {
        of,
        parts: [thing],
        counts: [term.role, term.inner?.role].some((role) => role?.startsWith('count')),
      });
    }
    const isAlike =
      term.column !== undefined &&
      (term.type === left?.term.type || ((term.type === 'number' || term.type === 'date') && !left));
    if (isAlike && term.column !== left?.term.column)
      add(`column ${term.type}`, thing, 0.5, {
        of: () => term.expression,
        parts: [thing],
        ofRows: true,
        date: term.type === 'date' ? term : undefined,
      });
    if (term.through && left?.term.column && term.table === left.term.table) {
      const expression = { ...left.term.expression, path: [term.through] };
      add('same column by a route', thing, 1, { of: () => expression, parts: [thing], ofRows: true });
    }
  }
  const peer = justAfter(sketch.filters, operation, 9);
  for (const extreme of peer ? (['all', 'any'] as const) : []) {
    const fn = op.startsWith('>') === (extreme === 'all') ? 'max' : 'min';
    const of = (term: Term) =>
      nested(term.type === 'figure' ? term.expression : aggregateOf(fn, term).expression, scopeOf(sketch, operation));
    add(`peer ${extreme} ${sketch.sentence.has('any')}`, peer as Filter, extreme === 'all' ? 0 : -1, { of, parts: [] });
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

export function readComparison(sketch: Sketch, operation: Operation): void {
  const isContrasted = sketch.sentence.marks
    .slice(operation.start, operation.end + 4)
    .some((mark) => mark === 'than' || mark === 'from' || mark === 'that' || mark === 'to' || mark === 'of');
  if (operation.cue === 'differ' && !isContrasted) return;
  const isEquality = operation.cue === 'equal' || operation.cue === 'differ';
  const fits = {
    number: 1,
    figure: 0.3,
    date: 0.3,
    entity: -0.8,
    text: isEquality ? 0.5 : -2,
    code: isEquality ? 0 : -2,
    time: -2,
    flag: -3,
  };
  const thing =
    operation.own ??
    attach(sketch, 'what is compared', operation, sketch.openThings, {
      none: -1.5,
      fit: ({ term }) => fits[term.type],
    });
  const said = COMPARISONS[operation.cue] ?? deadEnd();
  const op = thing?.sign === -1 ? REVERSED[said] : said;
  const yardstick = sketch.chooser.pick('yardstick', operation.start, yardsticks(sketch, operation, thing, op));
  if (!yardstick) return;

  let left =
    thing?.term ??
    (yardstick.date
      ? otherDate(sketch, operation, yardstick.date)
      : impliedFigure(sketch, 'threshold', operation.start));
  const [head] = sketch.things;
  const traits = [
    `${left.type} ${left.aggregate}`,
    `about ${head?.term.type} same table ${head?.term.table === left.table}`,
    `of rows ${yardstick.ofRows}`,
  ];
  const ofOneRow =
    thing || yardstick.date ? left.column !== undefined || left.type === 'number' : left.inner?.type === 'number';
  const ways = {
    rows: ofOneRow && 0,
    groups:
      left.type !== 'date' &&
      (isOfGroups(sketch, head, left) && left.aggregate !== 'avg' && !yardstick.ofRows ? 0.5 : -1),
  };
  if (sketch.chooser.choose('level of a comparison', operation.start, ways, traits) === 'rows')
    left = left.inner ?? left;
  else if (thing) left = figureFrom(sketch, thing, 'threshold');
  const condition: Condition = { kind: 'compare', op, left: left.expression, right: yardstick.of(left) };
  if (yardstick.counts !== undefined && yardstick.counts !== left.role.startsWith('count')) deadEnd();
  const figure = left.type === 'figure' ? left.expression : undefined;
  const repeats = sketch.openThings.filter(
    (one) => one.start > operation.start && one.term.column && one.term.column === left.column,
  );
  sketch.addFilter(
    { kind: 'comparison', term: left, condition, figure },
    [operation, ...yardstick.parts, ...repeats, ...(thing ? [thing] : [])],
    operation,
  );
}
