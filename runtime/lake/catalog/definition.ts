// Turns the SQL expression with which the user defines a measure or a subset into its formula or predicate.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Catalog, Measure, Subset, Table } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { AggregateFunction, Comparison, Formula, Literal, Predicate } from '../../contracts/expression.ts';
import { columnNamed, findNamed, tableNamed } from '../lookup.ts';
import { constantOf, parseQuery, type SyntaxNode } from '../query/syntax.ts';
import { isWithinReach } from './view.ts';

const COMPARISONS: Record<string, Comparison> = {
  COMPARE_EQUAL: '=',
  COMPARE_NOTEQUAL: '<>',
  COMPARE_LESSTHAN: '<',
  COMPARE_LESSTHANOREQUALTO: '<=',
  COMPARE_GREATERTHAN: '>',
  COMPARE_GREATERTHANOREQUALTO: '>=',
};
const AGGREGATES: AggregateFunction[] = ['sum', 'avg', 'median', 'min', 'max', 'count'];

export function invalidDefinition(en: string, es: string): VentanaError {
  return new VentanaError('invalid_definition', {
    en: `The definition is not valid: ${en}.`,
    es: `La definición no es válida: ${es}.`,
  });
}

function unsupported(node: SyntaxNode | undefined): VentanaError {
  const what = node?.function_name ? `${node.function_name}()` : (node?.class?.toLowerCase() ?? 'nothing');
  const allowed =
    '+ - * /, abs, coalesce, CASE, sum, avg, median, min, max, count, FILTER, =, <, >, IN, LIKE, IS NULL, AND, OR, NOT';
  return invalidDefinition(
    `it uses ${what}; a definition may use ${allowed}`,
    `usa ${what}; una definición admite ${allowed}`,
  );
}

function literalOf(node: SyntaxNode | undefined): Literal {
  const value = node && constantOf(node);
  if (value === undefined || value === null) throw unsupported(node);
  return value;
}

class Translation {
  /** The other definitions that it was seen to rest on. */
  readonly uses = new Set<string>();
  readonly #catalog: Catalog;
  readonly #table: Table;
  readonly #name: string;

  constructor(catalog: Catalog, table: Table, name: string) {
    this.#catalog = catalog;
    this.#table = table;
    this.#name = name;
  }

  formula(node: SyntaxNode | undefined): Formula {
    if (node?.class === 'COLUMN_REF') return this.#named(node.column_names ?? []);
    if (node?.class === 'FUNCTION') return this.#call(node);
    if (node?.class === 'CASE') return this.#cases(node);
    if (node?.type === 'OPERATOR_COALESCE') {
      return { kind: 'coalesce', of: (node.children ?? []).map((child) => this.formula(child)) };
    }
    return { kind: 'literal', value: literalOf(node) };
  }

