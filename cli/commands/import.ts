import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  COLUMN_KINDS,
  type ImportRequest,
  type Period,
  period,
  type ReadOptions,
  type TablePreview,
} from '../../runtime/contracts/import.ts';
import { formatReport } from '../import/report.ts';
import { withProgress } from '../import/with-progress.ts';
import { type JsonOption, jsonOption, wholeNumber } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatResult } from '../table.ts';

interface Flags
  extends JsonOption,
    Pick<ReadOptions, 'encoding' | 'separator' | 'decimal' | 'header' | 'sheet' | 'snapshot' | 'year'> {
  as?: string;
  replace?: boolean;
  append?: boolean;
  replacePeriod?: boolean;
  allowOverlap?: boolean;
  period?: Period;
  keepWide?: boolean;
  fillDown?: string[];
  preview?: boolean;
  dateOrder?: ReadOptions['date_order'];
  keepTotals?: boolean;
  type?: ReadOptions['types'];
}

const addName = (name: string, names: string[] = []) => [...names, name];

function addType(text: string, types: ReadOptions['types'] = {}): ReadOptions['types'] {
  const at = text.lastIndexOf('=');
  const kind = COLUMN_KINDS.find((name) => name === text.slice(at + 1).toLowerCase());
  if (at > 0 && kind) return { ...types, [text.slice(0, at)]: kind };
  throw new InvalidArgumentError(`Give COLUMN=TYPE, where TYPE is one of: ${COLUMN_KINDS.join(', ')}.`);
}

/** A year, a month or a day, or two of them around "..". */
function parsePeriod(text: string): Period {
  const [first = '', last = first, ...rest] = text.split('..');
  const from = `${first}-01-01`.slice(0, 10);
  const ends = [last, `${last}-12-31`, ...[31, 30, 29, 28].map((day) => `${last}-${day}`)];
  const found = ends.map((to) => period.safeParse({ from, to }).data).find(Boolean);
  if (found && found.from <= found.to && rest.length === 0) return found;
  throw new InvalidArgumentError('Give a period such as 2024-03, 2024 or 2024-03-01..2024-03-15.');
}

function modeOf({ replace, replacePeriod, append }: Flags): ImportRequest['mode'] {
  if (replace) return 'replace';
  if (replacePeriod) return 'replace_period';
  return append ? 'append' : 'create';
}

function requestOf(paths: string[], flags: Flags): ImportRequest {
  const { encoding, separator, decimal, header, sheet, snapshot, year } = flags;
  const renamed = {
    date_order: flags.dateOrder,
    keep_totals: flags.keepTotals,
    keep_wide: flags.keepWide,
    fill_down: flags.fillDown,
    types: flags.type,
  };
  return {
    paths: paths.map((path) => resolve(path)),
    as: flags.as,
    mode: modeOf(flags),
    allow_overlap: flags.allowOverlap,
    period: flags.period,
    options: { encoding, separator, decimal, header, sheet, snapshot, year, ...renamed },
  };
}

function formatPreview(preview: TablePreview): string {
  return `${formatReport(preview)}\n\n${formatResult({ columns: preview.columns, rows: preview.first_rows })}`;
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const request = requestOf(paths, flags);
  if (flags.preview) {
    const preview = await withProgress((hub, options) => hub.tool('preview_import', request, options));
    return flags.json ? printJson(preview) : print(preview.tables.map(formatPreview).join('\n\n'));
  }
  const report = await withProgress((hub, options) => hub.tool('import_data', request, options));
  return flags.json ? printJson(report) : print(report.tables.map(formatReport).join('\n\n'));
}

export function register(program: Command): void {
  program
    .command('import')
    .description('bring in CSV, Excel, Parquet, JSON or SQLite files, folders of them, or Iceberg tables')
    .argument('<path...>', 'files or folders')
    .option('--as <name>', "the table's name (default: the file's)")
    .addOption(
      new Option('--replace', 'replace the table of that name').conflicts([
        'append',
        'replacePeriod',
        'period',
        'allowOverlap',
      ]),
    )
    .option('--append', 'add the rows to the table of that name, or with these columns')
    .option('--replace-period', 'add them in place of the rows that it has for the same period')
    .addOption(
      new Option('--period <period>', 'the period to replace: 2024-03, or FROM..TO (default: that of the rows)')
        .argParser(parsePeriod)
        .implies({ replacePeriod: true }),
    )
    .addOption(
      new Option('--allow-overlap', 'append even if it has these rows, or others of their period')
        .conflicts(['replacePeriod', 'period'])
        .implies({ append: true }),
    )
    .option('--preview', 'show how it would be read, and change nothing')
    .addOption(jsonOption())
    .optionsGroup('To correct how a file is read:')
    .option('--encoding <name>', 'such as utf-8, utf-16le or windows-1252')
    .option('--separator <character>', 'what divides the columns; "tab" for a tab')
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']))
    .addOption(new Option('--date-order <order>', 'day first, or month first').choices(['dmy', 'mdy']))
    .option('--header <line>', "the header's line; 0 if there is none", wholeNumber(0))
    .option('--type <column=type>', `${COLUMN_KINDS.join(', ')}; may be repeated`, addType)
    .option('--fill-down <column>', 'an empty cell repeats the one above; may be repeated', addName)
    .option('--keep-totals', 'keep total rows as data')
    .option('--keep-wide', 'keep months across the columns as columns')
    .option('--year <year>', 'the year of the first of those months', wholeNumber(1900, 2200))
    .option('--sheet <name>', 'only this sheet of a workbook, or table of a SQLite file')
    .option('--snapshot <id>', "an Iceberg table's snapshot (default: the newest)")
    .action(run);
}
