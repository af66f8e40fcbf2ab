// The rows that a query reads of a table: those that the user's standing subsets leave, with what closes a balance.
import type { Subset } from '../../contracts/catalog.ts';
import { distinctParts, tableOf } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { type Balance, balancesOf } from '../rules/balances.ts';
import { restatedOn } from '../rules/columns.ts';
import { conditionOf, standingOver } from '../rules/subsets.ts';
import type { Scope } from './scope.ts';
import { arrangeJoins, sourceSql } from './source.ts';
import { selectSql, subquery } from './sql.ts';
import { Tree } from './tree.ts';

function narrowed(scope: Scope, table: string, named: Set<Subset>): string {
  const { catalog, dialect } = scope;
  const standing = standingOver(catalog, table).filter(({ subset }) => !named.has(subset));
  if (standing.length === 0) return dialect.table(table);
  const where = standing.map(conditionOf);
  const tree = new Tree({ from: table, select: [], where, groupBy: [], having: [], order: [] }, catalog, dialect);
  const own: Scope = { ...scope, tree, rows: (name) => dialect.table(name), ofGroup: undefined };
  const joins = arrangeJoins(own, where, []);
  const all = joins.joined.size > 1 ? `${tree.root.alias}.*` : '*';
  return subquery(selectSql({ columns: [{ sql: all, name: all }], ...sourceSql(own, joins) }));
}

/** Within a date, the order of the file tells which row is the later. A server keeps no order, so there the key does. */
function withNextDates({ catalog, dialect }: Scope, table: string, rows: string, balances: Balance[]): string {
  const nextDates = balances.map(({ field, date, per = [], newestFirst }) => {
    const apart = per.length > 0 ? `PARTITION BY ${per.map((name) => dialect.identifier(name)).join(', ')} ` : '';
    const day = dialect.identifier(date.column);
    const sql = `lead(${day}) OVER (${apart}ORDER BY ${day}, file_order${newestFirst ? ' DESC' : ''})`;
    return { sql, name: dialect.identifier(restatedOn(field.column)) };
  });
  const { live, key } = tableOf(catalog, table);
  const order = live && key.length > 0 ? `ORDER BY ${key.map(dialect.identifier).join(', ')}` : '';
  const from = `(SELECT *, row_number() OVER (${order}) AS file_order FROM ${rows} AS stored) AS ordered`;
  return subquery(selectSql({ columns: [{ sql: '*', name: '*' }, ...nextDates], from }));
}

/** `named` are the subsets that the question names, which therefore do not apply by themselves. */
export function rowsSql(scope: Scope, plan: Plan, table: string, named: Set<Subset>): string {
  const rows = narrowed(scope, table, named);
  const running = balancesOf(scope.catalog, plan).filter(({ field, per }) => per && field.table === table);
  return running.length > 0 ? withNextDates(scope, table, rows, distinctParts(running)) : rows;
}
