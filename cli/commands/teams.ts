import type { Command } from 'commander';
import type { TeamEntry } from '../../runtime/contracts/calls/teams.ts';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { readJsonFile } from '../files.ts';
import { type JsonOption, subcommandsOf } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

function describe(entries: TeamEntry[]): string {
  const rows = entries.map(({ name, team }) =>
    team ? [name, [...team.workers, ...team.tools].join(', '), team.description] : [name, '(invalid)', ''],
  );
  const faults = entries.flatMap(({ path, error }) => (error ? [`${path}: ${error.message}`] : []));
  return [formatTable(['team', 'workers and tools', 'description'], rows), ...faults].join('\n');
}

async function teamNamed(hub: Hub, name: string): Promise<TeamEntry['team']> {
  const entry = (await hub.call('teams.list', {})).find((one) => one.name === name);
  if (!entry) throw new VentanaError('unknown_team', `There is no team "${name}".`);
  if (entry.error) throw new VentanaError(entry.error.code, `${entry.path}: ${entry.error.message}`);
  return entry.team;
}

export function register(program: Command): void {
  const teams = program.command('teams').description("list, show, check, save and remove the supervisor's teams");
  const subcommand = subcommandsOf(teams);

  subcommand('list', 'list the teams (the default)', true).action(({ json }: JsonOption) =>
    withHub(async (hub, signal) => {
      const entries = await hub.call('teams.list', {}, { signal });
      if (json) printJson(entries);
      else print(describe(entries));
    }),
  );

  subcommand('show <name>', 'print a team with all its fields, ready to edit and save').action(
    (name: string, { json }: JsonOption) =>
      withHub(async (hub) => {
        const team = await teamNamed(hub, name);
        if (json) printJson(team);
        else print(JSON.stringify(team, null, 2));
      }),
  );

  subcommand('check <name> <file>', 'say whether a JSON file, or - for stdin, could be saved as that team').action(
    async (name: string, file: string, { json }: JsonOption) => {
      const team = await readJsonFile(file);
      const entry = await withHub((hub, signal) => hub.call('teams.check', { name, team }, { signal }));
      if (entry.error) throw VentanaError.from(entry.error);
      if (json) printJson(entry);
      else print(`${file} is a valid team.`);
    },
  );

  subcommand('save <name> <file>', 'make or replace a team from a JSON file, or - for stdin').action(
    async (name: string, file: string, { json }: JsonOption) => {
      const team = await readJsonFile(file);
      const entry = await withHub((hub, signal) => hub.call('teams.put', { name, team }, { signal }));
      if (json) printJson(entry);
      else print(`Saved ${entry.path}. To use it: ventana ask --team ${name}`);
    },
  );

  subcommand('remove <name>', 'delete a team; the default one goes back to how it came').action(
    (name: string, { json }: JsonOption) =>
      withHub(async (hub, signal) => {
        await hub.call('teams.remove', { name }, { signal });
        if (json) printJson({ removed: name });
        else print(`Removed the team ${name}.`);
      }),
  );
}
