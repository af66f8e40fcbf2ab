import { type Command, InvalidArgumentError } from 'commander';
import type { RegisteredAgent } from '../../runtime/contracts/calls/agents.ts';
import { type JsonOption, subcommandsOf } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

const asCard = ({ card, ...known }: RegisteredAgent) => ({ ...card, ...known });
const skillsOf = ({ card }: RegisteredAgent) => card.skills.map(({ id }) => id).join(', ');

/** As the broker compares it: a host's name, with its port only if one was given. */
function hostName(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (!url?.hostname || url.hostname.includes('*'))
    throw new InvalidArgumentError('Give a host, as NAME or NAME:PORT.');
  return url.hostname + (/:\d+(?=\/|$)/.exec(text)?.[0] ?? '');
}

function changeHosts(change: (hosts: string[]) => string[], { json }: JsonOption): Promise<void> {
  return withHub(async (hub, signal) => {
    const before = await hub.call('settings.get', {}, { signal });
    const allowed_hosts = [...new Set(change(before.allowed_hosts))];
    await hub.call('settings.set', { allowed_hosts }, { signal });
    if (json) printJson({ allowed_hosts });
    else print(`The hub may call ${['this machine', ...allowed_hosts].join(', ')}.`);
  });
}

export function register(program: Command): void {
  const agents = program.command('agents').description("list the agents, and add or remove other people's");
  const subcommand = subcommandsOf(agents);

  subcommand('list', 'list the agents and their cards (the default)', true).action(({ json }: JsonOption) =>
    withHub(async (hub, signal) => {
      const all = await hub.call('agents.list', { check: true }, { signal });
      if (json) return printJson(all.map(asCard));
      const rows = all.map((agent) => [agent.id, agent.kind, agent.health, skillsOf(agent)]);
      print(formatTable(['agent', 'kind', 'health', 'skills'], rows));
    }),
  );

  subcommand('add <url>', 'add an A2A agent, by its address or that of its card')
    .option('--id <id>', "its id here (default: from its card's name)")
    .option('--token <token>', 'the bearer token that it asks for')
    .action((url: string, { json, ...options }: JsonOption & { id?: string; token?: string }) =>
      withHub(async (hub, signal) => {
        const agent = await hub.call('agents.add', { url, ...options }, { signal });
        if (json) printJson(asCard(agent));
        else print(`Added ${agent.card.name} as ${agent.id}. Its skills: ${skillsOf(agent) || 'none'}.`);
      }),
    );

  subcommand('remove <id>', 'remove an outside agent').action((id: string, { json }: JsonOption) =>
    withHub(async (hub, signal) => {
      await hub.call('agents.remove', { id }, { signal });
      if (json) printJson({ removed: id });
      else print(`Removed ${id}.`);
    }),
  );

  subcommand('allow', 'let the hub call agents and callbacks on another machine')
    .argument('<host>', 'NAME or NAME:PORT', hostName)
    .action((host: string, options: JsonOption) => changeHosts((hosts) => [...hosts, host], options));

  subcommand('disallow', 'stop calling a host')
    .argument('<host>', 'as it was allowed', hostName)
    .action((host: string, options: JsonOption) =>
      changeHosts((hosts) => hosts.filter((one) => one !== host), options),
    );
}
