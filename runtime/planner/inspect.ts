// Looking into a plan, and up what it names in the catalog.
import type { Catalog, Column, ColumnKind, Measure, Subset, Table } from '../contracts/catalog.ts';
import { VentanaError } from '../contracts/errors.ts';
import type { ColumnRef, Formula, Predicate } from '../contracts/expression.ts';
import type { Condition, Entity, Expression, Field, NamedMeasure, Place, Plan } from './plan.ts';
import { computedColumn } from './rules/columns.ts';

export type Part = Expression | Condition;

function missing(name: string): never {
  throw new VentanaError('plan_outdated', {
    en: `"${name}" is no longer in the data.`,
    es: `«${name}» ya no está en los datos.`,
  });
}

export function tableOf(catalog: Catalog, name: string): Table {
  return catalog.tables.find((table) => table.name === name) ?? missing(name);
}

export function columnOf(catalog: Catalog, { table, column }: ColumnRef): Column {
  const owner = tableOf(catalog, table);
  return owner.columns.find(({ name }) => name === column) ?? computedColumn(owner, column) ?? missing(column);
}

/** The subset that a part is the flag of, if it is one. */
export function subsetOf(catalog: Catalog, part: Part): Subset | undefined {
  return part.kind === 'column'
    ? tableOf(catalog, part.table).subsets?.find(({ name }) => name === part.column)
    : undefined;
}

export function measureOf(catalog: Catalog, { table, name }: NamedMeasure): Measure {
  return catalog.measures.find((measure) => measure.table === table && measure.name === name) ?? missing(name);
}

export function fieldAt({ table, path }: Place, column: string): Field {
  return { kind: 'column', table, column, ...(path?.length ? { path } : {}) };
}

/** The columns that tell a table's rows apart: its key, else those that others point to. There may be none. */
export function keyOf(catalog: Catalog, table: string): string[] {
  const { key } = tableOf(catalog, table);
  return key.length > 0 ? key : (catalog.relations.find(({ to }) => to.table === table)?.to.columns ?? []);
}

/** The columns by which an entity is shown. */
export function shownFields(catalog: Catalog, entity: Entity): Field[] {
  const { label, columns } = tableOf(catalog, entity.table);
  const names = [label, keyOf(catalog, entity.table)].find((some) => some.length > 0);
  return (names ?? columns.map(({ name }) => name)).map((name) => fieldAt(entity, name));
}

/** The columns by which an entity is matched. */
export function identifyingFields(catalog: Catalog, entity: Entity): Field[] {
  const key = keyOf(catalog, entity.table);
  return key.length > 0 ? key.map((name) => fieldAt(entity, name)) : shownFields(catalog, entity);
}

/** What a part is made of. A nested plan, like the figure of a row's peers, is a world apart, and is not entered. */
export function partsOf(part: Part): Part[] {
  switch (part.kind) {
    case 'column':
    case 'entity':
    case 'measure':
    case 'literal':
    case 'nested':
      return [];
    case 'peers':
      return [part.per];
    case 'sides':
      return part.sides.flat();
    case 'arithmetic':
    case 'compare':
      return [part.left, part.right];
    case 'elapsed':
      return [part.from, part.to];
    case 'aggregate':
      return [part.of, ...(part.where ?? []), ...(part.each ? [part.each] : [])];
    case 'across':
      return [...(part.of ? [part.of] : []), ...part.per, ...(part.having ?? [])];
    case 'share':
      return [part.of, ...(part.part ?? []), ...(part.within ?? [])];
    case 'change':
      return [part.value, part.base];
    case 'any':
    case 'all':
      return part.of;
    default:
      return [part.of];
  }
}

/** These parts and all that they are made of, outermost first. */
export function within(parts: Part[]): Part[] {
  return parts.flatMap((part) => [part, ...within(partsOf(part))]);
}

export function partsOfPlan({ select, where, groupBy, having, order, limit }: Plan): Part[] {
  return [...select, ...where, ...groupBy, ...having, ...order.map(({ by }) => by), ...(limit?.per ?? [])];
}

/** Every part of a plan, and of the plans nested in it. */
export function everyPartOf(plan: Plan): Part[] {
  return within(partsOfPlan(plan)).flatMap((part) => ('plan' in part ? [part, ...everyPartOf(part.plan)] : [part]));
}

/** A formula and all that it is made of. */
export function termsOf(term: Formula | Predicate | undefined): (Formula | Predicate)[] {
  if (!term) return [];
  if (term.kind === 'column' || term.kind === 'literal') return [term];
  if (term.kind === 'arithmetic' || term.kind === 'compare') return [term, ...[term.left, term.right].flatMap(termsOf)];
  if (term.kind === 'case') return [term, ...[term.when, term.value, term.otherwise].flatMap(termsOf)];
  const filter = term.kind === 'aggregate' ? term.where : undefined;
  return [term, ...[term.of, filter].flat().flatMap(termsOf)];
}

const FIGURES = new Set<Part['kind']>(['aggregate', 'across', 'share', 'growth', 'running']);

/** Whether it speaks of a group of rows rather than of one row. */
export function isFigure(catalog: Catalog, part: Part): boolean {
  if (part.kind === 'measure')
    return termsOf(measureOf(catalog, part).formula).some(({ kind }) => kind === 'aggregate');
  return FIGURES.has(part.kind) || partsOf(part).some((inner) => isFigure(catalog, inner));
}

export function isList(catalog: Catalog, plan: Plan): boolean {
  return plan.groupBy.length === 0 && !plan.select.some((expression) => isFigure(catalog, expression));
}

/** The column whose values an expression gives unchanged, such as the date of "the latest date". */
export function sourceField(expression: Expression): Field | undefined {
  if (expression.kind === 'column') return expression;
  if (expression.kind === 'nested') return expression.plan.select[0] && sourceField(expression.plan.select[0]);
  if (expression.kind !== 'aggregate' && expression.kind !== 'across') return undefined;
  return expression.of && (expression.fn === 'min' || expression.fn === 'max') ? sourceField(expression.of) : undefined;
}

export function kindOf(catalog: Catalog, expression: Expression): ColumnKind {
  const field = expression.kind === 'entity' ? identifyingFields(catalog, expression)[0] : sourceField(expression);
  if (field) return columnOf(catalog, field).kind;
  if (expression.kind === 'time') {
    return ['half', 'quarter', 'month', 'week', 'day'].includes(expression.unit) ? 'date' : 'integer';
  }
  if (expression.kind !== 'literal' || typeof expression.value === 'number') return 'decimal';
  return typeof expression.value === 'string' ? 'text' : 'boolean';
}

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined && inner?.length !== 0);
  return `{${entries.map(([key, inner]) => `${key}:${canonical(inner)}`).sort()}}`;
}

/** Equal for equal parts, whatever the order of their fields, and whether an empty one is written or left out. */
export function idOf(part: object): string {
  return canonical(part);
}

export function isSame(a: object, b: object): boolean {
  return a === b || idOf(a) === idOf(b);
}

export function distinctParts<Some extends object>(parts: Some[]): Some[] {
  return [...new Map(parts.map((part) => [idOf(part), part])).values()];
}
