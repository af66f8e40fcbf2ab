// One figure as a percentage of another: "refusals as a share of applications", "what part of the takings goes on rent".
import { isSame } from '../../inspect.ts';
import type { Term } from '../../link/mention.ts';
import { isExtra, isMoney, isTotal, quantitiesOf } from '../../link/notions/amounts.ts';
import { attach } from '../attach.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { aggregateOf, restricted, sameColumn } from '../parts.ts';
import type { Filter, Operation, Sketch, Thing } from '../sketch.ts';
import { combined, scaled } from './arithmetic.ts';

const rowValue = (term: Term) => (term.role === 'sum' && term.inner ? term.inner : term);
const sizeOf = (term: Term) => Number(rowValue(term).column?.profile.max ?? Number.POSITIVE_INFINITY);
const totalOf = (term: Term) => (term.type === 'number' ? aggregateOf('sum', term) : term);

export function isSameQuantity(a: Term, b: Term): boolean {
  return isSame(rowValue(a).expression, rowValue(b).expression);
}

/** A whole is larger than its part, of the same kind, and often called a total. */
function asWhole({ linked: { catalog, echoes } }: Sketch, top: Term, whole: Term) {
  const [part, all] = [rowValue(top), rowValue(whole)];
  const isLarger = sizeOf(all) >= sizeOf(part);
  const isAlike = isMoney(catalog, part) === isMoney(catalog, all);
  const isCalledTotal = isTotal(catalog, all);
  const isEchoed = all.column !== undefined && echoes.has(all.column);
  return {
    prior: (isLarger ? 0 : -1.5) + (isAlike ? 0 : -1.5) + (isCalledTotal ? 0.7 : 0) + (isEchoed ? 0.5 : 0),
    traits: [`larger ${isLarger}`, `alike ${isAlike}`, `total ${isCalledTotal}`, `echoed ${isEchoed}`],
  };
}

/** The columns beside one that it may be a part of. */
export function wholesOf({ linked: { catalog, tables } }: Sketch, top: Term): Term[] {
  const own = tables.filter(({ name }) => name === top.table);
  const part = rowValue(top);
  const isOfItsKind = (term: Term) => isMoney(catalog, term) === isMoney(catalog, part) && !isExtra(catalog, term);
  const isLarger = (term: Term) => part.role === 'arithmetic' || sizeOf(term) >= sizeOf(part);
  return quantitiesOf(catalog, own)
    .filter((term) => term.type === 'number' && term.aggregate !== 'avg' && !isSameQuantity(term, top))
    .filter((term) => isOfItsKind(term) && isLarger(term));
}

function impliedWhole(sketch: Sketch, operation: Operation, top: Term): Term {
  const wholes = wholesOf(sketch, top);
  const largest = Math.max(...wholes.map(sizeOf));
  const options = wholes.map((term, i): Option<Term> => {
    const { prior, traits } = asWhole(sketch, top, term);
    const isLargest = sizeOf(term) === largest;
    return {
      label: String(i),
      value: term,
      prior: prior + (isLargest ? 0.4 : 0) - (term.meaning === 'profit' ? 1 : 0),
      traits: [...traits, `largest ${isLargest}`, `means ${term.meaning}`],
    };
  });
  return sketch.chooser.pick('implied whole', operation.start, options) ?? deadEnd();
}

export function readRate(sketch: Sketch, operation: Operation, quantities: Thing[]): void {
  const isSmallest = ({ term }: Thing) => quantities.every((other) => sizeOf(term) <= sizeOf(other.term));
  const top =
    attach(sketch, 'top of a rate', operation, quantities, {
      fit: (thing) => (isSmallest(thing) ? 1.5 : 0),
      traits: (thing) => [`smallest ${isSmallest(thing)}`],
    }) ?? deadEnd();
  // A word that could be any amount does not say which column is the part.
  const { column } = rowValue(top.term);
  if (top.isLoose && column && !sketch.linked.echoes.has(column))
    sketch.chooser.note('oddity', -2.5, ['rate of an amount that is not named']);
  const others = quantities.filter(({ term }) => !isSameQuantity(term, top.term));
  const bottom = attach(sketch, 'bottom of a rate', operation, others, {
    none: others.length > 0 ? -3 : 0,
    ahead: 1,
    fit: ({ term }) => 1 + asWhole(sketch, top.term, term).prior,
    traits: ({ term }) => asWhole(sketch, top.term, term).traits,
  });
  const whole = totalOf(bottom?.term ?? impliedWhole(sketch, operation, top.term));
  const hundred: Term = { ...whole, expression: { kind: 'literal', value: 100 }, type: 'figure' };
  const rate = combined('/', combined('*', hundred, totalOf(top.term)), whole);
  const said = quantities.filter(({ term }) => isSameQuantity(term, top.term) || isSameQuantity(term, whole));
  sketch.addThing({ ...rate, table: top.term.table }, [operation, ...said], operation);
}

/** "Expenses as a percentage of income", where they are two values of one column, and neither is part of the other. */
export function valuesInRate(sketch: Sketch, operation: Operation, candidates: Filter[]): [Filter, Filter] | undefined {
  const filters = [...candidates, ...sketch.contrasts.flat()];
  const top = filters.findLast(({ end }) => end <= operation.start);
  const bottom = filters.find(({ start }) => start >= operation.end);
  if (top?.condition.kind !== 'in' || bottom?.condition.kind !== 'in') return undefined;
  const { of, values } = bottom.condition;
  const isApart = top.condition.values.every((value) => !values.includes(value));
  const isOf = ['', 'of', 'in'].includes(sketch.sentence.gap(operation.end, bottom.start));
  return isApart && isOf && sameColumn(top.condition.of, of) ? [top, bottom] : undefined;
}

export function readRateOfValues(sketch: Sketch, figure: Term, pair: [Filter, Filter]): Term {
  sketch.contrasts = sketch.contrasts.filter((sides) => !sides.includes(pair[0]));
  const [top, bottom] = sketch
    .takeFilters(pair)
    .map((condition) => ({ ...figure, expression: restricted(figure.expression, [condition]) })) as [Term, Term];
  return combined('/', scaled('*', top, 100), bottom);
}
