// A column of margins in per cent has no sum, and its plain mean would count a small sale as much as a large one.
import type { Catalog } from '../../contracts/catalog.ts';
import { rewritten } from '../edit/pieces.ts';
import { columnOf, distinctParts, fieldAt, measureOf, tableOf } from '../inspect.ts';
import type { Aggregate, Condition, Expression, Plan } from '../plan.ts';

/** The figure that a percentage is of, where it is being summed or averaged. */
export function weightIn(catalog: Catalog, { fn, of }: Aggregate): Expression | undefined {
  if ((fn !== 'sum' && fn !== 'avg') || of.kind !== 'column') return undefined;
  const { weight } = columnOf(catalog, of);
  if (!weight) return undefined;
  const isColumn = tableOf(catalog, of.table).columns.some(({ name }) => name === weight);
  return isColumn ? fieldAt(of, weight) : { kind: 'measure', table: of.table, path: of.path, name: weight };
}

export function weightedMean(catalog: Catalog, figure: Aggregate): Expression | undefined {
  const weight = weightIn(catalog, figure);
  const { of, where = [] } = figure;
  if (!weight || of.kind !== 'column') return undefined;
  const isFilled: Condition[] =
    columnOf(catalog, of).profile.nulls > 0 ? [{ kind: 'not', of: { kind: 'empty', of } }] : [];
  return {
    kind: 'arithmetic',
    op: '/',
    left: { kind: 'aggregate', fn: 'sum', of: { kind: 'arithmetic', op: '*', left: of, right: weight }, where },
    right: { kind: 'aggregate', fn: 'sum', of: weight, where: [...where, ...isFilled] },
  };
}

/** In "margin % by month" the sign only repeats the figure's unit: a percentage has no share of a total. */
export function withoutSharesOfRatios(catalog: Catalog, plan: Plan): Plan {
  const isRatio = (figure: Expression): boolean => {
    if (figure.kind === 'measure') return measureOf(catalog, figure).unit === '%';
    return figure.kind === 'aggregate' && (weightIn(catalog, figure) !== undefined || isRatio(figure.of));
  };
  const shares = plan.select.filter((one) => one.kind === 'share' && isRatio(one.of));
  if (shares.length === 0) return plan;
  const plain = rewritten(plan, (part) => (part.kind === 'share' && isRatio(part.of) ? part.of : undefined));
  const where = [...plan.where, ...shares.flatMap((one) => (one.kind === 'share' && one.part) || [])];
  return { ...plain, select: distinctParts(plain.select), where: distinctParts(where) };
}
