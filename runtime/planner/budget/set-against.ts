// An ordinary plan, made into one figure by some groupings so that it can be set against a budget.
import type { Catalog } from '../../contracts/catalog.ts';
import { dateFieldOf } from '../edit/offers.ts';
import { rewritten } from '../edit/pieces.ts';
import { columnOf, isFigure, isList, tableOf } from '../inspect.ts';
import type { Against, Aggregate, Condition, Expression, Plan } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import { stretch } from '../time/calendar.ts';
import { precisionOf, timeShape } from '../time/columns.ts';
import { scheduleOf } from './budgets.ts';

/** The two tables may hold a month in different ways, and two years' months must not fall together. */
function asPeriod(catalog: Catalog, key: Expression): Expression {
  if (key.kind === 'time') return key.unit === 'monthOfYear' ? { ...key, unit: 'month' } : key;
  if (key.kind !== 'column' || columnOf(catalog, key).role !== 'time') return key;
  const shape = timeShape(tableOf(catalog, key.table), columnOf(catalog, key));
  return shape ? { kind: 'time', of: key, unit: precisionOf(shape) } : key;
}

/** "Which products…" starts from the products, and their sales must be reached from the other end. */
function startingFrom(catalog: Catalog, plan: Plan, table: string): Plan {
  const isUpwards = (to: string) => routesBetween(catalog, table, to).find((hops) => hops.every(({ many }) => !many));
  if (plan.from === table || !isUpwards(plan.from)) return plan;
  const moved = rewritten(plan, (part) => {
    const path = 'table' in part ? isUpwards(part.table) : undefined;
    return path && { ...part, path };
  });
  return { ...moved, from: table };
}

/** With no period asked for, years of sales would be set against one year's budget. */
function budgetPeriod(catalog: Catalog, plan: Plan, { table }: Against): Condition[] {
  const [of, extent] = [dateFieldOf(catalog, plan.from), scheduleOf(catalog, table)?.extent];
  const isDated = plan.where.some(({ kind }) => kind === 'period');
  return of && extent && !isDated ? [{ kind: 'period', of, period: stretch(extent.from, extent.to) }] : [];
}

/** `usual` stands in where the plan only lists or counts rows, as "sales" or "which products" may be read. */
export function setAgainst(catalog: Catalog, asked: Plan, against: Against, usual?: Aggregate): Plan {
  const own = asked.select.find((one) => isFigure(catalog, one));
  const isUnsaid = !own || (own.kind === 'aggregate' && own.fn === 'count');
  const home = usual && 'table' in usual.of ? usual.of.table : asked.from;
  const plan = isUnsaid ? startingFrom(catalog, asked, home) : asked;
  const figures =
    isUnsaid && usual && plan.from === home ? [usual] : plan.select.filter((one) => isFigure(catalog, one));

  const isGroup = (one: Expression) =>
    one.kind === 'entity'
      ? tableOf(catalog, one.table).label.length > 0
      : one.kind === 'time' || plan.select.length === 1;
  const keys = (isList(catalog, plan) ? plan.select.filter(isGroup) : plan.groupBy).map((key) =>
    asPeriod(catalog, key),
  );
  const [first] = plan.order;
  const order = figures[0] && first && isFigure(catalog, first.by) ? [{ ...first, by: figures[0] }] : [];
  return {
    from: plan.from,
    select: [...keys, ...figures],
    where: [...plan.where, ...budgetPeriod(catalog, plan, against)],
    groupBy: keys,
    having: plan.having,
    order,
    limit: plan.limit,
    against: keys.length > 0 ? against : { ...against, keep: undefined },
  };
}
