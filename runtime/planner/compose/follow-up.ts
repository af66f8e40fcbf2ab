// A follow-up is read as a piece of a plan, which then takes the place of the like piece of the previous one.

import { isFigure, isSame, type Part, within } from '../inspect.ts';
import { hasSignal } from '../lexicon/signals.ts';
import type { Condition, Expression, Plan } from '../plan.ts';
import { assemble, inFull } from './assemble.ts';
import { deadEnd } from './chooser.ts';
import { allOf, anyOf, distinctParts, planOf, rewritten } from './parts.ts';
import type { Sketch } from './sketch.ts';

/** What a condition is about, so that a new one can take its place. All stretches of time count as one subject. */
function subjectOf(condition: Condition): string {
  if (condition.kind === 'not') return subjectOf(condition.of);
  if (condition.kind === 'any' || condition.kind === 'all') return condition.of[0] ? subjectOf(condition.of[0]) : '';
  if (condition.kind === 'period')
    return condition.period.from || condition.period.to ? 'dates' : Object.keys(condition.period).join();
  if (condition.kind === 'among') return '';
  const field = within([condition]).find(
    (part) => part.kind === 'column' || part.kind === 'measure' || part.kind === 'entity',
  );
  return field ? `${field.table}.${'column' in field ? field.column : ''}` : '';
}

const isCondition = (part: Part): part is Condition =>
  ['in', 'period', 'not', 'any', 'compare', 'between', 'text', 'empty'].includes(part.kind);

/** After "colour toner", "and the black one?" is the black toner, not all that is black. */
function ofTheSameKind(plan: Plan, condition: Condition): Condition {
  const earlier = plan.where.find((one) => one.kind === 'in' && subjectOf(one) === subjectOf(condition));
  if (condition.kind !== 'in' || earlier?.kind !== 'in') return condition;
  const kindOf = (value: unknown) => String(value).split(' ')[0];
  const values = condition.values.filter((value) => kindOf(value) === kindOf(earlier.values[0]));
  return values.length > 0 && values.length < condition.values.length
    ? { kind: 'in', of: condition.of, values }
    : condition;
}

function withCondition(sketch: Sketch, plan: Plan, condition: Condition, at: number): Plan {
  const subject = subjectOf(condition);
  const rivals = within([...plan.where, ...plan.select]).filter(
    (part) => isCondition(part) && subjectOf(part) === subject,
  );
  const [rival] = rivals;
  const isNarrowing = condition.kind === 'not' || subject === '';
  const other = plan.where.findLast((one) => one.kind === 'in' && condition.kind === 'in');
  const traits = [
    `${condition.kind} rival ${rivals.length > 0}`,
    `opens ${sketch.sentence.words.find((word) => /\w/.test(word))} rival ${rivals.length > 0}`,
    `only ${sketch.sentence.has('only')}`,
  ];
  const ways = {
    replace:
      rivals.length > 0 && !isNarrowing && !(rival?.kind === 'in' && hasSignal(sketch.sentence.words, 'adding')) && 2,
    add: 0,
    widen: rival?.kind === 'in' && condition.kind === 'in' && (hasSignal(sketch.sentence.words, 'adding') ? 3.5 : -2),
    swap: rivals.length === 0 && other && -1.5,
  };
  const way = sketch.chooser.choose('new condition', at, ways, traits);
  if (way === 'add' || way === 'swap')
    return { ...plan, where: [...plan.where.filter((one) => way === 'add' || one !== other), condition] };
  const replace = <Some>(value: Some): Some =>
    rewritten(value, (node) => {
      if (node.kind === 'among') return { ...node, plan: replace(node.plan) };
      if (!isCondition(node) || subjectOf(node) !== subject) return undefined;
      if (way === 'widen') return anyOf([node, condition]);
      const isUndated = condition.kind === 'period' && condition.of.kind === 'column' && condition.of.table === '';
      return isUndated && node.kind === 'period' ? { ...condition, of: node.of } : condition;
    });
  return replace(plan);
}

/** "How many units of it?": what the previous plan ranked first becomes a condition. */
function singledOut(plan: Plan): Plan {
  const [head] = plan.select;
  if (!head) deadEnd();
  return planOf({ where: [...plan.where, { kind: 'among', of: head, plan }] });
}

