import type { Command } from 'commander';
import { DEFAULT_MAX_ROWS } from '../../runtime/contracts/rows.ts';
import { type JsonOption, jsonOption, maxRowsOption } from '../options.ts';
import { print, printJson, say } from '../output.ts';
import { formatResult } from '../table.ts';
import { withHub } from '../with-hub.ts';

export function register(program: Command): void {
  program
    .command('sql')
    .description('run a read-only query')
    .argument('<query>', "one SELECT statement, in DuckDB's dialect or, for a live source's tables, in its own")
    .addOption(maxRowsOption())
    .addOption(jsonOption())
    .action((sql: string, { json, maxRows = DEFAULT_MAX_ROWS }: JsonOption & { maxRows?: number }) =>
      withHub(async (hub, signal) => {
        const { columns, rows, truncated } = await hub.tool('query', { sql, max_rows: maxRows }, { signal });
        if (json) return printJson({ columns, rows, truncated });
        print(formatResult({ columns, rows }));
        if (truncated) say(`Only the first ${rows.length} rows are shown. Use --max-rows, or \`ventana export\`.`);
      }),
    );
}
