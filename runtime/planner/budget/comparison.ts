// A plan that is set against a budget, as two plans at one grain.
import type { Catalog } from '../../contracts/catalog.ts';
import { distinctParts, isFigure, isSame, shownFields } from '../inspect.ts';
import type { Against, Expression, Plan } from '../plan.ts';
import { currenciesOf } from '../rules/currencies.ts';
import type { Schedule } from './budgets.ts';
import { Matching } from './matching.ts';

export interface Comparison {
  /** Each selects its keys, in the same order, and then its figure. */
  actual: Plan;
  budget: Plan;
  keys: Expression[];
  figure: Expression;
  planned: Expression;
  schedule?: Schedule;
}

/** Throws `no_common_grain`. */
export function comparisonOf(catalog: Catalog, plan: Plan, against: Against): Comparison {
  const matching: Matching = new Matching(catalog, plan, against);
  const [figure, another] = plan.select.filter((one) => isFigure(catalog, one));
  const isPlainRanking = !plan.limit || (plan.order.length > 0 && !plan.limit.per?.length);
  if (!figure || another || plan.having.length > 0 || !isPlainRanking)
    matching.lacks(({ say }) => say('así', 'in that way'));
  matching.checkShared();
  const keys = distinctParts(
    plan.groupBy.flatMap((key): Expression[] => (key.kind === 'entity' ? shownFields(catalog, key) : [key])),
  );
  const theirKeys = keys.map((key) => matching.key(key));
  const where = plan.where
    .map((one) => matching.condition(one))
    .filter((one) => one.kind !== 'all' || one.of.length > 0);
  const planned = matching.figure(figure);
  const bare = { having: [], order: [] };
  const budget: Plan = { from: against.table, select: [...theirKeys, planned], where, groupBy: theirKeys, ...bare };
  const [mixed] = currenciesOf(catalog, budget).filter((one) => !theirKeys.some((key) => isSame(key, one)));
  if (mixed) {
    matching.refuse(({ say }, name) =>
      say(
        `${name} está en varias monedas (${mixed.column}), y lo real no dice la suya.`,
        `${name} is in several currencies (${mixed.column}), and the actual figures do not say theirs.`,
      ),
    );
  }
  const actual: Plan = { from: plan.from, select: [...keys, figure], where: plan.where, groupBy: keys, ...bare };
  return { actual, budget, keys, figure, planned, schedule: matching.schedule };
}
