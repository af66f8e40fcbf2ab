import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  COLUMN_KINDS,
  type ImportRequest,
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
    Pick<ReadOptions, 'encoding' | 'separator' | 'decimal' | 'header' | 'sheet' | 'snapshot'> {
  as?: string;
  replace?: boolean;
  append?: boolean;
  preview?: boolean;
  dateOrder?: ReadOptions['date_order'];
  keepTotals?: boolean;
  type?: ReadOptions['types'];
}

function addType(text: string, types: ReadOptions['types'] = {}): ReadOptions['types'] {
  const at = text.lastIndexOf('=');
  const kind = COLUMN_KINDS.find((name) => name === text.slice(at + 1).toLowerCase());
  if (at > 0 && kind) return { ...types, [text.slice(0, at)]: kind };
  throw new InvalidArgumentError(`Give COLUMN=TYPE, where TYPE is one of: ${COLUMN_KINDS.join(', ')}.`);
}

function requestOf(paths: string[], flags: Flags): ImportRequest {
  const { encoding, separator, decimal, header, sheet, snapshot } = flags;
  const renamed = { date_order: flags.dateOrder, keep_totals: flags.keepTotals, types: flags.type };
  return {
    paths: paths.map((path) => resolve(path)),
    as: flags.as,
    mode: flags.replace ? 'replace' : flags.append ? 'append' : 'create',
    options: { encoding, separator, decimal, header, sheet, snapshot, ...renamed },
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
    .addOption(new Option('--replace', 'replace the table of that name').conflicts('append'))
    .option('--append', 'add the rows to the table of that name')
    .option('--preview', 'show how it would be read, and change nothing')
    .addOption(jsonOption())
    .optionsGroup('To correct how a file is read:')
    .option('--encoding <name>', 'such as utf-8, utf-16le or windows-1252')
    .option('--separator <character>', 'what divides the columns; "tab" for a tab')
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']))
    .addOption(new Option('--date-order <order>', 'day first, or month first').choices(['dmy', 'mdy']))
    .option('--header <line>', "the header's line; 0 if there is none", wholeNumber(0))
    .option('--type <column=type>', `${COLUMN_KINDS.join(', ')}; may be repeated`, addType)
    .option('--keep-totals', 'keep total rows as data')
    .option('--sheet <name>', 'only this sheet of a workbook, or table of a SQLite file')
    .option('--snapshot <id>', "an Iceberg table's snapshot (default: the newest)")
    .action(run);
}
