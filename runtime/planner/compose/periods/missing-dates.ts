// The days on which a table has no rows cannot be found among its rows, but they can be counted.
import type { Condition, Expression, Plan } from '../../plan.ts';
import { daysBetween, earlier } from '../../time/calendar.ts';
import { deadEnd } from '../chooser.ts';

const isOfDates = (of: Expression) =>
  of.kind === 'time' && ['day', 'week', 'month', 'quarter', 'year'].includes(of.unit);

/** The conditions on the rows that are to be missing, when they are all the table's rows of some period. */
function missingRows(condition: Condition, main: string): Condition[] | undefined {
  if (condition.kind !== 'not' || condition.of.kind !== 'among') return undefined;
  const { of, plan } = condition.of;
  const isOfAll = plan.where.every(({ kind }) => kind === 'period') && plan.having.length === 0 && !plan.limit;
  return isOfDates(of) && isOfAll && plan.groupBy.length === 0 && plan.from === main ? plan.where : undefined;
}

/** "How many days in May had no sales" is the days of May, less those that had some. */
export function withoutMissingDates(plan: Plan, main: string, today: string): Plan {
  const denial = plan.where.find((condition) => missingRows(condition, main));
  if (!denial) return plan;
  const conditions = [...(missingRows(denial, main) ?? []), ...plan.where.filter((other) => other !== denial)];
  const [during] = conditions;
  const [count] = plan.select;
  const isOne = new Set(conditions.map((one) => JSON.stringify(one.kind === 'period' && one.period))).size === 1;
  const countsDays = count?.kind === 'aggregate' && count.of.kind === 'time' && count.of.unit === 'day';
  if (!isOne || during?.kind !== 'period' || !countsDays || plan.select.length > 1 || plan.groupBy.length > 0)
    deadEnd();
  const { from, to = today, weekdays, months, hours } = during.period;
  if (!from || from > today || weekdays || months || hours) deadEnd();
  const period = to > today ? { from, to: today } : { ...during.period, to };
  const days: Expression = { kind: 'literal', value: daysBetween(from, earlier(to, today)) + 1 };
  return {
    ...plan,
    select: [{ kind: 'arithmetic', op: '-', left: days, right: count }],
    where: [{ ...during, period }],
  };
}
