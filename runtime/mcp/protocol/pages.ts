// Keeps a result small enough for a language model's context, and says how to get the rest.
import { z } from 'zod';
import { type Cell, type QueryResult, resultColumn } from '../../contracts/rows.ts';

export const PAGE_ROWS = 1000;
const PAGE_CHARACTERS = 60_000;

export const pageArguments = {
  max_rows: z.int().min(1).max(10_000).default(PAGE_ROWS).describe('The most rows to give.'),
  offset: z.int().min(0).default(0).describe('Rows to skip: the `next_offset` of the page before.'),
};

export const rowsSchema = z.array(z.array(z.unknown())).describe('One array a row, in the order of `columns`.');

export const pageSchema = z.object({
  columns: z.array(resultColumn),
  rows: rowsSchema,
  truncated: z.boolean().describe('True when this is not the whole result.'),
  next_offset: z.int().optional().describe('Pass it as `offset` for the next page.'),
  note: z.string().optional(),
});

function shortened(row: Cell[], characters: number): Cell[] {
  const each = Math.floor(characters / row.length);
  return row.map((cell) => {
    const text = typeof cell === 'string' ? cell : JSON.stringify(cell);
    return text.length > each ? `${text.slice(0, each)}…` : cell;
  });
}

export function pageOf({ columns, rows, truncated }: QueryResult, offset: number, characters = PAGE_CHARACTERS) {
  let room = characters;
  const overflow = rows.findIndex((row) => {
    room -= JSON.stringify(row).length;
    return room < 0;
  });
  // A row that alone is too large is given all the same, cut, so that paging always gets on.
  const isCut = overflow === 0;
  const kept = isCut
    ? rows.slice(0, 1).map((row) => shortened(row, characters))
    : overflow < 0
      ? rows
      : rows.slice(0, overflow);
  const hasMore = truncated || kept.length < rows.length;
  if (!hasMore && !isCut) return { columns, rows, truncated: false };

  const next = offset + kept.length;
  const notes = [
    isCut ? 'The long cells of this row were cut at "…"; read the rest with substring().' : '',
    hasMore
      ? `There are more rows after these ${kept.length}. Aggregate in SQL, or run this SQL again with offset ${next}; pages are stable only under an ORDER BY.`
      : '',
  ];
  return {
    columns,
    rows: kept,
    truncated: true,
    ...(hasMore ? { next_offset: next } : {}),
    note: notes.join(' ').trim(),
  };
}
