import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, type Command } from 'commander';
import type { ModelInfo } from '../../runtime/contracts/calls/model.ts';
import type { JsonOption } from '../options.ts';
import { subcommandsOf } from '../options.ts';
import { print, printJson, progressLine } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

/** The hub works in a folder of its own, so it needs a file's whole path. */
export function modelId(text: string): string {
  const isFile = /\.gguf$/i.test(text) || (/[\\/]/.test(text) && existsSync(text));
  return isFile && !/^https?:\/\//i.test(text) ? resolve(text) : text;
}

function stateOf({ installed, chosen, fallback, stand_in }: ModelInfo): string {
  const roles = [chosen && 'in use', fallback && 'fallback', stand_in && 'a stand-in, too small for good drafts'];
  return [installed ? 'installed' : 'not installed', ...roles].filter(Boolean).join('; ');
}

function describe(models: ModelInfo[]): string {
  const size = (bytes: number | null) => (bytes === null ? '' : `${Math.round(bytes / 1e6).toLocaleString('en')} MB`);
  const rows = models.map((model) => [model.id, model.name, size(model.bytes), stateOf(model)]);
  const table = formatTable(['id', 'model', 'size', 'state'], rows, [false, false, true, false]);
  if (models.some(({ installed }) => installed)) return table;
  return `${table}\n\nNo model is installed. Only drafts and free wording need one: \`ventana models fetch tinyllama\`.`;
}

export function register(program: Command): void {
  const models = program.command('models').description('list, fetch, choose and remove language models');
  const subcommand = subcommandsOf(models);

  subcommand('list', 'list the models (the default)', true).action(({ json }: JsonOption) =>
    withHub(async (hub, signal) => {
      const all = await hub.call('models.list', {}, { signal });
      if (json) printJson(all);
      else print(describe(all));
    }),
  );

  subcommand('fetch <id>', 'download a model of the catalogue, or resume its download').action(
    (id: string, { json }: JsonOption) =>
      withHub(async (hub, signal) => {
        const { onProgress, clear } = progressLine();
        const model = await hub.call('models.fetch', { id }, { signal, onProgress }).finally(clear);
        if (json) printJson(model);
        else
          print(`${model.name} is installed${model.chosen ? ' and in use' : `. To use it: ventana models use ${id}`}`);
      }),
  );

  subcommand('use <model>', "choose a model: its id, a GGUF's path, or a local server's URL#model")
    .option('--fallback', 'use it only when the chosen model fails')
    .action((text: string, { json, fallback }: JsonOption & { fallback?: boolean }) =>
      withHub(async (hub, signal) => {
        const model = await hub.call('models.use', { id: modelId(text), as_fallback: fallback }, { signal });
        if (json) printJson(model);
        else print(`${model.name} is now ${fallback ? 'the fallback' : 'in use'}.`);
      }),
    );

  subcommand('remove <model>', 'delete a fetched model, or stop using your own file or a server').action(
    (text: string, { json }: JsonOption) =>
      withHub(async (hub, signal) => {
        const id = modelId(text);
        await hub.call('models.remove', { id }, { signal });
        if (json) printJson({ removed: id });
        else print(`Removed ${id} from the models.`);
      }),
  );

  subcommand('wording', 'have the model word every answer more freely, after its exact sentence')
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action((state: string, { json }: JsonOption) =>
      withHub(async (hub, signal) => {
        const { free_wording } = await hub.call('settings.set', { free_wording: state === 'on' }, { signal });
        if (json) printJson({ free_wording });
        else print(`Free wording is ${state}.`);
      }),
    );
}
