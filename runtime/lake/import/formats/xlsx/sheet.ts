// One sheet's cells.
import { basename } from 'node:path';
import type { ImportNote } from '../../../../contracts/import.ts';
import { checkLimit } from '../../limits.ts';
import { damaged } from '../../problems.ts';
import { step } from '../../progress.ts';
import { note } from '../../remarks.ts';
import type { Cell, Grid, ReadContext, Row } from '../../source.ts';
import { Spool } from '../spool.ts';
import type { Archive } from './archive.ts';
import { type NumberFormat, numberCell } from './styles.ts';

export interface Book {
  file: string;
  archive: Archive;
  texts: string[];
  formats: NumberFormat[];
  from1904: boolean;
}

/** Cells merged downwards, whose text stands for each of their rows. */
interface Merge {
  column: number;
  from: number;
  to: number;
}

const MAX_MERGED_ROWS = 100_000;

/** A workbook writes a control character as _x000D_. */
export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** "C7" is in column 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

function cellOf(book: Book, { t: type, s: style }: Record<string, string>, value: string): Cell {
  if (value === '') return null;
  if (type === undefined || type === 'n') return numberCell(value, book.formats[Number(style ?? 0)], book.from1904);
  if (type === 'b') return value === '1' || value === 'true' ? 'true' : 'false';
  if (type !== 's') return unescapeText(value);
  const text = book.texts[Number(value)];
  if (text === undefined) throw damaged(book.file, `no shared text ${value}`);
  return text;
}

/** Undefined for an empty sheet. */
export async function readSheet(
  book: Book,
  part: string,
  context: ReadContext,
): Promise<Pick<Grid, 'head' | 'scan' | 'notes'> | undefined> {
  const { session, options, maxRows = Number.POSITIVE_INFINITY } = context;
  const advance = step(session, `Reading ${basename(book.file)}`);
  const spool = new Spool(session, options.header);
  const merges: Merge[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let [column, value, inValue, inPhonetics] = [-1, '', false, false];
  let [awaitsResult, uncalculated, hidden] = [false, 0, 0];

  await book.archive.read(part, {
    open(name, attributes) {
      if (name === 'c') {
        [cell, value] = [attributes, ''];
        column = attributes.r ? columnOf(attributes.r) : column + 1;
      } else if (name === 'v' || name === 't') inValue = !inPhonetics;
      else if (name === 'f') awaitsResult = cell.t !== 'str';
      else if (name === 'rPh') inPhonetics = true;
      else if (name === 'row') {
        [row, column] = [{ line: Math.max(Number(attributes.r) || 0, row.line + 1), cells: [] }, -1];
        if (attributes.hidden === '1' || attributes.hidden === 'true') hidden++;
      } else if (name === 'mergeCell') merges.push(...mergeOf(attributes.ref ?? ''));
    },
    text(text) {
      if (inValue) value += text;
    },
    close(name) {
      inValue = false;
      if (name === 'c') {
        if (awaitsResult && value === '') uncalculated++;
        awaitsResult = false;
        if (value === '' || column < 0) return;
        checkLimit('columns', column + 1, book.file, row.line);
        while (row.cells.length < column) row.cells.push(null);
        row.cells[column] = cellOf(book, cell, value);
      } else if (name === 'rPh') inPhonetics = false;
      else if (name === 'row' && row.cells.some((it) => (typeof it !== 'string' ? it : it.trim()))) spool.add(row);
    },
    pause(done) {
      advance(done);
      return spool.rows > maxRows * 2;
    },
  });
  if (spool.rows === 0) return undefined;

  async function* scan() {
    const fill = mergeFiller(merges);
    for await (const batch of spool.scan()) {
      batch.items.forEach(fill);
      yield batch;
    }
  }
  spool.head.forEach(mergeFiller(merges));
  return { head: spool.head, scan, notes: sheetNotes(uncalculated, hidden) };
}

function mergeOf(range: string): Merge[] {
  const [from = 0, to = 0] = range.match(/\d+/g)?.map(Number) ?? [];
  return to > from && to - from < MAX_MERGED_ROWS ? [{ column: columnOf(range), from, to }] : [];
}

/** Takes the rows in order. A merged figure is not repeated, as it would be added twice. */
function mergeFiller(merges: Merge[]): (row: Row) => void {
  const starting = Map.groupBy(merges, ({ from }) => from);
  let running: (Merge & { cell: Cell })[] = [];
  return ({ line, cells }) => {
    running = running.filter(({ to }) => to >= line);
    for (const { column, cell } of running) cells[column] ??= cell;
    for (const merge of starting.get(line) ?? []) {
      const cell = cells[merge.column] ?? null;
      const isYear = typeof cell === 'object' && merge.column === 0 && /^(19|20)\d\d$/.test(cell?.figure ?? '');
      if (typeof cell === 'string' || isYear) running.push({ ...merge, cell });
    }
  };
}

function sheetNotes(uncalculated: number, hidden: number): ImportNote[] {
  const formulas = note(
    'uncalculated_formulas',
    `Formulas saved without their result are empty: ${uncalculated}. Open the workbook in a spreadsheet and save it.`,
    `Las fórmulas guardadas sin su resultado quedan vacías: ${uncalculated}. Abre el libro en una hoja de cálculo y guárdalo.`,
  );
  const rows = note(
    'hidden_rows',
    `Hidden or filtered rows were read like the others: ${hidden}.`,
    `Las filas ocultas o filtradas se han leído como las demás: ${hidden}.`,
  );
  return [...(uncalculated > 0 ? [formulas] : []), ...(hidden > 0 ? [rows] : [])];
}
