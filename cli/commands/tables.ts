import type { Command } from 'commander';
import type { TableSummary } from '../../runtime/contracts/tools/reading.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withHub } from '../with-hub.ts';

function describe({ name, rows, columns, sample }: TableSummary): string {
  const width = Math.max(...columns.map((column) => column.name.length));
  const count = `${rows.toLocaleString('en')} ${rows === 1 ? 'row' : 'rows'}`;
  const title = `${name} (${count}${sample ? '; a sample, which goes away at your first import' : ''})`;
  return [title, ...columns.map((column) => `  ${column.name.padEnd(width)}  ${column.type}`)].join('\n');
}

export function register(program: Command): void {
  program
    .command('tables')
    .description('list the tables and their columns')
    .addOption(jsonOption())
    .action(({ json }: JsonOption) =>
      withHub(async (hub, signal) => {
        const { tables } = await hub.tool('list_tables', {}, { signal });
        if (json) printJson(tables);
        else print(tables.map(describe).join('\n\n') || 'There are no tables. Add one with `ventana import FILE`.');
      }),
    );
}
