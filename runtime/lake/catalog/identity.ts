// Which columns identify a table's rows, and which name them.
import type { ColumnFacts, TableFacts } from '../records.ts';
import { fold } from '../values/words.ts';
import { isIdName, isInitialledId, namesTable, readName, readTableName, standsFor } from './names.ts';

const MOSTLY = 0.9;

export function looksCoded(column: ColumnFacts): boolean {
  return (column.text?.coded ?? 0) >= MOSTLY;
}

/** Its name says that it is a figure, even beside a word such as "ref" or "no". */
export function isFigureName(column: string): boolean {
  const name = readName(column);
  const isIdentifier = name.words.some((word) => ['id', 'cod', 'code', 'codigo'].includes(word.text));
  return (
    !isIdentifier &&
    name.has('quantity', 'count', 'price', 'total', 'cost', 'discount', 'profit', 'percent', 'level', 'pay')
  );
}

function isCounter({ kind, profile }: ColumnFacts, rows: number): boolean {
  return kind === 'integer' && rows > 2 && Number(profile.max) - Number(profile.min) + 1 === rows;
}

function isPlainName(column: ColumnFacts): boolean {
  const name = readName(column.name);
  return column.kind === 'text' && name.has('name') && name.stem.length === 0;
}

function keyScore(table: TableFacts, column: ColumnFacts, position: number): number {
  if (!column.unique || column.profile.nulls > 0 || !['integer', 'text'].includes(column.kind)) return 0;
  const name = readName(column.name);
  if (isFigureName(column.name) || name.has('year', 'month', 'contact', 'postal')) return 0;
  const isOwn = namesTable(name, readTableName(table));
  if (isIdName(name)) {
    if (isOwn || fold(column.name) === 'id') return 3;
    if (name.words.length === 1) return position === 0 ? 3 : 1.5;
    // Any column is unique in a table that is short enough.
    return position === 0 ? 2 : table.rows >= 50 ? 1 : 0;
  }
  if (isInitialledId(column.name, table.name)) return position === 0 ? 2 : 1.5;
  if (position > 0) return 0;
  // `site` beside `name`, in a table of sites, is what other tables know each one by.
  const isNamedBeside = table.columns.some((other) => other !== column && isPlainName(other));
  if (isOwn && !name.has('name', 'description') && isNamedBeside) return 2;
  const isNumbered = column.kind === 'integer' && (isOwn || name.has('document'));
  return isNumbered || looksCoded(column) || (isCounter(column, table.rows) && !name.has('amount')) ? 2 : 0;
}

export function best<T>(items: T[], score: (item: T, position: number) => number): T | undefined {
  const scores = items.map(score);
  const top = Math.max(0, ...scores);
  return top > 0 ? items[scores.indexOf(top)] : undefined;
}

export function keyOf(table: TableFacts): string[] {
  if (table.key?.length && table.key.every((name) => table.columns.some((column) => column.name === name))) {
    return table.key;
  }
  const key = best(table.columns, (column, position) => keyScore(table, column, position));
  return key ? [key.name] : [];
}

/** A person's first and last names, where they are the table's own and not those of someone that it refers to. */
function personalNames(table: TableFacts, texts: ColumnFacts[]): string[] {
  const isOwn = (column: ColumnFacts) =>
    readName(column.name).stem.every(
      (word) =>
        word.hints.some((hint) => hint === 'firstName' || hint === 'lastName') ||
        ['primer', 'segundo', 'paterno', 'materno'].includes(word.text) ||
        readTableName(table).stem.some((other) => standsFor(word, other)),
    );
  const own = texts.filter(isOwn);
  // A "family" alone is one of species or of products.
  const last = own.filter(({ name }) => readName(name).has('lastName') && fold(name) !== 'family');
  const rest = own.filter((column) => !last.includes(column));
  const first =
    rest.find(({ name }) => readName(name).has('firstName')) ?? rest.find(({ name }) => readName(name).has('name'));
  return first && last.length > 0 ? [first, ...last].map((column) => column.name) : [];
}

function labelScore(table: TableFacts, column: ColumnFacts, key: string[], position: number): number {
  const name = readName(column.name);
  const tableName = readTableName(table);
  const variety = column.profile.distinct / Math.max(table.rows, 1);
  if ((variety < 0.5 && table.rows > 0) || name.has('contact') || isIdName(name)) return 0;

  const subjects = [...tableName.stem, ...key.flatMap((one) => readName(one).stem)];
  const isAboutRows = name.stem.every((word) => subjects.some((subject) => standsFor(word, subject)));
  if (isAboutRows && name.has('name')) return name.words.some((word) => /^(tit|label)/.test(word.text)) ? 4.5 : 5;
  if (isAboutRows && name.stem.length > 0 && !name.has('description')) return looksCoded(column) ? 0 : 4;
  const isParty = tableName.stem.some(({ things }) => things.includes('customer') || things.includes('supplier'));
  if (isParty && name.has('party') && name.stem.length === 1 && variety >= MOSTLY) return 3.5;
  // Rows with a date and no key are events, and what varies among a few of them names nothing.
  const hasDate = table.columns.some(({ kind }) => kind === 'date' || kind === 'timestamp');
  if (variety < MOSTLY || looksCoded(column) || (hasDate && key.length === 0 && table.rows < 30)) return 0;
  if (name.has('name')) return hasDate && !column.unique ? 0 : 3;
  if ((column.text?.length ?? 0) > 60 || name.has('notes', 'kind', 'date')) return 0;
  if (isAboutRows) return hasDate && !column.unique ? 0 : 2;
  return position === 0 && column.unique && !hasDate ? 1 : 0;
}

export function labelOf(table: TableFacts, key: string[]): string[] {
  const texts = table.columns.filter((column) => column.kind === 'text');
  const personal = personalNames(table, texts);
  if (personal.length > 0) return personal;
  const candidates = texts.filter((column) => !(key.includes(column.name) && isIdName(readName(column.name))));
  const label = best(candidates, (column, position) => labelScore(table, column, key, position));
  return label ? [label.name] : [];
}
