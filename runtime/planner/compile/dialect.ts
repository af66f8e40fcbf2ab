// All that differs between the engines that a plan can run on.
import type { Grain } from '../plan.ts';
import reserved from './reserved.json' with { type: 'json' };

export type DatePart = 'year' | 'quarter' | 'month' | 'day' | 'weekday' | 'hour';

export interface Dialect {
  /** Whether profiles count every missing value, so that a column with none needs no guard against them. */
  exactProfiles: boolean;
  /** Whether rows can be filtered on a window with QUALIFY. */
  qualify: boolean;
  /** Largest first, with missing values last. */
  descending: string;
  identifier(name: string): string;
  /** A table of the catalog, as its own engine calls it. */
  table(name: string): string;
  /** A column, as a value that the other functions here can take, given its type as its database names it. */
  column(sql: string, type: string): string;
  /** Text that is not of the type gives no value. */
  parse(text: string, type: 'DOUBLE' | 'DATE' | 'TIMESTAMP' | 'TIME'): string;
  /** An operand that makes a division keep its fraction. */
  fractional(number: string): string;
  average(number: string, filter: string): string;
  median(number: string, filter: string): string;
  /** Text in lower case and without accents. */
  folded(text: string): string;
  /** Monday is weekday 1. */
  datePart(part: DatePart, date: string): string;
  /** The first day of the period that holds a date. */
  truncate(grain: Exclude<Grain, 'half'>, date: string): string;
  firstOfMonth(year: string, month: string): string;
  /** As 2024-03. */
  monthCode(date: string): string;
  /** Exact seconds between moments, days between dates, or whole years. */
  elapsed(unit: 'second' | 'day' | 'year', from: string, to: string): string;
}

const RESERVED = new Set(reserved.words.split(' '));

/** Quotes a name unless it has the engine's plain form and is no keyword. */
export function quoteUnless(plain: RegExp, name: string): string {
  return plain.test(name) && !RESERVED.has(name.toLowerCase()) ? name : `"${name.replaceAll('"', '""')}"`;
}

const identifier = (name: string) => quoteUnless(/^[a-zñáéíóúü_][a-zñáéíóúü\d_]*$/i, name);

export const duckdb: Dialect = {
  exactProfiles: true,
  qualify: true,
  descending: 'DESC',
  identifier,
  table: identifier,
  column: (sql) => sql,
  parse: (text, type) => `TRY_CAST(${text} AS ${type})`,
  fractional: (number) => number,
  average: (number, filter) => `avg(${number})${filter}`,
  // The median of a DECIMAL is cut to its scale, although it may lie halfway between two values.
  median: (number, filter) => `median(CAST(${number} AS DOUBLE))${filter}`,
  folded: (text) => `strip_accents(lower(${text}))`,
  datePart: (part, date) => `${part === 'weekday' ? 'isodow' : part}(${date})`,
  truncate: (grain, date) =>
    grain === 'week' ? `CAST(date_trunc('week', ${date}) AS DATE)` : `date_trunc('${grain}', ${date})`,
  firstOfMonth: (year, month) => `make_date(${year}, ${month}, 1)`,
  monthCode: (date) => `strftime(${date}, '%Y-%m')`,
  elapsed: (unit, from, to) => `${unit === 'year' ? 'date_sub' : 'date_diff'}('${unit}', ${from}, ${to})`,
};
