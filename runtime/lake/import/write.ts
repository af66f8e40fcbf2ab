// Writes the tables that were found, and reports on each.
import { cancelled, VentanaError } from '../../contracts/errors.ts';
import type { ReadOptions, TableReport } from '../../contracts/import.ts';
import type { LoadedTable, WriteSession } from '../loading.ts';
import { quoteName } from '../sql.ts';
import { appendRows, columnsOf, isEmptyColumn } from './append.ts';
import type { FoundTable } from './discover.ts';
import { type Loaded, loadGrids, loadTyped } from './load.ts';
import { matchColumns } from './names.ts';
import { explain } from './problems.ts';
import { declaredKey, declaredRelations, type Related, unjoinableColumns } from './relations.ts';
import { note } from './remarks.ts';
import type { Source, ValueKind } from './source.ts';

export interface Job {
  found: FoundTable;
  options: ReadOptions;
  /** Add to the table of that name, rather than create or replace it. */
  appends: boolean;
  maxRows?: number;
}

interface Written extends Related {
  job: Job;
  loaded: Loaded;
  /** Columns that must be text, to join with another table's. */
  asText: string[];
}

/** No user's table can have this name, as theirs have no full stop. */
const INCOMING = 'ventana.incoming';

const PARTIAL = note(
  'partial',
  'This preview read only the first rows. The import decides from all of them.',
  'Esta vista previa solo ha leído las primeras filas. La importación decide con todas.',
);

export async function writeTables(session: WriteSession, jobs: Job[]): Promise<LoadedTable[]> {
  const written: Written[] = [];
  for (const job of jobs) written.push(await write(session, job, []));
  await makeJoinable(session, written);
  checkTypeOptions(written);
  return written.map((table) => describe(table, written));
}

async function write(session: WriteSession, job: Job, asText: string[]): Promise<Written> {
  const { connection } = session;
  const { found, options, appends, maxRows } = job;
  const source = found.sources[0] as Source;
  try {
    const texts = appends ? await textColumnsOf(session, found.name) : asText;
    const forced = new Map<string, ValueKind>(texts.map((name) => [name, 'text']));
    for (const [name, kind] of Object.entries(options.types ?? {})) forced.set(name, kind);
    const setting = { session, table: appends ? INCOMING : found.name, label: found.name, options, forced, maxRows };
    const loaded = await (source.kind === 'grid'
      ? loadGrids(
          found.sources.filter((it) => it.kind === 'grid'),
          setting,
        )
      : loadTyped(
          found.sources.filter((it) => it.kind === 'typed'),
          setting,
        ));
    if (appends) {
      await appendRows(connection, found.name, INCOMING);
      await connection.run(`DROP TABLE ${quoteName(INCOMING)}`);
    }
    return { name: found.name, source, columns: await columnsOf(connection, found.name), job, loaded, asText };
  } catch (error) {
    throw session.signal.aborted ? cancelled() : explain(error, found.path);
  }
}

/** This month's codes may all be digits, and must still be read as the text that last month's were. */
async function textColumnsOf({ connection }: WriteSession, table: string): Promise<string[]> {
  const names: string[] = [];
  for (const { name, type } of await columnsOf(connection, table)) {
    if (type === 'VARCHAR' && !(await isEmptyColumn(connection, table, name))) names.push(name);
  }
  return names;
}

/** Reads again, as text, each column that is joined with one of text, until both ends of every relation agree. */
async function makeJoinable(session: WriteSession, written: Written[]): Promise<void> {
  for (let changed = true; changed; ) {
    changed = false;
    const unjoinable = await unjoinableColumns(session.connection, written);
    for (const [index, table] of written.entries()) {
      const more = unjoinable.filter((it) => it.table === table && !table.asText.includes(it.column));
      if (more.length === 0 || table.job.appends) continue;
      written[index] = await write(session, table.job, [...table.asText, ...more.map((it) => it.column)]);
      changed = true;
    }
  }
}

function checkTypeOptions(written: Written[]): void {
  const columns = written.flatMap((table) => table.columns.map(({ name }) => name));
  const asked = [...new Set(written.flatMap(({ job }) => Object.keys(job.options.types ?? {})))];
  const unknown = asked.find((name) => matchColumns([name], columns)[0] === -1);
  if (unknown === undefined) return;
  throw new VentanaError('import_option', {
    en: `There is no column "${unknown}". The columns are: ${columns.join(', ')}.`,
    es: `No hay ninguna columna «${unknown}». Las columnas son: ${columns.join(', ')}.`,
  });
}

function describe(table: Written, all: Written[]): LoadedTable {
  const { name, job, loaded, source, columns } = table;
  const { found, options, appends } = job;
  const { remarks, units, title } = loaded;
  const report: TableReport = {
    table: name,
    source: found.path,
    format: source.format,
    rows_read: loaded.rows + remarks.rowsSetAside,
    rows: loaded.rows,
    columns: columns.map((column) =>
      Object.hasOwn(units, column.name) ? { ...column, unit: units[column.name]?.unit } : column,
    ),
    read_as: { ...options, ...loaded.readAs },
    notes: [...(loaded.partial ? [PARTIAL] : []), ...found.notes, ...remarks.notes],
    set_aside: remarks.setAside,
    set_aside_count: remarks.rowsSetAside + remarks.valuesSetAside,
  };
  const [key, relations] = [declaredKey(table), declaredRelations(table, all)];
  return {
    name,
    source: { path: found.path, ...(found.part === undefined ? {} : { part: found.part }), options },
    appended: appends,
    ...(key && !appends ? { key } : {}),
    ...(relations.length > 0 ? { relations } : {}),
    units,
    ...(title ? { title } : {}),
    report,
  };
}
