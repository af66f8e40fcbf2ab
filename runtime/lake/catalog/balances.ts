// Which columns are balances or stocks, whose rows restate a level and so must not be added over time.
import type { Closing, Column, Table } from '../../contracts/catalog.ts';
import type { EditOf, TableFacts } from '../records.ts';
import { readName, type Thing } from './names.ts';

/** The share of all pairs of a date and a holder that a table of snapshots has, at the least. */
const SNAPSHOT_DENSITY = 0.6;

function isLevel({ name, role, aggregate }: Column): boolean {
  const words = readName(name);
  const isOther = words.has('unsettled', 'sold', 'price', 'cost', 'percent');
  return role === 'measure' && aggregate === 'sum' && words.has('stock', 'balance') && !isOther;
}

/** Products with a stock, or invoices with a balance, have a row each: their date is no reading of the level. */
function listsThings({ name, label, columns }: Table): boolean {
  const key = columns.find(({ role }) => role === 'key');
  const isOfThing = (text: string) => readName(text).stem.at(-1)?.things.length;
  const isNamedForLevel = readName(name).has('stock', 'balance');
  return label.length > 0 || Boolean(key && (isOfThing(key.name) || (isOfThing(name) && !isNamedForLevel)));
}

function groupingsOf({ columns }: Table): Column[] {
  return columns.filter(({ role }) => role === 'category' || role === 'reference' || role === 'code');
}

/** The account, or the product in its warehouse, whose level a row gives. */
function holdersOf(table: Table, level: Column): string[] {
  const named = (test: (column: Column) => boolean) => groupingsOf(table).filter(test);
  const about = (...things: Thing[]) =>
    named(({ name }) => readName(name).words.some((word) => word.things.some((thing) => things.includes(thing))));
  const accounts = [...about('account'), ...named(({ name }) => readName(name).has('bank'))];
  const parties = about('customer', 'supplier').filter(({ profile }) => profile.nulls === 0);
  const owners = accounts.length > 0 ? accounts : parties;
  const holders = readName(level.name).has('stock')
    ? about('product', 'warehouse', 'shop')
    : [...owners, ...named(({ name }) => readName(name).has('currency'))];
  return [...new Set(holders.map(({ name }) => name))];
}

function guessClosing(table: Table, level: Column, date: Column): Closing | undefined {
  const sizes = groupingsOf(table).map(({ profile }) => profile.distinct);
  const rowsPerDate = table.rows / date.profile.distinct;
  const pairs = sizes.flatMap((size, i) => sizes.slice(i + 1).map((other) => size * other));
  const isFullGrid = rowsPerDate > 1 && [...sizes, ...pairs].includes(rowsPerDate);
  const hasMovements = table.columns.some((one) => one.aggregate === 'sum' && !isLevel(one));
  const isDense = rowsPerDate >= SNAPSHOT_DENSITY * Math.max(1, ...sizes);
  if (isFullGrid || (isDense && !hasMovements)) return {};
  const per = holdersOf(table, level);
  // A stock whose owner cannot be told could be that of many things.
  const isOfUnknown = per.length === 0 && sizes.length > 0 && (!hasMovements || readName(level.name).has('stock'));
  return isOfUnknown ? undefined : { per };
}

/** What the user said of a column comes before the guess. */
export function markBalances(table: Table, facts: TableFacts, edits: Map<string, EditOf<'column'>>): void {
  const date = table.columns.find(({ name }) => name === table.date);
  if (!date) return;
  const newestFirst = facts.columns.some(({ name, falling }) => name === date.name && falling);
  for (const column of table.columns.filter(({ role }) => role === 'measure')) {
    const { aggregate, per } = edits.get(column.name) ?? {};
    const isSaid = aggregate === 'closing';
    if (!isSaid && (aggregate || !isLevel(column) || listsThings(table))) continue;
    const saidPer = per?.filter((name) => table.columns.some((one) => one.name === name));
    const closing = saidPer ? { per: saidPer } : (guessClosing(table, column, date) ?? (isSaid ? {} : undefined));
    if (closing) column.closing = closing.per && newestFirst ? { ...closing, newestFirst } : closing;
  }
}
