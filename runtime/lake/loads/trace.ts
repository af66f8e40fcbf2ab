// From rows back to the files that they came from.
import type { TracedRows, TraceRequest } from '../../contracts/import.ts';
import type { Lake } from '../lake.ts';
import { localTableNamed } from '../lookup.ts';
import { quoteName } from '../sql.ts';
import type { ChangeOptions } from '../writer.ts';
import { numbered, originsOf, ROW } from './origins.ts';

export function traceRows(lake: Lake, request: TraceRequest, options?: ChangeOptions): Promise<TracedRows> {
  // In the writer's turn, so that no load comes between finding the rows and finding their lines.
  return lake.rehearse(async ({ connection, signal }) => {
    const { name } = localTableNamed(lake.catalog().tables, request.table);
    const sql = `FROM ${numbered(name)} AS ${quoteName(name)} WHERE (${request.where ?? 'true'}\n) ORDER BY ${ROW}`;
    const { columns, rows, truncated } = await lake.query(sql, { maxRows: request.max_rows, signal });
    const places = rows.map(([place]) => Number(place));
    const origins = await originsOf(connection, name, places);
    return {
      columns: columns.slice(1),
      rows: rows.map((row) => row.slice(1)),
      origins: places.map((place) => origins.get(place) ?? null),
      truncated,
    };
  }, options);
}
