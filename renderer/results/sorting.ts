import type { Language } from '../../runtime/contracts/language.ts';
import { isNumericType, type Result } from './cells.ts';

export interface Sort {
  column: number;
  direction: 'ascending' | 'descending';
}

/** Each click on a header goes on to the next: ascending, descending, the result's own order. */
export function nextSort(sort: Sort | undefined, column: number): Sort | undefined {
  if (sort?.column !== column) return { column, direction: 'ascending' };
  return sort.direction === 'ascending' ? { column, direction: 'descending' } : undefined;
}

/** A number for each row that orders it. Texts are collated once each, however often they repeat. */
function sortKeys({ columns, rows }: Result, column: number, lang: Language): (number | null)[] {
  const cells = rows.map((row) => row[column] ?? null);
  if (isNumericType(columns[column]?.type ?? '')) return cells.map((cell) => (cell === null ? null : Number(cell)));
  const texts = cells.map((cell) => (cell === null || typeof cell === 'string' ? cell : JSON.stringify(cell)));
  const distinct = [...new Set(texts)].filter((text) => text !== null);
  distinct.sort(new Intl.Collator(lang, { numeric: true }).compare);
  const ranks = new Map(distinct.map((text, rank) => [text, rank]));
  return texts.map((text) => (text === null ? null : (ranks.get(text) ?? null)));
}

/** The rows' indexes in order, with empty cells last in both directions. */
export function sortedOrder(result: Result, { column, direction }: Sort, lang: Language): number[] {
  const sign = direction === 'ascending' ? 1 : -1;
  const keys = sortKeys(result, column, lang).map((key) => (key === null ? Number.POSITIVE_INFINITY : key * sign));
  return [...keys.keys()].sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || a - b);
}
