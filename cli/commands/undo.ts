import type { Command } from 'commander';
import type { Undone } from '../../runtime/contracts/import.ts';
import { inputNames, rowCount } from '../import/report.ts';
import { withProgress } from '../import/with-progress.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

function describe({ table, inputs, rows, dropped }: Undone): string {
  return `Undid the load of ${inputNames(inputs)}: ${table} ${dropped ? 'is gone' : `has ${rowCount(rows)} again`}.`;
}

export function register(program: Command): void {
  program
    .command('undo')
    .description('undo the last import or refresh')
    .argument('[table]', "only this table's")
    .addOption(jsonOption())
    .action(async (table: string | undefined, { json }: JsonOption) => {
      const { undone } = await withProgress((hub, options) => hub.tool('undo_load', { table }, options));
      if (json) printJson(undone);
      else print(undone.map(describe).join('\n'));
    });
}