  #use(name: string, other: Measure | Subset | undefined): void {
    if (findNamed([{ name: this.#name }], name)) throw invalidDefinition('it uses itself', 'se usa a sí misma');
    if (!other) return;
    if (other.uses?.includes(this.#name)) {
      throw invalidDefinition(
        `it is circular, as "${this.#name}" would use "${other.name}", which uses "${this.#name}"`,
        `es circular, pues «${this.#name}» usaría «${other.name}», que usa «${this.#name}»`,
      );
    }
    for (const used of [other.name, ...(other.uses ?? [])]) this.uses.add(used);
  }

  /** A subset of the table, or a column of yes and no. */
  #flag(node: SyntaxNode): Predicate {
    const [name = '', owner] = (node.column_names ?? []).toReversed();
    const subset = owner === undefined ? findNamed(this.#table.subsets ?? [], name) : undefined;
    if (subset) {
      this.#use(name, subset);
      return subset.predicate;
    }
    const left = this.formula(node);
    const table = left.kind === 'column' ? tableNamed(this.#catalog.tables, left.table) : undefined;
    if (!table || columnNamed(table, name).kind !== 'boolean')
      throw invalidDefinition(`${name} is no condition`, `${name} no es una condición`);
    return { kind: 'compare', op: '=', left, right: { kind: 'literal', value: true } };
  }

  /** A column of the table, another of its measures, or a column of a table that it points to. */
  #named(path: string[]): Formula {
    const { tables, relations, measures } = this.#catalog;
    const [name = '', owner] = path.toReversed();
    const isReached = (table: Table) =>
      isWithinReach(this.#table.name, [{ table: table.name, column: name }], relations);
    let table = owner === undefined ? this.#table : tableNamed(tables, owner);
    if (owner === undefined && !findNamed(table.columns, name)) {
      const measure = findNamed(
        measures.filter((one) => one.table === table.name),
        name,
      );
      this.#use(name, measure);
      if (measure) return measure.formula;
      if (findNamed(table.subsets ?? [], name)) {
        throw invalidDefinition(`${name} is a subset, not a number`, `${name} es un subconjunto, no un número`);
      }
      const holders = tables.filter((other) => findNamed(other.columns, name) && isReached(other));
      if (holders.length === 1) table = holders[0] ?? table;
    }
    if (!isReached(table)) {
      const [from, to] = [this.#table.name, table.name];
      throw invalidDefinition(`no relation leads from ${from} to ${to}`, `ninguna relación lleva de ${from} a ${to}`);
    }
    return { kind: 'column', table: table.name, column: columnNamed(table, name).name };
  }

  #call(node: SyntaxNode): Formula {
    const { function_name: name, children = [] } = node;
    const [first, second] = children;
    if (name === '+' || name === '-' || name === '*' || name === '/') {
      const left: Formula = second ? this.formula(first) : { kind: 'literal', value: 0 };
      return { kind: 'arithmetic', op: name, left, right: this.formula(second ?? first) };
    }
    if (name === 'abs' && children.length === 1) {
      const [value, zero] = [this.formula(first), { kind: 'literal', value: 0 } as const];
      const opposite: Formula = { kind: 'arithmetic', op: '-', left: zero, right: value };
      return {
        kind: 'case',
        when: { kind: 'compare', op: '<', left: value, right: zero },
        value: opposite,
        otherwise: value,
      };
    }
    if (name === 'nullif' && second?.class === 'CONSTANT' && literalOf(second) === 0) {
      const value = this.formula(first);
      return { kind: 'case', when: { kind: 'compare', op: '<>', left: value, right: this.formula(second) }, value };
    }
    const where = node.filter ? { where: this.predicate(node.filter as SyntaxNode) } : {};
    if (name === 'count_star') return { kind: 'aggregate', fn: 'count', ...where };
    const fn = AGGREGATES.find((one) => one === name);
    if (!fn || children.length !== 1 || (node.distinct && fn !== 'count')) throw unsupported(node);
    return { kind: 'aggregate', fn: node.distinct ? 'count_distinct' : fn, of: this.formula(first), ...where };
  }

  #cases(node: SyntaxNode): Formula {
    const checks = node.case_checks as { when_expr: SyntaxNode; then_expr: SyntaxNode }[];
    const last = node.else_expr as SyntaxNode;
    let otherwise = constantOf(last) === null ? undefined : this.formula(last);
    for (const { when_expr, then_expr } of checks.toReversed()) {
      const branch = { when: this.predicate(when_expr), value: this.formula(then_expr) };
      otherwise = { kind: 'case', ...branch, ...(otherwise ? { otherwise } : {}) };
    }
    return otherwise as Formula;
  }

  predicate(node: SyntaxNode): Predicate {
    const { type = '', children = [] } = node;
    const [first, ...rest] = children;
    const negated = (yes: boolean, of: Predicate): Predicate => (yes ? { kind: 'not', of } : of);
    const compare = (left: unknown, op: Comparison, right: unknown): Predicate => ({
      kind: 'compare',
      op,
      left: this.formula(left as SyntaxNode),
      right: this.formula(right as SyntaxNode),
    });

    const op = COMPARISONS[type];
    if (op) return compare(node.left, op, node.right);
    if (node.function_name?.includes('~~') && node.function_name !== '~~~') {
      const like = {
        of: this.formula(first),
        pattern: String(literalOf(rest[0])),
        ignoreCase: node.function_name.endsWith('*'),
      };
      return negated(node.function_name.startsWith('!'), { kind: 'like', ...like });
    }
    switch (type) {
      case 'CONJUNCTION_AND':
      case 'CONJUNCTION_OR':
        return { kind: type === 'CONJUNCTION_AND' ? 'and' : 'or', of: children.map((child) => this.predicate(child)) };
      case 'OPERATOR_NOT':
        return negated(true, this.predicate(first as SyntaxNode));
      case 'COMPARE_IN':
      case 'COMPARE_NOT_IN':
        return negated(type !== 'COMPARE_IN', { kind: 'in', of: this.formula(first), values: rest.map(literalOf) });
      case 'OPERATOR_IS_NULL':
      case 'OPERATOR_IS_NOT_NULL':
        return negated(type !== 'OPERATOR_IS_NULL', { kind: 'null', of: this.formula(first) });
      case 'COMPARE_BETWEEN':
        return { kind: 'and', of: [compare(node.input, '>=', node.lower), compare(node.input, '<=', node.upper)] };
      case 'COLUMN_REF':
        return this.#flag(node);
      default:
        if (node.class === 'CONSTANT' || node.is_operator) {
          throw invalidDefinition(
            'a condition is needed, such as amount > 0',
            'hace falta una condición, como importe > 0',
          );
        }
        throw unsupported(node);
    }
  }
}

async function expressionOf(connection: DuckDBConnection, definition: string): Promise<SyntaxNode> {
  const query = await parseQuery(connection, `SELECT (${definition}\n)`);
  const [expression, ...others] = (query.select_list ?? []) as SyntaxNode[];
  const hasMore =
    others.length > 0 || query.where_clause || (query.from_table as SyntaxNode | undefined)?.type !== 'EMPTY';
  if (hasMore || !expression) throw invalidDefinition('it must be one expression', 'debe ser una sola expresión');
  return expression;
}

export async function parseDefinition(
  connection: DuckDBConnection,
  catalog: Catalog,
  table: Table,
  { target, name, definition }: { target: 'measure' | 'subset'; name: string; definition: string },
): Promise<{ formula?: Formula; predicate?: Predicate; uses: string[] }> {
  const expression = await expressionOf(connection, definition);
  const translation = new Translation(catalog, table, name);
  const read =
    target === 'measure'
      ? { formula: translation.formula(expression) }
      : { predicate: translation.predicate(expression) };
  return { ...read, uses: [...translation.uses] };
}
