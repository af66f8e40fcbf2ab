// Adds freshly loaded rows to a table that exists, without counting anything twice.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ImportNote, Period, TableReport } from '../../../contracts/import.ts';
import type { KnownTable } from '../../loading.ts';
import { moveOrigins, numbered, originsOf, ROW, rowsByLoad } from '../../loads/origins.ts';
import { discardTable, retireTable, rewriteTable } from '../../loads/previous.ts';
import { quoteName } from '../../sql.ts';
import { fitColumns } from './fit.ts';
import { type Addition, countRows, dayOf, findOverlap, findRepeats, type Overlap } from './overlap.ts';
import { alreadyLoaded, mostlyRepeated, noPeriods, outsidePeriod, periodOverlaps, periodReplaced } from './wording.ts';

export interface Adding {
  /** The table as the catalog knew it before this load. */
  to: KnownTable;
  /** What to do about the rows that it already has for the same period. */
  overlap: 'refuse' | 'allow' | 'replace';
  period?: Period | undefined;
}

interface Findings {
  notes: ImportNote[];
  replaced?: TableReport['replaced'];
  /** The ids of the loads that have no rows left. */
  superseded?: string[];
}

export type Added = Findings & { tableRows: number };

/** `incoming` is gone afterwards. */
export async function addRows(connection: DuckDBConnection, incoming: string, adding: Adding): Promise<Added> {
  const table = adding.to.name;
  const addition = { connection, table, incoming, columns: await fitColumns(connection, table, incoming) };
  const findings = await (adding.overlap === 'replace' ? makeRoom(addition, adding) : checkIsNew(addition, adding));
  await moveOrigins(connection, incoming, table, await countRows(connection, table));
  await connection.run(`INSERT INTO ${quoteName(table)} BY NAME FROM ${quoteName(incoming)}`);
  await discardTable(connection, incoming);
  return { ...findings, tableRows: await countRows(connection, table) };
}

async function checkIsNew(addition: Addition, { to, overlap: policy }: Adding): Promise<Findings> {
  if (policy === 'allow') return { notes: [] };
  const { connection, table } = addition;
  const repeats = await findRepeats(addition);
  const loaded = repeats.find(({ rows, repeated }) => repeated === rows);
  const day = dayOf(to);
  const overlap = day ? await findOverlap(addition, day, undefined) : undefined;
  // A corrected month that has only lost some rows repeats all the others, and is no file already loaded.
  const isShorter = overlap && repeats.length === 1 && overlap.rows > (loaded?.rows ?? 0);
  if (loaded && !isShorter) {
    const earlier = (await originsOf(connection, table, [loaded.example])).get(loaded.example);
    throw alreadyLoaded(table, loaded.file, earlier?.file);
  }
  if (overlap?.rows) throw periodOverlaps(table, overlap);
  return { notes: repeats.filter(({ rows, repeated }) => repeated * 2 > rows).map(mostlyRepeated) };
}

async function makeRoom(addition: Addition, { to, period }: Adding): Promise<Findings> {
  const day = dayOf(to);
  if (!day) throw noPeriods(to.name);
  const overlap = await findOverlap(addition, day, period);
  const superseded = overlap.rows > 0 ? await removeRows(addition, overlap) : [];
  const { periods, rows, files, outside } = overlap;
  return {
    notes: [periodReplaced(overlap), ...(outside > 0 ? [outsidePeriod(overlap)] : [])],
    replaced: { periods, rows, files },
    superseded,
  };
}

/** Gives the loads that lose their last row. */
async function removeRows({ connection, table }: Addition, { condition }: Overlap): Promise<string[]> {
  const before = await rowsByLoad(connection, table);
  await rewriteTable(connection, table, `FROM ${numbered(table)} WHERE NOT ${condition} ORDER BY ${ROW}`, retireTable);
  const after = await rowsByLoad(connection, table);
  return [...before.keys()].filter((load) => !after.has(load));
}
