// Which columns may point to which, going by their names and by what is known of their values.
import type { ColumnFacts, TableFacts } from '../records.ts';
import { isFigureName, keyOf, labelOf, looksCoded } from './identity.ts';
import { isIdName, isSameWord, type Name, namesTable, readName, readTableName, standsFor, type Word } from './names.ts';
import { listsPeople, playsRole } from './people.ts';

export interface Place {
  table: TableFacts;
  column: ColumnFacts;
}

/** A column that tells its table's rows apart. */
export interface Target extends Place {
  isKey: boolean;
}

/** The grounds for a reference, strongest first, each with the share of the values that must be found. */
export const GROUNDS = {
  /** `customer_id` and customers. */
  table: { rank: 5, share: 0.6 },
  /** `manager_id` on both sides. */
  sameName: { rank: 4, share: 0.8 },
  /** `origin_depot_id` and depots. */
  qualified: { rank: 3, share: 0.8 },
  /** `reports_to`, `parent_id`: another row of the same table. */
  hierarchy: { rank: 2, share: 0.9 },
  /** `sales_rep_id` and employees; `cliente` and customers. */
  synonym: { rank: 1, share: 0.9 },
  /** `owner_id`, `id_gestor`: someone in a role, and a table of people. */
  role: { rank: 0.5, share: 0.97 },
  /** The date of a sale, and a table with one row for each day. */
  day: { rank: 0.5, share: 0.97 },
  /** Nothing but values that could hardly agree by chance. */
  values: { rank: 0, share: 0.97 },
} as const;
export type Grounds = keyof typeof GROUNDS;

export function targetsOf(table: TableFacts): Target[] {
  const key = keyOf(table);
  const label = labelOf(table, key);
  const isOnly = (names: string[], { name }: ColumnFacts) => names.length === 1 && names[0] === name;
  const identifies = (column: ColumnFacts) =>
    (column.kind === 'integer' || column.kind === 'text') &&
    (isOnly(key, column) || isOnly(label, column) || isOwnCode(table, column));
  const isDay = (column: ColumnFacts) => column.kind === 'date' && column === table.columns[0] && key.length === 0;
  return table.columns
    .filter((column) => column.unique && (identifies(column) || isDay(column)))
    .map((column) => ({ table, column, isKey: isOnly(key, column) }));
}

/** A second identifier, such as a product's SKU. */
function isOwnCode(table: TableFacts, column: ColumnFacts): boolean {
  const name = readName(column.name);
  return isIdName(name) && !name.has('postal') && (name.stem.length === 0 || namesTable(name, readTableName(table)));
}

/** The word that says what is identified is next to "id": `origin_depot_id`, `id_almacen_origen`, but `customer_type_id`. */
function headOf(name: Name): Word | undefined {
  const startsWithId = name.words[0] !== name.stem[0];
  const endsWithId = name.words.at(-1) !== name.stem.at(-1);
  const [first, second, ...more] = name.stem;
  // `idioma_destino_id` and `id_home_team` say which of two it is, in whatever order.
  if (first && second && more.length === 0 && first.hints.includes('end') !== second.hints.includes('end'))
    return first.hints.includes('end') ? second : first;
  const isHeadFirst = startsWithId === endsWithId ? name.lang === 'es' : startsWithId;
  return isHeadFirst ? name.stem[0] : name.stem.at(-1);
}

function thingsOf(table: TableFacts): string[] {
  const { stem } = readTableName(table);
  return stem.length === 1
    ? (stem[0]?.things ?? [])
    : stem.flatMap((word) => word.things.filter((thing) => thing === 'staff'));
}

