// A measure's formula or a subset's predicate in SQL.
import type { Comparison, Formula, Predicate } from '../../contracts/expression.ts';
import { columnOf } from '../inspect.ts';
import type { Arithmetic, Place } from '../plan.ts';
import type { Scope } from './scope.ts';
import { allOf, anyOf, bracketed, isIn, literal, malformed, oneOf } from './sql.ts';

export type FormulaAggregate = Extract<Formula, { kind: 'aggregate' }>;

const SUM = / [+-] /;
const SUM_OR_PRODUCT = / [-+*/] /;

export function arithmeticSql({ dialect }: Scope, op: Arithmetic['op'], left: string, right: string): string {
  if (op === '+') return `${left} + ${right}`;
  if (op === '-') return `${left} - ${bracketed(right, SUM)}`;
  if (oneOf(op, ['*', '/']) === '*') return `${bracketed(left, SUM)} * ${bracketed(right, SUM_OR_PRODUCT)}`;
  const divisor = Number(right) ? right : `nullif(${right}, 0)`;
  return `${dialect.fractional(bracketed(left, SUM))} / ${divisor}`;
}

export function comparisonSql(op: Comparison, left: string, right: string): string {
  return `${left} ${oneOf(op, ['=', '<>', '<', '<=', '>', '>='])} ${right}`;
}

/** `aggregated` writes the formula's aggregates, which only a group can have. */
export function formulaSql(
  scope: Scope,
  owner: Place,
  term: Formula | Predicate,
  aggregated?: (aggregate: FormulaAggregate) => string,
): string {
  const write = (inner: Formula | Predicate) => formulaSql(scope, owner, inner, aggregated);
  switch (term.kind) {
    case 'column':
      return scope.tree.column(scope.tree.at(scope.tree.fieldOf(owner, term)), term.column);
    case 'literal':
      return literal(term.value);
    case 'arithmetic':
      return arithmeticSql(scope, term.op, write(term.left), write(term.right));
    case 'coalesce':
      return `coalesce(${term.of.map(write).join(', ')})`;
    case 'case': {
      const otherwise = term.otherwise ? ` ELSE ${write(term.otherwise)}` : '';
      return `CASE WHEN ${write(term.when)} THEN ${write(term.value)}${otherwise} END`;
    }
    case 'aggregate':
      return aggregated?.(term) ?? malformed(`${term.fn} of a single row`);
    case 'compare':
      return comparisonSql(term.op, write(term.left), write(term.right));
    case 'in':
      return isIn(write(term.of), term.values.map(literal));
    case 'like': {
      const isText = term.of.kind === 'column' && columnOf(scope.catalog, term.of).kind === 'text';
      const text = isText ? write(term.of) : `CAST(${write(term.of)} AS VARCHAR)`;
      return term.ignoreCase
        ? `lower(${text}) LIKE ${literal(term.pattern.toLowerCase())}`
        : `${text} LIKE ${literal(term.pattern)}`;
    }
    case 'null':
      return `${write(term.of)} IS NULL`;
    case 'not':
      return `NOT (${write(term.of)})`;
    default:
      return (term.kind === 'and' ? allOf : anyOf)(term.of.map(write));
  }
}
