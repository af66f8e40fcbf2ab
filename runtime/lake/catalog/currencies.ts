// Which tables hold amounts in several currencies, and which of their figures those are.
import type { Column, Meaning, Measure, Relation, Table } from '../../contracts/catalog.ts';
import { currencyOf } from '../../contracts/currencies.ts';
import type { ColumnRef } from '../../contracts/expression.ts';
import type { Edit } from '../records.ts';
import { discountBase } from './figures.ts';
import { columnsOf } from './formula.ts';
import { readName } from './names.ts';

const MONEY: (Meaning | undefined)[] = ['amount', 'price', 'cost', 'profit'];

function isExchangeRate(name: string): boolean {
  const words = readName(name);
  return words.words.some(
    ({ text, hints }) => hints.includes('exchange') && (text !== 'rate' || words.stem.length < 2),
  );
}

/** One whose header states its unit, as "amount (EUR)" does, is in that unit in every row. */
function isInRowCurrency(column: Column): boolean {
  if (column.role !== 'measure' || column.unit || isExchangeRate(column.name)) return false;
  if (column.meaning === 'discount') return !discountBase(column);
  return column.meaning ? MONEY.includes(column.meaning) : readName(column.name).has('total', 'amount', 'sideAmount');
}

function currencyColumn(table: Table, edits: Edit[]): ColumnRef | undefined {
  const said = edits.find((edit) => edit.target === 'table' && edit.table === table.name);
  const chosen = said?.target === 'table' ? said.currency : undefined;
  const isIt = ({ name, role }: Column) =>
    chosen === undefined ? role !== 'measure' && role !== 'key' && readName(name).has('currency') : name === chosen;
  const column = table.columns.find((one) => isIt(one) && one.profile.distinct > 1);
  return column && { table: table.name, column: column.name };
}

export function markCurrencies(tables: Table[], relations: Relation[], measures: Measure[], edits: Edit[]): void {
  const stated = new Map(tables.map((table) => [table.name, currencyColumn(table, edits)]));
  const byName = new Map(tables.map((table) => [table.name, table]));
  const isMoney = ({ table, column }: ColumnRef) =>
    byName.get(table)?.columns.some((one) => one.name === column && isInRowCurrency(one));
  for (const table of tables) {
    // An invoice's lines are in its currency, but a sale need not be in that of its customer's country.
    const documents = relations.filter(({ from, to }) => from.table === table.name && !byName.get(to.table)?.label[0]);
    const currency = stated.get(table.name) ?? documents.map(({ to }) => stated.get(to.table)).find(Boolean);
    if (!currency) continue;
    const isUnconverted = ({ table: owner, formula, unit }: Measure) => {
      const read = columnsOf(formula);
      const converts = read.some(({ column }) => column === currency.column || isExchangeRate(column));
      return owner === table.name && !currencyOf(unit) && !converts && read.some(isMoney);
    };
    const figures = [...table.columns.filter(isInRowCurrency), ...measures.filter(isUnconverted)];
    table.currency = { ...currency, figures: figures.map(({ name }) => name) };
  }
}
