import type { Command } from 'commander';
import { withProgress } from '../import/with-progress.ts';
import { type JsonOption, subcommandsOf } from '../options.ts';
import { print, printJson } from '../output.ts';
import { describeSource } from '../sources/format.ts';
import { withHub } from '../with-hub.ts';

const NONE = 'There are no live sources. Add one with `ventana connect NAME URL`.';

export function register(program: Command): void {
  const subcommand = subcommandsOf(
    program.command('sources').description('list and refresh live sources, and copy their tables'),
  );

  subcommand('list', 'list the live sources', true).action(async ({ json }: JsonOption) => {
    const { sources } = await withHub((hub, signal) => hub.tool('list_sources', {}, { signal }));
    if (json) printJson(sources);
    else print(sources.map(describeSource).join('\n\n') || NONE);
  });

  subcommand('refresh <name>', "look at a source's tables again, keeping your edits to the catalog").action(
    async (name: string, { json }: JsonOption) => {
      const source = await withProgress((hub, options) => hub.tool('refresh_source', { name }, options));
      if (json) printJson(source);
      else print(`Refreshed ${describeSource(source)}`);
    },
  );

  subcommand('copy <table>', 'copy a live table into the lake, to work offline or join it with others')
    .option('--as <name>', "the copy's name (default: the table's own)")
    .option('--replace', 'replace a table that has that name')
    .action(async (table: string, { json, as, replace }: JsonOption & { as?: string; replace?: boolean }) => {
      const copy = await withProgress((hub, options) => hub.tool('copy_table', { table, as, replace }, options));
      if (json) printJson(copy);
      else print(`Copied ${table} into the lake as ${copy.table}. Rows: ${copy.rows.toLocaleString('en')}.`);
    });
}
