import type { Command } from 'commander';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

export function register(program: Command): void {
  program
    .command('agents')
    .description('list the agents and their cards')
    .addOption(jsonOption())
    .action(({ json }: JsonOption) =>
      withHub(async (hub, signal) => {
        const agents = await hub.call('agents.list', {}, { signal });
        if (json) return printJson(agents.map(({ card, ...known }) => ({ ...card, ...known })));
        const rows = agents.map(({ id, kind, health, card }) => [
          id,
          kind,
          health,
          card.skills.map((s) => s.id).join(', '),
        ]);
        print(formatTable(['agent', 'kind', 'health', 'skills'], rows));
      }),
    );
}
