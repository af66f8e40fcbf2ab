// Conditions in SQL. "Not" is the plain opposite: a row with no country is one of those that are not from Spain.
import type { Comparison, Literal } from '../../contracts/expression.ts';
import { columnOf, identifyingFields, kindOf, partsOf, subsetOf } from '../inspect.ts';
import type { Condition, Expression } from '../plan.ts';
import { fromCode } from '../time/calendar.ts';
import { fold } from '../tokens.ts';
import { dateLiteral, shapeOf } from './dates.ts';
import { comparisonSql } from './formula.ts';
import type { Scope } from './scope.ts';
import { allOf, anyOf, isIn, literal, malformed } from './sql.ts';
import { type Branch, lastMany, reach } from './tree.ts';
import { holdsNumbers, momentOf, numberSql, valueSql } from './values.ts';

type Of<Kind extends Condition['kind']> = Extract<Condition, { kind: Kind }>;

/** True where a LEFT JOIN found a row. */
export function presenceSql({ tree }: Scope, branch: Branch): string {
  return `${tree.column(branch, String(branch.hop?.to.columns[0]))} IS NOT NULL`;
}

/** The places that must have a row for a condition to hold, which can therefore be joined with a plain JOIN. */
export function requiredBy(scope: Scope, condition: Condition): Set<Branch> {
  if (condition.kind === 'all' || condition.kind === 'any') {
    const [first = new Set<Branch>(), ...others] = condition.of.map((inner) => requiredBy(scope, inner));
    return others.reduce(
      (sofar, next) => (condition.kind === 'all' ? sofar.union(next) : sofar.intersection(next)),
      first,
    );
  }
  const branches = scope.tree.branchesOf([condition]);
  const holdsOfNothing = condition.kind === 'not' || condition.kind === 'empty';
  const mayFillIn = partsOf(condition).some((part) => part.kind === 'measure' || subsetOf(scope.catalog, part));
  return reach(holdsOfNothing || mayFillIn ? branches.flatMap(lastMany) : branches);
}

/** `present` are the places that are known to have a row. */
export function conditionSql(scope: Scope, condition: Condition, present?: Set<Branch>): string {
  switch (condition.kind) {
    case 'all':
      return allOf(condition.of.map((inner) => conditionSql(scope, inner, present)));
    case 'any':
      return anyOf(condition.of.map((inner) => conditionSql(scope, inner, present)));
    case 'not':
    case 'empty': {
      // A customer with no orders has no order that "is not urgent".
      const many = scope.ofGroup ? [] : scope.tree.branchesOf([condition]).flatMap(lastMany);
      const unsure = [...new Set(many)].filter((branch) => !present?.has(branch));
      const test = condition.kind === 'not' ? negationSql(scope, condition.of) : emptySql(scope, condition.of);
      return allOf([...unsure.map((branch) => presenceSql(scope, branch)), test]);
    }
    case 'compare':
      return compareSql(scope, condition.op, condition.left, condition.right);
    case 'between': {
      const { sql, values } = against(scope, condition.of, [condition.low, condition.high]);
      return `${sql} BETWEEN ${values[0]} AND ${values[1]}`;
    }
    case 'in': {
      if (isInSubset(scope, condition)) return valueSql(scope, condition.of);
      const { sql, values } = against(scope, condition.of, condition.values);
      return isIn(sql, values);
    }
    case 'text':
      return textSql(scope, condition);
    case 'period':
      return momentOf(scope, condition.of).isIn(condition.period);
    case 'among':
      return amongSql(scope, condition, 'IN');
  }
}

function isInSubset({ catalog }: Scope, { of, values }: Of<'in'>): boolean {
  return subsetOf(catalog, of) !== undefined && values.length === 1 && values[0] === true;
}

function mayBeMissing({ catalog, dialect }: Scope, expression: Expression | undefined): boolean {
  const field = expression?.kind === 'entity' ? identifyingFields(catalog, expression)[0] : expression;
  if (field?.kind !== 'column' || field.path?.length || !dialect.exactProfiles) return true;
  return columnOf(catalog, field).profile.nulls > 0;
}

/** A thing that no one column identifies is missing only when all of them are. */
function severalFieldsOf({ catalog }: Scope, of: Expression): Expression[] | undefined {
  const fields = of.kind === 'entity' ? identifyingFields(catalog, of) : [];
  return fields.length > 1 ? fields : undefined;
}

