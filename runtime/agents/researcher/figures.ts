// What is worth measuring in some data, and what it is worth breaking down by. All of it comes from the catalog.
import type { Catalog, Column, Table } from '../../contracts/catalog.ts';
import {
  columnOf,
  distinctParts,
  fieldAt,
  isFigure,
  isSame,
  measureOf,
  tableOf,
  within,
} from '../../planner/inspect.ts';
import type { Aggregate, Condition, Expression, Field, Place } from '../../planner/plan.ts';
import { hopsFrom } from '../../planner/routes.ts';

const MOST_HOPS = 3;
const MOST_GROUPINGS = 3;
/** A breakdown says little when most rows have no value to go by. */
const MOST_BLANK = 0.2;

const at = ({ table, path }: Place): Place => ({ table, ...(path?.length ? { path } : {}) });
const total = (of: Expression): Aggregate => ({ kind: 'aggregate', fn: 'sum', of });
const countOf = (place: Place): Aggregate => ({ kind: 'aggregate', fn: 'count', of: { kind: 'entity', ...at(place) } });

/** The table whose rows a figure is taken from. */
export function placeOf(figure: Expression): Place | undefined {
  const found = within([figure]).find((part) => 'table' in part);
  return found && at(found);
}

/** A place and those that each of its rows points to, nearest first. None of them multiplies its rows. */
function placesAbove(catalog: Catalog, start: Place): Place[] {
  const places = [start];
  for (const { table, path = [] } of places) {
    if (path.length >= (start.path?.length ?? 0) + MOST_HOPS) continue;
    for (const hop of hopsFrom(catalog, table)) {
      if (hop.many || places.some((place) => place.table === hop.to.table)) continue;
      const goesBack = isSame(path.at(-1) ?? {}, { from: hop.to, to: hop.from, many: true });
      places.push(at({ table: hop.to.table, path: goesBack ? path.slice(0, -1) : [...path, hop] }));
    }
  }
  return places;
}

/** Lines take their invoice's date, but a sale does not take the day on which its seller was hired. */
export function dateOf(catalog: Catalog, place: Place): Field | undefined {
  const dated = placesAbove(catalog, place).find(({ table }, i) => {
    const { date, label } = tableOf(catalog, table);
    return date && (i === 0 || label.length === 0);
  });
  return dated && fieldAt(dated, String(tableOf(catalog, dated.table).date));
}

function summed(catalog: Catalog, place: Place, meaning: Column['meaning']): Aggregate | undefined {
  const measure = catalog.measures.find((one) => one.table === place.table && one.meaning === meaning);
  if (measure) return total({ kind: 'measure', ...at(place), name: measure.name });
  const column = tableOf(catalog, place.table).columns.find(
    (one) => one.meaning === meaning && one.aggregate === 'sum',
  );
  return column && total(fieldAt(place, column.name));
}

/** Money if the table has any, else units, else how many rows there are. */
export function mainFigureOf(catalog: Catalog, place: Place): Aggregate {
  const meanings = ['amount', 'cost', 'quantity'] as const;
  return meanings.map((meaning) => summed(catalog, place, meaning)).find(Boolean) ?? countOf(place);
}

/** For a request that names nothing: the largest table with money, else with dates, else of all. */
export function mainTableOf(catalog: Catalog): Table | undefined {
  const worth = ({ name }: Table) =>
    2 * Number(summed(catalog, { table: name }, 'amount') !== undefined) +
    Number(dateOf(catalog, { table: name }) !== undefined);
  return catalog.tables.toSorted((a, b) => worth(b) - worth(a) || b.rows - a.rows)[0];
}

export function isMoneyTaken(catalog: Catalog, figure: Expression): boolean {
  if (figure.kind !== 'aggregate' || figure.fn !== 'sum') return false;
  const { of } = figure;
  const source =
    of.kind === 'measure' ? measureOf(catalog, of) : of.kind === 'column' ? columnOf(catalog, of) : undefined;
  return source?.meaning === 'amount';
}

