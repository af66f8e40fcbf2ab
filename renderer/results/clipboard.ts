import type { Language } from '../../runtime/contracts/language.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { isNumericType, type Result } from './cells.ts';

/** A spreadsheet would run text that begins like a formula, and split it at a tab or a line's end. */
function asText(cell: Cell): string {
  const text = typeof cell === 'object' ? JSON.stringify(cell) : String(cell);
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /["\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The result as a spreadsheet in that language pastes it: numbers unrounded, with its decimal mark. */
export function tabSeparated({ columns, rows }: Result, lang: Language): string {
  const numeric = columns.map(({ type }) => isNumericType(type));
  const field = (cell: Cell, index: number) => {
    if (cell === null) return '';
    if (!numeric[index]) return asText(cell);
    return lang === 'es' ? String(cell).replace('.', ',') : String(cell);
  };
  const header = columns.map(({ name }) => asText(name));
  return [header, ...rows.map((row) => row.map(field))].map((fields) => fields.join('\t')).join('\n');
}
