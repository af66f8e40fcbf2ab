// A result's cells as the reader sees them.
import type { Language } from '../../runtime/contracts/language.ts';
import type { ColumnFormat } from '../../runtime/contracts/presentation.ts';
import type { Cell, ResultColumn } from '../../runtime/contracts/rows.ts';
import { commonStrings } from '../i18n/common.ts';
import { dateFormat, numberFormat } from '../i18n/format.ts';
import { translate } from '../i18n/strings.ts';

export interface Result {
  columns: ResultColumn[];
  rows: Cell[][];
  /** One for each column, where the planner gave them. */
  formats?: ColumnFormat[];
}

export const NO_VALUE = '—';

const INTEGER_TYPE = /^(U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?)\d*$/i;
const FRACTION_TYPE = /^(DOUBLE|FLOAT|REAL|DECIMAL|NUMERIC)[^[]*$/i;
const MOMENT_TYPE = /^(DATE|TIMESTAMP)[^[]*$/i;
const NAMES_A_CODE = /(^|[_ ])(id|no|year|año|anio|code|c[oó]digo)($|[_ ])/i;

export function isNumericType(type: string): boolean {
  return INTEGER_TYPE.test(type) || FRACTION_TYPE.test(type);
}

export interface CellFormat extends ColumnFormat {
  /** Every number of the column is written with this many, so that their digits line up. */
  decimals?: number;
}

const SAMPLED_ROWS = 300;
/** Stored values, such as prices and rates, are shown whole. Anything longer is a quotient, and is rounded. */
const MOST_EXACT_DECIMALS = 4;
const ROUNDED_DECIMALS = 2;

function decimalsIn(rows: Cell[][], index: number): number {
  const numbers = rows.slice(0, SAMPLED_ROWS).flatMap((row) => (typeof row[index] === 'number' ? row[index] : []));
  // A sum of doubles ends in noise, which twelve digits leave out.
  const lengths = numbers.map((value) => String(Number(value.toPrecision(12))).split('.')[1]?.length ?? 0);
  const longest = Math.max(0, ...lengths);
  return longest > MOST_EXACT_DECIMALS ? ROUNDED_DECIMALS : longest;
}

const knownFormats = new WeakMap<Result, CellFormat[]>();

/** The planner's format for each column, or else a guess from its type and name. */
export function formatsOf(result: Result): CellFormat[] {
  const formats =
    knownFormats.get(result) ??
    result.columns.map((column, index) => {
      const format = result.formats?.[index] ?? guessFormat(column);
      return isQuantity(format) ? { ...format, decimals: decimalsIn(result.rows, index) } : format;
    });
  knownFormats.set(result, formats);
  return formats;
}

export function formatOf(result: Result, index: number): CellFormat {
  return formatsOf(result)[index] ?? { style: 'text' };
}

function guessFormat({ name, type }: ResultColumn): ColumnFormat {
  if (MOMENT_TYPE.test(type)) return { style: 'period' };
  if (!isNumericType(type)) return { style: 'text' };
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2');
  return { style: INTEGER_TYPE.test(type) && NAMES_A_CODE.test(words) ? 'plain' : 'number' };
}

export function isQuantity({ style }: ColumnFormat): boolean {
  return style === 'money' || style === 'number' || style === 'percent';
}

const DAY = /^\d{4}-\d\d-\d\d$/;
const MONTH = /^\d{4}-\d\d$/;
const QUARTER = /^(\d{4})-Q([1-4])$/;
const DAY_AND_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:.*)$/;

/** When a period starts, in milliseconds; undefined for text that is not one. */
export function startOfPeriod(text: string): number | undefined {
  const [, year, quarter] = QUARTER.exec(text) ?? [];
  if (year) return Date.UTC(Number(year), (Number(quarter) - 1) * 3);
  const [, day, time] = DAY_AND_TIME.exec(text) ?? [];
  if (!day && !DAY.test(text) && !MONTH.test(text)) return undefined;
  const start = Date.parse(day ? `${day}T${time?.slice(0, 8)}Z` : text);
  return Number.isNaN(start) ? undefined : start;
}

function formatPeriod(text: string, lang: Language): string {
  const [, year, quarter] = QUARTER.exec(text) ?? [];
  if (year) return `${lang === 'es' ? 'T' : 'Q'}${quarter} ${year}`;
  // The time is left as it is written: no zone of the reader's may move it.
  const [, day, time] = DAY_AND_TIME.exec(text) ?? [];
  if (day) return `${formatPeriod(day, lang)} ${time}`;
  const start = startOfPeriod(text);
  if (start === undefined) return text;
  const parts = { day: DAY.test(text) ? 'numeric' : undefined, month: 'short', year: 'numeric' } as const;
  return dateFormat(lang, { ...parts, timeZone: 'UTC' }).format(start);
}

function digitsOf(cell: number | string, { style, decimals = 0 }: CellFormat): Intl.NumberFormatOptions {
  const size = Math.abs(Number(cell));
  const isRoundedAway = size > 0 && size < 0.1 && Number(size.toFixed(decimals)) !== size;
  if (isRoundedAway) return { maximumSignificantDigits: 3 };
  if (style === 'money') return { minimumFractionDigits: ROUNDED_DECIMALS, maximumFractionDigits: ROUNDED_DECIMALS };
  // A string holds more digits than a number can, and Intl formats it without losing any.
  if (typeof cell === 'string') return { maximumFractionDigits: 20 };
  const least = style === 'percent' ? Math.min(decimals, ROUNDED_DECIMALS) : decimals;
  return { minimumFractionDigits: least, maximumFractionDigits: Math.max(least, ROUNDED_DECIMALS) };
}

function formatQuantity(cell: number | string, format: CellFormat, lang: Language): string {
  if (Number.isNaN(Number(cell))) return String(cell);
  const digits = numberFormat(lang, digitsOf(cell, format)).format(cell as number | `${number}`);
  if (format.style !== 'percent') return digits;
  return lang === 'es' ? `${digits}\u00a0%` : `${digits}%`;
}

export function formatCell(cell: Cell | undefined, format: CellFormat, lang: Language): string {
  if (cell === null || cell === undefined) return NO_VALUE;
  if (typeof cell === 'boolean') return translate(commonStrings, lang)[cell ? 'yes' : 'no'];
  if (typeof cell === 'object') return JSON.stringify(cell);
  if (isQuantity(format)) return formatQuantity(cell, format, lang);
  return format.style === 'period' ? formatPeriod(String(cell), lang) : String(cell);
}

export function columnTitle(result: Result, index: number): string {
  const name = result.columns[index]?.name ?? '';
  const { unit } = formatOf(result, index);
  return unit && !name.includes(unit) ? `${name} (${unit})` : name;
}
