// What a numeric column measures, and whether it is added or averaged.
import type { Column } from '../../contracts/catalog.ts';
import type { ColumnFacts, TableFacts } from '../records.ts';
import { type Hint, type Name, readName, readSubject, readTableName, type Thing, yardstickOf } from './names.ts';
import { isWithin } from './profile.ts';
import { isBareScale, isMoney } from './units.ts';

type Figure = Pick<Column, 'meaning' | 'aggregate'>;

/** The ends of a scale of answers: "Cleanliness (1-5)". */
const SCALE = /[([]\s*[01]\s*(?:-|–|to|a)\s*(?:5|7|10|100)\s*[)\]]/;
const CONCENTRATION = /[µμum]g[/_](?:m[3³]|d?l)|[_ (](?:ppm|kmh|km\/h|mph|°c|ºc)(?:\b|$)/i;

function isPrice(name: Name): boolean {
  return name.has('price') && !name.has('total', 'cost', 'discount', 'percent', 'profit');
}

/** Lower than any figure where the table has no price. */
function meanPrice({ columns }: TableFacts): number {
  return columns.find((column) => column.mean !== undefined && isPrice(readName(column.name)))?.mean ?? -Infinity;
}

/** A cost beside a price, and no greater on the whole, is that of one unit. */
function isUnitCost(table: TableFacts, column: ColumnFacts, name: Name): boolean {
  if (name.has('perUnit', 'per', 'price')) return true;
  if (name.has('total', 'sideAmount')) return false;
  if (name.words.some(({ hints, plural }) => hints.includes('piece') && !plural)) return true;
  return (column.mean ?? Infinity) <= meanPrice(table);
}

/** Beside a selling price, it is what one unit cost. */
function isBuyingPrice({ columns }: TableFacts, name: Name): boolean {
  const isPaid = (price: Name) => price.has('bought') || price.words.some(({ text }) => text === 'pay');
  const prices = columns.map((column) => readName(column.name)).filter(isPrice);
  return isPrice(name) && isPaid(name) && prices.some((price) => !isPaid(price));
}

/** A whole "amount" far below the price beside it is how many were sold, not what they came to. */
function isAmountOfUnits(table: TableFacts, column: ColumnFacts, name: Name): boolean {
  const isBare = name.words.length === 1 && name.words[0]?.text === 'amount';
  return isBare && column.kind === 'integer' && Math.abs(column.mean ?? Infinity) < meanPrice(table) / 2;
}

const MONEY_HINTS: Hint[] = ['total', 'amount', 'sideAmount', 'price', 'cost', 'discount', 'profit'];
const OF_TRADE: Thing[] = ['order', 'invoice', 'customer', 'product', 'supplier'];

function speaksOfTrade({ words }: Name): boolean {
  return words.some(
    ({ hints, things }) =>
      things.some((thing) => OF_TRADE.includes(thing)) ||
      (!hints.includes('vague') && hints.some((hint) => MONEY_HINTS.includes(hint))),
  );
}

/** A "total" or a "value" in whole numbers may count anything, unless its table is about trade. */
function isNamedAsMoney(table: TableFacts, column: ColumnFacts, name: Name): boolean {
  if (!name.has('total', 'amount', 'sideAmount', 'dues')) return false;
  return (
    column.kind === 'decimal' ||
    [readTableName(table), ...table.columns.map((one) => readName(one.name))].some(speaksOfTrade)
  );
}

/** "Rate" is a price only per hour, night and the like: "tax rate" and "churn rate" are shares. */
function isShare(column: ColumnFacts, name: Name, unit: string | undefined): boolean {
  if (unit === '%') return true;
  if (isMoney(unit) || name.has('total')) return name.words.some((word) => word.text === 'percent');
  const isRate =
    name.words.some((word) => word.text === 'rate') &&
    name.stem.length > 1 &&
    !yardstickOf(name) &&
    !name.has('perUnit', 'labour');
  const hasFewRates = name.has('tax') && column.profile.distinct <= 6 && isWithin(column, 0, 30);
  const isTaxBand = hasFewRates || (name.has('sideAmount') && name.has('kind'));
  return (
    (name.has('percent') && !name.has('price')) ||
    ((isRate || isTaxBand) && isWithin(column, -100, 100)) ||
    (name.has('profit') && isWithin(column, -1, 1))
  );
}

/** Whether a discount is a fraction (1), a percentage (100), or money (undefined). */
export function discountBase(column: Pick<Column, 'name' | 'profile' | 'unit'>): 1 | 100 | undefined {
  const name = readName(column.name);
  if (isMoney(column.unit) || name.has('total', 'amount') || !isWithin(column, 0, 100)) return undefined;
  // Cells that were written with their sign, "0.5%", are read as 0.5.
  if (column.unit === '%' && !name.has('percent')) return 100;
  if (isWithin(column, 0, 1)) return 1;
  const isRound = column.profile.frequent.every(({ value }) => Number.isInteger(Number(value) * 2));
  return name.has('percent') || (column.profile.distinct <= 20 && isRound) ? 100 : undefined;
}

/** A score, a level or a rate. A header that opens with what it counts, "Patients with high pressure", is none. */
function isAveraged(column: ColumnFacts): boolean {
  const name = readName(column.name);
  if (name.has('total')) return false;
  if (name.has('per') || SCALE.test(column.name) || CONCENTRATION.test(column.name)) return true;
  const { words } = readSubject(column.name);
  const at = words.findIndex(({ hints }) => hints.includes('level'));
  const isPhrase = column.name.includes(' ') && words.slice(0, at).some(({ hints }) => hints.includes('filler'));
  return name.has('level') && !(at > 2 && isPhrase && column.kind === 'integer');
}

export function describeFigure(table: TableFacts, column: ColumnFacts, unit: string | undefined): Figure {
  const name = readName(column.name);
  if (name.has('discount')) {
    return { meaning: 'discount', aggregate: discountBase({ ...column, unit }) ? 'avg' : 'sum' };
  }
  if (isShare(column, name, unit)) return { meaning: 'percent', aggregate: 'avg' };

  const aggregate = isAveraged(column) ? 'avg' : 'sum';
  if (name.has('profit')) return { meaning: 'profit', aggregate };
  if (name.has('cost')) return { meaning: 'cost', aggregate: isUnitCost(table, column, name) ? 'avg' : aggregate };
  const isOfOneUnit = name.has('perUnit') && name.has('total', 'amount') && !name.has('quantity');
  if (isBuyingPrice(table, name)) return { meaning: 'cost', aggregate: 'avg' };
  if (isPrice(name) || isOfOneUnit) return { meaning: 'price', aggregate: 'avg' };

  const isMoneyUnit = isMoney(unit);
  if (name.has('stock') && !isMoneyUnit) return { aggregate };
  const countsSold = column.kind === 'integer' && name.has('sold') && !name.has('amount', 'total');
  const countsUnits = name.has('quantity') || countsSold || isAmountOfUnits(table, column, name);
  if (countsUnits && !isMoneyUnit) return { meaning: 'quantity', aggregate };
  if (name.has('pay')) return { meaning: 'amount', aggregate: name.has('total') ? 'sum' : 'avg' };
  // "Gross weight (kg)" and "total de alumnos" are not money.
  const countsThings = name.stem.some(
    (word) => word.plural && !word.hints.some((hint) => /amount/i.test(hint)) && !isBareScale(word.text),
  );
  const isOtherwise =
    (unit !== undefined && !isBareScale(unit)) || name.has('yardstick', 'number', 'count', 'level') || countsThings;
  const isAmount = isMoneyUnit || (!isOtherwise && isNamedAsMoney(table, column, name));
  return isAmount ? { meaning: 'amount', aggregate } : { aggregate };
}

/** A tax, a fee or a budget: money, but not what the row is worth. */
export function isSideAmount(column: Column): boolean {
  const name = readName(column.name);
  const says = (...texts: string[]) => name.words.some((word) => texts.includes(word.text));
  const isQualified = says('con', 'sin', 'incl', 'excl', 'with', 'without', 'charge');
  const isSide = name.has('sideAmount', 'pay') || (name.has('dues') && !name.has('total', 'amount'));
  return column.meaning === 'amount' && isSide && !isQualified;
}
