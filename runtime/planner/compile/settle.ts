// What a plan leaves unsaid, made explicit before it is compiled: its keys, its order and its ties.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, distinctParts, fieldAt, isFigure, isSame, keyOf, partsOfPlan, tableOf, within } from '../inspect.ts';
import type { Condition, Expression, Field, Order, Plan } from '../plan.ts';
import { precisionOf } from '../time/columns.ts';
import { shapeOf } from './dates.ts';
import { looseValues, timeKeyOf } from './keys.ts';

export function isGrouped(catalog: Catalog, { select, groupBy, having, order }: Plan): boolean {
  const isOfGroups = (part: Expression) => part.kind === 'sides' || isFigure(catalog, part);
  return groupBy.length > 0 || having.length > 0 || [...select, ...order.map(({ by }) => by)].some(isOfGroups);
}

/** A grouped plan's keys, with those that only its other parts mention. */
export function keysOf(catalog: Catalog, plan: Plan): Expression[] {
  const parts = [...plan.select, ...plan.order.map(({ by }) => by), ...plan.having, ...(plan.limit?.per ?? [])];
  const others = parts.filter((part) => !plan.groupBy.some((key) => isSame(key, part)));
  const within = plan.select.flatMap((part) => (part.kind === 'share' ? (part.within ?? []) : []));
  return distinctParts([...plan.groupBy, ...looseValues(catalog, others), ...within]);
}

/** A column of months such as 2024-03 is stepped back as dates are. */
export function steppable(catalog: Catalog, plan: Plan): Plan {
  if (!within(partsOfPlan(plan)).some(({ kind }) => kind === 'growth')) return plan;
  const asBucket = (key: Expression): Expression => {
    const shape = key.kind === 'column' ? shapeOf({ catalog }, key) : undefined;
    if (key.kind !== 'column' || (shape?.kind !== 'yearMonth' && shape?.kind !== 'listed')) return key;
    return { kind: 'time', of: key, unit: precisionOf(shape) };
  };
  const order = plan.order.map((one) => ({ ...one, by: asBucket(one.by) }));
  return { ...plan, select: plan.select.map(asBucket), groupBy: plan.groupBy.map(asBucket), order };
}

/** Time runs forwards and sides keep their places. Anything else goes by the first figure, largest first. */
export function naturalOrder(catalog: Catalog, plan: Plan, keys: Expression[]): Order[] {
  if (keys.length === 0) return [];
  const figure = plan.select.find((one) => one.kind !== 'running' && isFigure(catalog, one));
  const lastFixed = keys.findLastIndex((key) => key.kind === 'sides' || timeKeyOf(catalog, [key]));
  const fixed = keys.slice(0, lastFixed + 1).map((by) => ({ by, descending: false }));
  return figure && lastFixed < keys.length - 1 ? [...fixed, { by: figure, descending: true }] : fixed;
}

/** A live table's profile is of a sample, or of earlier rows. */
function mayHaveGained(catalog: Catalog, field: Field): boolean {
  const { live, key } = tableOf(catalog, field.table);
  return live !== undefined && !key.includes(field.column);
}

/** The column that leaves some rows without a value for this key, if there may be one. */
export function gapIn(catalog: Catalog, key: Expression): Field | undefined {
  const value = key.kind === 'time' ? key.of : key;
  if (value.kind !== 'column' && value.kind !== 'entity') return undefined;
  const links = (value.path ?? []).flatMap((hop, i) => {
    const place = { table: hop.from.table, path: value.path?.slice(0, i) };
    return hop.many ? [] : [fieldAt(place, String(hop.from.columns[0]))];
  });
  return [...links, ...(value.kind === 'column' ? [value] : [])].find(
    (one) => columnOf(catalog, one).profile.nulls > 0 || mayHaveGained(catalog, one),
  );
}

/** "No customer" is not the best customer: rows with no value for what is ranked take no place, and meet no bound. */
export function rankable(catalog: Catalog, plan: Plan): Condition[] {
  if (!plan.limit && plan.having.length === 0) return [];
  const [key] = plan.groupBy.filter((one) => !plan.limit?.per?.some((apart) => isSame(apart, one)));
  return key && gapIn(catalog, key) ? [{ kind: 'not', of: { kind: 'empty', of: key } }] : [];
}

/** The top row of a list is all that have the top value. Asking for that value spares sorting the whole table. */
export function topOfList(plan: Plan): Plan {
  const [first, ...others] = plan.order;
  const { count, skip, per } = plan.limit ?? {};
  if (!first || others.length > 0 || count !== 1 || skip || per?.length || first.by.kind === 'entity') return plan;
  const extreme: Expression = { kind: 'aggregate', fn: first.descending ? 'max' : 'min', of: first.by };
  const top: Plan = { from: plan.from, select: [extreme], where: plan.where, groupBy: [], having: [], order: [] };
  const isTop: Condition = { kind: 'compare', op: '=', left: first.by, right: { kind: 'nested', plan: top } };
  return { ...plan, where: [...plan.where, isTop], order: [], limit: undefined, distinct: true };
}

/** Distinct rows that are sorted by something not shown are groups, each placed by its best row. */
export function distinctAsGroups(plan: Plan): Plan {
  const isShown = ({ by }: Order) => plan.select.some((one) => isSame(one, by));
  if (!plan.distinct || plan.order.every(isShown)) return plan;
  const order = plan.order.map(
    (one): Order =>
      isShown(one) ? one : { ...one, by: { kind: 'aggregate', fn: one.descending ? 'max' : 'min', of: one.by } },
  );
  return { ...plan, groupBy: plan.select, order, distinct: false };
}

/** The customers of some orders can be read off the orders, with no join. */
function withoutLastJoin(catalog: Catalog, plan: Plan): Plan {
  const [member] = plan.select;
  const hop = member?.kind === 'entity' ? member.path?.at(-1) : undefined;
  if (member?.kind !== 'entity' || !hop || hop.many || isGrouped(catalog, plan)) return plan;
  if (hop.to.columns.length > 1 || !isSame(hop.to.columns, keyOf(catalog, member.table))) return plan;
  const link = fieldAt({ table: hop.from.table, path: member.path?.slice(0, -1) }, String(hop.from.columns[0]));
  const isAlike = columnOf(catalog, link).kind === columnOf(catalog, fieldAt(member, String(hop.to.columns[0]))).kind;
  return isAlike ? { ...plan, select: [link] } : plan;
}

/** The members of a set, when only they matter. */
export function membersOnly(catalog: Catalog, plan: Plan): Plan {
  const lean = plan.limit ? plan : { ...plan, order: [] };
  if (isGrouped(catalog, plan)) return lean;
  return withoutLastJoin(catalog, { ...lean, select: plan.select.slice(0, 1), distinct: plan.limit && plan.distinct });
}
