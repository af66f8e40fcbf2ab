// Sorts the rows below the header: data, possible totals, and what is no part of the table.
import type { ImportNote } from '../../../contracts/import.ts';
import { checkLimit } from '../limits.ts';
import { badFile } from '../problems.ts';
import { note } from '../remarks.ts';
import { type Grid, type Row, textOf } from '../source.ts';
import { readValue } from '../values/value.ts';
import { extentOf, filledCount, type Layout } from './header.ts';
import { startsLikeNote, totalLabel } from './labels.ts';

export interface BodySink {
  data(row: Row): void;
  /** Returns false to have the row treated as any other. */
  holdsAsTotal(row: Row, looksLikeOne: boolean): boolean;
  setAside(row: Row, reason: ImportNote): void;
  remark(remark: ImportNote): void;
  /** Whether the column has so far held numbers or dates rather than text. */
  isTyped(column: number): boolean;
}

const REPEATED_HEADER = note('repeated_header', 'The header, again.', 'La cabecera, repetida.');
const RULE = note('rule', 'A line drawn across the table.', 'Una raya trazada en la tabla.');
const NOTE = note(
  'note',
  'A note or heading, not a row of the table.',
  'Una nota o un epígrafe, no una fila de la tabla.',
);
const TOO_MANY_FIELDS = note(
  'too_many_fields',
  'More fields than the header has, so its values may be in the wrong columns.',
  'Tiene más campos que la cabecera, así que sus valores pueden estar en otras columnas.',
);
const OTHER_TABLE = note('other_table', 'Part of another table.', 'Forma parte de otra tabla.');

export class BodySorter {
  readonly #grid: Grid;
  readonly #layout: Layout;
  readonly #sink: BodySink;
  readonly #width: number;
  /** Rows with hardly any values: notes if the table ends with them, and perhaps data if it goes on. */
  #sparse: { row: Row; afterGap: boolean }[] = [];
  #nextLine = 0;
  #afterGap = false;
  #dataRows = 0;
  #shortRows = 0;
  #firstShortLine = 0;
  /** Whether the rest of the grid is another table. */
  ended = false;

  constructor(grid: Grid, layout: Layout, sink: BodySink) {
    this.#grid = grid;
    this.#layout = layout;
    this.#sink = sink;
    this.#width = layout.headers.length;
  }

