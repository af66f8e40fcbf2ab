// The parts of a plan that the user sees as chips, and the plan with one of them changed or gone.
import type { Catalog } from '../../contracts/catalog.ts';
import { distinctParts, isFigure, isSame, type Part, within } from '../inspect.ts';
import type { Condition, Expression, Plan, Sides } from '../plan.ts';

export type Piece = { id: string } & (
  | { kind: 'measure'; part: Expression }
  | { kind: 'grouping'; part: Expression }
  | { kind: 'comparison'; part: Sides }
  | { kind: 'filter' | 'period'; part: Condition }
  | { kind: 'ranking' }
);

export function piecesOf(catalog: Catalog, plan: Plan): Piece[] {
  const figures = plan.select.filter((one) => isFigure(catalog, one));
  return [
    ...figures.map((part, i): Piece => ({ id: `measure-${i}`, kind: 'measure', part })),
    ...plan.groupBy.map((part, i): Piece => {
      const id = `grouping-${i}`;
      return part.kind === 'sides' ? { id, kind: 'comparison', part } : { id, kind: 'grouping', part };
    }),
    ...[...plan.where, ...plan.having].map(
      (part, i): Piece => ({ id: `condition-${i}`, kind: part.kind === 'period' ? 'period' : 'filter', part }),
    ),
    ...(plan.limit || plan.order.length > 0 ? [{ id: 'ranking', kind: 'ranking' } as const] : []),
  ];
}

/** Rewrites a plan from the outside in, nested plans included. What `change` gives is not entered again. */
export function rewritten(plan: Plan, change: (part: Part) => Part | undefined): Plan {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== 'object' || value === null) return value;
    const changed = 'kind' in value ? change(value as Part) : undefined;
    return changed ?? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner)]));
  };
  return visit(plan) as Plan;
}

/** Wherever it is: a ranking follows its measure, and "above the average" keeps to the same period. */
export function swapped(plan: Plan, old: Part, next: Part): Plan {
  const changed = rewritten(plan, (part) => (part.kind === old.kind && isSame(part, old) ? next : undefined));
  return { ...changed, select: distinctParts(changed.select), groupBy: distinctParts(changed.groupBy) };
}

function withoutGrouping(catalog: Catalog, plan: Plan, key: Expression): Plan | undefined {
  const isOther = (one: Expression) => !isSame(one, key);
  const groupBy = plan.groupBy.filter(isOther);
  // Plain columns would keep the groups that they describe.
  const select = plan.select.filter((one) => isFigure(catalog, one) || groupBy.some((kept) => isSame(kept, one)));
  const needsTime = within(select).some(({ kind }) => kind === 'growth' || kind === 'running');
  const needsKey = within(select).some(
    (part) =>
      part.kind === 'share' && !part.part && (groupBy.length === 0 || part.within?.some((one) => !isOther(one))),
  );
  if (!select.some((one) => isFigure(catalog, one)) || needsKey || (needsTime && key.kind === 'time')) return undefined;
  if (groupBy.length === 0) return { ...plan, select, groupBy, having: [], order: [], limit: undefined };
  const limit = plan.limit && { ...plan.limit, per: plan.limit.per?.filter(isOther) };
  return { ...plan, select, groupBy, order: plan.order.filter(({ by }) => isOther(by)), limit };
}

/** Nothing, if the plan would ask for nothing without it. */
export function without(catalog: Catalog, plan: Plan, piece: Piece): Plan | undefined {
  if (piece.kind === 'ranking') return { ...plan, order: [], limit: undefined };
  const { part } = piece;
  if (piece.kind === 'grouping' || piece.kind === 'comparison') return withoutGrouping(catalog, plan, piece.part);
  if (piece.kind !== 'measure') {
    const others = (conditions: Condition[]) => conditions.filter((one) => !isSame(one, part));
    const inner = rewritten(plan, (one) =>
      one.kind === 'nested' ? { ...one, plan: { ...one.plan, where: others(one.plan.where) } } : undefined,
    );
    return {
      ...inner,
      where: inner.where.filter((_, i) => plan.where[i] !== part),
      having: inner.having.filter((_, i) => plan.having[i] !== part),
    };
  }
  const select = plan.select.filter((one) => one !== part);
  const next = select.find((one) => isFigure(catalog, one));
  return (
    next && { ...plan, select, order: plan.order.map((one) => (isSame(one.by, part) ? { ...one, by: next } : one)) }
  );
}
