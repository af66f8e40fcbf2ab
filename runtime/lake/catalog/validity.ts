// What a definition must be, beyond being well written, for every question to be able to use it.
import type { Catalog, Column } from '../../contracts/catalog.ts';
import { currencyOf } from '../../contracts/currencies.ts';
import type { Formula, Literal, Predicate } from '../../contracts/expression.ts';
import { columnNamed, tableNamed } from '../lookup.ts';
import { invalidDefinition } from './definition.ts';
import { nodesOf } from './formula.ts';

export function isNumber({ kind }: Column): boolean {
  return kind === 'integer' || kind === 'decimal';
}

function columnIn({ tables }: Catalog, term: Formula): Column | undefined {
  return term.kind === 'column' ? columnNamed(tableNamed(tables, term.table), term.column) : undefined;
}

/** A measure is a value of each row, or a formula over aggregates of such values: never a mixture. */
function checkGrain(formula: Formula): void {
  const nodes = nodesOf(formula);
  const inside = nodes.filter((node) => node.kind === 'aggregate').flatMap((node) => nodesOf(node).slice(1));
  if (inside.some((node) => node.kind === 'aggregate')) {
    throw invalidDefinition('it has an aggregate inside another', 'tiene un agregado dentro de otro');
  }
  const hasAggregate = nodes.some((node) => node.kind === 'aggregate');
  const columnsIn = (some: typeof nodes) => some.filter((node) => node.kind === 'column').length;
  if (hasAggregate && columnsIn(nodes) > columnsIn(inside)) {
    throw invalidDefinition('it mixes totals with values of single rows', 'mezcla totales con valores de cada fila');
  }
}

/** The parts of a formula that are added, multiplied or given as its result. */
function figuresIn(formula: Formula): Formula[] {
  const operands = nodesOf(formula).flatMap((node) => {
    if (node.kind === 'arithmetic') return [node.left, node.right];
    return node.kind === 'aggregate' && node.of && !node.fn.startsWith('count') ? [node.of] : [];
  });
  const results = (one: Formula): Formula[] => {
    if (one.kind === 'coalesce') return one.of.flatMap(results);
    return one.kind === 'case' ? [one.value, one.otherwise ?? []].flat().flatMap(results) : [one];
  };
  return [formula, ...operands].flatMap(results);
}

function checkNumeric(catalog: Catalog, formula: Formula): void {
  for (const figure of figuresIn(formula)) {
    const isText = figure.kind === 'literal' && typeof figure.value !== 'number';
    const column = columnIn(catalog, figure);
    if (!isText && (!column || isNumber(column))) continue;
    const what = figure.kind === 'literal' ? JSON.stringify(figure.value) : column?.name;
    throw invalidDefinition(`${what} is not a number`, `${what} no es un número`);
  }
}

function fits(column: Column, value: Literal): boolean {
  if (isNumber(column)) return typeof value === 'number';
  if (column.kind === 'date' || column.kind === 'timestamp') {
    return /^\d{4}-\d\d-\d\d/.test(String(value)) && !Number.isNaN(Date.parse(String(value)));
  }
  return typeof value === (column.kind === 'boolean' ? 'boolean' : 'string');
}

/** A condition that the engine would refuse must fail now, and not in every later question. */
function checkComparisons(catalog: Catalog, defined: Formula | Predicate): void {
  const check = (term: Formula, values: Literal[]) => {
    const column = columnIn(catalog, term);
    const misfit = column && values.find((value) => !fits(column, value));
    if (!column || misfit === undefined) return;
    const [name, value] = [`${column.name} (${column.type})`, JSON.stringify(misfit)];
    throw invalidDefinition(`${name} cannot be compared with ${value}`, `${name} no se puede comparar con ${value}`);
  };
  for (const node of nodesOf(defined)) {
    if (node.kind === 'in') check(node.of, node.values);
    if (node.kind !== 'compare') continue;
    if (node.right.kind === 'literal') check(node.left, [node.right.value]);
    if (node.left.kind === 'literal') check(node.right, [node.left.value]);
  }
}

function checkCurrencies(catalog: Catalog, formula: Formula): void {
  const unitOf = (term: Formula) => {
    const value = term.kind === 'aggregate' ? term.of : term;
    return value && currencyOf(columnIn(catalog, value)?.unit);
  };
  for (const node of nodesOf(formula)) {
    if (node.kind !== 'arithmetic' || node.op === '*' || node.op === '/') continue;
    const [left, right] = [unitOf(node.left), unitOf(node.right)];
    if (!left || !right || left === right) continue;
    throw invalidDefinition(`it adds ${left} to ${right}`, `suma ${left} con ${right}`);
  }
}

export function checkFormula(catalog: Catalog, formula: Formula): void {
  checkGrain(formula);
  checkNumeric(catalog, formula);
  checkComparisons(catalog, formula);
  checkCurrencies(catalog, formula);
}

export function checkPredicate(catalog: Catalog, predicate: Predicate): void {
  if (nodesOf(predicate).some(({ kind }) => kind === 'aggregate')) {
    throw invalidDefinition('a subset tests each row, not a total', 'un subconjunto examina cada fila, no un total');
  }
  checkComparisons(catalog, predicate);
}
