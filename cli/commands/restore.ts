import { resolve } from 'node:path';
import type { Command } from 'commander';
import { homeFolder } from '../../runtime/host/home.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

export function register(program: Command): void {
  program
    .command('restore')
    .description('put a backup in place of what the home holds, which is kept in a folder beside it')
    .argument('<file>', 'a zip file that `ventana backup` wrote')
    .addOption(jsonOption())
    .action(async (file: string, { json }: JsonOption) => {
      const { restore } = await import('../../runtime/host/backup/restore.ts');
      const home = homeFolder();
      const tables = await restore(resolve(file), home);
      if (json) return printJson({ home, tables });
      print(`Restored, with these tables: ${tables.join(', ') || 'none'}.`);
      print(`Whatever ${home} held before is in its before-restore folder; delete that once you are sure.`);
    });
}
