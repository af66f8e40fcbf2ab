import { type Command, InvalidArgumentError } from 'commander';
import { type Scope, scope } from '../../runtime/contracts/calls/http.ts';
import { type JsonOption, subcommandsOf } from '../options.ts';
import { print, printJson, say } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

/** The log holds every client's results, so following it is given only on request. */
const USUAL_SCOPES: Scope[] = ['ask', 'query', 'register'];

function scopeList(text: string): Scope[] {
  const { data } = scope.array().safeParse(text.split(',').map((one) => one.trim()));
  if (!data) throw new InvalidArgumentError(`Choose among ${scope.options.join(', ')}, with commas between them.`);
  return data;
}

export function register(program: Command): void {
  const tokens = program.command('tokens').description('list, create and revoke the tokens of HTTP clients');
  const subcommand = subcommandsOf(tokens);

  subcommand('list', 'list the tokens (the default)', true).action(({ json }: JsonOption) =>
    withHub(async (hub, signal) => {
      const all = await hub.call('tokens.list', {}, { signal });
      if (json) return printJson(all);
      if (all.length === 0) return say('There are no tokens. Make one: ventana tokens create NAME');
      const rows = all.map((one) => [one.name, one.scopes.join(', '), one.created_at, one.last_used_at ?? 'never']);
      print(formatTable(['name', 'scopes', 'created', 'last used'], rows));
    }),
  );

  subcommand('create <name>', 'make a token for one client, and print it')
    .option('--scopes <list>', `what it may do, among ${scope.options.join(', ')}`, scopeList, USUAL_SCOPES)
    .action((name: string, { json, scopes }: JsonOption & { scopes: Scope[] }) =>
      withHub(async (hub, signal) => {
        const created = await hub.call('tokens.create', { name, scopes }, { signal });
        if (json) return printJson(created);
        print(created.token);
        say(`This token for ${name} (${created.scopes.join(', ')}) is shown only now.`);
      }),
    );

  subcommand('revoke <name>', 'end a token at once, and remove the agents that it registered').action(
    (name: string, { json }: JsonOption) =>
      withHub(async (hub, signal) => {
        await hub.call('tokens.revoke', { name }, { signal });
        if (json) printJson({ revoked: name });
        else print(`Revoked the token of ${name}.`);
      }),
  );
}
