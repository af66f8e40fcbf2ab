import type { Command } from 'commander';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withHub } from '../with-hub.ts';

export function register(program: Command): void {
  program
    .command('drop')
    .description('remove a table; its files are not touched')
    .argument('<table>')
    .addOption(jsonOption())
    .action(async (table: string, { json }: JsonOption) => {
      await withHub((hub, signal) => hub.tool('drop_table', { table }, { signal }));
      if (json) printJson({ dropped: table });
      else print(`Dropped ${table}.`);
    });
}
