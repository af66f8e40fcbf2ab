// The subsets that hold in a question without its naming them: the user's one definition of which rows count.
import type { Catalog, Subset } from '../../contracts/catalog.ts';
import { rewritten } from '../edit/pieces.ts';
import {
  columnOf,
  distinctParts,
  everyPartOf,
  fieldAt,
  isSame,
  measureOf,
  subsetOf,
  termsOf,
  within,
} from '../inspect.ts';
import type { Condition, Entity, Place, Plan } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import { fold } from '../tokens.ts';

export const INVOICE = /invoice|factura/;
export const ROWS = /\b(lines?|rows?|records?|lineas?|filas?|registros?)\b/;

export interface Standing {
  subset: Subset;
  /** The subset's table, as reached from the one whose rows it narrows. */
  place: Place;
}

/** A table's own, and those of the tables that it points to: the lines of a credit note go with it. */
export function standingOver(catalog: Catalog, table: string): Standing[] {
  return catalog.tables.flatMap(({ name, subsets = [] }) => {
    const standing = subsets.filter(({ use }) => use !== 'named');
    const path = standing[0] && routesBetween(catalog, table, name).find((hops) => hops.every(({ many }) => !many));
    return path ? standing.map((subset) => ({ subset, place: { table: name, path } })) : [];
  });
}

/** Those that a plan names, itself or through a definition. Asking for credit notes must not leave them out. */
export function subsetsNamed(catalog: Catalog, plan: Plan): Set<Subset> {
  if (!catalog.tables.some(({ subsets }) => subsets?.length)) return new Set();
  const named = [...everyPartOf(plan), ...(plan.including ?? [])].flatMap((part) => {
    if (part.kind !== 'column' && part.kind !== 'measure') return [];
    const defined = part.kind === 'measure' ? measureOf(catalog, part) : subsetOf(catalog, part);
    const names = defined ? [defined.name, ...(defined.uses ?? [])] : [];
    return names.flatMap((name) => subsetOf(catalog, fieldAt(part, name)) ?? []);
  });
  return new Set(named);
}

export function tablesRead(plan: Plan): string[] {
  const reached = everyPartOf(plan).flatMap((part) => {
    if ('plan' in part) return [part.plan.from];
    return 'table' in part ? [part.table, ...(part.path ?? []).map(({ from }) => from.table)] : [];
  });
  return [...new Set([plan.from, ...reached, ...(plan.against ? [plan.against.table] : [])])];
}

/** Those that narrow a plan's rows. */
export function subsetsApplied(catalog: Catalog, plan: Plan): Subset[] {
  const named = subsetsNamed(catalog, plan);
  const standing = tablesRead(plan).flatMap((table) => standingOver(catalog, table).map(({ subset }) => subset));
  return [...new Set(standing)].filter((subset) => !named.has(subset));
}

export function conditionOf({ subset, place }: Standing): Condition {
  const isIn: Condition = { kind: 'in', of: fieldAt(place, subset.name), values: [true] };
  return subset.use === 'only' ? isIn : { kind: 'not', of: isIn };
}

/** A subset's only values are yes and no, so to count it is to count its rows. */
export function countingSubsetRows(catalog: Catalog, plan: Plan): Plan {
  const [count, other] = distinctParts(within(plan.select).filter((part) => part.kind === 'aggregate'));
  if (other || count?.fn !== 'count_distinct' || count.of.kind !== 'column') return plan;
  const { of } = count;
  if (!subsetOf(catalog, of)) return plan;
  const rows: Entity = { kind: 'entity', table: of.table, path: of.path };
  const counted = rewritten(plan, (part) => (isSame(part, count) ? { ...count, fn: 'count', of: rows } : undefined));
  return { ...counted, where: distinctParts([...counted.where, { kind: 'in', of, values: [true] }]) };
}

/** Credit notes that are told by their invoice's number are counted by it too, and not by their lines. */
export function countingDocuments(catalog: Catalog, plan: Plan, question: string): Plan {
  const subsets = plan.where.flatMap((one) => (one.kind === 'in' && subsetOf(catalog, one.of)) || []);
  const read = subsets.flatMap(({ predicate }) => termsOf(predicate).filter((term) => term.kind === 'column'));
  const [number, other] = distinctParts(read);
  if (!number || other || ROWS.test(fold(question))) return plan;
  // "Invoice type" tells credit notes too, but does not number them.
  const rest = fold(number.column).replace(INVOICE, '');
  if (rest === fold(number.column) || (rest && columnOf(catalog, number).role !== 'code')) return plan;
  return rewritten(plan, (part) =>
    part.kind === 'aggregate' && part.of.kind === 'entity' && part.of.table === number.table
      ? { ...part, fn: 'count_distinct', of: fieldAt(part.of, number.column) }
      : undefined,
  );
}
