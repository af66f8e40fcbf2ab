// What can be measured in a table, and what its rows can be grouped by, most telling first.
import type { Catalog, Column, Meaning } from '../../contracts/catalog.ts';
import { fieldAt, tableOf } from '../inspect.ts';
import type { Aggregate, Expression, Field, Place } from '../plan.ts';
import { hopsFrom } from '../routes.ts';
import { fold } from '../tokens.ts';

/** These repeat like a category, but nobody groups by them. */
const CONTACT = /address|direccion|postal|zip|phone|telefono|fax|mail|correo/;
const TELLING: (Meaning | undefined)[] = ['amount', 'quantity', 'profit', 'cost'];

function weight(meaning: Meaning | undefined): number {
  return TELLING.includes(meaning) ? TELLING.indexOf(meaning) : TELLING.length;
}

/** The count of its rows comes last. */
export function figuresOf(catalog: Catalog, table: string): Aggregate[] {
  const measures = catalog.measures
    .filter((measure) => measure.table === table)
    .map(({ name, meaning }) => ({ meaning, fn: 'sum' as const, of: { kind: 'measure' as const, table, name } }));
  const columns = tableOf(catalog, table)
    .columns.filter(({ role }) => role === 'measure')
    .map(({ name, meaning, aggregate = 'sum' }) => ({ meaning, fn: aggregate, of: fieldAt({ table }, name) }));
  const figures = [...measures, ...columns].sort((a, b) => weight(a.meaning) - weight(b.meaning));
  return [
    ...figures.map(({ fn, of }): Aggregate => ({ kind: 'aggregate', fn, of })),
    { kind: 'aggregate', fn: 'count', of: { kind: 'entity', table } },
  ];
}

function categoriesOf(catalog: Catalog, place: Place): Field[] {
  const { columns, rows } = tableOf(catalog, place.table);
  const divides = ({ name, role, profile }: Column) =>
    role === 'category' && !CONTACT.test(fold(name)) && profile.distinct > 1 && profile.distinct < rows;
  return columns.filter(divides).map(({ name }) => fieldAt(place, name));
}

/** Its own categories, the things that it points to, and theirs. */
export function groupingsOf(catalog: Catalog, table: string): Expression[] {
  const parents = hopsFrom(catalog, table)
    .filter((hop) => !hop.many)
    .map((hop) => ({ table: hop.to.table, path: [hop] }));
  return [
    ...categoriesOf(catalog, { table }),
    ...parents
      .filter((place) => tableOf(catalog, place.table).label.length > 0)
      .map((place): Expression => ({ kind: 'entity', ...place })),
    ...parents.flatMap((place) => categoriesOf(catalog, place)),
  ];
}

/** The date that a period applies to: its own, else that of the one row that it points to. */
export function dateFieldOf(catalog: Catalog, table: string): Field | undefined {
  const { date } = tableOf(catalog, table);
  if (date) return fieldAt({ table }, date);
  const isEvent = (name: string) => tableOf(catalog, name).date && tableOf(catalog, name).label.length === 0;
  const hop = hopsFrom(catalog, table).find(({ many, to }) => !many && isEvent(to.table));
  return hop && fieldAt({ table: hop.to.table, path: [hop] }, String(tableOf(catalog, hop.to.table).date));
}
