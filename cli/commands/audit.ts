import type { Command } from 'commander';
import type { AuditEntry } from '../../runtime/contracts/audit.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

export function register(program: Command): void {
  program
    .command('audit')
    .description('show the audit log')
    .option('--conversation <id>', 'only this conversation')
    .addOption(jsonOption())
    .action(({ json, conversation }: JsonOption & { conversation?: string }) =>
      withHub(async (hub, signal) => {
        const entries: AuditEntry[] = [];
        for (let more = true; more; ) {
          const after = entries.at(-1)?.seq ?? 0;
          const page = await hub.call(
            'audit.search',
            { conversation_id: conversation, after, limit: 5000 },
            { signal },
          );
          entries.push(...page.entries);
          more = page.more;
        }
        if (json) return printJson(entries);
        const rows = entries.map((e) => [e.seq, e.timestamp, e.sender, e.recipient, e.type, e.action, e.outcome, e.ms]);
        print(formatTable(['seq', 'time', 'from', 'to', 'type', 'action', 'outcome', 'ms'], rows));
      }),
    );
}
