import type { Command } from 'commander';
import { formatReport } from '../import/report.ts';
import { withProgress } from '../import/with-progress.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

export function register(program: Command): void {
  program
    .command('refresh')
    .description("read a table's files again, keeping your edits to the catalog")
    .argument('<table>')
    .addOption(jsonOption())
    .action(async (table: string, { json }: JsonOption) => {
      const report = await withProgress((hub, options) => hub.tool('refresh_table', { table }, options));
      if (json) printJson(report);
      else print(report.tables.map(formatReport).join('\n\n'));
    });
}
