// The figures that everyday words for money and goods may mean: "revenue", "spending", "refunds", "balance".
import type { Catalog, Column, Meaning, Table } from '../../../contracts/catalog.ts';
import type { Condition, Expression } from '../../plan.ts';
import { fold } from '../../tokens.ts';
import type { Term } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import { columnTerm, measureTerm } from '../terms.ts';
import { columnsOf, type Fit, type Scope } from './scope.ts';

/** Amounts that go with a main one, and are seldom meant by "money" alone. */
const EXTRAS = [
  'overtime',
  'tax',
  'withholding',
  'discount',
  'tip',
  'bonus',
  'commission',
  'surcharge',
  'social security',
  'deposit',
  'budget',
  'goal',
  'shipment',
  'freight',
  'delivery',
  'fine',
];

const MONEY: Meaning[] = ['amount', 'price', 'cost', 'profit', 'discount'];
const NOT_MONEY = ['hour', 'minute', 'day', 'kilo', 'percent'];

/** The measures and numeric columns of some tables. */
export function quantitiesOf(catalog: Catalog, tables: Table[]): Term[] {
  return tables.flatMap((table) => [
    ...catalog.measures.filter((measure) => measure.table === table.name).map(measureTerm),
    ...table.columns.filter(({ role }) => role === 'measure').map((column) => columnTerm(table, column)),
  ]);
}

/** A budget of hours is no money, nor is a rate of tax. */
export function isMoney(catalog: Catalog, { meaning, column }: Term): boolean {
  if (meaning) return MONEY.includes(meaning);
  const vocabulary = vocabularyOf(catalog);
  return Boolean(column && vocabulary.touches(column, 'money') && !vocabulary.isAbout(column, ...NOT_MONEY));
}

export function isExtra(catalog: Catalog, { column }: Term): boolean {
  return Boolean(column && vocabularyOf(catalog).isAbout(column, ...EXTRAS));
}

export function isTotal(catalog: Catalog, term: Term): boolean {
  return Boolean(term.column && vocabularyOf(catalog).isAbout(term.column, 'total')) && !isExtra(catalog, term);
}

/** Words are the unit of a price per word, and hours that of an hourly rate. */
export function isUnitOfPrice({ column, aggregate, meaning }: Term, price: Term): boolean {
  if (!column || !price.column || aggregate !== 'sum' || (meaning && meaning !== 'quantity')) return false;
  const [unit, ...more] = wordsOf(column.name).map((word) => word.replace(/e?s$/, ''));
  return more.length === 0 && unit !== undefined && unit.length > 2 && fold(price.column.name).includes(unit);
}

/** `unlike` are concepts that tell against a column, as "debit" does against its being revenue. */
export function meaning(scope: Scope, fits: Partial<Record<Meaning, number>>, unlike: string[] = []): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const { catalog } = scope;
  const terms = quantitiesOf(catalog, scope.tables);
  return terms.flatMap((term): Fit[] => {
    const fellows = terms.filter((other) => other !== term && other.table === term.table);
    const unmarked = fits.amount && isMoney(catalog, term) ? (isTotal(catalog, term) ? 0.75 : 0.62) : undefined;
    const fit = term.meaning ? fits[term.meaning] : unmarked;
    if (!fit) return [];
    // What a list of goods holds is their worth in stock, when another table has their sales.
    const isOfList = (one: Term) => Boolean(vocabulary.table(one.table)?.label.length);
    const isOutdone = isOfList(term) && terms.some((other) => other.meaning === 'amount' && !isOfList(other));
    // A customer's credit limit is no revenue.
    if (isOutdone && !term.meaning && fits.amount && fits.amount > (fits.cost ?? 0)) return [];
    if (!term.column) return [[term, fit + (isOutdone && term.meaning === 'amount' ? -0.2 : 0.03)]];
    if (term.meaning === 'price' && !fellows.some(({ meaning }) => meaning === 'amount' || meaning === 'quantity')) {
      if (terms.some((other) => isUnitOfPrice(other, term))) return [[term, fit + 0.22]];
      // Where each row is one thing sold, its price is what it brought in.
      const isPerUnit = vocabulary.isAbout(term.column, ...NOT_MONEY, 'night', 'month', 'litre', 'metre', 'ton');
      const isOfSales = vocabulary.table(term.table)?.label.length === 0;
      if (isOfSales && !isPerUnit) return [[{ ...term, aggregate: 'sum' }, fit + 0.22]];
    }
    const isPart =
      !isTotal(catalog, term) && fellows.some((other) => other.meaning === term.meaning && isTotal(catalog, other));
    const isAside = isExtra(catalog, term) || vocabulary.isAbout(term.column, ...unlike);
    return [[term, fit - (isAside ? 0.12 : isPart ? 0.07 : 0)]];
  });
}

