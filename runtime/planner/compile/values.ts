// Expressions in SQL: the values of a row, and the arithmetic that rows and groups have in common.
import { sideCodes } from '../explain/sides.ts';
import { columnOf, identifyingFields, kindOf, measureOf, shownFields, sourceField, subsetOf } from '../inspect.ts';
import type { ChangeAs, Elapsed, Expression } from '../plan.ts';
import { bucketShown, Moment, shapeOf } from './dates.ts';
import { arithmeticSql, formulaSql } from './formula.ts';
import { peersSql } from './peers.ts';
import type { Scope } from './scope.ts';
import { literal, lookUp, malformed, type Output, unsupported } from './sql.ts';

export function momentOf(scope: Scope, expression: Expression): Moment {
  return new Moment(scope, expression, (inner) => valueSql(scope, inner));
}

export function valueSql(scope: Scope, expression: Expression): string {
  const ofGroup = scope.ofGroup?.(expression);
  if (ofGroup !== undefined) return ofGroup;
  const { catalog, tree } = scope;
  switch (expression.kind) {
    case 'column': {
      const subset = subsetOf(catalog, expression);
      if (subset) return `coalesce(${formulaSql(scope, expression, subset.predicate)}, FALSE)`;
      return tree.column(tree.at(expression), columnOf(catalog, expression).name);
    }
    case 'entity': {
      const parts = identifyingFields(catalog, expression).map((field) => valueSql(scope, field));
      return parts.length === 1 ? String(parts[0]) : `(${parts.join(', ')})`;
    }
    case 'measure':
      return formulaSql(scope, expression, measureOf(catalog, expression).formula);
    case 'time':
      return momentOf(scope, expression.of).bucket(expression.unit, expression.fiscalStart);
    case 'literal':
      return literal(expression.value);
    case 'arithmetic':
      return arithmeticSql(scope, expression.op, numberSql(scope, expression.left), numberSql(scope, expression.right));
    case 'elapsed':
      return elapsedSql(scope, expression);
    case 'change':
      return changeSql(scope, expression.as, numberSql(scope, expression.value), numberSql(scope, expression.base));
    case 'nested':
      return scope.nested(expression.plan, 'value');
    case 'peers':
      return peersSql(scope, expression, (key) => valueSql(scope, key));
    default:
      return malformed(`${expression.kind} of a single row`);
  }
}

/** Whether a text column's values are all numbers, as far as its profile shows. */
export function holdsNumbers({ catalog }: Scope, expression: Expression): boolean {
  const field = sourceField(expression);
  const column = field && columnOf(catalog, field);
  if (column?.kind !== 'text') return false;
  const values = column.profile.frequent.map(({ value }) => String(value).trim());
  const filled = values.filter((value) => !/^(null|n\/?a|-|)$/i.test(value));
  return filled.length > 0 && filled.every((value) => Number.isFinite(Number(value)));
}

export function numberSql(scope: Scope, expression: Expression): string {
  const sql = valueSql(scope, expression);
  if (expression.kind !== 'column') return sql;
  const kind = kindOf(scope.catalog, expression);
  if (kind === 'integer' || kind === 'decimal') return sql;
  if (kind === 'boolean') return `CAST(${sql} AS INTEGER)`;
  if (kind === 'text') return scope.dialect.parse(sql, 'DOUBLE');
  const { column } = expression;
  return unsupported({ en: `"${column}" does not hold numbers.`, es: `«${column}» no contiene números.` });
}

/** As it must be to sort: numbers and months that are held as text do not go by the alphabet. */
export function sortableSql(scope: Scope, expression: Expression): string {
  if (expression.kind !== 'column' || kindOf(scope.catalog, expression) !== 'text') return valueSql(scope, expression);
  if (holdsNumbers(scope, expression)) return numberSql(scope, expression);
  const shape = shapeOf(scope, expression)?.kind;
  if (shape === 'monthOfYear') return momentOf(scope, expression).bucket('monthOfYear');
  return shape === 'listed' ? momentOf(scope, expression).sql : valueSql(scope, expression);
}

export function percentageSql(scope: Scope, part: string, all: string): string {
  return arithmeticSql(scope, '/', arithmeticSql(scope, '*', '100.0', part), all);
}

export function changeSql(scope: Scope, as: ChangeAs, value: string, base: string): string {
  if (as === 'ratio') return arithmeticSql(scope, '/', value, base);
  const difference = arithmeticSql(scope, '-', value, base);
  return as === 'percent' ? percentageSql(scope, difference, base) : difference;
}

function elapsedSql(scope: Scope, { unit, from, to }: Elapsed): string {
  const [start, end] = [momentOf(scope, from), momentOf(scope, to)];
  if (unit === 'year' && (start.shape.kind === 'year' || end.shape.kind === 'year')) {
    return arithmeticSql(scope, '-', end.bucket('year'), start.bucket('year'));
  }
  if (unit === 'day' || unit === 'year') return scope.dialect.elapsed(unit, start.day, end.day);
  // Not every engine counts seconds between two dates.
  const timed = ({ shape, sql }: Moment) =>
    shape.kind === 'timestamp' || shape.kind === 'clock' ? sql : `CAST(${sql} AS TIMESTAMP)`;
  return `${scope.dialect.elapsed('second', timed(start), timed(end))} / ${unit === 'hour' ? '3600.0' : '60.0'}`;
}

/** The columns of the result that show an expression. */
export function shownAs(scope: Scope, expression: Expression): Output[] {
  if (expression.kind === 'entity') return shownFields(scope.catalog, expression).flatMap((one) => shownAs(scope, one));
  const name = scope.names.of(expression);
  const sql = valueSql(scope, expression);
  if (expression.kind === 'time') return [{ name, sql: bucketShown(scope, expression, sql) }];
  if (expression.kind !== 'sides') return [{ name, sql }];
  const labels = sideCodes(expression.sides, scope).map((code, i): [string, string] => [String(i + 1), literal(code)]);
  return [{ name, sql: lookUp(sql, labels) }];
}
