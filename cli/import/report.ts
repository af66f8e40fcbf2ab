// An import's report, as the terminal shows it.
import { basename } from 'node:path';
import type { Input, SetAside, TableReport } from '../../runtime/contracts/import.ts';

/** Of each kind; `--json` lists the rest. */
const SET_ASIDE_SHOWN = 5;

export function rowCount(rows: number): string {
  return `${rows.toLocaleString('en')} ${rows === 1 ? 'row' : 'rows'}`;
}

function columnLines({ columns }: TableReport): string[] {
  const width = Math.max(...columns.map(({ name }) => name.length));
  return columns.map(({ name, type, unit }) => `${name.padEnd(width)}  ${type}${unit ? ` (${unit})` : ''}`);
}

function setAsideLines({ set_aside, set_aside_count, source }: TableReport): string[] {
  const describe = ({ file, line, column, text, message }: SetAside) => {
    const place = [file === source ? '' : basename(file), `line ${line}`, column].filter(Boolean).join(', ');
    return `  ${place}: ${message} [${text.replaceAll(/\s+/g, ' ').slice(0, 80)}]`;
  };
  const kinds = Map.groupBy(set_aside, ({ code }) => code);
  const shown = [...kinds.values()].flatMap((entries) => entries.slice(0, SET_ASIDE_SHOWN));
  const more = set_aside_count - shown.length;
  if (set_aside_count === 0) return [];
  return ['Set aside:', ...shown.map(describe), ...(more > 0 ? [`  and ${more.toLocaleString('en')} more`] : [])];
}

export function formatReport(report: TableReport): string {
  const { table, rows, rows_read, table_rows, source, notes } = report;
  const read = rows_read === rows ? '' : ` (${rows_read.toLocaleString('en')} read)`;
  const total = table_rows === undefined ? '' : `; the table now has ${table_rows.toLocaleString('en')}`;
  const details = [...columnLines(report), ...notes.map(({ message }) => `* ${message}`), ...setAsideLines(report)];
  const title = `${table}: ${rowCount(rows)} from ${basename(source)}${read}${total}`;
  return [title, ...details.map((line) => `  ${line}`)].join('\n');
}

export function inputNames(inputs: Input[]): string {
  return inputs.map(({ path, part }) => (part ? `${basename(path)} (${part})` : basename(path))).join(', ');
}
