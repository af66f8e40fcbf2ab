import type { Command } from 'commander';
import type { Finding } from '../../runtime/host/doctor/finding.ts';
import { homeFolder } from '../../runtime/host/home.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

function describe({ area, name, status, message, advice }: Finding): string {
  const line = `${status.padEnd(8)}${`${area}: ${name}`.padEnd(24)} ${message}`;
  return advice ? `${line}\n${' '.repeat(33)}${advice}` : line;
}

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check the installation, the models, the home and the hub')
    .option('--repair', 'set damaged databases aside, so that new ones are made')
    .addOption(jsonOption())
    .action(async ({ json, repair }: JsonOption & { repair?: boolean }) => {
      const { diagnose } = await import('../../runtime/host/doctor/index.ts');
      const diagnosis = await diagnose(homeFolder(), { repair });
      if (json) printJson(diagnosis);
      else print(diagnosis.checks.map(describe).join('\n'));
      if (!diagnosis.ok) process.exitCode = 1;
    });
}
