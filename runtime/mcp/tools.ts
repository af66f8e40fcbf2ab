// The handler of each tool over the lake. Whatever an outside caller can reach is given that caller's rights.
import type { Catalog } from '../contracts/catalog.ts';
import type { Incoming, ToolHandlers } from '../contracts/hub.ts';
import type { TableDescription, TableSummary } from '../contracts/tools/reading.ts';
import { savedSql } from '../lake/catalog/saved.ts';
import type { Lake } from '../lake/lake.ts';
import { connectSource, disconnectSource, listSources, refreshSource } from '../lake/live/connecting.ts';
import { copyTable } from '../lake/live/copy.ts';
import { keepingFresh } from '../lake/live/freshness.ts';
import { traceRows } from '../lake/loads/trace.ts';
import { tableNamed } from '../lake/lookup.ts';
import {
  dropTable,
  exportData,
  exportSheets,
  importData,
  listLoads,
  previewImport,
  refreshTable,
  undoLoad,
} from '../lake/transfers.ts';
import type { ChangeOptions } from '../lake/writer.ts';

function listTables({ tables }: Catalog): TableSummary[] {
  return tables.map(({ name, rows, columns, sample }) => ({
    name,
    rows,
    columns: columns.map((column) => ({ name: column.name, type: column.type })),
    sample,
  }));
}

function describeTable({ tables, relations, measures, valueSynonyms }: Catalog, name: string): TableDescription {
  const table = tableNamed(tables, name);
  return {
    ...table,
    relations: relations.filter(({ from, to }) => from.table === table.name || to.table === table.name),
    measures: measures.filter((measure) => measure.table === table.name),
    valueSynonyms: valueSynonyms.filter((synonym) => synonym.table === table.name),
  };
}

function optionsOf({ hop, signal, progress }: Incoming): ChangeOptions {
  return { requestId: hop.requestId, signal, progress };
}

export function lakeTools(lake: Lake, onChange: () => void): ToolHandlers {
  async function announced<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    onChange();
    return result;
  }
  const nothing = () => ({});
  lake.onAnswered = keepingFresh(lake, onChange);

  return {
    query({ sql, max_rows, offset, with_versions }, { hop, signal }) {
      const options = { maxRows: max_rows, offset, rights: hop.rights, signal };
      return with_versions ? lake.queryWithVersions(sql, options) : lake.query(sql, options);
    },
    async run_saved_question({ id, parameters, max_rows, offset }, { hop, signal }) {
      const sql = savedSql(lake.records, lake.view(hop.rights), id, parameters);
      return { ...(await lake.query(sql, { maxRows: max_rows, offset, rights: hop.rights, signal })), sql };
    },
    list_tables: (_, { hop }) => ({ tables: listTables(lake.catalog(hop.rights)) }),
    describe_table: ({ table }, { hop }) => describeTable(lake.catalog(hop.rights), table),
    async search_values({ text }, { hop: { rights }, signal }) {
      const matches = await lake.matchValues([text], rights);
      if (matches.some(({ how }) => how !== 'fuzzy')) return { matches };
      const { learned } = await lake.lookUpValues([{ phrase: text }], { rights, signal });
      return { matches: learned ? await lake.matchValues([text], rights) : matches };
    },
    look_up_values: ({ sought }, { hop, signal }) => lake.lookUpValues(sought, { rights: hop.rights, signal }),
    list_sources: () => ({ sources: listSources(lake) }),
    match_values: async ({ phrases }, { hop }) => ({ matches: await lake.matchValues(phrases, hop.rights) }),
    get_catalog({ known_version }, { hop }) {
      const catalog = lake.catalog(hop.rights);
      return { version: catalog.version, ...(catalog.version === known_version ? {} : { catalog }) };
    },
    get_distributions: async ({ table }) => ({ distributions: await lake.distributions(table) }),
    get_import_report: ({ table }) => ({ report: tableNamed(lake.records.all('table'), table).report ?? null }),
    preview_import: async (request, incoming) => ({ tables: await previewImport(lake, request, optionsOf(incoming)) }),
    list_loads: async ({ table }) => ({ loads: await listLoads(lake, table) }),
    trace_rows: (request, incoming) => traceRows(lake, request, optionsOf(incoming)),
    copy_lake: ({ path }, { signal }) => lake.copyTo(path, { signal }).then(nothing),
    export_sheets: (request, incoming) => exportSheets(lake, request, optionsOf(incoming)).then(nothing),
    export_data: (request, incoming) => exportData(lake, request, optionsOf(incoming)),

    import_data: (request, incoming) => announced(importData(lake, request, optionsOf(incoming))),
    refresh_table: ({ table }, incoming) => announced(refreshTable(lake, table, optionsOf(incoming))),
    connect_source: (request, incoming) => announced(connectSource(lake, request, optionsOf(incoming))),
    refresh_source: ({ name }, incoming) => announced(refreshSource(lake, name, optionsOf(incoming))),
    disconnect_source: ({ name }, incoming) =>
      announced(disconnectSource(lake, name, optionsOf(incoming)).then(nothing)),
    copy_table: (request, incoming) => announced(copyTable(lake, request, optionsOf(incoming))),
    undo_load: async ({ table }, incoming) => ({ undone: await announced(undoLoad(lake, table, optionsOf(incoming))) }),
    save_question: (question, incoming) => announced(lake.saveQuestion(question, optionsOf(incoming))),
    drop_table: ({ table }, incoming) => announced(dropTable(lake, table, optionsOf(incoming)).then(nothing)),
    edit_catalog: ({ edit }, incoming) => announced(lake.edit(edit, optionsOf(incoming)).then(nothing)),
    delete_question: ({ id }, incoming) => announced(lake.deleteQuestion(id, optionsOf(incoming)).then(nothing)),
  };
}
