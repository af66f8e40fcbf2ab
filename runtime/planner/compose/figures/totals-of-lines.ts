// An invoice's total beside the amounts of its lines: one sum of money that the data holds twice.
import type { Catalog, Column, Table } from '../../../contracts/catalog.ts';
import type { Formula } from '../../../contracts/expression.ts';
import type { Term } from '../../link/mention.ts';
import { documentOf } from '../../link/names/documents.ts';
import { vocabularyOf } from '../../link/names/vocabulary.ts';
import { isExtra, isMoney, isTotal, quantitiesOf } from '../../link/notions/amounts.ts';

export interface TotalOfLines {
  total: Term;
  lines: Term;
  /** Nothing, such as tax or shipping, is known to set the two apart. */
  areEqual: boolean;
}

const ROUNDING = 1e-4;

/** Known only for a column of so few values that the profile lists them all. */
function sumOf({ profile }: Column): number | undefined {
  if (profile.frequent.length < profile.distinct) return undefined;
  return profile.frequent.reduce((sum, { value, count }) => sum + Number(value) * count, 0);
}

export function isAlwaysOne({ profile }: Column): boolean {
  return profile.nulls === 0 && Number(profile.min) === 1 && Number(profile.max) === 1;
}

function sumOfFormula(table: Table, formula: Formula): number | undefined {
  const own = (part: Formula) =>
    part.kind === 'column' && part.table === table.name
      ? table.columns.find(({ name }) => name === part.column)
      : undefined;
  const factors = (formula.kind === 'arithmetic' && formula.op === '*' ? [formula.left, formula.right] : [formula])
    .map(own)
    .filter((column) => !column || !isAlwaysOne(column));
  return factors.length === 1 && factors[0] ? sumOf(factors[0]) : undefined;
}

function agree(catalog: Catalog, table: Table, total: Term, { column, expression }: Term): boolean | undefined {
  const measure = catalog.measures.find(
    (one) => expression.kind === 'measure' && one.table === table.name && one.name === expression.name,
  );
  const stated = total.column && sumOf(total.column);
  const added = column ? sumOf(column) : measure && sumOfFormula(table, measure.formula);
  if (stated === undefined || added === undefined) return undefined;
  return Math.abs(stated - added) <= ROUNDING * Math.abs(stated);
}

function onlyAmountOf(catalog: Catalog, table: Table): Term | undefined {
  const amounts = quantitiesOf(catalog, [table]).filter(
    (term) => term.type === 'number' && term.meaning === 'amount' && !isExtra(catalog, term),
  );
  return amounts.length === 1 ? amounts[0] : undefined;
}

/** The table of documents whose lines these are. Payments also point to an invoice, but do not make it up. */
export function headOfLines(catalog: Catalog, table: Table): Table | undefined {
  const vocabulary = vocabularyOf(catalog);
  if (table.date || vocabulary.isAbout(table, 'payment', 'refund', 'return')) return undefined;
  const document = documentOf(catalog, table.name);
  return document?.type === 'entity' ? vocabulary.table(document.table) : undefined;
}

function totalOf(catalog: Catalog, table: Table): TotalOfLines[] {
  const lines = onlyAmountOf(catalog, table);
  const head = lines && headOfLines(catalog, table);
  const total = head && onlyAmountOf(catalog, head);
  if (!lines || !head || !total?.column) return [];
  // What the user has defined is theirs to choose.
  if (catalog.measures.some((one) => one.origin === 'user' && [head.name, table.name].includes(one.table))) return [];
  const agreed = agree(catalog, table, total, lines);
  if (!agreed && !isTotal(catalog, total)) return [];
  const hasCharges = quantitiesOf(catalog, [head, table]).some(
    (term) =>
      isExtra(catalog, term) || (term.table === head.name && term.column !== total.column && isMoney(catalog, term)),
  );
  return [{ total, lines, areEqual: agreed ?? !hasCharges }];
}

const found = new WeakMap<Catalog, TotalOfLines[]>();

export function totalsOfLines(catalog: Catalog): TotalOfLines[] {
  const known = found.get(catalog);
  if (known) return known;
  const all = catalog.tables.flatMap((table) => totalOf(catalog, table));
  // With lines of two kinds, such as parts and labour, neither makes up the total.
  const single = all.filter((one) => all.every((other) => other === one || other.total.table !== one.total.table));
  found.set(catalog, single);
  return single;
}
