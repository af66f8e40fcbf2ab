// Actual figures beside their budget. Each side is totalled apart, and the two are then stacked and grouped: unlike a
// join, that keeps the groups that only one side has, and repeats neither.
import { comparisonOf } from '../budget/comparison.ts';
import { kindOf } from '../inspect.ts';
import type { Against, Plan } from '../plan.ts';
import { ranked, type SortTerm } from './ranking.ts';
import type { Scope } from './scope.ts';
import { type Output, selectSql, subquery } from './sql.ts';
import { percentageSql } from './values.ts';

const named = (name: string): Output => ({ sql: name, name });

export function againstSql(scope: Scope, plan: Plan, against: Against, write: (side: Plan) => string): string {
  const { actual, budget, keys } = comparisonOf(scope.catalog, plan, against);
  const { catalog, dialect, names } = scope;
  const keyNames = keys.map((key) => names.of(key));
  const [real, planned, variance, percent] = (['actual', 'budget', 'variance', 'variancePercent'] as const).map(
    (word) => names.claim(word, names.word(word)),
  ) as [string, string, string, string];

  const kinds = keys.map((key, i) => [key, budget.groupBy[i] ?? key].map((one) => kindOf(catalog, one)));
  const shared = keyNames.map((name, i) =>
    new Set(kinds[i]).size > 1 ? { name, sql: `CAST(${name} AS VARCHAR)` } : named(name),
  );
  const side = (one: Plan, figure: string, step: 'actualFigures' | 'budgetFigures') => {
    const from = scope.define(names.word(step), write(one), [...keyNames, figure]);
    const figures = [real, planned].map((name) => (name === figure ? named(name) : { name, sql: '0' }));
    return selectSql({ columns: [...shared, ...figures], from });
  };
  const stacked = `${side(actual, real, 'actualFigures')}\nUNION ALL\n${side(budget, planned, 'budgetFigures')}`;

  // Capitals and accents do not tell one product from another.
  const isText = (i: number) => kinds[i]?.includes('text');
  const totals = selectSql({
    columns: [
      ...keyNames.map((name, i) => (isText(i) ? { name, sql: `max(${name})` } : named(name))),
      ...[real, planned].map((name) => ({ name, sql: `coalesce(sum(${name}), 0)` })),
    ],
    from: `${subquery(stacked)} AS ${dialect.identifier(names.word('sides'))}`,
    groupBy: keyNames.map((name, i) => (isText(i) ? dialect.folded(name) : name)),
  });

  const { keep, byVariance } = against;
  const gap = `${real} - ${planned}`;
  const [asked] = plan.order;
  const size = { sql: byVariance || (keep && !asked) ? `abs(${gap})` : real, descending: asked?.descending ?? true };
  const rising = (sql: string): SortTerm => ({ sql, descending: false });
  const times = asked ? [] : keyNames.filter((_, i) => keys[i]?.kind === 'time');
  const terms = [...times.map(rising), size, ...keyNames.filter((name) => !times.includes(name)).map(rising)];
  const select = {
    columns: [
      ...[...keyNames, real, planned].map(named),
      { name: variance, sql: gap },
      { name: percent, sql: percentageSql(scope, gap, `abs(${planned})`) },
    ],
    from: scope.define(names.word('totals'), totals),
    where: keep ? [`${real} ${keep === 'above' ? '>' : '<'} ${planned}`] : [],
  };
  const sorting = { ranks: [size], terms: keys.length > 0 ? terms : [], apart: [] };
  return selectSql(ranked(scope, select, sorting, plan.limit && { ...plan.limit, ties: true }));
}
