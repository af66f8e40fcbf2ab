// The invoice, the order or the case that several rows of a table belong to.
import type { Catalog, Column, Table } from '../../../contracts/catalog.ts';
import { hopsFrom } from '../../routes.ts';
import { documentCode } from '../../rules/documents.ts';
import type { Term } from '../mention.ts';
import { columnTerm, entityTerm } from '../terms.ts';
import { vocabularyOf } from './vocabulary.ts';

const DOCUMENTS = ['invoice', 'receipt', 'order', 'ticket', 'sale'];
/** A code with more rows to each value than this is of a customer or a product, whatever it is called. */
const MOST_LINES = 8;

/** The code that the lines of one document share. */
export function sharedCode(catalog: Catalog, table: Table): Column | undefined {
  const vocabulary = vocabularyOf(catalog);
  const codes = table.columns.filter(({ role, profile }) => role === 'code' && profile.distinct < 0.95 * table.rows);
  const hasFewLines = (column: Column) =>
    column.profile.nulls === 0 &&
    column.profile.distinct * MOST_LINES > table.rows &&
    !vocabulary.isAbout(column, 'product', 'customer', 'supplier') &&
    !vocabulary.touches(column, 'people');
  if (codes.length === 0) return undefined;
  return (
    documentCode(table) ?? codes.find((column) => vocabulary.isAbout(column, ...DOCUMENTS)) ?? codes.find(hasFewLines)
  );
}

/** A code that repeats in some lines, or else a table that they point to. */
export function documentOf(catalog: Catalog, lines: string): Term | undefined {
  const vocabulary = vocabularyOf(catalog);
  const table = vocabulary.table(lines);
  const code = table && sharedCode(catalog, table);
  if (table && code) return columnTerm(table, code);
  const parents = hopsFrom(catalog, lines).flatMap(({ many, to }) => (many ? [] : (vocabulary.table(to.table) ?? [])));
  const isOfLines = table !== undefined && table.date === undefined;
  const parent =
    parents.find((one) => vocabulary.isAbout(one, ...DOCUMENTS)) ??
    parents.find(({ date, label }) => isOfLines && date !== undefined && label.length === 0);
  return parent && entityTerm(parent);
}
