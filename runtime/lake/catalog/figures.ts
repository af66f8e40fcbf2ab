// What a numeric column measures, and whether it is added or averaged.
import type { Column } from '../../contracts/catalog.ts';
import type { ColumnFacts, TableFacts } from '../records.ts';
import { type Name, readName } from './names.ts';
import { isWithin } from './profile.ts';
import { isMoney } from './units.ts';

type Figure = Pick<Column, 'meaning' | 'aggregate'>;

function isPrice(name: Name): boolean {
  return name.has('price') && !name.has('total', 'cost', 'discount', 'percent', 'profit');
}

/** A cost beside a price, and no greater on the whole, is that of one unit. */
function isUnitCost(table: TableFacts, column: ColumnFacts, name: Name): boolean {
  if (name.has('perUnit', 'per', 'price')) return true;
  if (name.has('total', 'sideAmount')) return false;
  const price = table.columns.find((other) => other.mean !== undefined && isPrice(readName(other.name)));
  return price !== undefined && (column.mean ?? Infinity) <= (price.mean ?? 0);
}

/** "Rate" is a price only per hour, night and the like: "tax rate" and "churn rate" are shares. */
function isShare(column: ColumnFacts, name: Name, unit: string | undefined): boolean {
  if (unit === '%') return true;
  if (isMoney(unit) || name.has('total')) return name.words.some((word) => word.text === 'percent');
  const isRate =
    name.words.some((word) => word.text === 'rate') && name.stem.length > 1 && !name.has('yardstick', 'perUnit');
  const isTaxBand = name.has('sideAmount') && name.has('kind');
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
  const isStated = name.has('percent') || column.unit === '%';
  if (isWithin(column, 0, 1)) return 1;
  const isRound = column.profile.frequent.every(({ value }) => Number.isInteger(Number(value) * 2));
  return isStated || (column.profile.distinct <= 20 && isRound) ? 100 : undefined;
}

export function describeFigure(table: TableFacts, column: ColumnFacts, unit: string | undefined): Figure {
  const name = readName(column.name);
  if (name.has('discount')) {
    return { meaning: 'discount', aggregate: discountBase({ ...column, unit }) ? 'avg' : 'sum' };
  }
  if (isShare(column, name, unit)) return { meaning: 'percent', aggregate: 'avg' };

  const aggregate = name.has('level', 'per') && !name.has('total') ? 'avg' : 'sum';
  if (name.has('profit')) return { meaning: 'profit', aggregate };
  if (name.has('cost')) return { meaning: 'cost', aggregate: isUnitCost(table, column, name) ? 'avg' : aggregate };
  const isOfOneUnit = name.has('perUnit') && name.has('total', 'amount') && !name.has('quantity');
  if (isPrice(name) || isOfOneUnit) return { meaning: 'price', aggregate: 'avg' };

  const isMoneyUnit = isMoney(unit);
  if (name.has('stock') && !isMoneyUnit) return { aggregate };
  if (name.has('quantity') && !isMoneyUnit) return { meaning: 'quantity', aggregate };
  if (name.has('pay')) return { meaning: 'amount', aggregate: name.has('total') ? 'sum' : 'avg' };
  // "Gross weight (kg)" and "total de alumnos" are not money.
  const countsThings = name.stem.some((word) => word.plural && !word.hints.some((hint) => /amount/i.test(hint)));
  const isOtherwise = unit !== undefined || name.has('yardstick', 'number', 'level') || countsThings;
  const isAmount = isMoneyUnit || (name.has('total', 'amount', 'sideAmount') && !isOtherwise);
  return isAmount ? { meaning: 'amount', aggregate } : { aggregate };
}

/** A tax, a fee or a budget: money, but not what the row is worth. */
export function isSideAmount(column: Column): boolean {
  const name = readName(column.name);
  const says = (...texts: string[]) => name.words.some((word) => texts.includes(word.text));
  const isQualified = says('con', 'sin', 'incl', 'excl', 'with', 'without', 'charge');
  return column.meaning === 'amount' && name.has('sideAmount', 'pay') && !isQualified;
}