/** Where rows are lines that share a document's number, it is the documents that are worth counting. */
function howMany(catalog: Catalog, place: Place): Aggregate {
  const { columns, key, rows } = tableOf(catalog, place.table);
  const [document] = columns.filter(
    ({ role, profile }) => role === 'code' && profile.nulls === 0 && profile.distinct < rows,
  );
  return document && key.length === 0
    ? { kind: 'aggregate', fn: 'count_distinct', of: fieldAt(place, document.name) }
    : countOf(place);
}

/** Beside a figure, those that say how it came about: profit, units, and how many. */
export function companionsOf(catalog: Catalog, figure: Expression, place: Place): Expression[] {
  const quantity = tableOf(catalog, place.table).columns.find(({ meaning }) => meaning === 'quantity');
  const isAlwaysOne = quantity?.profile.min === 1 && quantity.profile.max === 1;
  const all = [
    summed(catalog, place, 'profit'),
    isAlwaysOne ? undefined : summed(catalog, place, 'quantity'),
    howMany(catalog, place),
  ];
  return all.flatMap((one) => (one && !isSame(one, figure) ? [one] : []));
}

/** Whether its groups' figures add up to the whole, so that shares and contributions mean something. */
export function addsUp(catalog: Catalog, figure: Expression): boolean {
  return figure.kind === 'aggregate' && ['sum', 'count'].includes(figure.fn) && !isFigure(catalog, figure.of);
}

interface Candidate {
  by: Expression;
  table: string;
  size: number;
  worth: number;
}

function candidatesAt(catalog: Catalog, place: Place, isOwn: boolean): Candidate[] {
  const { name: table, columns, rows, label } = tableOf(catalog, place.table);
  const categories = columns
    .filter(({ role, profile }) => role === 'category' && profile.distinct > 1 && profile.nulls <= MOST_BLANK * rows)
    // In a table of things, a column that differs in nearly every row is one more name for them.
    .filter(({ profile }) => label.length === 0 || profile.distinct <= rows / 2)
    .map(({ name, meaning, profile }) => ({
      by: fieldAt(place, name),
      size: profile.distinct,
      bonus: meaning === 'country' ? 0.3 : 0,
    }));
  const things =
    !isOwn && label.length > 0 && rows > 1
      ? [{ by: { kind: 'entity' as const, ...place }, size: rows, bonus: 0.5 }]
      : [];
  // A dozen or two of groups tell most; two say little, and thousands are a list.
  return [...categories, ...things].map(({ by, size, bonus }) => ({
    by,
    table,
    size,
    worth: bonus - 0.5 * Math.abs(Math.log10(size / 20)) - 0.1 * (place.path?.length ?? 0),
  }));
}

/** Those that were asked for, then the most telling. One that a condition has fixed has a single group. */
export function groupingsOf(catalog: Catalog, place: Place, where: Condition[], asked: Expression[]): Expression[] {
  const fixed = where.flatMap((one) => (one.kind === 'in' && one.values.length === 1 ? [one.of] : []));
  const isFixed = ({ by, table }: Candidate) =>
    fixed.some(
      (one) =>
        isSame(one, by) ||
        (by.kind === 'entity' &&
          one.kind === 'column' &&
          one.table === table &&
          tableOf(catalog, table).label.includes(one.column)),
    );
  const candidates = placesAbove(catalog, place)
    .flatMap((above, i) => candidatesAt(catalog, above, i === 0))
    .sort((a, b) => b.worth - a.worth);
  // A customer's country and an invoice's country are one breakdown twice, and their sizes give them away.
  const isCopy = (one: Candidate) =>
    one.by.kind === 'column' &&
    candidates
      .slice(0, candidates.indexOf(one))
      .some((other) => other.table !== one.table && other.size === one.size && other.by.kind === 'column');
  const found = candidates.filter((one) => !isFixed(one) && !isCopy(one)).map(({ by }) => by);
  return distinctParts([...asked, ...found]).slice(0, Math.max(MOST_GROUPINGS, asked.length));
}
