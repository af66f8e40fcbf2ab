import { extname } from 'node:path';
import { badFile } from '../problems.ts';
import { HEAD_ROWS, isRun, textOf } from '../source.ts';
import { parseNumber } from '../values/numbers.ts';
import { RecordSplitter } from './records.ts';

/** Those that text seldom holds by chance come first, and win a tie. */
const SEPARATORS = ['\t', ';', '|', ',', '\x1f', '\x01'];
const BY_NAME: Record<string, string> = { tab: '\t', '\\t': '\t', space: ' ', comma: ',', semicolon: ';', pipe: '|' };

/** Excel's own first line, `sep=;`. */
export const SEPARATOR_LINE = /^"?sep=(.)"?[^\S\r\n]*(?:\r|\n|$)/i;

export function chooseSeparator(file: string, start: string, asked: string | undefined): string {
  if (asked === undefined) return SEPARATOR_LINE.exec(start)?.[1] ?? guessSeparator(file, start);
  const separator = BY_NAME[asked] ?? asked;
  if (separator.length === 1 && !'"\r\n'.includes(separator)) return separator;
  throw badFile(
    'option',
    file,
    `cannot be split by "${asked}": the separator must be one character, or "tab"`,
    `no se puede dividir por «${asked}»: el separador debe ser un solo carácter, o «tab»`,
  );
}

function rowsOf(start: string, separator: string): string[][] {
  return new RecordSplitter(separator)
    .split(start, true)
    .flatMap((item) => (isRun(item) || item.raw?.trim() === '' ? [] : [item.cells.map(textOf)]))
    .slice(0, HEAD_ROWS);
}

/** The share of the rows that it splits into the same number of fields, less if it leaves quotes astray. */
function regularity(rows: string[][]): number {
  const byWidth = Map.groupBy(rows, (row) => row.length);
  byWidth.delete(1);
  const alike = [...byWidth.values()].sort((a, b) => b.length - a.length)[0];
  if (!alike) return 0;
  const split = rows.filter((row) => row.length > 1).length;
  const astray = alike.filter((row) => row.some((cell) => cell.startsWith('"') !== cell.endsWith('"'))).length;
  return (alike.length + split - astray) / 2 / rows.length;
}

/** A header of one field over "1,5" or "Pérez, Ana": the commas belong to the values. */
function isOneColumn(rows: string[][], start: string): boolean {
  if (rows[0]?.length !== 1 || rows[1] === undefined || start.includes('"')) return false;
  const lines = start.split(/\r\n?|\n/, HEAD_ROWS).flatMap((line) => (line.includes(',') ? [line.trim()] : []));
  const isPhrase = (line: string) => !/,\S|\d/.test(line);
  return lines.every((line) => parseNumber(line)) || lines.every(isPhrase);
}

function guessSeparator(file: string, start: string): string {
  let best = { separator: start.includes(',') ? ';' : ',', score: 0.25 };
  for (const separator of SEPARATORS.filter((candidate) => start.includes(candidate))) {
    const rows = rowsOf(start, separator);
    if (separator === ',' && isOneColumn(rows, start)) continue;
    // Commas are also in decimals, titles and notes, so they must do clearly better.
    const score = regularity(rows) * (separator === ',' && best.score > 0.25 ? 0.75 : 1);
    if (score > best.score) best = { separator, score };
  }
  if (best.score > 0.25) return best.separator;
  const bySpaces = extname(file).toLowerCase() === '.txt' ? rowsOf(start, ' ') : [];
  if (bySpaces.length > 2 && regularity(bySpaces) === 1) return ' ';
  // One column: any separator that does not split it will do.
  return [',', ...SEPARATORS].find((separator) => rowsOf(start, separator).every((row) => row.length === 1)) ?? ',';
}
