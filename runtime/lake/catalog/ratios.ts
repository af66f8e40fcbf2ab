// Margins and other ratios, whose total is a ratio of sums: the ratios of single rows cannot be added.
import type { Column, Measure, Table } from '../../contracts/catalog.ts';
import type { ColumnRef, Formula } from '../../contracts/expression.ts';
import type { Edit } from '../records.ts';
import { columnsOf, nodesOf, sumOf } from './formula.ts';
import { readName } from './names.ts';

const isConstant = (formula: Formula) => columnsOf(formula).length === 0;

/**
 * `profit / amount` becomes `sum(profit) / sum(amount)`, and `(price - cost) / price` the same with each row's
 * quantity. Dividing by a constant or by a rate of exchange gives an amount, which is added like any other.
 */
export function asRatioOfSums(tables: Table[], table: Table, formula: Formula): Formula {
  if (formula.kind !== 'arithmetic' || nodesOf(formula).some(({ kind }) => kind === 'aggregate')) return formula;
  const { op, left, right } = formula;
  const inner = (side: Formula) => asRatioOfSums(tables, table, side);
  if (isConstant(right)) return { ...formula, left: inner(left) };
  if (isConstant(left) && op !== '/') return { ...formula, right: inner(right) };
  if (op !== '/' || isConstant(left)) return formula;

  const described = (ref: ColumnRef) =>
    tables.find(({ name }) => name === ref.table)?.columns.find(({ name }) => name === ref.column);
  const [above = [], below = []] = [left, right].map((side) => columnsOf(side).flatMap((ref) => described(ref) ?? []));
  const adds = below.some(({ name, aggregate }) => aggregate === 'sum' && !readName(name).has('exchange', 'tax'));
  const isPerUnit = [...above, ...below].every(
    ({ meaning, aggregate }) => aggregate === 'avg' && (meaning === 'price' || meaning === 'cost'),
  );
  if (!adds && !isPerUnit) return formula;
  const quantity = isPerUnit ? table.columns.find(({ meaning }) => meaning === 'quantity') : undefined;
  const ofRow = (side: Formula): Formula =>
    quantity
      ? { kind: 'arithmetic', op: '*', left: { kind: 'column', table: table.name, column: quantity.name }, right: side }
      : side;
  return { ...formula, left: sumOf(ofRow(left)), right: sumOf(ofRow(right)) };
}

/** The figures of each row that add up. */
export function weightsOf(table: Table, measures: Measure[]): (Column | Measure)[] {
  const ofRows = measures.filter(
    (one) => one.table === table.name && !nodesOf(one.formula).some(({ kind }) => kind === 'aggregate'),
  );
  return [...ofRows, ...table.columns.filter(({ aggregate }) => aggregate === 'sum')];
}

/** A column of margins in per cent is weighted by the table's amount, unless the user has said otherwise. */
export function markWeights(table: Table, measures: Measure[], edits: Edit[]): void {
  const figures = weightsOf(table, measures);
  const amounts = figures.filter(({ meaning }) => meaning === 'amount');
  for (const column of table.columns.filter(({ role }) => role === 'measure')) {
    const edit = edits.find((one) => one.target === 'column' && one.table === table.name && one.column === column.name);
    const said = edit?.target === 'column' ? (edit.weight ?? (edit.aggregate && '')) : undefined;
    const isMargin = column.meaning === 'percent' && readName(column.name).has('profit') && amounts.length === 1;
    const weight = said === undefined ? isMargin && amounts[0] : figures.find(({ name }) => name === said);
    if (weight) Object.assign(column, { weight: weight.name, aggregate: 'avg' });
  }
}
