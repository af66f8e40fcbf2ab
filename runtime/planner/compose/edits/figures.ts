// A follow-up's figures take the place of the earlier ones, or join them.
import { isFigure, isSame, within } from '../../inspect.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Expression, Plan } from '../../plan.ts';
import { deadEnd } from '../chooser.ts';
import { distinctParts, rewritten } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { DATES, figuresOf, headOfPlan, keysOf, openingOf, topicOf } from './earlier.ts';

/** After a list, "how much did they spend" is one total, and "with what each spent" is a column more. */
function afterList(sketch: Sketch, plan: Plan, figures: Expression[]): Plan {
  const { words, marks } = sketch.sentence;
  const isEach = hasSignal(words, 'oneByOne') || hasSignal(words, 'adding') || marks.includes('each');
  const isWhole = marks.includes('all');
  const ways = { whole: plan.groupBy.length === 0 && 0, each: isEach ? 2 : isWhole ? -3 : -1 };
  const traits = [`each ${isEach} all ${isWhole}`, `their ${hasSignal(words, 'owning')}`, openingOf(sketch)];
  const unsorted = { ...plan, order: [], limit: undefined, distinct: undefined };
  if (sketch.chooser.choose('figure of a list', 0, ways, traits) === 'whole') return { ...unsorted, select: figures };
  return {
    ...unsorted,
    select: [...plan.select, ...figures],
    groupBy: distinctParts([...plan.groupBy, ...plan.select]),
  };
}

/** After the average fat, "and protein?" is the average protein. */
function alike(sketch: Sketch, old: Expression, figure: Expression): Expression | undefined {
  if (old.kind !== 'aggregate' || figure.kind !== 'aggregate' || old.fn === figure.fn) return undefined;
  const isSaid = sketch.has('sum', 'avg', 'median', 'most', 'least', 'more', 'less');
  const areOfNumbers = !old.fn.startsWith('count') && !figure.fn.startsWith('count');
  return areOfNumbers && !isSaid && old.fn !== 'sum' ? { ...figure, fn: old.fn } : undefined;
}

export function withFigures(sketch: Sketch, plan: Plan, figures: Expression[]): Plan {
  const { catalog } = sketch.linked;
  const [old] = figuresOf(sketch, plan);
  const [figure] = figures;
  if (!figure || (old && figures.length === 1 && isSame(old, figure))) return plan;
  if (!old) return afterList(sketch, plan, figures);
  const isAdding = hasSignal(sketch.sentence.words, 'adding');
  const isInside =
    figure.kind === 'aggregate' && old.kind !== 'aggregate' && within([old]).some(({ kind }) => kind === 'aggregate');
  const likewise = alike(sketch, old, figure);
  const traits = [openingOf(sketch), ...sketch.hints, `figure ${figure.kind} was ${old.kind}`, `adding ${isAdding}`];
  const ways = { replace: 0, add: isAdding ? 1.5 : -1.5, inside: isInside && 0.5, alike: likewise && 1 };
  const way = sketch.chooser.choose('new figure', 0, ways, traits);
  if (way === 'add') return { ...plan, select: distinctParts([...plan.select, ...figures]) };
  if (way === 'inside' && figure.kind === 'aggregate') {
    const changed = rewritten(plan, (node) =>
      node.kind === 'aggregate' ? { ...figure, where: node.where } : undefined,
    );
    return { ...changed, where: plan.where };
  }
  const first = way === 'alike' && likewise ? likewise : figure;
  // A share of the groups says nothing new of their order, nor of which are the top ones.
  const order = plan.order.map((one) =>
    isFigure(catalog, one.by) && first.kind !== 'share' ? { ...one, by: first } : one,
  );
  return { ...plan, select: [...keysOf(sketch, plan), first, ...figures.slice(1)], order };
}

/** The number of the plan's rows or groups. */
export function counted(sketch: Sketch, plan: Plan): Plan {
  const head = headOfPlan(sketch, plan);
  if (!head) return plan;
  const bare = { ...plan, groupBy: [], having: [], order: [], limit: undefined, distinct: undefined };
  if (plan.groupBy.length > 0)
    return { ...bare, select: [{ kind: 'across', fn: 'count', per: plan.groupBy, having: plan.having }] };
  if (head.kind !== 'entity' && plan.distinct)
    return { ...bare, select: [{ kind: 'aggregate', fn: 'count_distinct', of: head }] };
  const of: Expression = head.kind === 'entity' ? head : { kind: 'entity', table: plan.from };
  return { ...bare, select: [{ kind: 'aggregate', fn: 'count', of }] };
}

/** "What percentage of the total is that?": what narrowed the previous answer is the part, but for its period. */
export function withPart(plan: Plan): Plan {
  const [share] = plan.select;
  if (share?.kind !== 'share' || share.part || plan.groupBy.length > 0) return plan;
  const undated = plan.where.filter((condition) => topicOf(condition) !== DATES);
  const part = undated.length > 0 ? undated.slice(-1) : plan.where;
  if (part.length === 0) deadEnd();
  return { ...plan, select: [{ ...share, part }], where: plan.where.filter((condition) => !part.includes(condition)) };
}
