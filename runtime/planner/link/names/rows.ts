// What a table's rows are called, besides by its name, and which of its columns stand for the same thing.
import type { Column, Table } from '../../../contracts/catalog.ts';
import { singulars } from '../../lexicon/forms.ts';
import lists from '../../lexicon/headers.json' with { type: 'json' };
import { headerWords, wordsOf } from './headers.ts';
import type { Name, Vocabulary } from './vocabulary.ts';
import { JOINING } from './wording.ts';

/** What `Deal ID`, `accident_type` or `WeddingDate` say of the thing that they name. */
const FACETS = { key: ['code', 'number', 'reference', 'file'], category: ['type'], time: ['date'] };
const OF_PARTS = new Set(lists.ofParts.split(' '));
const DOCUMENTS = ['file', 'invoice', 'order', 'receipt', 'ticket', 'booking', 'claim', 'transaction'];

/** Whether these words of a header say what each row is: the "deal" of `Deal ID`, the "wedding" of `WeddingDate`. */
export function namesRows({ target, words, weights }: Name, mask: number, vocabulary: Vocabulary): boolean {
  if (target.kind !== 'column' || target.table.label.length > 0) return false;
  const facets = FACETS[target.column.role as keyof typeof FACETS] ?? [];
  const unsaid = words.filter((_, i) => weights[i] !== 0 && !(mask & (1 << i)));
  const saysThing = weights.some((weight, i) => weight === 1 && mask & (1 << i));
  const [facet = '', ...more] = unsaid;
  return saysThing && more.length === 0 && vocabulary.means(facet, ...facets);
}

function subjectOf({ name }: Column, vocabulary: Vocabulary): string {
  return headerWords(name, new Set())
    .filter((word) => !JOINING.has(word) && !vocabulary.means(word, 'code', 'number', 'name', 'description', 'date'))
    .join(' ');
}

/** The `InvoiceNo` beside an `InvoiceDate`, where an invoice has several rows. */
export function codeOfDated(table: Table, date: Column, vocabulary: Vocabulary): Column | undefined {
  const subject = date.role === 'time' && subjectOf(date, vocabulary);
  if (!subject) return undefined;
  return table.columns.find((column) => column.role === 'code' && subjectOf(column, vocabulary) === subject);
}

/** In a file with a row for each item of an invoice, or each person in an accident, the number that they share. */
export function documentOf({ key, label, columns, rows }: Table, vocabulary: Vocabulary): Column | undefined {
  const [first] = columns;
  if (!first || key.length + label.length > 0 || first.role !== 'code' || first.profile.nulls > 0) return undefined;
  return first.profile.distinct < rows && vocabulary.isAbout(first, ...DOCUMENTS) ? first : undefined;
}

/** Each row of sales is a sale, whatever its invoice, but the rows that share a file number are of one event. */
export function holdsCases(table: Table, vocabulary: Vocabulary): boolean {
  const document = documentOf(table, vocabulary);
  const hasMoney = table.columns.some(({ meaning }) => meaning === 'amount' || meaning === 'price');
  return document !== undefined && !hasMoney && vocabulary.isAbout(document, 'file', 'claim');
}

/** A table of statistics is named after its figures: a row of "spending by region" is no spending. */
export function isOfFigures({ target: { table }, words }: Name, mask: number, vocabulary: Vocabulary): boolean {
  const hasOwnRows = table.key.length + table.label.length > 0 && !vocabulary.isAbout(table, 'stock');
  if (hasOwnRows || vocabulary.isAbout(table, 'sale', 'line')) return false;
  const said = words.filter((_, i) => mask & (1 << i)).flatMap(singulars);
  const hasWord = ({ name }: Column) => wordsOf(name).some((word) => singulars(word).some((one) => said.includes(one)));
  return table.columns.some(
    (column) => (column.aggregate === 'sum' || vocabulary.isAbout(column, 'stock')) && hasWord(column),
  );
}

/** The "contracts" are not the rows of `contract_lines`. */
export function lacksParts({ target, words }: Name, mask: number): boolean {
  return target.kind === 'table' && words.some((word, i) => OF_PARTS.has(word) && !(mask & (1 << i)));
}

/** "Ward name" for "Ward no.": a column about the same thing with as many values, which says them in words. */
export function namedTwinOf(table: Table, column: Column, vocabulary: Vocabulary): Column | undefined {
  if (!['code', 'category'].includes(column.role)) return undefined;
  const isCode = (one: Column) => one.role === 'code' || vocabulary.isAbout(one, 'code', 'number');
  if (!isCode(column)) return undefined;
  const subject = subjectOf(column, vocabulary);
  return table.columns.find(
    (other) =>
      other.kind === 'text' &&
      !isCode(other) &&
      Math.abs(other.profile.distinct - column.profile.distinct) <= 0.1 * column.profile.distinct &&
      subjectOf(other, vocabulary) === subject,
  );
}

const FEWEST_NAMED = 5;
const countsOf = ({ profile }: Column) => profile.frequent.map(({ count }) => count).join();

/** `COMPANY` after `CUSTNO`, when each of its values comes as often as one of the codes: it is what they are called. */
export function nameBeside(table: Table, code: Column, vocabulary: Vocabulary): Column | undefined {
  const next = table.columns[table.columns.indexOf(code) + 1];
  const { distinct } = code.profile;
  if (next?.kind !== 'text' || !['code', 'category'].includes(code.role) || next.role === 'code') return undefined;
  if (distinct < FEWEST_NAMED || distinct === table.rows || !vocabulary.isAbout(code, 'code', 'number'))
    return undefined;
  const isNaming = vocabulary.isAbout(next, 'name', 'description', 'company', 'title');
  return isNaming && next.profile.distinct === distinct && countsOf(next) === countsOf(code) ? next : undefined;
}
