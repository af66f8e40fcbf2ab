// Imports, refreshes and previews. Each runs inside one of the lake's transactions, which makes it atomic.
import { basename } from 'node:path';
import { VentanaError } from '../../contracts/errors.ts';
import type { ImportRequest, TablePreview } from '../../contracts/import.ts';
import type { KnownTable, LoadedTable, TableSource, WriteSession } from '../loading.ts';
import { discardTable, previousOf, retireTable } from '../loads/previous.ts';
import { toCell } from '../query/cells.ts';
import { quoteName } from '../sql.ts';
import { type FoundTable, findTables, mergeTables } from './discover.ts';
import { badFile } from './problems.ts';
import type { ReadContext } from './source.ts';
import { jobsFor, nameTables, tableCalled, tablesThatFit } from './targets.ts';
import { type Job, writeTables } from './write.ts';

const PREVIEW_READS = 5000;
const PREVIEW_SHOWS = 20;

/** `existing` are the lake's tables. */
export async function importFiles(
  session: WriteSession,
  request: ImportRequest,
  existing: KnownTable[],
): Promise<LoadedTable[]> {
  const context = { session, options: request.options };
  const jobs = jobsFor(await requestedTables(request, context), request, existing, context);
  for (const { found, adding } of jobs) {
    if (tableCalled(existing, found.name)) await beginLoad(session, found.name, adding === undefined);
  }
  return writeTables(session, jobs);
}

/** Reads a table again, load by load, in the way in which each was made. */
export async function reloadTable(
  session: WriteSession,
  table: KnownTable,
  sources: TableSource[],
): Promise<LoadedTable[]> {
  refuseOverwritten(table.name, sources);
  const jobs: Job[] = [];
  const read = new Set<string>();
  for (const source of sources) {
    const { options, mode, period } = source;
    const found = await findAgain(session, table.name, source);
    const places = found.sources.map(({ file, part }) => JSON.stringify([file, part]));
    // A file that was appended may since have been put in the folder that the table came from.
    if (mode === 'append' && places.every((place) => read.has(place))) continue;
    for (const place of places) read.add(place);
    const overlap = mode === 'replace_period' ? 'replace' : 'allow';
    jobs.push({ found, options, adding: jobs.length > 0 ? { to: table, overlap, period } : undefined });
  }
  await beginLoad(session, table.name, true);
  return writeTables(session, jobs);
}

/** How the files would be read, going by their first rows. The session must be rolled back. */
export async function previewFiles(
  session: WriteSession,
  request: ImportRequest,
  existing: KnownTable[],
): Promise<TablePreview[]> {
  const { options } = request;
  const tables = await requestedTables(request, { session, options, maxRows: PREVIEW_READS });
  const jobs = tables.map((found) => ({ found, options, maxRows: PREVIEW_READS }));
  const previews: TablePreview[] = [];
  for (const { name, report } of await writeTables(session, jobs)) {
    const shown = await session.connection.run(`FROM ${quoteName(name)} LIMIT ${PREVIEW_SHOWS}`);
    const columns = report.columns.map((column) => column.name);
    previews.push({
      ...report,
      first_rows: await shown.convertRows(toCell),
      exists: tableCalled(existing, name) !== undefined,
      fits: tablesThatFit(existing, columns).map((table) => table.name),
    });
  }
  return previews;
}

async function requestedTables({ paths, as }: ImportRequest, context: ReadContext): Promise<FoundTable[]> {
  const tables: FoundTable[] = [];
  for (const path of new Set(paths)) tables.push(...(await findTables(path, context)));
  return nameTables(tables, as, context);
}

/** From here on it is this load that can be undone, and no longer the one before. */
async function beginLoad({ connection }: WriteSession, table: string, replaces: boolean): Promise<void> {
  await discardTable(connection, previousOf(table));
  if (replaces) await retireTable(connection, table);
}

async function findAgain(session: WriteSession, name: string, { inputs, options }: TableSource): Promise<FoundTable> {
  const tables: FoundTable[] = [];
  for (const { path, part } of inputs) {
    const [found, ...others] = await findTables(path, { session, options, part });
    if (!found || others.length > 0) {
      throw badFile(
        'damaged',
        path,
        `no longer holds just the table ${name}: import it again`,
        `ya no contiene solo la tabla ${name}: impórtalo de nuevo`,
      );
    }
    tables.push(found);
  }
  return { ...mergeTables(tables, name), inputs };
}

/** Each month's export is often saved over the last, and then the file no longer has the earlier months. */
function refuseOverwritten(table: string, sources: TableSource[]): void {
  const inputs = sources.flatMap((source) => source.inputs);
  const [[again] = []] = [...Map.groupBy(inputs, ({ path, part }) => `${path}\n${part}`).values()].filter(
    (same) => same.length > 1,
  );
  if (!again) return;
  const file = basename(again.path);
  throw new VentanaError('no_source', {
    en: `${table} has several loads from ${file}, which now holds at most the last. Import it with --replace-period instead.`,
    es: `${table} tiene varias cargas de ${file}, que ahora contiene como mucho la última. Impórtalo con --replace-period.`,
  });
}
