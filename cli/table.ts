// Rows as aligned text.
import type { QueryResult } from '../runtime/contracts/rows.ts';

const WIDEST_CELL = 60;
const NUMERIC_TYPE = /INT(EGER)?$|^(DECIMAL|DOUBLE|FLOAT|REAL|NUMERIC)/i;

function textOf(cell: unknown): string {
  if (cell === null || cell === undefined) return '';
  // Fifteen digits hide the noise that adding binary fractions leaves, and nothing else.
  if (typeof cell === 'number' && !Number.isInteger(cell)) return String(Number(cell.toPrecision(15)));
  const text = (typeof cell === 'object' ? JSON.stringify(cell) : String(cell)).replaceAll(/\s+/g, ' ');
  return text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text;
}

/** Numbers are aligned to the right, unless `toRight` says which columns are. */
export function formatTable(titles: string[], rows: unknown[][], toRight?: boolean[]): string {
  const right = toRight ?? titles.map((_, i) => rows.some((row) => typeof row[i] === 'number'));
  const [header = [], ...body] = [titles, ...rows].map((row) => row.map(textOf));
  const widths = header.map((title, i) =>
    body.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), title.length),
  );
  const pad = (cell: string, i: number): string => cell[right[i] ? 'padStart' : 'padEnd'](widths[i] ?? 0);
  const rule = widths.map((width) => '─'.repeat(width));
  return [header, rule, ...body].map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function formatResult({ columns, rows }: Pick<QueryResult, 'columns' | 'rows'>): string {
  const titles = columns.map(({ name }) => name);
  const numeric = columns.map(({ type }) => NUMERIC_TYPE.test(type));
  return formatTable(titles, rows, numeric);
}
