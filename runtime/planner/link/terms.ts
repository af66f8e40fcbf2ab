// The catalog's tables, columns and measures as terms.
import type { Column, Measure, Table } from '../../contracts/catalog.ts';
import type { Formula } from '../../contracts/expression.ts';
import type { Condition, Cycle, Expression, Field, Grain, Hop } from '../plan.ts';
import { fold } from '../tokens.ts';
import type { Term } from './mention.ts';

/** Stands for whichever date the rest of the plan turns out to be about. */
export const SOME_DATE: Field = { kind: 'column', table: '', column: '' };

const YES = new Set(['yes', 'y', 'si', 's', 'true', 't', '1', 'x', 'verdadero']);

export function fieldOf(table: Table, column: Column): Field {
  return { kind: 'column', table: table.name, column: column.name };
}

export function isNumeric({ kind }: Column): boolean {
  return kind === 'integer' || kind === 'decimal';
}

export function isDate({ kind }: Column): boolean {
  return kind === 'date' || kind === 'timestamp';
}

function typeOf(column: Column): Term['type'] {
  if (column.role === 'time' || isDate(column)) return 'date';
  if (column.role === 'flag' || column.kind === 'boolean') return 'flag';
  if (['key', 'reference', 'code'].includes(column.role)) return 'code';
  return isNumeric(column) || column.role === 'measure' ? 'number' : 'text';
}

function whenSet(of: Field, column: Column): Condition | undefined {
  const yes =
    column.kind === 'boolean' ? true : column.profile.frequent.find(({ value }) => YES.has(fold(String(value))))?.value;
  return yes === undefined ? undefined : { kind: 'in', of, values: [yes] };
}

export function columnTerm(table: Table, column: Column): Term {
  const expression = fieldOf(table, column);
  const { role, meaning, aggregate } = column;
  const type = typeOf(column);
  const holds = type === 'flag' ? whenSet(expression, column) : undefined;
  return {
    expression,
    type: type === 'flag' && !holds ? 'text' : type,
    role,
    table: table.name,
    column,
    meaning,
    aggregate,
    holds,
  };
}

export function entityTerm(table: Table, through?: Hop): Term {
  const expression: Expression = { kind: 'entity', table: table.name, ...(through && { path: [through] }) };
  return { expression, type: 'entity', role: table.label.length > 0 ? 'named' : 'facts', table: table.name, through };
}

function aggregates(formula: Formula): boolean {
  if (formula.kind === 'arithmetic') return aggregates(formula.left) || aggregates(formula.right);
  if (formula.kind === 'coalesce') return formula.of.some(aggregates);
  return formula.kind === 'case' ? aggregates(formula.value) : formula.kind === 'aggregate';
}

export function measureTerm({ name, table, formula, meaning }: Measure): Term {
  const type = aggregates(formula) ? 'figure' : 'number';
  return { expression: { kind: 'measure', table, name }, type, role: 'measure', table, meaning, aggregate: 'sum' };
}

export function timeTerm(unit: Grain | Cycle, role: 'grain' | 'rhythm'): Term {
  return { expression: { kind: 'time', of: SOME_DATE, unit }, type: 'time', role, table: '' };
}
