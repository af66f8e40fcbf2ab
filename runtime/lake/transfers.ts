// Data coming into the lake and going out of it. The readers and writers of files load only when they are needed.
import { VentanaError } from '../contracts/errors.ts';
import type { ImportReport, ImportRequest, Load, TablePreview, Undone } from '../contracts/import.ts';
import type { ExportRequest, SheetsRequest } from '../contracts/tools/exporting.ts';
import type { Lake } from './lake.ts';
import { liveQueryOf } from './live/query.ts';
import type { KnownTable, LoadedTable } from './loading.ts';
import { keepForUndo, loadsOf, undoLastLoad } from './loads/history.ts';
import { localTableNamed, tableNamed } from './lookup.ts';
import { asSubquery } from './query/run.ts';
import { nameKey, quoteName } from './sql.ts';
import { recordTables, removeSample, removeTable } from './tables.ts';
import type { ChangeOptions, Work } from './writer.ts';

/** The lake's own, without the sample, which makes way for any import. */
function knownTables(lake: Lake): KnownTable[] {
  return lake.catalog().tables.flatMap((table) => {
    const facts = lake.records.get('table', nameKey(table.name));
    return facts && !facts.sample && !facts.live ? [{ ...table, readAs: facts.report?.read_as ?? {} }] : [];
  });
}

function load(lake: Lake, read: Work<LoadedTable[]>, options?: ChangeOptions): Promise<ImportReport> {
  return lake.change(async (session, records) => {
    const started = performance.now();
    const loaded = await read(session, records);
    keepForUndo(records, loaded);
    await recordTables(session, records, loaded);
    return { tables: loaded.map((table) => table.report), ms: Math.round(performance.now() - started) };
  }, options);
}

/** For tables from anywhere: `write` creates them, and the sample makes way. */
export function addTables(lake: Lake, write: Work<LoadedTable[]>, options?: ChangeOptions): Promise<ImportReport> {
  const replaceSample: Work<LoadedTable[]> = async (session, records) => {
    await removeSample(session, records);
    return write(session, records);
  };
  return load(lake, replaceSample, options);
}

export function importData(lake: Lake, request: ImportRequest, options?: ChangeOptions): Promise<ImportReport> {
  return addTables(
    lake,
    async (session) => (await import('./import/index.ts')).importFiles(session, request, knownTables(lake)),
    options,
  );
}

export function previewImport(lake: Lake, request: ImportRequest, options?: ChangeOptions): Promise<TablePreview[]> {
  return lake.rehearse(async (session, records) => {
    await removeSample(session, records);
    return (await import('./import/index.ts')).previewFiles(session, request, knownTables(lake));
  }, options);
}

export function refreshTable(lake: Lake, table: string, options?: ChangeOptions): Promise<ImportReport> {
  const reload: Work<LoadedTable[]> = async (session, records) => {
    const { name, sources } = localTableNamed(records.all('table'), table);
    if (sources.every(({ inputs }) => inputs.length === 0)) {
      throw new VentanaError('no_source', {
        en: `${name} comes from no file, so there is nothing to read again.`,
        es: `${name} no viene de ningún archivo, así que no hay nada que releer.`,
      });
    }
    return (await import('./import/index.ts')).reloadTable(session, tableNamed(knownTables(lake), name), sources);
  };
  return load(lake, reload, options);
}

export function listLoads(lake: Lake, table?: string): Promise<Load[]> {
  return lake.rehearse((session, records) => loadsOf(session, records, table));
}

export function undoLoad(lake: Lake, table?: string, options?: ChangeOptions): Promise<Undone[]> {
  return lake.change((session, records) => undoLastLoad(session, records, table), options);
}

export function dropTable(lake: Lake, table: string, options?: ChangeOptions): Promise<void> {
  return lake.change(
    (session, records) => removeTable(session, records, localTableNamed(records.all('table'), table).name),
    options,
  );
}

export function exportData(
  lake: Lake,
  request: ExportRequest,
  options?: ChangeOptions,
): Promise<{ path: string; rows: number }> {
  return lake.change(async (session) => {
    const { table, sql } = request;
    const { exportRows } = await import('./export/index.ts');
    if ((table === undefined) === (sql === undefined)) {
      throw new VentanaError('invalid_params', {
        en: 'Name either a table or a query to export.',
        es: 'Indica una tabla o una consulta que exportar.',
      });
    }
    const query = sql ?? `SELECT * FROM ${quoteName(tableNamed(lake.catalog().tables, table ?? '').name)}`;
    const live = await liveQueryOf(session.connection, lake.records, lake.view(), query);
    if (!live) return exportRows(session, asSubquery(query), request);
    const { broughtHere } = await import('./live/copy.ts');
    return exportRows(session, await broughtHere(lake, session, live), request);
  }, options);
}

export function exportSheets(lake: Lake, request: SheetsRequest, options?: ChangeOptions): Promise<void> {
  return lake.rehearse(
    async (session) => (await import('./export/index.ts')).exportWorkbook(session, request),
    options,
  );
}
