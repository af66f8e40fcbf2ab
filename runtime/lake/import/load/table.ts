// What loading a table needs and gives, whatever its sources.
import type { ReadOptions } from '../../../contracts/import.ts';
import type { WriteSession } from '../../loading.ts';
import { quoteName, selectRow } from '../../sql.ts';
import type { Unit } from '../layout/units.ts';
import { type Advance, PROGRESS_MS } from '../progress.ts';
import type { Remarks } from '../remarks.ts';
import type { ValueKind } from '../source.ts';

export interface LoadSetting {
  session: WriteSession;
  /** The table to create, and what to call it in progress reports. */
  table: string;
  label: string;
  /** The id by which the rows' origins know this load. */
  load: string;
  options: ReadOptions;
  /** How the last file of the table that these rows are for was read. */
  earlier: ReadOptions;
  forced: Map<string, ValueKind>;
  maxRows?: number | undefined;
}

export interface Loaded {
  rows: number;
  rowsRead: number;
  columnsRead: string[];
  /** Only the first rows were read. */
  partial: boolean;
  remarks: Remarks;
  readAs: ReadOptions;
  units: Record<string, Unit>;
  title?: string | undefined;
}

export async function createTable({ session, table }: LoadSetting, query: string, advance: Advance): Promise<number> {
  const { connection, signal } = session;
  // DuckDB measures progress only for its own bar.
  await connection.run('SET enable_progress_bar_print = false; SET enable_progress_bar = true');
  const watch = setInterval(
    () => signal.aborted || advance(Math.max(0, connection.progress.percentage) / 100),
    PROGRESS_MS,
  );
  try {
    const sql = `CREATE OR REPLACE TABLE ${quoteName(table)} AS ${query}`;
    return Number((await selectRow<{ Count: bigint }>(connection, sql)).Count);
  } finally {
    clearInterval(watch);
  }
}