function groundsInNames(from: Place, to: Target): Grounds | undefined {
  const [name, target, table] = [readName(from.column.name), readName(to.column.name), readTableName(to.table)];
  if (from.table === to.table) return isOfOwnKind(to.table, name) ? 'hierarchy' : undefined;
  if (namesTable(name, table)) return 'table';
  const isAlike =
    name.stem.length === target.stem.length &&
    name.stem.every((word) => target.stem.some((other) => isSameWord(word, other)));
  if (isAlike && name.stem.length > 0) return 'sameName';

  const head = headOf(name);
  if (!head) return undefined;
  const isHeadOf = ({ stem }: Name) =>
    stem.some((word) => standsFor(head, word)) && stem.every((word) => name.stem.some((ours) => standsFor(ours, word)));
  if (isHeadOf(table) || isHeadOf(target)) return 'qualified';
  return thingsOf(to.table).some((thing) => head.things.some((ours) => ours === thing)) ? 'synonym' : undefined;
}

/** A shop's `manager_id` is no shop, but a person's is another person. */
function isOfOwnKind(table: TableFacts, column: Name): boolean {
  if (column.has('parent') || column.words.some((word) => word.text === 'reports')) return true;
  if (column.has('ancestor', 'peer') && !column.has('outsider') && isIdName(column)) return true;
  // A student's advisor or a customer's manager is not another one.
  if (readTableName(table).has('served')) return column.has('peer') && isIdName(column);
  return (column.has('boss') || (column.has('senior') && isIdName(column))) && listsPeople(table);
}

/** The date on which its rows happen: the first, in a table of events. */
function isDayOfEvents({ table, column }: Place): boolean {
  const isFirst = column === table.columns.find(({ kind }) => kind === 'date' || kind === 'timestamp');
  const isOfEvents = labelOf(table, keyOf(table)).length === 0;
  return isFirst && isOfEvents && !column.unique && !readName(column.name).has('birth', 'expiry');
}

function couldBeAmong({ profile: ours }: ColumnFacts, { profile: theirs }: ColumnFacts): boolean {
  const { min, max } = theirs;
  if (min === null || max === null) return true;
  const outside = ours.frequent.filter(({ value }) => value < min || value > max);
  return outside.length <= ours.frequent.length * (1 - GROUNDS.values.share);
}

function haveTellingValues(from: Place, to: Target): boolean {
  const [ours, theirs] = [from.column, to.column];
  if (from.table === to.table || ours.unique || ours.profile.distinct < 3 || !couldBeAmong(ours, theirs)) return false;
  if (ours.text && theirs.text) {
    const areNumerals = ours.profile.frequent.every(({ value }) => /^\d+$/.test(String(value)));
    const isAsLong = Math.abs(ours.text.length - theirs.text.length) <= theirs.text.length / 2;
    if (!areNumerals) return isAsLong && looksCoded(ours) === looksCoded(theirs);
  }
  // Numbers that count from 1 are found in every table.
  const name = readName(ours.name);
  const isOfSomethingElse = name.stem.some((word) => word.things.length > 0) && thingsOf(to.table).length > 0;
  const coversMost = ours.profile.distinct >= Math.max(5, theirs.profile.distinct / 2);
  return to.isKey && isIdName(name) && !isOfSomethingElse && Number(theirs.profile.min) >= 100 && coversMost;
}

/** Why one column might point to another, before their values are compared. */
export function groundsFor(from: Place, to: Target): Grounds | undefined {
  const { column } = from;
  if (column === to.column || column.kind !== to.column.kind || column.profile.distinct === 0) return undefined;
  if (column.kind === 'date') return from.table !== to.table && isDayOfEvents(from) ? 'day' : undefined;
  const name = readName(column.name);
  const countsThings =
    column.kind === 'integer' && !isIdName(name) && name.words.some((word) => word.plural) && !name.has('boss');
  if (countsThings || (column.kind === 'integer' && isFigureName(column.name))) return undefined;

  const grounds =
    groundsInNames(from, to) ?? (playsRole(from, to) ? 'role' : haveTellingValues(from, to) ? 'values' : undefined);
  if (!grounds || to.column.profile.distinct < column.profile.distinct * GROUNDS[grounds].share) return undefined;
  if (!column.unique) return grounds;
  // One to one: only the names can tell which side is the thing itself.
  const isItself = (table: TableFacts) => namesTable(name, readTableName(table));
  const isFirst = column === from.table.columns[0];
  return isItself(from.table) || (grounds !== 'table' && isFirst) ? undefined : grounds;
}