function negationSql(scope: Scope, condition: Condition): string {
  if (condition.kind === 'empty') {
    const hasValue = (of: Expression) =>
      `${valueSql(scope, of)} ${kindOf(scope.catalog, of) === 'text' ? "<> ''" : 'IS NOT NULL'}`;
    const fields = severalFieldsOf(scope, condition.of);
    return anyOf((fields ?? [condition.of]).map(hasValue));
  }
  if (condition.kind === 'in') {
    if (isInSubset(scope, condition)) return `NOT ${valueSql(scope, condition.of)}`;
    const { sql, values } = against(scope, condition.of, condition.values);
    return anyOf([isIn(sql, values, true), ...(mayBeMissing(scope, condition.of) ? [`${sql} IS NULL`] : [])]);
  }
  if (condition.kind === 'among' && ![condition.of, condition.plan.select[0]].some((one) => mayBeMissing(scope, one))) {
    return amongSql(scope, condition, 'NOT IN');
  }
  const sql = conditionSql(scope, condition, reach(scope.tree.branchesOf([condition])));
  const isSure = (condition.kind === 'period' || condition.kind === 'text') && !mayBeMissing(scope, condition.of);
  return isSure ? `NOT (${sql})` : `NOT coalesce(${sql}, FALSE)`;
}

function emptySql(scope: Scope, of: Expression): string {
  const fields = severalFieldsOf(scope, of);
  if (fields) return allOf(fields.map((field) => emptySql(scope, field)));
  const sql = valueSql(scope, of);
  return kindOf(scope.catalog, of) === 'text' ? `${sql} IS NULL OR ${sql} = ''` : `${sql} IS NULL`;
}

function asText(scope: Scope, expression: Expression): string {
  const sql = valueSql(scope, expression);
  return kindOf(scope.catalog, expression) === 'text' ? sql : `CAST(${sql} AS VARCHAR)`;
}

function textSql(scope: Scope, { of, how, text }: Of<'text'>): string {
  const sql = scope.dialect.folded(asText(scope, of));
  const sought = fold(text);
  if (how === 'equals') return `${sql} = ${literal(sought)}`;
  const plain = sought.replace(/[%_!]/g, '!$&');
  const pattern = `${how === 'starts' ? '' : '%'}${plain}${how === 'ends' ? '' : '%'}`;
  return `${sql} LIKE ${literal(pattern)}${plain === sought ? '' : " ESCAPE '!'"}`;
}

function amongSql(scope: Scope, { of, plan }: Of<'among'>, operator: 'IN' | 'NOT IN'): string {
  const member = plan.select[0] ?? malformed('a set of nothing');
  const [isText, areText] = [of, member].map((one) => kindOf(scope.catalog, one) === 'text');
  const members = scope.nested(plan, isText && !areText ? 'textMembers' : 'members');
  return `${areText ? asText(scope, of) : valueSql(scope, of)} ${operator} ${members}`;
}

/** An expression and some values, written so that they are of one type. */
function against(scope: Scope, of: Expression, values: Literal[]): { sql: string; values: string[] } {
  const kind = kindOf(scope.catalog, of);
  const shape = shapeOf(scope, of)?.kind;
  const areNumbers = values.every((value) => typeof value === 'number');
  if (shape === 'date' || shape === 'timestamp') {
    if (areNumbers) return { sql: momentOf(scope, of).bucket('year'), values: values.map(literal) };
    const days = values.flatMap((value) => (String(value).length <= 10 && fromCode(String(value))?.from) || []);
    if (days.length === values.length) return { sql: momentOf(scope, of).day, values: days.map(dateLiteral) };
  }
  if (kind === 'text' && areNumbers) return { sql: numberSql(scope, of), values: values.map(literal) };
  const isNumeric = kind === 'integer' || kind === 'decimal';
  if (isNumeric && values.some((value) => !Number.isFinite(Number(value)))) {
    return { sql: asText(scope, of), values: values.map((value) => literal(String(value))) };
  }
  const write = (value: Literal) => {
    if (kind === 'timestamp' || kind === 'time') return `${kind.toUpperCase()} ${literal(String(value))}`;
    if (kind === 'boolean') return literal(typeof value === 'number' ? value !== 0 : value);
    // A string of digits is written bare, since it may be an integer too long for a JSON number.
    if (isNumeric) return /^-?\d+$/.test(String(value)) ? String(value) : literal(Number(value));
    return literal(String(value));
  };
  return { sql: valueSql(scope, of), values: values.map(write) };
}

function compareSql(scope: Scope, op: Comparison, left: Expression, right: Expression): string {
  if (right.kind === 'literal') {
    const { sql, values } = against(scope, left, [right.value]);
    return comparisonSql(op, sql, String(values[0]));
  }
  const sides = [left, right];
  const shapes = sides.map((side) => shapeOf(scope, side)?.kind);
  const isNumber = (side: Expression) =>
    ['integer', 'decimal'].includes(kindOf(scope.catalog, side)) || holdsNumbers(scope, side);
  const write = (side: Expression) => {
    // A delivery at noon on the day promised is not late.
    if (shapes.includes('date') && shapes.includes('timestamp')) return momentOf(scope, side).day;
    return sides.some(isNumber) ? numberSql(scope, side) : valueSql(scope, side);
  };
  return comparisonSql(op, write(left), write(right));
}
