// A column of margins in per cent has no sum, and its plain mean would count a small sale as much as a large one.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, fieldAt, tableOf } from '../inspect.ts';
import type { Aggregate, Condition, Expression } from '../plan.ts';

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
