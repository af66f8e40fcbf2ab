import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type ExportRequest, exportRequest } from '../../runtime/contracts/tools/exporting.ts';
import { rowCount } from '../import/report.ts';
import { withProgress } from '../import/with-progress.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

type Flags = JsonOption & Pick<ExportRequest, 'format' | 'overwrite'>;

const QUERY_START = /^\s*(?:\(|(?:select|with|from|values|pivot|unpivot)[\s(*])/i;

export function register(program: Command): void {
  program
    .command('export')
    .description("write a table, or a query's result, as CSV, XLSX or Parquet")
    .argument('<table-or-query>', "a table's name, or a SELECT statement")
    .argument('<file>', 'its ending gives the format')
    .addOption(
      new Option('--format <format>', 'whatever the ending').choices(exportRequest.shape.format.unwrap().options),
    )
    .option('--overwrite', 'replace the file if it exists')
    .addOption(jsonOption())
    .action(async (what: string, file: string, { json, ...flags }: Flags) => {
      const request = { ...(QUERY_START.test(what) ? { sql: what } : { table: what }), path: resolve(file), ...flags };
      const written = await withProgress((hub, options) => hub.tool('export_data', request, options));
      if (json) printJson(written);
      else print(`Wrote ${rowCount(written.rows)} to ${written.path}.`);
    });
}
