import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withHub } from '../with-hub.ts';

function datedName(): string {
  return `ventana-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.zip`;
}

export function register(program: Command): void {
  program
    .command('backup')
    .description('save the data, conversations, teams, settings and audit log in one zip file')
    .argument('[file]', 'where to write it (default: a dated name, in this folder)')
    .option('--overwrite', 'replace the file if it exists')
    .addOption(jsonOption())
    .action(async (file: string | undefined, { json, overwrite }: JsonOption & { overwrite?: boolean }) => {
      const path = resolve(file ?? datedName());
      if (existsSync(path) && !overwrite) throw new VentanaError('file_exists', `${path} exists. Use --overwrite.`);
      const { backUp } = await import('../../runtime/host/backup/back-up.ts');
      const made = await withHub((hub, signal) => backUp(hub, path, signal));
      if (json) printJson(made);
      else print(`Backed up to ${made.path} (${(made.bytes / 1e6).toFixed(1)} MB).`);
    });
}
