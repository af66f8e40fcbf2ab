// Two sides set against each other: "more in 2024 than in 2023", "live against the rest".

import type { Term } from '../../link/mention.ts';
import type { Condition, Expression } from '../../plan.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { supplyHead } from '../conditions/heads.ts';
import { readComparison } from '../conditions/yardsticks.ts';
import { figureFrom, impliedFigure } from '../figures/implied.ts';
import { COMPARISONS, comparators } from '../numbers/bounds.ts';
import { allOf, restricted } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';
import { completeSides } from './sides.ts';

/** The figure that a word such as "grew" or "share" is about. */
export function figureFor(
  sketch: Sketch,
  operation: Operation,
  purpose: 'change' | 'share',
): { term: Term; parts: Item[] } {
  const fits = { figure: 1.5, number: 1.2, entity: 0, code: -0.5, text: -1.5, date: -3, time: -3, flag: -3 };
  const isApart = (start: number) => ['by', 'each'].includes(sketch.sentence.lead(start));
  // In "how many products grew" it is not their number that grows.
  const isDoer = ({ term, end }: Thing) =>
    ['growth', 'decline'].includes(operation.cue) &&
    term.role.startsWith('count') &&
    sketch.sentence.opening === 'count' &&
    end === operation.start;
  const fit = (thing: Thing) => {
    const { term, start } = thing;
    return (
      fits[term.type] -
      (isApart(start) && term.type === 'number' && !term.meaning ? 2.5 : 0) -
      (isDoer(thing) ? 3.5 : 0)
    );
  };
  const thing =
    operation.own ??
    attach(sketch, `figure of a ${purpose}`, operation, sketch.openThings, { none: -1.5, ahead: 0.3, fit });
  const term = thing ? figureFrom(sketch, thing, purpose) : impliedFigure(sketch, purpose, operation.start);
  const named = thing ? [thing] : [];
  return { term, parts: [operation, ...named, ...(purpose === 'change' ? restatements(sketch, term, thing) : [])] };
}

/** In "how many euros did billing grow" and "growth of revenue, in pounds" one figure is named twice. */
function restatements(sketch: Sketch, figure: Term, first: Thing | undefined): Thing[] {
  const inner = ({ inner, expression }: Term) => JSON.stringify(inner?.expression ?? expression);
  return sketch.openThings.filter((thing) => {
    const { term, start, asked, isLoose, context } = thing;
    if (thing === first || (term.type !== 'number' && term.type !== 'figure')) return false;
    if (inner(term) === inner(figure)) return true;
    const isUnit = isLoose && term.type === 'number' && (asked !== undefined || sketch.sentence.lead(start) === 'in');
    return (
      isUnit &&
      sketch.chooser.choose('unit of a change', start, { unit: 0.5, figure: 0 }, context.slice(0, 2)) === 'unit'
    );
  });
}

/** "More in 2024 than in 2023" keeps the groups for which it is so, asks by how much, or just asks to see both. */
function readOutdoing(sketch: Sketch, operation: Operation, sides: Filter[]): void {
  const { sentence, chooser } = sketch;
  const [first, second] = sides as [Filter, Filter];
  const link = sentence.gap(first.end, second.start).split(' ')[0];
  if ((link === 'that' || link === 'than') && !sketch.has('amount', 'share')) supplyHead(sketch, operation);
  const hasHead = sketch.openThings.some(
    ({ term, start }) =>
      start < operation.start && ['text', 'entity', 'time'].includes(term.type) && term.role !== 'trade',
  );
  const isAsked = sketch.has('amount', 'count', 'share');
  const traits = [`link ${link}`, `head ${hasHead}`, `how much ${isAsked}`, `opening ${sentence.opening}`];
  const way = chooser.choose(
    'outdoing',
    operation.start,
    { both: 0, gap: isAsked ? 1.5 : -1, keep: hasHead && (isAsked ? 0 : 1) },
    traits,
  );
  const isTimes = sentence.phrases.some(
    (phrase) =>
      phrase.kind === 'cue' && phrase.cue === 'ratio' && phrase.start < operation.start && operation.start < phrase.end,
  );
  // "How many times more" is no difference, and has a reading of its own.
  if (isTimes) deadEnd();
  if (way === 'gap') operation.cue = operation.cue === 'less' ? 'decline' : 'difference';
  if (way === 'both') operation.used = true;
  if (way !== 'keep') return;
  const { term, parts } = figureFor(sketch, operation, 'change');
  const [left, right] = [first, second].map(({ condition }) => restricted(term.expression, [allOf([condition])])) as [
    Expression,
    Expression,
  ];
  const condition: Condition = { kind: 'compare', op: COMPARISONS[operation.cue] ?? '>', left, right };
  sketch.contrasts = sketch.contrasts.filter((other) => other !== sides);
  sketch.addFilter({ kind: 'comparison', term, condition, figure: left }, parts, operation);
}

/** Where a column has two values, naming one side of a comparison names the other, whatever it is called. */
function supplyOtherSide(sketch: Sketch, operation: Operation): void {
  const beside = [justBefore(sketch.filters, operation, 1), justAfter(sketch.filters, operation, 2)];
  const filter = beside.find((one) => one?.condition.kind === 'in' && one.term.column?.profile.frequent.length === 2);
  if (filter?.condition.kind !== 'in') return;
  const { condition } = filter;
  const values = (filter.term.column?.profile.frequent ?? [])
    .map(({ value }) => value)
    .filter((value) => !condition.values.includes(value));
  if (
    values.length !== 1 ||
    sketch.chooser.choose('other side', operation.start, { supplied: 1, none: 0 }, [filter.kind]) === 'none'
  )
    return;
  sketch.takeFilters([filter]);
  const sides = [filter, { ...filter, condition: { kind: 'in' as const, of: condition.of, values } }];
  sketch.contrasts.push(filter.start < operation.start ? sides : sides.toReversed());
}

export function readComparisons(sketch: Sketch): void {
  for (const sides of sketch.contrasts) completeSides(sketch, sides);
  const [versus] = sketch.open('versus');
  if (versus && sketch.contrasts.length === 0 && !sketch.previous) supplyOtherSide(sketch, versus);
  for (const operation of comparators(sketch)) {
    const sides = sketch.contrasts.find(({ length }) => length === 2);
    if (sides && (operation.cue === 'more' || operation.cue === 'less')) readOutdoing(sketch, operation, sides);
    else readComparison(sketch, operation);
  }
}
