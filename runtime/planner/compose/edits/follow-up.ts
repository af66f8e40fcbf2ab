// A follow-up is read as a piece of a plan, which then takes the place of the like piece of the previous one.

import { isFigure, isSame } from '../../inspect.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Condition, Plan } from '../../plan.ts';
import { assemble } from '../assemble.ts';
import { deadEnd } from '../chooser.ts';
import { allOf, distinctParts, planOf, rewritten } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { forAllNamed, overall, theRest, withBounds, withConditions, withinScope } from './conditions.ts';
import { readCorrections } from './corrections.ts';
import { figuresOf, headOfPlan, topicOf } from './earlier.ts';
import { countsAgain, readBareDegree, readBareSort } from './ellipses.ts';
import { counted, withFigures, withPart } from './figures.ts';
import { itemised, withKeys } from './keys.ts';
import { pointsToPlace, winnerNamed } from './pointers.ts';
import { singledOut } from './rewrite.ts';
import { pointsBack } from './turn.ts';

/** The words that speak of the earlier plan itself are read before any step can take them for something else. */
export function readAsEdit(sketch: Sketch, previous: Plan): void {
  readCorrections(sketch, previous);
  // "That customer" only says whom it is about, and is not to be shown or grouped by.
  const winner = winnerNamed(sketch, previous);
  sketch.namesWinner = winner !== undefined;
  sketch.things = sketch.things.filter((thing) => thing !== winner);
  sketch.previous = readBareDegree(sketch, readBareSort(sketch, forAllNamed(sketch, previous)));
  sketch.isRecount = countsAgain(sketch, sketch.previous);
}

/** Two years are compared month against month. */
function byMonthOfYear(plan: Plan): Plan {
  return rewritten(plan, (node) =>
    node.kind === 'time' && node.unit === 'month' ? { ...node, unit: 'monthOfYear' } : undefined,
  );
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
  const condition = previous.where.find((one) => topicOf(one) === topicOf(filter.condition));
  if (!condition) return;
  sketch.takeFilters([filter]);
  sketch.contrasts.push([{ ...filter, condition }, filter]);
  const rest = { ...previous, where: previous.where.filter((one) => one !== condition) };
  sketch.previous = condition.kind === 'period' && condition.period.grain === 'year' ? byMonthOfYear(rest) : rest;
}

function withRanking(sketch: Sketch, plan: Plan, edit: Plan): Plan {
  const { limit, sentence, linked } = sketch;
  if (edit.order.length === 0) {
    if (!limit) return plan;
    const isNext = plan.limit && limit.skip === undefined && hasSignal(sentence.words, 'following');
    const skip = isNext ? (plan.limit?.skip ?? 0) + (plan.limit?.count ?? 0) : limit.skip;
    return { ...plan, limit: { ...plan.limit, count: limit.count, skip } };
  }
  const ranksRows = edit.order.every(({ by }) => !isFigure(linked.catalog, by));
  const isTotal = plan.groupBy.length === 0 && figuresOf(sketch, plan).length > 0;
  const rows = isTotal && ranksRows ? itemised(sketch, plan) : plan;
  const isCounted = sketch.numbers.length > 0 || !plan.limit || !edit.limit;
  const select = distinctParts([...rows.select, ...edit.order.map(({ by }) => by)]);
  // A list that is now ranked by a figure has a group for each of its rows.
  const groupBy =
    !ranksRows && figuresOf(sketch, rows).length === 0 && rows.groupBy.length === 0 ? rows.select : rows.groupBy;
  return { ...rows, select, groupBy, order: edit.order, limit: isCounted ? (edit.limit ?? plan.limit) : plan.limit };
}

/** After sales by product, "only those over 1,000" bounds the groups that were shown. */
function boundsOnGroups(sketch: Sketch, previous: Plan): Condition[] {
  const bounds = sketch.filters.filter(({ figure }) => figure);
  if (bounds.length === 0 || previous.groupBy.length === 0) return [];
  const traits = [`names a thing ${sketch.subjects.length > 0}`];
  const way = sketch.chooser.choose('bound in a follow-up', 0, { shown: 1.5, other: 0 }, traits);
  return way === 'shown' ? sketch.takeFilters(bounds) : [];
}

/** Whether it asks about the very things that the earlier plan picked, rather than picking anew. */
function isAboutThose(sketch: Sketch, previous: Plan, edit: Plan): boolean {
  const { sentence, isRecount } = sketch;
  if (!previous.limit && (previous.having.length === 0 || isRecount)) return false;
  if (isRecount || ((sketch.namesWinner || pointsToPlace(sketch)) && edit.select.length > 0)) return true;
  const isOfThose = hasSignal(sentence.words, 'ofThose');
  const points = pointsBack(sketch) || isOfThose;
  if (!points && (edit.select.length === 0 || edit.order.length > 0)) return false;
  const traits = [
    `it ${points}`,
    `one ${previous.limit?.count === 1}`,
    `opening ${sentence.opening}`,
    `again ${sentence.has('again')}`,
    `of those ${isOfThose} shows ${edit.select.length > 0}`,
  ];
  const isBreakdown = sketch.outputs.length > 0 && sketch.outputs.every(({ apart }) => apart);
  const isAsked = edit.select.length > 0 && (!isBreakdown || previous.limit?.count === 1);
  const isPointed = isOfThose || (points && isAsked && !sentence.has('again'));
  const isPossible = edit.select.length > 0 && (points || sketch.has('count', 'amount'));
  const ways = { keep: 0, singleOut: isPointed ? 2.5 : isPossible ? 0.5 : -1.5 };
  return sketch.chooser.choose('earlier ranking', 0, ways, [...traits, `pointed ${isPointed}`]) === 'singleOut';
}

