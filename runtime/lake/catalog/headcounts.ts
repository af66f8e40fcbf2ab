// Statistics that count who or what is there at a moment, such as inhabitants or patients waiting. Twelve monthly
// counts do not add up to that of the year, so they close a period as a balance does.
import type { Column, Table } from '../../contracts/catalog.ts';
import type { EditOf } from '../records.ts';
import { readName, readSubject, readTableName } from './names.ts';

function isHeadcount(table: Table, { name, aggregate, meaning }: Column): boolean {
  const subject = readSubject(name);
  const isOfCensus = readTableName(table).has('headcount') && subject.has('person', 'sex');
  return aggregate === 'sum' && !meaning && (subject.has('headcount') || isOfCensus) && !subject.has('flow', 'span');
}

/** The column that tells one reading from the next, if each has about as many rows as the others. */
function readingsOf(table: Table): Column | undefined {
  const date = table.columns.find(({ name }) => name === table.date);
  const hasQuarters = table.columns.some(({ name, role }) => role === 'category' && readName(name).has('calendar'));
  if (!date || hasQuarters || table.key.length > 0 || date.profile.distinct < 2) return undefined;
  const month = date.meaning === 'year' ? table.columns.find(({ meaning }) => meaning === 'month') : undefined;
  if (month) return month;
  const counts = date.profile.frequent.map(({ count }) => count);
  const isEven = Math.min(...counts) > 1 && Math.min(...counts) >= 0.8 * Math.max(...counts);
  return isEven ? date : undefined;
}

export function markHeadcounts(table: Table, edits: Map<string, EditOf<'column'>>, isDateSaid: boolean): void {
  const counts = table.columns.filter((column) => isHeadcount(table, column) && !edits.get(column.name)?.aggregate);
  const readings = counts.length > 0 ? readingsOf(table) : undefined;
  if (!readings || (isDateSaid && readings.name !== table.date)) return;
  table.date = readings.name;
  for (const column of counts) column.closing ??= {};
}
