// Small builders for the parts of a plan whose places are not yet routed.
import type { AggregateFunction } from '../../contracts/expression.ts';
import type { Term } from '../link/mention.ts';
import type { Condition, Expression, Plan } from '../plan.ts';

export function planOf(parts: Partial<Plan>): Plan {
  return { from: '', select: [], where: [], groupBy: [], having: [], order: [], ...parts };
}

export function figureTerm(expression: Expression, role: string, inner: Term): Term {
  return { expression, type: 'figure', role, table: inner.table, meaning: inner.meaning, inner };
}

export function aggregateOf(fn: AggregateFunction, inner: Term): Term {
  return figureTerm(
    { kind: 'aggregate', fn, of: inner.expression, ...(inner.given && { where: [inner.given] }) },
    fn,
    inner,
  );
}

/** A number named with no operation is usually added or usually averaged, as the catalog says. */
export function totalOf(term: Term, way: 'usual' | 'unusual'): Term {
  return aggregateOf((term.aggregate === 'avg') === (way === 'usual') ? 'avg' : 'sum', term);
}

export function countOf(term: Term): Term {
  return aggregateOf(term.type === 'entity' ? 'count' : 'count_distinct', term);
}

export function negated(condition: Condition): Condition {
  return condition.kind === 'not' ? condition.of : { kind: 'not', of: condition };
}

export function allOf(conditions: Condition[]): Condition {
  return conditions.length === 1 && conditions[0] ? conditions[0] : { kind: 'all', of: conditions };
}

export function anyOf(conditions: Condition[]): Condition {
  const [first] = conditions;
  const lists = conditions.flatMap((one) =>
    one.kind === 'in' && first?.kind === 'in' && sameColumn(one.of, first.of) ? [one] : [],
  );
  if (first?.kind !== 'in' || lists.length < conditions.length) return { kind: 'any', of: conditions };
  return { kind: 'in', of: first.of, values: [...new Set(lists.flatMap(({ values }) => values))] };
}

export function sameColumn(a: Expression, b: Expression): boolean {
  if (a.kind !== 'column' || b.kind !== 'column') return false;
  return a.table === b.table && a.column === b.column && a.path?.[0] === b.path?.[0];
}

type Node = Expression | Condition;

/** A copy in which `change` has had its say on each expression and condition, outermost first. Inner plans stay as they are. */
export function rewritten<Some>(value: Some, change: (node: Node) => Node | undefined): Some {
  if (Array.isArray(value)) return value.map((one) => rewritten(one, change)) as Some;
  if (typeof value !== 'object' || value === null) return value;
  const changed = 'kind' in value ? change(value as unknown as Node) : undefined;
  if (changed) return changed as Some;
  const copy = { ...value };
  for (const key in copy) {
    if (key !== 'plan' && key !== 'path' && typeof copy[key] === 'object') copy[key] = rewritten(copy[key], change);
  }
  return copy;
}

/** The same figure, of the rows that meet some conditions. */
export function restricted(figure: Expression, where: Condition[]): Expression {
  if (figure.kind === 'measure') return { kind: 'aggregate', fn: 'sum', of: figure, where };
  return rewritten(figure, (node) =>
    node.kind === 'aggregate' ? { ...node, where: [...(node.where ?? []), ...where] } : undefined,
  );
}

/** Parts that one composer built alike are written alike, so this is cheaper than comparing them field by field. */
export function distinctParts<Some>(parts: Some[]): Some[] {
  return parts.length < 2 ? parts : [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
}