  add(row: Row): void {
    for (const cell of row.cells) {
      if (typeof cell === 'string') checkLimit('cellCharacters', cell.length, this.#grid.file, row.line);
    }
    if (this.#grid.columns) {
      // A database has no total rows, but a JSON export may.
      if (this.#grid.declared || !this.#sink.holdsAsTotal(row, hasTotalLabel(row))) this.#sink.data(row);
      return;
    }
    const filled = filledCount(row);
    // A sheet leaves its empty rows out.
    if (filled === 0 || (!this.#grid.dialect && this.#nextLine > 0 && row.line > this.#nextLine)) this.#afterGap = true;
    this.#nextLine = row.line + 1;
    if (filled > 0) this.#sort(row, filled);
  }

  /** Says that the table goes on, with rows that need no sorting. */
  goOn(rows: number): void {
    this.#dataRows += rows;
    this.#afterGap = false;
    this.#settleSparse(false);
  }

  end(): void {
    this.#settleSparse(true);
    if (this.#shortRows === 0) return;
    const [count, line] = [this.#shortRows, this.#firstShortLine];
    this.#sink.remark(
      note(
        'short_rows',
        `Rows with fewer fields than the header: ${count}, the first on line ${line}. Their last columns are empty.`,
        `Filas con menos campos que la cabecera: ${count}, la primera en la línea ${line}. Sus últimas columnas quedan vacías.`,
      ),
    );
  }

  #sort(row: Row, filled: number): void {
    if (this.ended) this.#sink.setAside(row, OTHER_TABLE);
    else if (isRule(row)) this.#sink.setAside(row, RULE);
    else if (this.#repeatsHeader(row)) this.#sink.setAside(row, REPEATED_HEADER);
    else if (this.#startsOtherTable(row, filled)) this.#endTable(row);
    else if (this.#isHeldAsTotal(row)) this.#settleSparse(false);
    else if (this.#isSparse(row, filled)) this.#sparse.push({ row, afterGap: this.#afterGap });
    else if (extentOf(row) > this.#width) this.#sink.setAside(row, TOO_MANY_FIELDS);
    else {
      this.#keep(row);
      this.goOn(0);
    }
  }

  #keep(row: Row): void {
    if (this.#isShort(row)) {
      if (this.#shortRows === 0 && !/[\r\n]$/.test(row.raw ?? '')) throw this.#cutShort(row);
      this.#shortRows++;
      this.#firstShortLine ||= row.line;
    }
    this.#dataRows++;
    this.#sink.data(row);
  }

  #isShort(row: Row): boolean {
    return row.raw !== undefined && row.cells.length < this.#layout.headers.findLastIndex(Boolean) + 1;
  }

  #cutShort({ line, cells }: Row) {
    return badFile(
      'truncated',
      this.#grid.file,
      `is cut short: it ends in the middle of line ${line}, which has ${cells.length} of ${this.#width} fields`,
      `está incompleto: acaba a mitad de la línea ${line}, que tiene ${cells.length} de ${this.#width} campos`,
    );
  }

  #repeatsHeader(row: Row): boolean {
    const { headers, headerLine } = this.#layout;
    return headerLine > 0 && headers.every((header, column) => textOf(row.cells[column]) === header);
  }

  /** After an empty line, words in every column where the table has figures. */
  #startsOtherTable(row: Row, filled: number): boolean {
    if (!this.#afterGap || filled < 2 || this.#dataRows < 2) return false;
    const texts = row.cells.map(textOf).filter(Boolean);
    const isHeading = (text: string) => readValue(text).is === 'text' && !text.endsWith(':') && text.length < 60;
    const overFigures = row.cells.some((cell, column) => textOf(cell) && this.#sink.isTyped(column));
    const isProse = startsLikeNote(texts[0] ?? '') || row.cells.some((cell) => /^ \S/.test(String(cell)));
    return overFigures && texts.every(isHeading) && !isProse;
  }

  #endTable(row: Row): void {
    this.ended = true;
    this.#sink.setAside(row, OTHER_TABLE);
    this.#sink.remark(
      note(
        'other_table',
        `Another table starts on line ${row.line}, and was left out. --header ${row.line} reads it.`,
        `En la línea ${row.line} empieza otra tabla, que se ha dejado fuera. --header ${row.line} la lee.`,
      ),
    );
  }

  #isHeldAsTotal(row: Row): boolean {
    return this.#sink.holdsAsTotal(row, hasTotalLabel(row) || this.#isFiguresAlone(row));
  }

  /** A sum under the columns, with no label at all. */
  #isFiguresAlone(row: Row): boolean {
    if (this.#dataRows < 2 || textOf(row.cells[0]) !== '') return false;
    return row.cells.every((cell) => ['empty', 'number'].includes(readValue(cell).is));
  }

  #isSparse(row: Row, filled: number): boolean {
    const text = textOf(row.cells.find((cell) => textOf(cell) !== ''));
    if (filled > 1 && !this.#afterGap && !this.#isShort(row) && filled * 2 > this.#width) return false;
    if (readValue(text).is !== 'text') return false;
    if (this.#width === 1) return this.#afterGap && (startsLikeNote(text) || this.#sink.isTyped(0));
    if (filled === 1) return true;
    const isProse = row.cells.every((cell) => ['empty', 'text'].includes(readValue(cell).is));
    if (this.#afterGap && (this.#isShort(row) || text.endsWith(':'))) return true;
    return startsLikeNote(text) && (isProse || filled < this.#width);
  }

  #settleSparse(atEnd: boolean): void {
    let inNotes = false;
    for (const { row, afterGap } of this.#sparse.splice(0)) {
      const column = row.cells.findIndex((cell) => textOf(cell) !== '');
      inNotes ||= atEnd && (afterGap || startsLikeNote(textOf(row.cells[column])));
      const isLoneLine = filledCount(row) === 1 && this.#isShort(row) && (atEnd || this.#width > 2);
      const isMisplaced = this.#sink.isTyped(column) || extentOf(row) > this.#width;
      if (inNotes || isMisplaced || (isLoneLine && this.#shortRows === 0)) this.#sink.setAside(row, NOTE);
      else this.#keep(row);
    }
  }
}

function isRule({ cells }: Row): boolean {
  const texts = cells.map(textOf).filter(Boolean);
  return texts.every((text) => /^[-=+|: ]+$/.test(text)) && /[-=]{3}/.test(texts.join(''));
}

function hasTotalLabel(row: Row): boolean {
  return row.cells.some((cell) => typeof cell === 'string' && totalLabel(cell) !== undefined);
}
