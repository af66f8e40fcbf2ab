// A plan in outline: the labels, one for each aspect, that the trained reader learns to give a whole question.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, everyPartOf, isFigure, measureOf, type Part, within } from '../inspect.ts';
import type { Expression, Plan } from '../plan.ts';

export type Labels = Record<string, string>;

const DERIVED = ['share', 'growth', 'running', 'change', 'sides', 'across'];

const countOf = (some: unknown[], most: number) => String(Math.min(most, some.length));
const listOf = (labels: string[]) => [...new Set(labels)].sort().join(' ') || 'none';

function measured(of: Expression, catalog: Catalog): string {
  if (of.kind === 'measure') return measureOf(catalog, of).meaning ?? 'number';
  if (of.kind !== 'column') return of.kind;
  const { meaning, role } = columnOf(catalog, of);
  if (role !== 'measure') return role === 'time' ? 'time' : 'entity';
  return meaning === 'amount' || meaning === 'quantity' || meaning === 'price' ? meaning : 'number';
}

function limitOf({ limit }: Plan): string {
  if (!limit) return 'none';
  return limit.per ? 'of each' : limit.skip ? 'nth' : limit.count === 1 ? 'one' : 'some';
}

function derivedOf(parts: Part[]): string {
  const part = DERIVED.flatMap((kind) => parts.filter((one) => one.kind === kind))[0];
  if (!part) return parts.some(({ kind }) => kind === 'arithmetic') ? 'arithmetic' : 'none';
  if (part.kind === 'share') return part.part ? 'share of a part' : 'share of each';
  return 'as' in part ? `${part.kind} ${part.as}` : part.kind === 'across' ? `across ${part.fn}` : part.kind;
}

function nestingOf(parts: Part[]): string {
  if (parts.some((part) => part.kind === 'not' && part.of.kind === 'among')) return 'with none';
  const sets = parts.filter(({ kind }) => kind === 'among');
  if (sets.length > 0) return sets.length > 1 ? 'with both' : 'with some';
  return parts.some(({ kind }) => kind === 'nested') ? 'nested' : 'none';
}

export function outlineOf(plan: Plan, catalog: Catalog): Labels {
  const figures = plan.select.filter((one) => isFigure(catalog, one));
  const keys = plan.select.filter((one) => !figures.includes(one));
  const shown = within([...plan.select, ...plan.order.map(({ by }) => by)]);
  const aggregates = shown.filter((part) => part.kind === 'aggregate');
  const parts = everyPartOf(plan);
  const [first] = aggregates;
  const [order] = plan.order;
  return {
    shape: plan.groupBy.length > 0 ? 'groups' : figures.length > 0 ? 'total' : 'list',
    operation: listOf(aggregates.map(({ fn }) => fn.replace('_distinct', ''))),
    measured: first ? measured(first.of, catalog) : 'none',
    figures: countOf(figures, 3),
    keys: countOf(keys, 4),
    grain: listOf(keys.flatMap((key) => (key.kind === 'time' ? [key.unit] : []))),
    derived: derivedOf(shown),
    direction: order ? (order.descending ? 'descending' : 'ascending') : 'none',
    limit: limitOf(plan),
    conditions: countOf(plan.where, 3),
    bounds: String(plan.having.length > 0),
    nesting: nestingOf(parts),
    negation: String(parts.some(({ kind }) => kind === 'not')),
    distinct: String(plan.distinct === true || aggregates.some(({ fn }) => fn === 'count_distinct')),
  };
}
