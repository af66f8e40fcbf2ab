// Which of a table's sums of money is "the amount": the one that "sales" and "revenue" mean.
import type { Column, Measure, Relation, Table } from '../../contracts/catalog.ts';
import type { Edit } from '../records.ts';
import { isSideAmount } from './figures.ts';

function isChosen(table: string, { name }: Column | Measure, edits: Edit[]): boolean {
  return edits.some(
    (edit) =>
      (edit.target === 'column' || edit.target === 'measure') &&
      edit.meaning === 'amount' &&
      edit.table === table &&
      (edit.target === 'column' ? edit.column : edit.name) === name,
  );
}

/** A fee or a tax is the amount only where nothing else is, in its table or in the lines that point to it. */
export function demoteSideAmounts(tables: Table[], relations: Relation[], measures: Measure[], edits: Edit[]): void {
  const isMain = (column: Column) => column.meaning === 'amount' && !isSideAmount(column);
  const withAmount = new Set([
    ...tables.filter((table) => table.columns.some(isMain)).map((table) => table.name),
    ...measures.filter((measure) => measure.meaning === 'amount').map((measure) => measure.table),
  ]);
  for (const { name, columns } of tables) {
    const hasLines = relations.some(({ from, to }) => to.table === name && withAmount.has(from.table));
    if (!withAmount.has(name) && !hasLines) continue;
    for (const column of columns) if (isSideAmount(column) && !isChosen(name, column, edits)) delete column.meaning;
  }
}

/** Once the user has said which it is, no guess in that table competes with it. */
export function preferChosenAmounts(tables: Table[], measures: Measure[], edits: Edit[]): void {
  for (const { name, columns } of tables) {
    const figures = [...columns, ...measures.filter((measure) => measure.table === name)];
    const amounts = figures.filter((figure) => figure.meaning === 'amount');
    const guessed = amounts.filter((amount) => !isChosen(name, amount, edits));
    if (guessed.length < amounts.length) for (const amount of guessed) delete amount.meaning;
  }
}
