import type { Command } from 'commander';
import type { Settings } from '../../runtime/contracts/calls/settings.ts';
import { type JsonOption, subcommandsOf } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

/** A number, true, false, null or a list is written as in JSON. Anything else is text. */
function settingFrom(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function show(settings: Settings, { json }: JsonOption): void {
  const rows = Object.entries(settings).map(([name, value]) => [name, JSON.stringify(value)]);
  if (json) printJson(settings);
  else print(formatTable(['setting', 'value'], rows));
}

export function register(program: Command): void {
  const settings = program.command('settings').description("show and change the hub's settings");
  const subcommand = subcommandsOf(settings);

  subcommand('list', 'show the settings (the default)', true).action((options: JsonOption) =>
    withHub(async (hub, signal) => show(await hub.call('settings.get', {}, { signal }), options)),
  );

  subcommand('set <name> <value>', 'change one setting').action((name: string, text: string, options: JsonOption) =>
    withHub(async (hub, signal) =>
      show(await hub.call('settings.set', { [name]: settingFrom(text) }, { signal }), options),
    ),
  );
}