/** In a column of both signs, money that goes out or goods that come back are the rows below zero. */
export function signed(scope: Scope, op: '<' | '>', meanings: Meaning[], as: 'rows' | 'size'): Fit[] {
  const hasBothSigns = ({ profile }: Column) => Number(profile.min) < 0 && Number(profile.max) > 0;
  // Among many amounts that are never below zero, one that may be is an adjustment to them.
  const isAdjustment = ({ meaning }: Column, { columns }: Table) =>
    columns.filter((other) => other.meaning === meaning && !hasBothSigns(other)).length > 2;
  const isSigned = (column: Column, table: Table) =>
    meanings.includes(column.meaning as Meaning) && hasBothSigns(column) && !isAdjustment(column, table);
  return columnsOf(scope, isSigned).map((term): Fit => {
    const zero = { kind: 'literal', value: 0 } as const;
    const holds: Condition = { kind: 'compare', op, left: term.expression, right: zero };
    if (as === 'rows')
      return [{ expression: term.expression, type: 'flag', role: 'sign', table: term.table, holds }, 0.8];
    const expression: Expression =
      op === '<' ? { kind: 'arithmetic', op: '-', left: zero, right: term.expression } : term.expression;
    return [
      {
        expression,
        type: 'number',
        role: 'signed',
        table: term.table,
        meaning: term.meaning,
        aggregate: 'sum',
        given: holds,
      },
      0.88,
    ];
  });
}

/** What was paid, where the data also holds what was charged. */
export function collected(scope: Scope): Fit[] {
  const { catalog, tables } = scope;
  const vocabulary = vocabularyOf(catalog);
  const isPaid = (named?: Table | Column) => Boolean(named && vocabulary.isAbout(named, 'payment', 'receive'));
  return quantitiesOf(catalog, tables)
    .filter((term) => term.aggregate === 'sum' && isMoney(catalog, term) && !isExtra(catalog, term))
    .filter(({ column, table, meaning }) => isPaid(column) || (meaning === 'amount' && isPaid(vocabulary.table(table))))
    .map((term) => [term, 0.9]);
}

/** The goods of a table's rows: a quantity, or else their kilos or litres. */
export function goodsIn(scope: Scope, table: Table): Term[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const summed = quantitiesOf(scope.catalog, [table]).filter((term) => term.column && term.aggregate === 'sum');
  const counted = summed.filter(({ meaning }) => meaning === 'quantity');
  if (counted.length > 0) return counted;
  return summed.filter(
    ({ column, meaning }) => !meaning && column && vocabulary.isAbout(column, 'kilo', 'litre', 'ton'),
  );
}

export function units(scope: Scope): Fit[] {
  const measured = scope.tables.flatMap((table) => goodsIn(scope, table)).filter((term) => !term.meaning);
  return [...meaning(scope, { quantity: 0.85 }), ...measured.map((term): Fit => [term, 0.62])];
}

/** With no column of prices, the price is what the goods fetched, over how many they were. */
export function unitPrices(scope: Scope): Fit[] {
  const { catalog, tables } = scope;
  const summed = ({ expression }: Term): Expression => ({ kind: 'aggregate', fn: 'sum', of: expression });
  const isPriced = quantitiesOf(catalog, tables).some(({ meaning }) => meaning === 'price');
  return tables.flatMap((table): Fit[] => {
    const own = quantitiesOf(catalog, [table]);
    const amount = own.find((term) => term.meaning === 'amount' && term.column && !isExtra(catalog, term));
    const [goods] = goodsIn(scope, table);
    if (!amount || !goods || own.some(({ meaning }) => meaning === 'price')) return [];
    const expression: Expression = { kind: 'arithmetic', op: '/', left: summed(amount), right: summed(goods) };
    return [[{ expression, type: 'figure', role: 'unit price', table: table.name }, isPriced ? 0.62 : 0.78]];
  });
}

export function balances(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const side = (concept: string) =>
    columnsOf(scope, (column) => column.role === 'measure' && vocabulary.isAbout(column, concept))[0];
  const [debit, credit] = [side('debit'), side('credit')];
  if (!debit || credit?.table !== debit.table) return [];
  const expression: Expression = { kind: 'arithmetic', op: '-', left: debit.expression, right: credit.expression };
  return [[{ expression, type: 'number', role: 'balance', table: debit.table, aggregate: 'sum' }, 0.85]];
}
