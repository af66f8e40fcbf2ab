// What, in a budget's table, stands for a column or a figure of the table that it is compared with.
import type { Catalog, Column, Measure } from '../../contracts/catalog.ts';
import { figuresOf } from '../edit/offers.ts';
import { spaced } from '../explain/words/names.ts';
import { columnOf, fieldAt, isFigure, measureOf, tableOf, termsOf, within } from '../inspect.ts';
import { vocabularyOf } from '../link/names/vocabulary.ts';
import type { Against, Aggregate, Expression, Field } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import { fold } from '../tokens.ts';

/** A profile lists every value of a column that has no more than this. */
const LISTED_IN_FULL = 60;
const SHARED_VALUES = 0.5;

const valuesOf = ({ profile }: Column) => profile.frequent.map(({ value }) => fold(String(value)));
const isListed = ({ profile }: Column) => profile.frequent.length > 0 && profile.distinct <= LISTED_IN_FULL;
export const isGrouping = ({ role }: Column) => role !== 'measure' && role !== 'time';

/** Above 0 for two columns that are about the same things: by their values, or by their names unless the values deny it. */
function likeness(catalog: Catalog, ours: Field, theirs: Column): number {
  const vocabulary = vocabularyOf(catalog);
  const column = columnOf(catalog, ours);
  const known = new Set(valuesOf(column));
  const shared = valuesOf(theirs).filter((value) => known.has(value)).length;
  if (shared === 0 && isListed(column) && isListed(theirs)) return 0;
  const concept = vocabulary.conceptOf(theirs);
  const named = column.role === 'label' ? tableOf(catalog, ours.table) : column;
  const isSameName = fold(spaced(column.name)) === fold(spaced(theirs.name));
  const isSameThing = concept !== undefined && column.kind === theirs.kind && vocabulary.isAbout(named, concept);
  const overlap = column.kind === 'text' ? shared / Math.max(1, Math.min(known.size, valuesOf(theirs).length)) : 0;
  return isSameName || (isSameThing && shared > 0) || overlap >= SHARED_VALUES
    ? Number(isSameName) + Number(isSameThing) + overlap
    : 0;
}

export function counterpartOf(catalog: Catalog, budget: string, field: Field): Field | undefined {
  const path = routesBetween(catalog, budget, field.table).find((hops) => hops.every(({ many }) => !many));
  const last = path?.at(-1);
  // The budget's own column keeps the name of a product that the table of products lacks.
  if (path && last?.to.columns.join() === field.column) {
    return fieldAt({ table: last.from.table, path: path.slice(0, -1) }, String(last.from.columns[0]));
  }
  if (path) return fieldAt({ table: field.table, path }, field.column);
  const [best] = tableOf(catalog, budget)
    .columns.filter(isGrouping)
    .map((column) => ({ column, score: likeness(catalog, field, column) }))
    .sort((a, b) => b.score - a.score);
  return best?.score ? fieldAt({ table: budget }, best.column.name) : undefined;
}

/** The column or measure that a figure is taken from. */
export function sourceOf(catalog: Catalog, figure: Expression): Column | Measure | undefined {
  const part = within([figure]).find(({ kind }) => kind === 'column' || kind === 'measure');
  return part?.kind === 'column'
    ? columnOf(catalog, part)
    : part?.kind === 'measure'
      ? measureOf(catalog, part)
      : undefined;
}

export function sumsOf(catalog: Catalog, table: string): Aggregate[] {
  return figuresOf(catalog, table).filter(({ fn, of }) => fn === 'sum' && !isFigure(catalog, of));
}

/** The budget's figures that may be this one's: units for units and money for money, and of those the most alike. */
export function figuresFor(catalog: Catalog, { table, column }: Against, figure: Expression): Aggregate[] {
  const ours = sourceOf(catalog, figure);
  const described = sumsOf(catalog, table).flatMap((sum) => {
    const source = sourceOf(catalog, sum);
    return source ? { ...source, sum } : [];
  });
  let fitting = described.filter(({ name, meaning }) => {
    const isSameKind = !meaning || !ours?.meaning || (meaning === 'quantity') === (ours.meaning === 'quantity');
    return isSameKind && (!column || name === column);
  });
  const preferences = [
    ({ name }: Column | Measure) => fold(name) === fold(ours?.name ?? ''),
    ({ meaning }: Column | Measure) => meaning === (ours?.meaning ?? 'amount'),
  ];
  for (const isPreferred of preferences) if (fitting.some(isPreferred)) fitting = fitting.filter(isPreferred);
  return fitting.map(({ sum }) => sum);
}

/** Only what adds up can be 0 where a table has no rows. */
export function isAdditive(catalog: Catalog, figure: Expression): boolean {
  const value = figure.kind === 'aggregate' && figure.fn === 'sum' && !figure.where?.length ? figure.of : figure;
  if (value.kind !== 'measure' || !isFigure(catalog, value)) return value !== figure;
  return termsOf(measureOf(catalog, value).formula).every((term) =>
    term.kind === 'aggregate'
      ? term.fn === 'sum'
      : term.kind !== 'arithmetic' || term.op !== '/' || term.right.kind === 'literal',
  );
}
