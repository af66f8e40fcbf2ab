// The FROM and WHERE of a query. Rows that are many to those wanted, and only tested, go in an EXISTS and not a join.
import { columnOf } from '../inspect.ts';
import type { Condition } from '../plan.ts';
import { conditionSql, requiredBy } from './conditions.ts';
import type { Scope } from './scope.ts';
import { allOf, selectSql, subquery } from './sql.ts';
import { type Branch, lastMany, lineage, reach } from './tree.ts';

/** Which places a query joins, before any SQL is written. */
export interface Joins {
  joined: Set<Branch>;
  /** Those that have a row in every row of the query. */
  present: Set<Branch>;
  direct: Condition[];
  /** The conditions that each EXISTS holds, by its first table. */
  tested: Map<Branch, Condition[]>;
}

/** `shown` are the places of the keys, or of a list's columns; `measured`, those that only figures read. */
export function arrangeJoins(scope: Scope, where: Condition[], shown: Branch[], measured: Branch[] = []): Joins {
  const { tree } = scope;
  const joined = reach([tree.root, ...shown, ...measured]);
  const required = reach(where.flatMap((condition) => [...requiredBy(scope, condition)]));
  const present = reach([tree.root, ...shown.flatMap(lastMany), ...required]);
  const joins: Joins = { joined, present, direct: [], tested: new Map() };

  for (const condition of where) {
    const branches = tree.branchesOf([condition]);
    const firstMany = (branch: Branch) => lineage(branch).find((step) => step.hop?.many && !joined.has(step));
    const gates = new Set(branches.flatMap((branch) => firstMany(branch) ?? []));
    const [gate] = gates;
    if (gates.size > 1 || (gate && !required.has(gate))) {
      return arrangeJoins(scope, where, shown, [...measured, ...gates]);
    }
    for (const branch of reach(branches)) if (!gate || !lineage(branch).includes(gate)) joined.add(branch);
    if (gate) joins.tested.set(gate, [...(joins.tested.get(gate) ?? []), condition]);
    else joins.direct.push(condition);
  }
  return joins;
}

function linkSql({ tree, catalog }: Scope, branch: Branch): string[] {
  const { hop, parent } = branch;
  if (!hop || !parent) return [];
  return hop.to.columns.map((column, i) => {
    const ends = [
      { at: branch, column },
      { at: parent, column: String(hop.from.columns[i]) },
    ].map(({ at, column }) => ({
      sql: tree.column(at, column),
      isText: columnOf(catalog, { table: at.place.table, column }).kind === 'text',
    }));
    const asText = ends.some(({ isText }) => isText);
    return ends.map(({ sql, isText }) => (asText && !isText ? `CAST(${sql} AS VARCHAR)` : sql)).join(' = ');
  });
}

/** A table with no key whose rows must be told apart, and the name of the column that numbers them. */
export interface Numbered {
  branch: Branch;
  name: string;
}

function fromSql(scope: Scope, branches: Branch[], present: Set<Branch>, numbered?: Numbered): string {
  const lines = branches.map((branch, i) => {
    const table = scope.rows(branch.place.table);
    const rows =
      branch === numbered?.branch
        ? `(SELECT *, row_number() OVER () AS ${numbered.name} FROM ${table}${table.startsWith('(') ? ' AS kept' : ''})`
        : table;
    const named = rows === branch.alias ? rows : `${rows} AS ${branch.alias}`;
    return i === 0
      ? named
      : `${present.has(branch) ? 'JOIN' : 'LEFT JOIN'} ${named} ON ${allOf(linkSql(scope, branch))}`;
  });
  return lines.join('\n');
}

export function sourceSql(scope: Scope, joins: Joins, numbered?: Numbered): { from: string; where: string[] } {
  const { joined, present, direct, tested } = joins;
  const write = (conditions: Condition[]) => conditions.map((condition) => conditionSql(scope, condition, present));
  const tests = [...tested].map(([gate, conditions]) => {
    const branches = [...reach(scope.tree.branchesOf(conditions))].filter((branch) => lineage(branch).includes(gate));
    const from = fromSql(scope, branches, present);
    const where = [...linkSql(scope, gate), ...write(conditions)];
    return `EXISTS ${subquery(selectSql({ columns: [{ sql: '1', name: '1' }], from, where }))}`;
  });
  return { from: fromSql(scope, [...joined], present, numbered), where: [...write(direct), ...tests] };
}
