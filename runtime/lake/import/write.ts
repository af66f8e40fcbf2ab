// Writes the tables that were found, and reports on each.

import { randomUUID } from 'node:crypto';
import { cancelled } from '../../contracts/errors.ts';
import type { ReadOptions, TableReport } from '../../contracts/import.ts';
import type { LoadedTable, WriteSession } from '../loading.ts';
import { checkUnits, columnsOf, isEmptyColumn } from './adding/fit.ts';
import { type Added, type Adding, addRows } from './adding/index.ts';
import type { FoundTable } from './discover.ts';
import { loadSources } from './load/index.ts';
import type { Loaded } from './load/table.ts';
import { matchColumns } from './names.ts';
import { explain, unknownColumn } from './problems.ts';
import { declaredKey, declaredRelations, type Related, unjoinableColumns } from './relations.ts';
import { note } from './remarks.ts';
import type { Source, ValueKind } from './source.ts';

export interface Job {
  found: FoundTable;
  options: ReadOptions;
  /** Present when the rows are added to the table of that name, which otherwise they create. */
  adding?: Adding | undefined;
  maxRows?: number;
}

interface Written extends Related {
  job: Job;
  load: string;
  loaded: Loaded;
  added: Added | undefined;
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
  const at = new Date().toISOString();
  return written.map((table) => describe(table, written, at));
}

async function write(session: WriteSession, job: Job, asText: string[]): Promise<Written> {
  const { connection } = session;
  const { found, options, adding, maxRows } = job;
  const { name, sources } = found;
  const source = sources[0] as Source;
  try {
    const texts = adding ? await textColumnsOf(session, name) : asText;
    const forced = new Map<string, ValueKind>(texts.map((column) => [column, 'text']));
    for (const [column, kind] of Object.entries(options.types ?? {})) forced.set(column, kind);
    const [load, table, earlier] = [randomUUID(), adding ? INCOMING : name, adding?.to.readAs ?? {}];
    const loaded = await loadSources(sources, { session, table, label: name, load, options, earlier, forced, maxRows });
    if (adding) checkUnits(adding.to, loaded.units);
    const added = adding && (await addRows(connection, INCOMING, adding));
    return { name, source, columns: await columnsOf(connection, name), job, load, loaded, added, asText };
  } catch (error) {
    throw session.signal.aborted ? cancelled() : explain(error, found.inputs[0]?.path ?? name);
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
      if (more.length === 0 || table.job.adding) continue;
      written[index] = await write(session, table.job, [...table.asText, ...more.map((it) => it.column)]);
      changed = true;
    }
  }
}

function checkTypeOptions(written: Written[]): void {
  const columns = [...new Set(written.flatMap(({ loaded }) => loaded.columnsRead))];
  const asked = [...new Set(written.flatMap(({ job }) => Object.keys(job.options.types ?? {})))];
  const unknown = asked.find((name) => matchColumns([name], columns)[0] === -1);
  if (unknown !== undefined) throw unknownColumn(unknown, columns);
}

function reportOn({ name, job: { found, options }, loaded, added, source, columns }: Written): TableReport {
  const { remarks, units } = loaded;
  return {
    table: name,
    source: found.inputs[0]?.path ?? source.file,
    format: source.format,
    rows_read: loaded.rowsRead,
    rows: loaded.rows,
    columns: columns.map((column) =>
      Object.hasOwn(units, column.name) ? { ...column, unit: units[column.name]?.unit } : column,
    ),
    read_as: { ...options, ...loaded.readAs },
    notes: [...(loaded.partial ? [PARTIAL] : []), ...found.notes, ...remarks.notes, ...(added?.notes ?? [])],
    set_aside: remarks.setAside,
    set_aside_count: remarks.rowsSetAside + remarks.valuesSetAside,
    totals: remarks.totals,
    table_rows: added?.tableRows,
    replaced: added?.replaced,
  };
}

function describe(table: Written, all: Written[], at: string): LoadedTable {
  const { name, job, load, loaded, added } = table;
  const { found, options, adding } = job;
  const mode = adding ? (adding.overlap === 'replace' ? 'replace_period' : 'append') : 'create';
  const source = { id: load, at, mode, inputs: found.inputs, options, period: adding?.period } as const;
  const report = reportOn(table);
  // What the first file stated holds for the whole table.
  if (added) return { name, source, appended: true, supersedes: added.superseded, report };
  const { units, title } = loaded;
  const [key, relations] = [declaredKey(table), declaredRelations(table, all)];
  return { name, source, appended: false, key, relations, units, title, report };
}
