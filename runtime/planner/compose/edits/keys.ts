// What a follow-up shows or groups by: another breakdown, a column more, or the things behind a figure.
import { isFigure, isSame, kindOf, within } from '../../inspect.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Condition, Expression, Plan } from '../../plan.ts';
import { inFull } from '../assemble.ts';
import { deadEnd } from '../chooser.ts';
import { distinctParts } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { figuresOf, keysOf, openingOf, placeOf, topicOf } from './earlier.ts';

/** After the sales of Spain, "by country" is of every country; after those of March, "by month" is of every month. */
function isUndoneBy(keys: Expression[], condition: Condition): boolean {
  return keys.some((key) => {
    if (key.kind === 'sides') return key.sides.flat().map(topicOf).includes(topicOf(condition));
    if (key.kind === 'time') return condition.kind === 'period' && condition.period.grain === key.unit;
    if (condition.kind !== 'in' || condition.values.length > 1) return false;
    return key.kind === 'column' && placeOf(key) === topicOf(condition);
  });
}

/** After the highest price, "which product was it?" asks for the row that has it. */
function extremeOf([figure]: Expression[]): Pick<Plan, 'order' | 'limit'> {
  if (figure?.kind !== 'aggregate' || (figure.fn !== 'min' && figure.fn !== 'max')) return { order: [] };
  return { order: [{ by: figure.of, descending: figure.fn === 'max' }], limit: { count: 1 } };
}

function listed(plan: Plan, edit: Plan, figures: Expression[]): Plan {
  if (figures.length === 0) return { ...plan, select: edit.select, distinct: edit.distinct };
  if (plan.limit || plan.having.length > 0) deadEnd();
  return { ...plan, select: edit.select, groupBy: [], distinct: edit.distinct, ...extremeOf(figures) };
}

export function withKeys(sketch: Sketch, plan: Plan, edit: Plan): Plan {
  const { sentence, linked } = sketch;
  const { catalog } = linked;
  const keys = keysOf(sketch, edit).filter(
    (one) => plan.groupBy.length > 0 || !edit.order.some(({ by }) => isSame(by, one)),
  );
  const [key] = keys;
  // "Which customers, in 2024?" only names again what is shown.
  if (!key || keys.every((one) => plan.select.some((shown) => isSame(shown, one)) && plan.groupBy.length < 2))
    return plan;
  const figures = figuresOf(sketch, plan);
  const isList = figures.length === 0;
  const isApart = sketch.outputs.some(({ apart }) => apart) || sketch.contrasts.length > 0 || edit.limit !== undefined;
  const isAlike = plan.groupBy.some(({ kind }) => kind === 'time') === keys.some(({ kind }) => kind === 'time');
  const isAdding =
    hasSignal(sentence.words, 'adding') ||
    sentence.marks.includes('with') ||
    (isList && !plan.limit && sentence.has('each'));
  // A comparison is broken down, not given up.
  const isCompared = plan.groupBy.some(({ kind }) => kind === 'sides') && key.kind !== 'sides';
  const isTheirs = hasSignal(sentence.words, 'owning') || hasSignal(sentence.words, 'oneByOne');
  const isEach = sentence.has('each');
  const traits = [
    `apart ${isApart} grouped ${plan.groupBy.length > 0} figures ${!isList}`,
    `alike ${isAlike} ranked ${plan.limit !== undefined}`,
    `adding ${isAdding} theirs ${isTheirs} figures ${!isList}`,
    `each ${isEach} ranked ${plan.limit !== undefined}`,
    openingOf(sketch),
    ...sketch.hints,
  ];
  const isNumber = key.kind !== 'time' && key.kind !== 'entity' && key.kind !== 'sides' && placeOf(key) !== '.';
  const mayRank = isList && isApart && isNumber && ['integer', 'decimal'].includes(kindOf(catalog, key));
  const ways = {
    regroup: !isList && !isCompared && (plan.limit && !isApart ? -2 : 0),
    add:
      (plan.groupBy.length > 0 || isList) &&
      (isAdding || isCompared ? 1.5 : isList && !isApart ? 0.7 : isTheirs ? 0.5 : -1),
    list: isApart ? -3 : 0.5,
    count: isList && isApart && !plan.limit && 0.5,
    rank: mayRank && plan.order.length > 0 && 1,
    each: plan.limit && plan.order.length > 0 && isApart && !edit.limit && (isEach || !isAlike ? 1 : -0.7),
  };
  const way = sketch.chooser.choose('new key', 0, ways, traits);
  if (way === 'list') return listed(plan, edit, figures);
  if (way === 'rank') {
    const order = plan.order.slice(0, 1).map((one) => ({ ...one, by: key }));
    return { ...plan, select: distinctParts([...plan.select, key]), order };
  }

  const isBreakdown = (isApart || key.kind === 'time') && !edit.limit;
  const lifted = isBreakdown ? keys : keys.filter(({ kind }) => kind === 'sides');
  const where = plan.where.filter((one) => edit.where.includes(one) || !isUndoneBy(lifted, one));
  if (way === 'count') {
    const count: Expression = { kind: 'aggregate', fn: 'count', of: { kind: 'entity', table: plan.from } };
    return { ...plan, where, select: [...keys, count], groupBy: keys, order: [], distinct: undefined };
  }
  const shown = keysOf(sketch, plan);
  const all = distinctParts(way === 'regroup' ? keys : way === 'each' ? [...keys, ...shown] : [...shown, ...keys]);
  const groupBy = isList ? [] : distinctParts([...all, ...(way === 'regroup' ? [] : plan.groupBy)]);
  const order = plan.order.filter(({ by }) => isFigure(catalog, by) || way !== 'regroup');
  const per = way === 'each' ? keys : way === 'add' ? plan.limit?.per : undefined;
  return { ...plan, where, select: [...all, ...figures], groupBy, order, limit: plan.limit && { ...plan.limit, per } };
}

/** "Show them": the things that a figure was of. */
export function itemised(sketch: Sketch, plan: Plan): Plan {
  const [figure] = plan.select;
  if (figure?.kind === 'across' && figure.fn === 'count')
    return { ...plan, select: figure.per, groupBy: figure.per, having: figure.having ?? [] };
  const isShare = figure?.kind === 'share';
  const tally = isShare ? figure.of : figure;
  if (tally?.kind !== 'aggregate') return plan;
  const place = within([tally.of]).find((part) => 'table' in part);
  if (!place) return plan;
  for (const operation of sketch.open('details')) operation.used = true;
  const where = [...plan.where, ...(tally.where ?? []), ...(isShare ? (figure.part ?? []) : [])];
  if (tally.fn === 'count_distinct') return { ...plan, where, select: [tally.of], distinct: true };
  const extreme = extremeOf([tally]);
  const rows = inFull(sketch, { kind: 'entity', table: place.table });
  return { ...plan, where, select: distinctParts([...rows, ...extreme.order.map(({ by }) => by)]), ...extreme };
}
