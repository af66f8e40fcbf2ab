import { Argument, type Command } from 'commander';
import type { Rights } from '../../runtime/contracts/caller.ts';
import type { ClientRights } from '../../runtime/contracts/calls/rights.ts';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson, say } from '../output.ts';
import { withHub } from '../with-hub.ts';

function describe({ client, rights }: ClientRights): string {
  if (!rights) return `${client}: everything, new imports included`;
  const lines = Object.entries(rights.tables).map(([table, rule]) => {
    const seen = Array.isArray(rule) ? `only ${rule.join(', ')}` : rule ? 'visible' : 'hidden';
    return `  ${table}: ${seen}`;
  });
  return [`${client}:`, ...lines, `  other tables and new imports: ${rights.others ? 'visible' : 'hidden'}`].join('\n');
}

/** A client that is restricted for the first time keeps today's tables, and no longer gets new ones. */
async function restrictionsOf(hub: Hub, client: string): Promise<Rights> {
  const known = (await hub.call('rights.list', {})).find((one) => one.client === client);
  if (known?.rights) return known.rights;
  if (!known) say(`No client named ${client} has connected yet; this will apply when one does.`);
  const { tables } = await hub.tool('list_tables', {});
  const own = tables.filter((table) => !table.sample);
  return { others: false, tables: Object.fromEntries(own.map((table) => [table.name, true])) };
}

async function withTable(hub: Hub, rights: Rights, show: boolean, tableName: string, columnNames: string[]) {
  const table = await hub.tool('describe_table', { table: tableName });
  const all = table.columns.map((column) => column.name);
  const named = columnNames.map((name) => {
    const column = all.find((one) => one.toLowerCase() === name.toLowerCase());
    if (column) return column;
    throw new VentanaError(
      'unknown_column',
      `${table.name} has no column "${name}". Its columns are: ${all.join(', ')}.`,
    );
  });
  const rule = Object.hasOwn(rights.tables, table.name) ? rights.tables[table.name] : rights.others;
  const before = Array.isArray(rule) ? rule : rule ? all : [];
  const after = all.filter((column) => (named.includes(column) ? show : before.includes(column)));
  const isPartial = named.length > 0 && after.length > 0 && after.length < all.length;
  return { ...rights, tables: { ...rights.tables, [table.name]: isPartial ? after : show } };
}

function change(client: string, { json }: JsonOption, decide: (hub: Hub) => Promise<Rights | null>): Promise<void> {
  return withHub(async (hub) => {
    const changed = { client, rights: await decide(hub) };
    await hub.call('rights.set', changed);
    if (json) printJson(changed);
    else print(describe(changed));
  });
}

export function register(program: Command): void {
  const rights = program.command('rights').description('choose what each outside client or agent may see');
  const verb = (usage: string, description: string, isDefault = false) =>
    rights.command(usage, { isDefault }).description(description).addOption(jsonOption());

  verb('list', 'list the clients and what they see', true).action(({ json }: JsonOption) =>
    withHub(async (hub) => {
      const clients = await hub.call('rights.list', {});
      if (json) printJson(clients);
      else print(clients.map(describe).join('\n') || 'No outside client has connected yet.');
    }),
  );
  for (const name of ['hide', 'show']) {
    verb(`${name} <client> <table> [columns...]`, `${name} a table, or some of its columns`).action(
      (client: string, table: string, columns: string[], options: JsonOption) =>
        change(client, options, async (hub) =>
          withTable(hub, await restrictionsOf(hub, client), name === 'show', table, columns),
        ),
    );
  }
  verb('only <client> [tables...]', 'hide everything but these tables').action(
    (client: string, tables: string[], options: JsonOption) =>
      change(client, options, async (hub) => {
        let only: Rights = { others: false, tables: {} };
        for (const table of tables) only = await withTable(hub, only, true, table, []);
        return only;
      }),
  );
  verb('new-imports <client>', 'choose whether it sees the tables imported from now on')
    .addArgument(new Argument('<state>').choices(['visible', 'hidden']))
    .action((client: string, state: string, options: JsonOption) =>
      change(client, options, async (hub) => {
        const { others, tables } = await restrictionsOf(hub, client);
        // Today's tables stay as they are.
        const today = (await hub.tool('list_tables', {})).tables.map(({ name }) => [name, others]);
        return { others: state === 'visible', tables: { ...Object.fromEntries(today), ...tables } };
      }),
    );
  verb('reset <client>', 'let it see everything again').action((client: string, options: JsonOption) =>
    change(client, options, async () => null),
  );
}
