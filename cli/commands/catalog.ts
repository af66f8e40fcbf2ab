import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { AGGREGATES, type CatalogEdit, MEANINGS, ROLES } from '../../runtime/contracts/tools/editing.ts';
import { formatDescription } from '../catalog/format.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withHub } from '../with-hub.ts';

type Options = JsonOption & Record<string, unknown>;

const MONTHS = Array.from({ length: 12 }, (_, i) => i + 1);

function monthName(number: number, lang: string): string {
  return new Date(2000, number - 1).toLocaleString(lang, { month: 'long' });
}

function list(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

function month(text: string): number {
  const names = ['en', 'es'].flatMap((lang) => MONTHS.map((number) => monthName(number, lang).toLowerCase()));
  const number = /^\d+$/.test(text) ? Number(text) : (names.indexOf(text.toLowerCase()) % 12) + 1;
  if (MONTHS.includes(number)) return number;
  throw new InvalidArgumentError('Give a month, by its name or its number from 1 to 12.');
}

function fiscalYear(start: number | undefined, { json }: JsonOption): Promise<void> {
  return withHub(async (hub) => {
    if (start) await hub.tool('edit_catalog', { edit: { target: 'calendar', fiscal_year_start: start } });
    const current = (await hub.tool('get_catalog', {})).catalog?.fiscalYearStart ?? 1;
    if (json) printJson({ fiscal_year_start: current });
    else print(`The fiscal year starts in ${monthName(current, 'en')}.`);
  });
}

async function show(hub: Hub, table: string | undefined, json: boolean | undefined): Promise<void> {
  const names = table === undefined ? (await hub.tool('list_tables', {})).tables.map(({ name }) => name) : [table];
  const tables = await Promise.all(names.map((name) => hub.tool('describe_table', { table: name })));
  if (json) printJson(table === undefined ? tables : tables[0]);
  else print(tables.map(formatDescription).join('\n\n') || 'There are no tables. Add one with `ventana import FILE`.');
}

/** Each option has the name of the edit's field, which the hub validates. The table is shown as it then stands. */
function edit(table: string, subject: Partial<CatalogEdit>, { json, ...changes }: Options): Promise<void> {
  return withHub(async (hub) => {
    await hub.tool('edit_catalog', { edit: { ...subject, ...changes } as CatalogEdit });
    await show(hub, table, json);
  });
}

function withWords(command: Command): Command {
  return command
    .option('--synonyms <words>', 'all its other names, with commas between them', list)
    .option('--description <text>', 'what it is');
}

function withUnits(command: Command): Command {
  return withWords(command)
    .option('--unit <text>', 'such as € or "miles de euros"')
    .option('--scale <n>', 'what 1 stands for: 1000 for thousands', positive)
    .addOption(new Option('--meaning <meaning>', '`amount` makes it what "sales" means').choices(MEANINGS));
}

export function register(program: Command): void {
  const catalog = program.command('catalog').description('see and correct what Ventana understands of the tables');
  const verb = (usage: string, description: string, isDefault = false) =>
    catalog.command(usage, { isDefault }).description(description).addOption(jsonOption());

  verb('show [table]', 'show roles, measures and relations', true).action(
    (table: string | undefined, { json }: Options) => withHub((hub) => show(hub, table, json)),
  );
  withWords(verb('table <table>', 'correct a table'))
    .option('--label <columns>', 'the columns that name a row', list)
    .option('--date <column>', 'the column that a period applies to')
    .option('--currency <column>', "the column that says each row's currency")
    .action((table: string, options: Options) => edit(table, { target: 'table', table }, options));
  withUnits(verb('column <table> <column>', 'correct a column'))
    .addOption(new Option('--role <role>', 'what it is for').choices(ROLES))
    .addOption(new Option('--aggregate <how>', 'whether it is added, averaged or a closing value').choices(AGGREGATES))
    .option('--per <columns>', 'for a running balance, the columns that say whose it is', list)
    .option('--weight <figure>', 'for a percentage, the column or measure that it is a percentage of')
    .action((table: string, column: string, options: Options) =>
      edit(table, { target: 'column', table, column }, options),
    );
  withUnits(verb('measure <table> <name> [definition]', 'name a figure, such as "sum(profit) / sum(amount)"'))
    .option('--remove', 'remove it')
    .action((table: string, name: string, definition: string | undefined, options: Options) =>
      edit(table, { target: 'measure', table, name, definition }, options),
    );
  withWords(verb('subset <table> <name> [condition]', `name some rows, such as "invoice LIKE 'C%'"`))
    .addOption(new Option('--exclude', 'leave them out of every question that does not name them').conflicts('only'))
    .addOption(new Option('--only', 'count only them in every question').conflicts('whenNamed'))
    .addOption(new Option('--when-named', 'use it only where a question names it (the default)').conflicts('exclude'))
    .option('--remove', 'remove it')
    .action(
      (
        table: string,
        name: string,
        definition: string | undefined,
        { exclude, only, whenNamed, ...options }: Options,
      ) => {
        const use = exclude ? 'exclude' : only ? 'only' : whenNamed ? 'named' : undefined;
        return edit(table, { target: 'subset', table, name, definition, use }, options);
      },
    );
  verb('fiscal-year', 'show or set the month in which the fiscal year starts')
    .argument('[month]', 'its name or number', month)
    .action(fiscalYear);
  verb(
    'relation <table> <columns> <target-table> <target-columns>',
    'say that rows of one table point to rows of another',
  )
    .option('--remove', 'remove it')
    .action((table: string, columns: string, target: string, targetColumns: string, options: Options) => {
      const ends = { from: { table, columns: list(columns) }, to: { table: target, columns: list(targetColumns) } };
      return edit(table, { target: 'relation', ...ends }, options);
    });
  verb('value <table> <column> <value> <word>', 'give a stored value another name')
    .option('--remove', 'remove it')
    .action((table: string, column: string, value: string, word: string, options: Options) =>
      edit(table, { target: 'value', table, column, value, word }, options),
    );
}
