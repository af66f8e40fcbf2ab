import { basename } from 'node:path';
import type { Command } from 'commander';
import { type JsonOption, jsonOption, wholeNumber } from '../options.ts';
import { print, printJson, say } from '../output.ts';
import { formatResult } from '../table.ts';
import { withHub } from '../with-hub.ts';

const ORIGIN_COLUMNS = [
  { name: 'file', type: 'VARCHAR' },
  { name: 'line', type: 'BIGINT' },
];

export function register(program: Command): void {
  program
    .command('trace')
    .description("show a table's rows with the file and line that each came from")
    .argument('<table>')
    .argument('[condition]', 'in SQL, such as "amount > 1000"')
    .option('--max-rows <n>', 'the most rows to give (default: 100)', wholeNumber(1, 1_000_000))
    .addOption(jsonOption())
    .action(async (table: string, where: string | undefined, { json, maxRows }: JsonOption & { maxRows?: number }) => {
      const request = { table, where, max_rows: maxRows };
      const traced = await withHub((hub, signal) => hub.tool('trace_rows', request, { signal }));
      if (json) return printJson(traced);
      const rows = traced.rows.map((row, index) => {
        const { file = '', part, line = null } = traced.origins[index] ?? {};
        return [part ? `${basename(file)} (${part})` : basename(file), line, ...row];
      });
      print(formatResult({ columns: [...ORIGIN_COLUMNS, ...traced.columns], rows }));
      if (traced.truncated) say(`Only the first ${rows.length} rows are shown. Use --max-rows.`);
    });
}
