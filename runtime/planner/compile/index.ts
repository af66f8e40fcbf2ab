// A plan as SQL that an analyst can read and check.
import type { Catalog, Subset } from '../../contracts/catalog.ts';
import type { Language } from '../../contracts/language.ts';
import { distinctParts, identifyingFields } from '../inspect.ts';
import type { Condition, Plan } from '../plan.ts';
import { carriedForward } from '../rules/balances.ts';
import { subsetsNamed } from '../rules/subsets.ts';
import { againstSql } from './against.ts';
import type { Dialect } from './dialect.ts';
import { dialectFor } from './engines.ts';
import { groupedQuery } from './groups.ts';
import { atomsOf } from './keys.ts';
import { Names } from './names.ts';
import { ranked, sortingOf } from './ranking.ts';
import { rowsSql } from './rows.ts';
import type { Purpose, Scope } from './scope.ts';
import {
  distinctAsGroups,
  isGrouped,
  keysOf,
  membersOnly,
  naturalOrder,
  rankable,
  steppable,
  topOfList,
} from './settle.ts';
import { arrangeJoins, sourceSql } from './source.ts';
import { malformed, type Output, type Select, selectSql, subquery } from './sql.ts';
import { Tree } from './tree.ts';
import { shownAs, valueSql } from './values.ts';

export { type Dialect, duckdb } from './dialect.ts';

type Target = Pick<Scope, 'catalog' | 'dialect' | 'lang'> & { named: Set<Subset> };

/** Throws a `VentanaError`, `plan_unsupported` or `plan_outdated`, for a plan that this data cannot answer. */
export function compile(
  plan: Plan,
  catalog: Catalog,
  dialect: Dialect = dialectFor(catalog, plan.from),
  lang: Language = 'en',
): string {
  return planSql({ catalog, dialect, lang, named: subsetsNamed(catalog, plan) }, plan, 'result');
}

function settled(catalog: Catalog, asked: Plan, purpose: Purpose): Plan {
  const plan = purpose === 'members' || purpose === 'textMembers' ? membersOnly(catalog, asked) : asked;
  if (isGrouped(catalog, plan)) return steppable(catalog, plan);
  return distinctAsGroups(purpose === 'value' ? plan : topOfList(plan));
}

function planSql(target: Target, asked: Plan, purpose: Purpose): string {
  const { catalog, dialect, lang } = target;
  const plan = settled(catalog, carriedForward(catalog, asked), purpose);
  const steps: string[] = [];
  const stepNames = new Names(catalog, lang, dialect);
  const scope: Scope = {
    ...target,
    tree: new Tree(plan, catalog, dialect),
    names: new Names(catalog, lang, dialect),
    rows: (table) => rowsSql(scope, plan, table, target.named),
    define(wish, sql, columns) {
      const hidesTable = catalog.tables.some(({ name }) => name.toLowerCase().startsWith(wish));
      const name = stepNames.claim(String(steps.length), hidesTable ? `_${wish}` : wish);
      steps.push(`${name}${columns ? ` (${columns.join(', ')})` : ''} AS ${subquery(sql)}`);
      return name;
    },
    nested: (inner, use) => subquery(planSql(target, inner, use)),
  };
  const sql = plan.against
    ? againstSql(scope, plan, plan.against, (side) => planSql(target, side, 'side'))
    : selectSql((isGrouped(catalog, plan) ? groupsOf : listOf)(scope, plan, purpose));
  return steps.length > 0 ? `WITH ${steps.join(', ')}\n${sql}` : sql;
}

function outputsOf(scope: Scope, { select }: Plan, purpose: Purpose): Output[] {
  const first = select[0] ?? malformed('nothing to show');
  if (purpose === 'result' || purpose === 'side') return select.flatMap((expression) => shownAs(scope, expression));
  return (first.kind === 'entity' ? identifyingFields(scope.catalog, first) : [first]).map((part) => {
    const sql = valueSql(scope, part);
    return { name: scope.names.of(part), sql: purpose === 'textMembers' ? `CAST(${sql} AS VARCHAR)` : sql };
  });
}

/** A value is one row, whatever the ties. */
function limitOf({ limit }: Plan, purpose: Purpose, ties: boolean) {
  if (purpose === 'value') return { count: 1, skip: limit?.skip, ties: false };
  return limit && { ...limit, ties };
}

function flattened(where: Condition[]): Condition[] {
  return where.flatMap((condition) => (condition.kind === 'all' ? flattened(condition.of) : [condition]));
}

function listOf(scope: Scope, plan: Plan, purpose: Purpose): Select {
  const { order, limit, distinct } = plan;
  const per = limit?.per ?? [];
  const columns = outputsOf(scope, plan, purpose);
  const shown = scope.tree.branchesOf([...plan.select, ...order.map(({ by }) => by), ...per]);
  if (shown.length === 0) return { columns };
  const source = sourceSql(scope, arrangeJoins(scope, flattened(plan.where), shown));
  const sorting = sortingOf(scope, columns, order, per, distinct && purpose === 'result' ? plan.select : []);
  if (per.length > 0 && order.length === 0) malformed('the best of each group, by nothing');
  // "The ten cheapest" are ten rows, although a thousand may share a price; the answer warns of a tie at the end.
  const ties = order.length > 0 && (per.length > 0 || (limit?.count === 1 && !distinct));
  return ranked(scope, { ...source, columns, distinct }, sorting, limitOf(plan, purpose, ties));
}

function groupsOf(scope: Scope, plan: Plan, purpose: Purpose): Select {
  const { catalog } = scope;
  const keys = keysOf(catalog, plan);
  const isSorted = keys.length > 0 && (purpose === 'result' || plan.limit !== undefined);
  const order = plan.order.length > 0 ? plan.order : naturalOrder(catalog, plan, keys);
  const limit = keys.length > 0 ? limitOf(plan, purpose, order.length > 0) : undefined;
  const { source, written } = groupedQuery(scope, {
    where: flattened(plan.where),
    keys: distinctParts(keys.flatMap((key) => atomsOf(catalog, key))),
    having: [...plan.having, ...rankable(catalog, plan)],
    order,
    ranked: limit?.ties ?? false,
    write(groups) {
      const columns = outputsOf(groups, plan, purpose);
      const last = plan.distinct ? [] : keys;
      const sorting = isSorted ? sortingOf(groups, columns, order, plan.limit?.per ?? [], last) : undefined;
      return { columns, sorting: sorting ?? { ranks: [], terms: [], apart: [] } };
    },
  });
  return ranked(scope, { ...source, columns: written.columns, distinct: plan.distinct }, written.sorting, limit);
}
