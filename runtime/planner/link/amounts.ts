// The figures that everyday words for money and goods may mean: "revenue", "spending", "refunds", "balance".
import type { Catalog, Column, Meaning, Table } from '../../contracts/catalog.ts';
import type { Condition, Expression } from '../plan.ts';
import type { Term } from './mention.ts';
import { columnsOf, type Fit, type Scope } from './scope.ts';
import { columnTerm, measureTerm } from './terms.ts';
import { vocabularyOf } from './vocabulary.ts';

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
];

/** The measures and numeric columns of some tables. */
export function quantitiesOf(catalog: Catalog, tables: Table[]): Term[] {
  return tables.flatMap((table) => [
    ...catalog.measures.filter((measure) => measure.table === table.name).map(measureTerm),
    ...table.columns.filter(({ role }) => role === 'measure').map((column) => columnTerm(table, column)),
  ]);
}

/** `unlike` are concepts that tell against a column, as "debit" does against its being revenue. */
export function meaning(scope: Scope, fits: Partial<Record<Meaning, number>>, unlike: string[] = []): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  return quantitiesOf(scope.catalog, scope.tables).flatMap((term): Fit[] => {
    const fit = term.meaning && fits[term.meaning];
    const isMoney = !term.meaning && term.column && fits.amount && vocabulary.touches(term.column, 'money');
    if (!fit) return isMoney ? [[term, 0.62]] : [];
    if (!term.column) return [[term, fit + 0.03]];
    return [[term, vocabulary.isAbout(term.column, ...EXTRAS, ...unlike) ? fit - 0.12 : fit]];
  });
}

/** In a column of both signs, money that goes out or goods that come back are the rows below zero. */
export function signed(scope: Scope, op: '<' | '>', meanings: Meaning[], as: 'rows' | 'size'): Fit[] {
  const isSigned = ({ meaning, profile }: Column) =>
    meanings.includes(meaning as Meaning) && Number(profile.min) < 0 && Number(profile.max) > 0;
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

export function balances(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const side = (concept: string) =>
    columnsOf(scope, (column) => column.role === 'measure' && vocabulary.isAbout(column, concept))[0];
  const [debit, credit] = [side('debit'), side('credit')];
  if (!debit || credit?.table !== debit.table) return [];
  const expression: Expression = { kind: 'arithmetic', op: '-', left: debit.expression, right: credit.expression };
  return [[{ expression, type: 'number', role: 'balance', table: debit.table, aggregate: 'sum' }, 0.85]];
}
