// One aggregate, with the place whose rows it must take exactly once.
import type { AggregateFunction } from '../../contracts/expression.ts';
import { keyOf, kindOf, measureOf, termsOf, within } from '../inspect.ts';
import type { Aggregate, Condition, NamedMeasure } from '../plan.ts';
import { conditionSql, presenceSql } from './conditions.ts';
import { type FormulaAggregate, formulaSql } from './formula.ts';
import type { Scope } from './scope.ts';
import type { Joins } from './source.ts';
import { allOf, malformed, oneOf } from './sql.ts';
import { type Branch, finest, lastMany, standsOnce } from './tree.ts';
import { holdsNumbers, numberSql, valueSql } from './values.ts';

export interface Tally {
  fn: AggregateFunction;
  grain: Branch;
  /** All the places that it reads. */
  branches: Branch[];
  /** Absent for a count of rows. */
  value?: string;
  /** Whether `value` can be something even where a LEFT JOIN found no row. */
  fillsIn: boolean;
  filter: string[];
  /** A sum of no rows has no value, rather than 0: a period with no data has no balance. */
  staysEmpty?: boolean;
}

function fillsIn(scope: Scope, measure: NamedMeasure): boolean {
  return termsOf(measureOf(scope.catalog, measure).formula).some(({ kind }) => kind === 'case' || kind === 'coalesce');
}

export function tallyOf(scope: Scope, { fn, of, where = [], each }: Aggregate): Tally {
  const read = scope.tree.branchesOf(each ? [of, each] : [of]);
  const grain = read.length === 0 ? scope.tree.root : (finest(read) ?? malformed('arithmetic on unrelated rows'));
  const tally = {
    grain,
    branches: [...read, ...scope.tree.branchesOf(where)],
    fillsIn: each !== undefined || within([of]).some((part) => part.kind === 'measure' && fillsIn(scope, part)),
    filter: where.map((condition) => conditionSql(scope, condition)),
  };
  const counts = fn === 'count' || fn === 'count_distinct';
  if (of.kind === 'entity') return counts ? { ...tally, fn: 'count' } : malformed(`${fn} of ${of.table}`);
  const isExtreme = fn === 'min' || fn === 'max';
  const needsNumber = isExtreme ? holdsNumbers(scope, of) || kindOf(scope.catalog, of) === 'boolean' : !counts;
  return { ...tally, fn, value: (needsNumber ? numberSql : valueSql)(scope, of) };
}

export function tallyOfFormula(scope: Scope, measure: NamedMeasure, term: FormulaAggregate, where: Condition[]): Tally {
  return {
    fn: term.fn,
    grain: scope.tree.at(measure),
    branches: scope.tree.branchesOf([measure, ...where]),
    value: term.of && formulaSql(scope, measure, term.of),
    fillsIn: true,
    filter: [
      ...(term.where ? [formulaSql(scope, measure, term.where)] : []),
      ...where.map((condition) => conditionSql(scope, condition)),
    ],
  };
}

/** Whether it comes out right over these joins, because they repeat none of its rows or repeats do not matter to it. */
export function survives(scope: Scope, { fn, value, grain }: Tally, { joined }: Joins): boolean {
  if (standsOnce(grain, joined) || fn === 'min' || fn === 'max' || fn === 'count_distinct') return true;
  return value === undefined && keyOf(scope.catalog, grain.place.table).length === 1;
}

export function aggregateSql({ dialect }: Scope, fn: AggregateFunction, value: string, filter: string[] = []): string {
  const only = filter.length > 0 ? ` FILTER (WHERE ${allOf(filter)})` : '';
  if (fn === 'median') return dialect.median(value, only);
  if (fn === 'avg') return dialect.average(value, only);
  if (fn === 'count_distinct') return `count(DISTINCT ${value})${only}`;
  return `${oneOf(fn, ['sum', 'min', 'max', 'count'])}(${value})${only}`;
}

/** The sum of none of a group's rows is 0. That of no rows at all stays empty, and the answer says so. */
export function orZero({ fn, filter, grain, staysEmpty }: Tally, { present }: Joins, sql: string): string {
  const mayHaveNone = filter.length > 0 || lastMany(grain).some((branch) => !present.has(branch));
  return fn === 'sum' && mayHaveNone && !staysEmpty ? `coalesce(${sql}, 0)` : sql;
}

/** Its own conditions, and that its row be there at all where nothing else would notice. */
export function filterOf(scope: Scope, tally: Tally, { present }: Joins): string[] {
  const needsRow = !present.has(tally.grain) && (tally.fillsIn || tally.value === undefined);
  return needsRow ? [presenceSql(scope, tally.grain), ...tally.filter] : tally.filter;
}

/** For a tally that survives these joins. */
export function tallySql(scope: Scope, tally: Tally, joins: Joins): string {
  const { fn, value, grain, filter } = tally;
  if (value !== undefined) return orZero(tally, joins, aggregateSql(scope, fn, value, filterOf(scope, tally, joins)));
  const column = (names: string[] = []) => scope.tree.column(grain, String(names[0]));
  if (standsOnce(grain, joins.joined)) {
    return aggregateSql(scope, 'count', joins.present.has(grain) ? '*' : column(grain.hop?.to.columns), filter);
  }
  return aggregateSql(scope, 'count_distinct', column(keyOf(scope.catalog, grain.place.table)), filter);
}
