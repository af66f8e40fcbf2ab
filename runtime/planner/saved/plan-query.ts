// Swapping values in a saved plan.
import type { Catalog } from '../../contracts/catalog.ts';
import { compile } from '../compile/index.ts';
import { rewritten } from '../edit/pieces.ts';
import { distinctParts, isSame, type Part, partsOfPlan, within } from '../inspect.ts';
import type { Period, Plan } from '../plan.ts';
import type { Query, Swaps } from './query.ts';

function allParts(plan: Plan): Part[] {
  return within(partsOfPlan(plan)).flatMap((part) => ('plan' in part ? [part, ...allParts(part.plan)] : [part]));
}

export const isSamePeriod = (a: Period, b: Period): boolean =>
  isSame({ ...a, grain: undefined }, { ...b, grain: undefined });

function numbersOf(part: Part): unknown[] {
  if (part.kind === 'between') return [part.low, part.high];
  return part.kind === 'literal' ? [part.value] : part.kind === 'in' ? part.values : [];
}

function swap(part: Part, { values, numbers, periods }: Swaps): Part | undefined {
  const next = <Value>(value: Value) => (values.get(value as string) ?? numbers.get(value as number) ?? value) as Value;
  if (part.kind === 'literal' && typeof part.value === 'number') return { ...part, value: next(part.value) };
  if (part.kind === 'between') return { ...part, low: next(part.low), high: next(part.high) };
  if (part.kind === 'in' && !part.called) return { ...part, values: part.values.map(next) };
  const period = part.kind === 'period' && periods.find(([old]) => isSamePeriod(old, part.period))?.[1];
  return period ? { ...part, period } : undefined;
}

/** A plan comes from the store as it was sent there. One that does not compile leaves the SQL to be used. */
function compiles(plan: Plan, catalog: Catalog): boolean {
  try {
    return compile(plan, catalog) !== '';
  } catch {
    return false;
  }
}

export function planQuery(plan: Plan, catalog: Catalog): Query | undefined {
  if (!compiles(plan, catalog)) return undefined;
  const parts = allParts(plan);
  const periods = distinctParts(parts.flatMap((part) => (part.kind === 'period' ? [part.period] : [])));
  const numbers = [plan.limit?.count, ...distinctParts(parts).flatMap(numbersOf)];
  return {
    values: parts.flatMap((part) => {
      if (part.kind !== 'in' || part.of.kind !== 'column' || part.called) return [];
      const columns = [{ table: part.of.table, column: part.of.column }];
      return part.values.flatMap((value) => (typeof value === 'string' ? { value, columns } : []));
    }),
    usesOnce: (number) => numbers.filter((one) => one === number).length === 1,
    onlyPeriod: (like) => (periods.length === 1 && periods[0]?.grain === like.grain ? periods[0] : undefined),
    swapped(swaps) {
      const named = swaps.periods.map(([old]) => old);
      const isIn = (some: Period[]) => (period: Period) => some.some((one) => isSamePeriod(one, period));
      // A period that the words do not name, such as the year before in a growth, would be left behind.
      const moves = swaps.periods.some(([old, next]) => !isSamePeriod(old, next));
      if (moves && !(periods.every(isIn(named)) && named.every(isIn(periods)))) return undefined;
      const changed = rewritten(plan, (part) => swap(part, swaps));
      if (!compiles(changed, catalog)) return undefined;
      const count = plan.limit && swaps.numbers.get(plan.limit.count);
      if (count !== undefined && !(Number.isInteger(count) && count > 0)) return undefined;
      return { plan: count ? { ...changed, limit: { ...plan.limit, count } } : changed };
    },
  };
}
