// Whether a result gives a reference's rows. Columns may be named, ordered and added to as the engine likes.
import type { Cell } from '../../runtime/contracts/rows.ts';

type Value = string | number | null;

const RELATIVE_TOLERANCE = 1e-9;
const SORTING_DIGITS = 8;

/** Answers give weekdays and months by name, in the question's language; DuckDB gives them in English. */
const IN_ENGLISH = new Map(
  (['weekday', 'month'] as const).flatMap((part) =>
    Array.from({ length: 12 }, (_, i) => {
      const day = part === 'month' ? new Date(2001, i, 15) : new Date(2001, 0, i + 1);
      return [day.toLocaleString('es', { [part]: 'long' }), day.toLocaleString('en', { [part]: 'long' })] as const;
    }),
  ),
);

function comparable(cell: Cell): Value {
  if (cell === null || typeof cell === 'number') return cell;
  if (typeof cell !== 'string') return JSON.stringify(cell);
  // A year is text in an answer, and a number from `year()`.
  if (/^[1-9]\d{3}$/.test(cell)) return Number(cell);
  return IN_ENGLISH.get(cell.toLowerCase()) ?? cell.replace(/[T ]00:00:00(\.0+)?Z?$/, '');
}

function isSame(a: Value | undefined, b: Value | undefined): boolean {
  if (typeof a !== 'number' || typeof b !== 'number') return a === b;
  return Math.abs(a - b) <= RELATIVE_TOLERANCE * Math.max(1, Math.abs(b));
}

function sorted(rows: Value[][]): Value[][] {
  const rounded = (value: Value) => (typeof value === 'number' ? Number(value.toPrecision(SORTING_DIGITS)) : value);
  const keyed = rows.map((row) => ({ row, key: JSON.stringify(row.map(rounded)) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ row }) => row);
}

export function givesRows(result: Cell[][], reference: Cell[][], ordered: boolean): boolean {
  if (result.length !== reference.length) return false;
  const project = (rows: Cell[][], columns: number[]) => {
    const cut = rows.map((row) => columns.map((column) => comparable(row[column] ?? null)));
    return (ordered ? cut : sorted(cut)).flat();
  };
  const agree = (columns: number[]) => {
    const expected = project(reference, [...columns.keys()]);
    return project(result, columns).every((value, i) => isSame(value, expected[i]));
  };

  // Each way of finding the reference's first columns among the result's, one more column at a time.
  let ways: number[][] = [[]];
  const available = [...(result[0] ?? []).keys()];
  for (const _ of reference[0] ?? []) {
    const longer = ways.flatMap((way) => available.filter((one) => !way.includes(one)).map((one) => [...way, one]));
    ways = longer.filter(agree).slice(0, available.length ** 2);
  }
  return ways.length > 0;
}
