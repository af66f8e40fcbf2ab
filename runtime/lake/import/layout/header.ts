// Finds the header among a grid's first rows, and with it the titles above.
import { checkLimit } from '../limits.ts';
import { columnNames } from '../names.ts';
import { badFile, noData } from '../problems.ts';
import { type Grid, type Row, textOf } from '../source.ts';
import { readValue } from '../values/value.ts';
import { statedUnit, type Unit } from './units.ts';

export interface Layout {
  /** The header's cells as written, with '' for a column that has none. */
  headers: string[];
  names: string[];
  /** 0 when there is no header. */
  headerLine: number;
  /** The rows from this line on are the table's body. */
  firstLine: number;
  titles: Row[];
  /** By column, if a row of units stands under the header. */
  units: (Unit | undefined)[];
}

/** How far down a header is looked for. */
const MAX_TITLES = 50;

export const filledCount = (row: Row) => row.cells.reduce((count, cell) => count + (textOf(cell) ? 1 : 0), 0);
export const extentOf = (row: Row) => row.cells.findLastIndex((cell) => textOf(cell) !== '') + 1;

export function findLayout(grid: Grid, asked: number | undefined): Layout {
  if (grid.columns) {
    checkLimit('columns', grid.columns.length, grid.file);
    return {
      headers: grid.columns,
      names: columnNames(grid.columns),
      headerLine: 0,
      firstLine: 0,
      titles: [],
      units: [],
    };
  }
  const rows = grid.head.filter((row) => filledCount(row) > 0);
  if (rows.length === 0) throw noData(grid.file);
  checkLimit('columns', Math.max(...rows.map(extentOf)), grid.file);
  const { start, hasHeader } = asked === undefined ? guessStart(rows) : askedStart(grid, rows, asked);
  const first = rows[start] as Row;
  const width = widthOf(rows.slice(start), grid.dialect !== undefined);
  const own = Array.from({ length: width }, (_, index) => (hasHeader ? textOf(first.cells[index]) : ''));
  const [upper, below] = [rows[start - 1], rows[start + 1]];
  const units = hasHeader && below ? unitsIn(below, rows.slice(start + 2)) : undefined;
  const isTwoTier = hasHeader && upper?.line === first.line - 1 && isUpperTier(upper, own);
  return {
    headers: own,
    names: columnNames(isTwoTier ? joinTiers(upper, own) : own),
    headerLine: hasHeader ? first.line : 0,
    firstLine: hasHeader ? (units && below ? below : first).line + 1 : first.line,
    units: units ?? [],
    titles: rows.slice(0, isTwoTier ? start - 1 : start),
  };
}

/** A row with nothing but "€" or "kg" over columns of numbers. */
function unitsIn(row: Row, body: Row[]): (Unit | undefined)[] | undefined {
  const units = row.cells.map((cell) => statedUnit(`(${textOf(cell).replace(/^[([]|[)\]]$/g, '')})`));
  const isUnit = (column: number) => units[column] !== undefined;
  const saysNothingElse = row.cells.every((cell, at) => isUnit(at) || ['empty', 'blank'].includes(readValue(cell).is));
  if (!saysNothingElse) return undefined;
  return [...typedColumns(body)].some(([column, kind]) => kind === 'number' && isUnit(column)) ? units : undefined;
}

function askedStart(grid: Grid, rows: Row[], line: number) {
  if (line === 0) return { start: 0, hasHeader: false };
  const start = rows.findIndex((row) => row.line === line);
  if (start >= 0) return { start, hasHeader: true };
  throw badFile('option', grid.file, `has no header on line ${line}`, `no tiene cabecera en la línea ${line}`);
}

/** In a text file, a few rows wider than the header have a separator too many; in a sheet, a column has no name. */
function widthOf(rows: Row[], isText: boolean): number {
  const extents = rows.map(extentOf);
  if (!isText) return Math.max(...extents);
  const fields = rows.map((row) => row.cells.length);
  const usual = median(fields.slice(1));
  return Math.max(extents[0] ?? 0, median(extents.slice(1)), Math.min(usual, fields[0] ?? 0));
}

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) / 2)] ?? 0;
}

/** For each column, what most of `body` holds there, unless that is text. */
function typedColumns(body: Row[]): Map<number, string> {
  const typed = new Map<number, string>();
  for (let column = Math.max(0, ...body.map(extentOf)) - 1; column >= 0; column--) {
    const kinds = body.map((row) => readValue(row.cells[column]).is).filter((is) => is !== 'empty' && is !== 'blank');
    for (const [kind, alike] of Map.groupBy(kinds, (is) => is)) {
      if (kind !== 'text' && alike.length >= kinds.length / 2) typed.set(column, kind);
    }
  }
  return typed;
}

