import { once } from 'node:events';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type AuditEntry, type AuditFilter, auditOutcome } from '../../runtime/contracts/audit.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { type JsonOption, subcommandsOf, wholeNumber } from '../options.ts';
import { print, printJson, say } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

type FilterOptions = Pick<AuditFilter, 'agent' | 'outcome' | 'since' | 'until'> & {
  search?: string;
  conversation?: string;
  correlation?: string;
};

const PAGE = 2000;

function withFilters(command: Command): Command {
  return command
    .option('--search <words>', 'only entries with all of these words')
    .option('--conversation <id>', 'only this conversation')
    .option('--correlation <id>', 'only the trail of the answer with this audit_id')
    .option('--agent <id>', 'only entries from or to this agent or client')
    .addOption(new Option('--outcome <outcome>', 'only entries that ended so').choices(auditOutcome.options))
    .option('--since <time>', 'from this day or time, in UTC unless it names a zone')
    .option('--until <time>', 'up to this day or time');
}

function filterOf({ search, conversation, correlation, agent, outcome, since, until }: FilterOptions): AuditFilter {
  return { text: search, conversation_id: conversation, correlation_id: correlation, agent, outcome, since, until };
}

/** Oldest first, a page at a time, so that a long log is never held whole. */
async function* pagesOf(hub: Hub, filter: AuditFilter, last: number | undefined, signal: AbortSignal) {
  if (last) {
    yield (await hub.call('audit.search', { ...filter, limit: last }, { signal })).entries.reverse();
    return;
  }
  for (let after = 0, more = true; more; ) {
    const page = await hub.call('audit.search', { ...filter, after, limit: PAGE }, { signal });
    yield page.entries;
    after = page.entries.at(-1)?.seq ?? after;
    more = page.more;
  }
}

async function printAsJson(pages: AsyncIterable<AuditEntry[]>): Promise<void> {
  let separator = '[';
  for await (const entries of pages) {
    if (entries.length === 0) continue;
    if (!process.stdout.write(separator + JSON.stringify(entries).slice(1, -1))) await once(process.stdout, 'drain');
    separator = ',';
  }
  print(separator === '[' ? '[]' : ']');
}

async function printAsTable(pages: AsyncIterable<AuditEntry[]>): Promise<void> {
  for await (const entries of pages) {
    const rows = entries.map((e) => [e.seq, e.timestamp, e.sender, e.recipient, e.type, e.action, e.outcome, e.ms]);
    if (rows.length === 0) say('No entries.');
    else print(formatTable(['seq', 'time', 'from', 'to', 'type', 'action', 'outcome', 'ms'], rows));
  }
}

export function register(program: Command): void {
  const audit = program.command('audit').description('search, verify, export and prune the audit log');
  const subcommand = subcommandsOf(audit);

  withFilters(subcommand('list', 'show entries, oldest first (the default)', true))
    .option('--last <n>', 'only the newest n', wholeNumber(1, 5000))
    .action((options: JsonOption & FilterOptions & { last?: number }) =>
      withHub((hub, signal) =>
        (options.json ? printAsJson : printAsTable)(pagesOf(hub, filterOf(options), options.last, signal)),
      ),
    );

  subcommand('verify', 'check that no entry was changed or removed; exit 1 if one was')
    .option('--expect <hash>', 'a hash that an earlier check printed, which the log must still hold')
    .action(({ json, expect }: JsonOption & { expect?: string }) =>
      withHub(async (hub, signal) => {
        const verdict = await hub.call('audit.verify', { expect }, { signal });
        const { problem, entries, head } = verdict;
        if (problem) process.exitCode = 1;
        if (json) printJson(verdict);
        else if (problem) print(`The audit log has been altered. ${problem.message}`);
        else if (head) print(`The audit log is intact: ${entries} entries.\nHash of entry ${head.seq}: ${head.hash}`);
        else print('The audit log is empty.');
      }),
    );

  withFilters(subcommand('export <file>', 'write entries to a CSV or JSON Lines file'))
    .addOption(new Option('--format <format>', 'default: csv for a .csv file, else jsonl').choices(['csv', 'jsonl']))
    .action((file: string, options: JsonOption & FilterOptions & { format?: 'csv' | 'jsonl' }) =>
      withHub(async (hub, signal) => {
        const { json, format = /\.csv$/i.test(file) ? 'csv' : 'jsonl' } = options;
        const path = resolve(file);
        const { entries } = await hub.call('audit.export', { ...filterOf(options), path, format }, { signal });
        if (json) printJson({ path, format, entries });
        else print(`Wrote ${entries} entries to ${path}.`);
      }),
    );

  subcommand('prune', 'remove old entries; the rest can still be verified')
    .requiredOption('--keep-days <n>', 'how many days of entries to keep', wholeNumber(1, 100_000))
    .action(({ json, keepDays }: JsonOption & { keepDays: number }) =>
      withHub(async (hub, signal) => {
        const { removed } = await hub.call('audit.prune', { keep_days: keepDays }, { signal });
        if (json) printJson({ removed });
        else print(`Removed ${removed} entries.`);
      }),
    );
}