/** "How many units of it in 2023?": what the earlier plan gave becomes a condition. */
function aboutThose(sketch: Sketch, previous: Plan, edit: Plan): Plan {
  const topics = edit.where.map(topicOf);
  const conditions = singledOut(sketch, previous).filter(
    (one) => one.kind === 'among' || !topics.includes(topicOf(one)),
  );
  const ways = { kept: 0, lifted: conditions.length > 1 && -1.2 };
  const scope = sketch.chooser.choose('earlier conditions', 0, ways, [`all ${sketch.sentence.has('all')}`]);
  const where = [...(scope === 'kept' ? conditions : conditions.slice(-1)), ...edit.where];
  const same = { ...previous, where, having: [], limit: undefined };
  if (sketch.isRecount) return counted(sketch, same);
  if (edit.select.length === 0) return same;

  const figures = figuresOf(sketch, edit);
  if (figures.length === 0 && sketch.outputs.some(({ apart }) => apart))
    return { ...edit, where, select: [...edit.select, ...figuresOf(sketch, previous)], groupBy: edit.select };
  const head = headOfPlan(sketch, previous);
  const isSeveral = previous.limit?.count !== 1 && edit.groupBy.length === 0 && edit.order.length === 0;
  if (!head || !isSeveral) return withPart({ ...edit, where });
  const isEach = figures.length === 0 || sketch.sentence.has('each') || hasSignal(sketch.sentence.words, 'oneByOne');
  if (!isEach) return withPart({ ...edit, where });
  return planOf({ where, select: distinctParts([head, ...edit.select]), groupBy: figures.length > 0 ? [head] : [] });
}

function asksForRows(sketch: Sketch, plan: Plan, edit: Plan): boolean {
  const { sentence } = sketch;
  const asks = sentence.has('list') || sentence.has('which') || sketch.has('details');
  if (!asks || edit.select.length > 0 || plan.groupBy.length > 0 || figuresOf(sketch, plan).length === 0) return false;
  if (sketch.isRecount) return false;
  if (edit.where.length === 0) return true;
  const ways = { figure: 0, rows: hasSignal(sentence.words, 'ofThose') || sketch.has('details') ? 2.5 : -1.5 };
  return sketch.chooser.choose('rows of a figure', 0, ways, [`opening ${sentence.opening}`]) === 'rows';
}

/** `earlier` is the plan as it was answered; `previous`, as the first steps have left it. */
export function edited(sketch: Sketch, previous: Plan, earlier: Plan): Plan {
  const { sentence, filters } = sketch;
  const isSplitByValue =
    hasSignal(sentence.words, 'splitting') && filters.some(({ start }) => sentence.lead(start) === 'by');
  const bounds = boundsOnGroups(sketch, previous);
  const asked = assemble(sketch, true);
  const edit = { ...asked, where: withinScope(asked.where, previous.where, []) };
  if (bounds.length === 0 && previous === earlier && isAboutThose(sketch, previous, edit))
    return { ...aboutThose(sketch, previous, edit), from: '' };

  let plan = withConditions(sketch, previous, edit.where);
  if (hasSignal(sketch.sentence.words, 'rest') && edit.where.length === 0) plan = theRest(sketch, plan);
  if (bounds.length > 0) plan = withBounds(plan, bounds);
  if (sketch.isRecount) plan = counted(sketch, plan);
  const isUnchanged = (one: Plan) => isSame(one, earlier);
  if (previous === earlier && asksForRows(sketch, plan, edit)) plan = itemised(sketch, plan);
  plan = withFigures(sketch, plan, figuresOf(sketch, edit));
  plan = withPart(withRanking(sketch, withKeys(sketch, plan, edit), edit));
  if (edit.having.length > 0) plan = { ...plan, having: withinScope(edit.having, plan.where, plan.groupBy) };
  if (isUnchanged(plan) && (sketch.sentence.has('all') || sketch.has('sum'))) plan = overall(sketch, plan);
  const ranksNothing = plan.limit && plan.groupBy.length === 0 && figuresOf(sketch, plan).length > 0;
  if (ranksNothing || (isUnchanged(plan) && edit.where.length === 0)) deadEnd();
  // What follows "break that down by" is a grouping, even if it could also be a value.
  if (isSplitByValue && isSame(plan.select, earlier.select)) deadEnd();
  if (isUnchanged(plan)) sketch.chooser.note('oddity', -1.5, ['asks the same again']);
  return { ...plan, from: '' };
}