function guessStart(rows: Row[]): { start: number; hasHeader: boolean } {
  const counts = rows.map(filledCount).sort((a, b) => a - b);
  const usual = Math.max(counts[Math.floor(counts.length * 0.75)] ?? 1, Math.min(2, counts.at(-2) ?? 1));
  const isWide = (row: Row) => filledCount(row) > usual / 2;
  const wide = rows.filter(isWide);
  const typed = typedColumns(wide.slice(Math.max(1, Math.min(MAX_TITLES, Math.floor(wide.length / 3)))));
  const fit = (row: Row) => {
    const kinds = [...typed].map(([column, kind]) => [readValue(row.cells[column]).is, kind]);
    const alike = kinds.filter(([is, kind]) => is === kind).length;
    return { alike, unlike: kinds.filter(([is]) => is !== 'empty' && is !== 'blank').length - alike };
  };

  // The header is the fullest row that is unlike the data, above the first row that is plainly data.
  let header: Row | undefined;
  for (const row of rows.slice(0, MAX_TITLES)) {
    const { alike, unlike } = fit(row);
    const isData = alike > unlike && filledCount(row) >= Math.max(usual * 0.75, header ? filledCount(header) - 1 : 0);
    if (isData && !hasNumericHeadings(row, rows, typed)) break;
    const mayBeHeader = isData || (unlike > 0 && (isWide(row) || unlike > typed.size / 2));
    const outdoes = !header || filledCount(row) > filledCount(header) || (alike === 0 && isTitleOf(header, row, rows));
    if (mayBeHeader && outdoes) header = row;
    if (isData) break;
  }
  if (header) return { start: rows.indexOf(header), hasHeader: true };

  const start = Math.max(0, rows.findIndex(isWide));
  const first = rows[start] as Row;
  const above = rows[start - 1];
  if (fit(first).alike === 0) return { start, hasHeader: !recursBelow(first, rows.slice(start + 1)) };
  // A header with most of its names missing still has a field for each column, unlike a title.
  const isSparseHeader = above && above.line === first.line - 1 && filledCount(above) > 1;
  return isSparseHeader ? { start: start - 1, hasHeader: true } : { start, hasHeader: false };
}

/** As full as `row`, but a comment, a caption such as "Company:", or parted from it by an empty line. */
function isTitleOf(earlier: Row, row: Row, rows: Row[]): boolean {
  const previous = rows[rows.indexOf(row) - 1];
  const isParted = previous !== undefined && row.line > previous.line + 1;
  return filledCount(earlier) === filledCount(row) && (isParted || /^#.|:$/.test(textOf(earlier.cells[0])));
}

/** Years over columns of other figures, or 1, 2, 3… over the months. */
function hasNumericHeadings(row: Row, rows: Row[], typed: Map<number, string>): boolean {
  const columns = [...typed.keys()].filter((column) => readValue(row.cells[column]).is === 'number').reverse();
  const below = rows.slice(rows.indexOf(row) + 1);
  const isYear = (text: string) => /^(19|20)\d\d((0[1-9])|1[0-2])?$/.test(text);
  const headsOthers = (column: number) =>
    isYear(textOf(row.cells[column])) &&
    below.filter((it) => isYear(textOf(it.cells[column]))).length < below.length / 2;
  if (
    columns.length === 0 ||
    [...typed].some(([column, kind]) => kind !== 'number' && readValue(row.cells[column]).is === kind)
  ) {
    return false;
  }
  if (columns.every(headsOthers)) return true;
  const counts = ({ cells }: Row) =>
    columns.every((column, index) => Number(textOf(cells[column])) === Number(textOf(cells[columns[0] ?? 0])) + index);
  const fewest = columns.length < filledCount(row) ? 3 : 6;
  return columns.length >= fewest && counts(row) && !below.some(counts);
}

/** In a table of text alone, a first row whose values come again below is no header. */
function recursBelow(first: Row, below: Row[]): boolean {
  const texts = first.cells.map(textOf);
  const others = below.filter((row) => row.cells.some((cell, column) => textOf(cell) !== texts[column]));
  const recurring = texts.filter((text, column) => text && others.some((row) => textOf(row.cells[column]) === text));
  return recurring.length > filledCount(first) / 2;
}

/** Merged cells such as "2023" and "2024" over repeated or missing names. */
function isUpperTier(upper: Row, headers: string[]): boolean {
  const named = headers.filter(Boolean);
  const completes = headers.some((header, index) => !header && textOf(upper.cells[index]));
  const isMergedDown = headers.some((header, index) => header && header === textOf(upper.cells[index]));
  const isCaption = upper.cells.some((cell) => textOf(cell).endsWith(':'));
  return filledCount(upper) > 1 && !isCaption && (completes || isMergedDown || new Set(named).size < named.length);
}

function joinTiers(upper: Row, headers: string[]): string[] {
  let above = '';
  return headers.map((header, index) => {
    above = textOf(upper.cells[index]) || (header ? above : '');
    const joined = above === header ? header : `${above} ${header}`.trim();
    if (!header || above === header) above = '';
    return joined;
  });
}
