import type { Command } from 'commander';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withHub } from '../with-hub.ts';

export function register(program: Command): void {
  program
    .command('disconnect')
    .description('forget a live source and its password; its server is not touched')
    .argument('<name>')
    .addOption(jsonOption())
    .action(async (name: string, { json }: JsonOption) => {
      await withHub((hub, signal) => hub.tool('disconnect_source', { name }, { signal }));
      if (json) printJson({ disconnected: name });
      else print(`Disconnected ${name}.`);
    });
}