function withFigures(sketch: Sketch, plan: Plan, figures: Expression[]): Plan {
  const { catalog } = sketch.linked;
  const [old] = plan.select.filter((one) => isFigure(catalog, one));
  const [figure] = figures;
  if (!figure || (old && isSame(old, figure))) return plan;
  const keys = plan.select.filter((one) => !isFigure(catalog, one));
  if (!old) return { ...plan, select: figures, order: [], limit: undefined, distinct: undefined };
  const aggregates = within([old]).filter(({ kind }) => kind === 'aggregate');
  const isPlain = figure.kind === 'aggregate' && old.kind !== 'aggregate' && aggregates.length > 0;
  const traits = [
    `opens ${sketch.sentence.words.find((word) => /\w/.test(word))}`,
    ...sketch.hints,
    `figure ${figure.kind} was ${old.kind}`,
  ];
  const way = sketch.chooser.choose('new figure', 0, { replace: 0, add: -1.5, inside: isPlain && 0.5 }, traits);
  if (way === 'add') return { ...plan, select: distinctParts([...plan.select, ...figures]) };
  if (way === 'inside')
    return {
      ...rewritten(plan, (node) =>
        node.kind === 'aggregate' ? { ...(figure as typeof node), where: node.where } : undefined,
      ),
      where: plan.where,
    };
  const order = plan.order.map((one) => (isFigure(catalog, one.by) ? { ...one, by: figure } : one));
  return { ...plan, select: [...keys, ...figures], order };
}

function withKeys(sketch: Sketch, plan: Plan, edit: Plan): Plan {
  const { catalog } = sketch.linked;
  const keys = edit.select.filter(
    (one) => !isFigure(catalog, one) && (plan.groupBy.length > 0 || !edit.order.some(({ by }) => isSame(by, one))),
  );
  if (keys.length === 0) return plan;
  const figures = plan.select.filter((one) => isFigure(catalog, one));
  const isApart = sketch.outputs.some(({ apart }) => apart) || sketch.contrasts.length > 0 || edit.limit !== undefined;
  const isAlike = plan.groupBy.some(({ kind }) => kind === 'time') === keys.some(({ kind }) => kind === 'time');
  const traits = [
    `apart ${isApart} grouped ${plan.groupBy.length > 0} figures ${figures.length > 0}`,
    `alike ${isAlike} ranked ${plan.limit !== undefined}`,
    `opens ${sketch.sentence.words.find((word) => /\w/.test(word))}`,
    ...sketch.hints,
  ];
  const ways = {
    regroup: figures.length > 0 && (plan.limit && !isApart ? -2 : 0),
    add: (plan.groupBy.length > 0 || figures.length === 0) && -1,
    list: isApart ? -3 : 0.5,
  };
  const way = sketch.chooser.choose('new key', 0, ways, traits);
  if (way === 'list' && plan.limit && figures.length > 0) deadEnd();
  if (way === 'list')
    return {
      ...plan,
      select: edit.select,
      groupBy: [],
      having: [],
      order: figures.length > 0 ? [] : plan.order,
      distinct: edit.distinct,
    };
  const kept = way === 'add' ? plan.select.filter((one) => !figures.includes(one)) : [];
  const all = distinctParts([...kept, ...keys]);
  const order = plan.order.filter(({ by }) => isFigure(catalog, by) || way === 'add');
  const sides = within(keys).flatMap((part) => (part.kind === 'sides' ? part.sides.flat().map(subjectOf) : []));
  const where = plan.where.filter((condition) => !sides.includes(subjectOf(condition)));
  return { ...plan, where, select: [...all, ...figures], groupBy: figures.length > 0 ? all : [], order };
}

/** "Show them": the things that a figure was of. */
function itemised(sketch: Sketch, plan: Plan): Plan {
  const [figure] = plan.select;
  if (figure?.kind !== 'aggregate' || !('table' in figure.of)) return plan;
  for (const operation of sketch.open('details')) operation.used = true;
  if (figure.fn === 'count_distinct') return { ...plan, select: [figure.of], distinct: true };
  return { ...plan, select: inFull(sketch, { kind: 'entity', table: figure.of.table }) };
}

