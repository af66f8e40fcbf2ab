// "Per day", "per unit": a thing that divides a figure, or what ranks.
import type { Term } from '../../link/mention.ts';
import type { Expression } from '../../plan.ts';
import { deadEnd } from '../chooser.ts';
import { aggregateOf, figureTerm } from '../parts.ts';
import type { Output, Sketch, Thing } from '../sketch.ts';
import { combined } from './arithmetic.ts';

/** "Per day" makes an average one of daily totals; "per unit" divides one total by another. */
function divide(sketch: Sketch, output: Output, thing: Thing): void {
  const { term, expression } = output;
  // An average "per sale" of something that each sale has is just its average.
  const isOwnRow =
    (thing.term.type === 'entity' || thing.term.role === 'key') &&
    term.inner?.type === 'number' &&
    term.table === thing.term.table;
  if (isOwnRow && term.role !== 'sum') return;
  // Each row has but one of anything that its table holds.
  if (
    thing.term.type === 'entity' &&
    term.role.startsWith('count') &&
    term.table === thing.term.table &&
    !thing.term.through
  )
    deadEnd();
  let result: Term;
  if (isOwnRow && term.inner) result = aggregateOf('avg', term.inner);
  else if (thing.term.type === 'number') {
    // "Gasto por desempleo" says what the money is for.
    if (thing.term.meaning === 'amount' && term.meaning === 'amount') sketch.chooser.note('money per money', -3);
    const total = term.inner?.type === 'number' ? aggregateOf('sum', term.inner) : term;
    result = combined('/', total, aggregateOf('sum', thing.term));
  } else {
    const fn =
      expression.kind === 'across'
        ? expression.fn
        : (['avg', 'median', 'min', 'max'] as const).find((one) => one === term.role);
    const ofRows =
      fn && expression.kind === 'aggregate' && term.inner ? aggregateOf('sum', term.inner).expression : expression;
    const of: Expression | undefined = expression.kind === 'across' ? expression.of : ofRows;
    result = figureTerm({ kind: 'across', fn: fn ?? 'avg', of, per: [thing.term.expression] }, 'across', term);
  }
  Object.assign(output, { term: result, expression: result.expression });
}

export function divideBy(sketch: Sketch, thing: Thing): void {
  const figures = sketch.outputs.filter(({ isFigure }) => isFigure);
  const output = figures.findLast(({ term }) => term.role === 'avg' || term.role === 'median') ?? figures.at(-1);
  const [ranking] = sketch.rankings;
  if (output) divide(sketch, output, thing);
  else if (ranking?.ofGroups) {
    const ranked = { ...ranking, expression: ranking.by, isFigure: true };
    divide(sketch, ranked, thing);
    ranking.by = ranked.expression;
  } else if (ranking?.term.type === 'number' && thing.term.type === 'number')
    ranking.by = combined('/', ranking.term, thing.term).expression;
  else deadEnd();
}
