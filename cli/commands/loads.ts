import type { Command } from 'commander';
import { inputNames } from '../import/report.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

export function register(program: Command): void {
  program
    .command('loads')
    .description('list the imports that make up each table')
    .argument('[table]')
    .addOption(jsonOption())
    .action(async (table: string | undefined, { json }: JsonOption) => {
      const { loads } = await withHub((hub, signal) => hub.tool('list_loads', { table }, { signal }));
      if (json) return printJson(loads);
      const rows = loads.map((load) => [load.table, load.at, load.mode, load.rows, inputNames(load.inputs)]);
      print(
        rows.length > 0 ? formatTable(['table', 'at', 'mode', 'rows', 'from'], rows) : 'Nothing has been imported.',
      );
    });
}
