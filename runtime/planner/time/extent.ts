// The stretch of time that some tables speak of.
import type { Table } from '../../contracts/catalog.ts';
import type { Stretch } from './calendar.ts';
import { extentOf } from './columns.ts';

/** By each table's own date, however it is held; failing those, by their years. */
export function extentOfTables(tables: Table[]): Stretch | undefined {
  const extentsOf = (isWanted: (table: Table, column: Table['columns'][number]) => boolean) =>
    tables.flatMap((table) =>
      table.columns.flatMap((column) => (isWanted(table, column) && extentOf(table, column)) || []),
    );
  const own = extentsOf(({ date }, { name }) => name === date);
  const extents = own.length > 0 ? own : extentsOf((_, { meaning }) => meaning === 'year');
  const from = extents.map((one) => one.from).sort()[0];
  const to = extents
    .map((one) => one.to)
    .sort()
    .at(-1);
  return from && to ? { from, to } : undefined;
}
