import type { Command } from 'commander';
import type { SavedParameter, SavedQuestion } from '../../runtime/contracts/catalog.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { type JsonOption, jsonOption, maxRowsOption, usageError } from '../options.ts';
import { print, printJson, say } from '../output.ts';
import { formatResult } from '../table.ts';
import { withHub } from '../with-hub.ts';

function describe({ id, question, sql, parameters = [] }: SavedQuestion): string {
  const values = parameters.map((parameter) => `${parameter.name}=${parameter.default}`);
  const lines = [...sql.split('\n'), ...(values.length > 0 ? [`Parameters: ${values.join('  ')}`] : [])];
  return [`${id}  ${question}`, ...lines.map((line) => `  ${line}`)].join('\n');
}

async function savedQuestions(hub: Hub): Promise<SavedQuestion[]> {
  return (await hub.tool('get_catalog', {})).catalog?.saved ?? [];
}

/** A name given several times makes a list. */
function valuesOf(pairs: string[], parameters: SavedParameter[]): Record<string, unknown> {
  const values = new Map<string, unknown[]>();
  for (const pair of pairs) {
    const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw usageError(`Give each parameter as NAME=VALUE, not "${pair}".`);
    const isNumber = parameters.find((one) => one.name === name)?.type === 'number' && text.trim() !== '';
    values.set(name, [...(values.get(name) ?? []), isNumber ? Number(text) : text]);
  }
  return Object.fromEntries([...values].map(([name, list]) => [name, list.length === 1 ? list[0] : list]));
}

/** Without SQL of the user's own, what is saved is Ventana's answer, if it stands behind it. */
async function answerTo(hub: Hub, question: string): Promise<{ sql: string; plan?: unknown }> {
  const { status, sql, plan, text } = await hub.ask({ question, engine: 'planner', remember: false });
  if (status === 'answered' && sql) return { sql, plan };
  throw usageError(`${text} Give its SQL with --sql.`);
}

export function register(program: Command): void {
  const saved = program.command('saved').description('keep checked questions, and run them again');
  const verb = (usage: string, description: string, isDefault = false) =>
    saved.command(usage, { isDefault }).description(description).addOption(jsonOption());

  verb('list', 'list the saved questions', true).action(({ json }: JsonOption) =>
    withHub(async (hub) => {
      const questions = await savedQuestions(hub);
      if (json) printJson(questions);
      else print(questions.map(describe).join('\n\n') || 'No question is saved. Add one with `ventana saved add`.');
    }),
  );
  verb('add <question>', 'save a question with the SQL that answers it')
    .option('--sql <query>', "the SQL (default: the planner's)")
    .action((question: string, { json, sql }: JsonOption & { sql?: string }) =>
      withHub(async (hub) => {
        const answer = sql === undefined ? await answerTo(hub, question) : { sql };
        const added = await hub.tool('save_question', { question, ...answer });
        if (json) printJson(added);
        else print(describe(added));
      }),
    );
  verb('run <id> [name=value...]', 'run a saved question, with other values for its parameters')
    .addOption(maxRowsOption())
    .action((id: string, pairs: string[], { json, maxRows }: JsonOption & { maxRows?: number }) =>
      withHub(async (hub, signal) => {
        const question = (await savedQuestions(hub)).find((one) => one.id === id);
        const parameters = valuesOf(pairs, question?.parameters ?? []);
        const result = await hub.tool('run_saved_question', { id, parameters, max_rows: maxRows }, { signal });
        if (json) return printJson(result);
        print(formatResult(result));
        if (result.truncated) say(`Only the first ${result.rows.length} rows are shown. Use --max-rows.`);
      }),
    );
  verb('remove <id>', 'forget a saved question').action((id: string, { json }: JsonOption) =>
    withHub(async (hub) => {
      await hub.tool('delete_question', { id });
      if (json) printJson({ removed: id });
      else print(`Removed ${id}.`);
    }),
  );
}