/** "What percentage of the total is that?": what narrowed the previous answer is the part, but for its period. */
function withPart(plan: Plan): Plan {
  const [share] = plan.select;
  if (share?.kind !== 'share' || share.part) return plan;
  const undated = plan.where.filter((condition) => subjectOf(condition) !== 'dates');
  const part = undated.length > 0 ? undated.slice(-1) : plan.where;
  if (part.length === 0) deadEnd();
  return { ...plan, select: [{ ...share, part }], where: plan.where.filter((condition) => !part.includes(condition)) };
}

function withRanking(sketch: Sketch, plan: Plan, edit: Plan): Plan {
  const { limit } = sketch;
  if (edit.order.length === 0)
    return limit ? { ...plan, limit: { ...plan.limit, count: limit.count, skip: limit.skip } } : plan;
  const isCounted = sketch.numbers.length > 0 || !plan.limit || !edit.limit;
  const select = distinctParts([...plan.select, ...edit.order.map(({ by }) => by)]);
  return { ...plan, select, order: edit.order, limit: isCounted ? (edit.limit ?? plan.limit) : plan.limit };
}

/** "Compare it with 2023": the condition that would be replaced becomes the other side. */
export function contrastWithPrevious(sketch: Sketch, previous: Plan): void {
  const [key] = previous.groupBy;
  if (
    key?.kind === 'sides' &&
    sketch.filters.length === 0 &&
    sketch.open('difference', 'growth', 'ratio', 'share').length > 0
  ) {
    const term = { expression: key, type: 'text', role: 'previous', table: '' } as const;
    sketch.contrasts.push(
      key.sides.map((side) => ({
        kind: 'value',
        condition: allOf(side),
        term,
        start: 0,
        end: 0,
        used: false,
        context: [],
      })),
    );
    sketch.previous = { ...previous, select: previous.select.slice(1), groupBy: [] };
  }
  const [filter] = sketch.filters;
  if (!filter || sketch.contrasts.length > 0 || sketch.open('versus', 'difference', 'growth', 'decline').length === 0)
    return;
  const condition = previous.where.find((one) => subjectOf(one) === subjectOf(filter.condition));
  if (!condition) return;
  sketch.takeFilters([filter]);
  sketch.contrasts.push([{ ...filter, condition }, filter]);
  sketch.previous = { ...previous, where: previous.where.filter((one) => one !== condition) };
}

export function edited(sketch: Sketch, previous: Plan): Plan {
  const edit = assemble(sketch, true);
  const { catalog } = sketch.linked;
  const figures = edit.select.filter((one) => isFigure(catalog, one));
  let plan: Plan = { ...previous, from: '' };
  if (previous.limit && edit.select.length > 0 && edit.order.length === 0) {
    const points = hasSignal(sketch.sentence.words, 'pointing') || hasSignal(sketch.sentence.words, 'owning');
    const traits = [
      `it ${points}`,
      `one ${previous.limit.count === 1}`,
      `opening ${sketch.sentence.opening}`,
      `again ${sketch.sentence.has('again')}`,
    ];
    const ways = { keep: 0, singleOut: points || sketch.has('count', 'amount') ? 0.5 : -1.5 };
    if (sketch.chooser.choose('earlier ranking', 0, ways, traits) === 'singleOut') {
      const isKeys = figures.length === 0 && sketch.outputs.some(({ apart }) => apart);
      const select = isKeys
        ? [...edit.select, ...previous.select.filter((one) => isFigure(catalog, one))]
        : edit.select;
      return {
        ...edit,
        select,
        groupBy: isKeys ? edit.select : edit.groupBy,
        where: [...singledOut(previous).where, ...edit.where],
      };
    }
  }
  for (const [i, condition] of edit.where.entries())
    plan = withCondition(sketch, plan, ofTheSameKind(plan, condition), i);
  plan = withRanking(sketch, withKeys(sketch, withFigures(sketch, plan, figures), edit), edit);
  if (
    edit.select.length + edit.where.length === 0 &&
    (sketch.sentence.has('list') || sketch.sentence.has('which') || sketch.has('details'))
  )
    plan = itemised(sketch, plan);
  if (plan.groupBy.length === 0) plan = withPart(plan);
  if (edit.having.length > 0) plan = { ...plan, having: edit.having };
  if (isSame({ ...plan, from: previous.from }, previous)) deadEnd();
  return plan;
}
