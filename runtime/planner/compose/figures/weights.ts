// Means and totals in which some rows count for more than others.
import type { Term } from '../../link/mention.ts';
import { attach } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { aggregateOf } from '../parts.ts';
import type { Operation, Sketch } from '../sketch.ts';
import { combined, isQuantity } from './arithmetic.ts';
import { impliedFigure } from './implied.ts';
import { percentOf } from './valuations.ts';

/** With no average, as in "the pipeline weighted by probability", each amount counts for its percentage. */
function weighTotal(sketch: Sketch, operation: Operation): void {
  const percent = sketch.openThings.find(({ term }) => term.meaning === 'percent' && term.column) ?? deadEnd();
  const amount = sketch.openThings.find((thing) => isQuantity(thing) && thing.term.meaning === 'amount');
  const base = (amount?.term ?? impliedFigure(sketch, 'base', operation.start)) as Term;
  const total = aggregateOf('sum', percentOf(base.inner ?? base, percent.term));
  sketch.addThing(total, [operation, percent, ...(amount ? [amount] : [])], operation);
}

export function weigh(sketch: Sketch, operation: Operation): void {
  const average = sketch.openThings.find(({ term }) => term.role === 'avg' && term.inner?.type === 'number');
  const of = average?.term.inner;
  if (!average || !of) return void weighTotal(sketch, operation);
  const numbers = sketch.openThings.filter(({ term }) => term.type === 'number');
  const thing = attach(sketch, 'weight', operation, numbers, { none: -1, ahead: 1 });
  const weight = thing?.term ?? impliedFigure(sketch, 'weight', operation.start).inner ?? deadEnd();
  if (of.column && weight.column === of.column) deadEnd();
  const total = aggregateOf('sum', combined('*', of, weight));
  sketch.addThing(
    combined('/', total, aggregateOf('sum', weight)),
    [average, operation, ...(thing ? [thing] : [])],
    average,
  );
}
