// Which of a table's dates a period applies to.
import type { Column, Relation, Table } from '../../contracts/catalog.ts';
import type { Edit, TableFacts } from '../records.ts';
import { best } from './identity.ts';
import { isSameWord, readName, readTableName } from './names.ts';

function dateScore(table: TableFacts, column: Column): number {
  const name = readName(column.name);
  const isWholeDate = column.kind === 'date' || column.kind === 'timestamp';
  const hasYear = isWholeDate || column.meaning === 'year' || /\d{4}/.test(String(column.profile.max));
  // "Customers in 2024" never means those born in it, or those whose card expires in it.
  if (column.role !== 'time' || !hasYear || name.has('birth', 'expiry')) return 0;

  const subject = name.stem.filter((word) => !word.hints.some((hint) => ['date', 'year', 'month'].includes(hint)));
  const isOwn = subject.every((word) => readTableName(table).stem.some((other) => isSameWord(word, other)));
  const precision = isWholeDate ? 20 : column.meaning === 'month' ? 15 : column.meaning === 'year' ? 10 : 13;
  const fit = name.has('until') ? -2 : isOwn ? 3 : name.has('sideDate') ? -2 : name.has('mainDate') ? 1 : 0;
  return precision + fit - (5 * column.profile.nulls) / Math.max(table.rows, 1);
}

export function dateOf(table: TableFacts, columns: Column[]): string | undefined {
  return best(columns, (column) => dateScore(table, column))?.name;
}

/** A line is dated by its order, and not by the day on which it was returned or completed, if ever it was. */
export function dropSideDates(tables: Table[], relations: Relation[], edits: Edit[]): void {
  const documents = new Set(tables.filter(({ date, label }) => date && label.length === 0).map(({ name }) => name));
  for (const table of tables) {
    const date = table.columns.find(({ name }) => name === table.date);
    const isSaid = edits.some((edit) => edit.target === 'table' && edit.table === table.name && edit.date);
    if (!date || isSaid || date.profile.nulls === 0 || !readName(date.name).has('sideDate')) continue;
    const isLine = relations.some(
      ({ from, to }) => from.table === table.name && to.table !== table.name && documents.has(to.table),
    );
    if (isLine && !table.columns.some(({ closing }) => closing)) delete table.date;
  }
}
