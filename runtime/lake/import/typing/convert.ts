// A value's way into its column: first to a plain text in the staged file, then by SQL to its type.
// The staged text is of the same form as the lines that the shortcut passes on untouched, so one expression reads both.
import type { ImportNote } from '../../../contracts/import.ts';
import { note } from '../remarks.ts';
import type { Cell, ValueKind } from '../source.ts';
import { blankOf } from '../values/blanks.ts';
import { dateInNumber } from '../values/dates.ts';
import { otherMark, plainNumber } from '../values/numbers.ts';
import { readValue, type Value } from '../values/value.ts';
import { readMonthHeader } from '../wide/months.ts';
import type { ColumnPlan } from './decide.ts';

/** The staged text; null for no value; undefined for a stray, which does not fit the column. */
export type Converted = string | null | undefined;

export function convert(cell: Cell | undefined, plan: ColumnPlan, keepsText: boolean): Converted {
  if (cell === null || cell === undefined) return null;
  if (plan.kind !== 'text') return convertValue(readValue(cell), plan);
  if (typeof cell !== 'string') return cell.unit ? `${cell.figure} ${cell.unit}` : cell.figure;
  if (keepsText) return cell;
  const text = cell.trim();
  const blank = blankOf(text);
  return text === '' || (blank && plan.blanks.has(blank)) ? null : text;
}

function convertValue(value: Value, plan: ColumnPlan): Converted {
  if (value.is === 'empty' || value.is === 'blank') return null;
  if (plan.kind === 'number') return value.is === 'number' ? plainNumber(value.number, plan.mark.chosen) : undefined;
  if (plan.kind === 'time') return value.is === 'time' ? value.clock.time : undefined;
  if (plan.kind === 'boolean') return truthOf(value)?.toString();
  if (value.is === 'text' && plan.forced) return firstDayOf(value.text);
  const isCount = value.is === 'number' && !value.number.negative;
  const date = isCount ? dateInNumber(value.number.whole, value.number.fraction) : value.is === 'date' && value.date;
  const day = date ? date[plan.order.chosen] : undefined;
  if (!date || !day) return undefined;
  return plan.kind === 'timestamp' ? `${day} ${date.clock?.time ?? '00:00:00'}` : day;
}

/** "Enero de 2024" and "2024-01" are names of months, and dates only if the user says so. */
function firstDayOf(text: string): Converted {
  const { month, year, label } = readMonthHeader(text) ?? {};
  return year && !label ? `${year.year}-${String(month).padStart(2, '0')}-01` : undefined;
}

const ANSWERS = new Map(Object.entries({ sí: true, si: true, s: true, yes: true, y: true, no: false, n: false }));

/** Yes, no, 1 and 0 count too, for a column that the user says is boolean. */
function truthOf(value: Value): boolean | undefined {
  if (value.is === 'boolean') return value.truth;
  if (value.is === 'text') return ANSWERS.get(value.text.toLowerCase());
  const digit = value.is === 'number' ? plainNumber(value.number, '.') : '';
  return digit === '1' || digit === '0' ? digit === '1' : undefined;
}

/** The SQL that gives the column's value from its staged text, or nothing if DuckDB's CSV reader can by itself. */
export function readingSql(plan: ColumnPlan, field: string): string | undefined {
  const { numbers, dates } = plan.tally;
  if (plan.kind === 'number') {
    const mark = plan.mark.chosen;
    let text = field;
    if (numbers.units.size > 0) text = `regexp_replace(${text}, '[ €$£%]', '', 'g')`;
    if (usesGrouping(plan)) text = `replace(${text}, '${otherMark(mark)}', '')`;
    if (mark === ',' && (plan.type !== 'BIGINT' || numbers.scale > 0)) text = `replace(${text}, ',', '.')`;
    const hasIdleZero = numbers.scale > 0 && !numbers.hasFraction;
    return text === field && !hasIdleZero ? undefined : `CAST(${text} AS ${plan.type})`;
  }
  if (plan.kind !== 'date' && plan.kind !== 'timestamp') return undefined;
  if (!dates.yearLast) return plan.kind === 'date' && dates.hasClock ? `CAST(${field} AS DATE)` : undefined;
  const day = (plan.order.chosen === 'dmy' ? ['%d', '%m', '%Y'] : ['%m', '%d', '%Y']).join(dates.yearLast);
  const formats = dates.hasClock ? `['${day} %H:%M:%S', '${day} %H:%M', '${day}']` : `'${day}'`;
  return `CAST(coalesce(try_strptime(${field}, ${formats}), CAST(${field} AS TIMESTAMP)) AS ${plan.type})`;
}

export function usesGrouping({ tally: { numbers }, mark }: ColumnPlan): boolean {
  return numbers.grouped || numbers.doubtful[otherMark(mark.chosen)] > 0;
}

const EXPECTED: Record<Exclude<ValueKind, 'text'>, ImportNote> = {
  number: note('not_a_number', 'Not a number; left empty.', 'No es un número; queda vacío.'),
  date: note('not_a_date', 'Not a date; left empty.', 'No es una fecha; queda vacío.'),
  timestamp: note('not_a_date', 'Not a date; left empty.', 'No es una fecha; queda vacío.'),
  time: note('not_a_time', 'Not a time of day; left empty.', 'No es una hora; queda vacío.'),
  boolean: note('not_a_boolean', 'Neither true nor false; left empty.', 'Ni verdadero ni falso; queda vacío.'),
};

export function strayReason({ kind }: ColumnPlan): ImportNote {
  return EXPECTED[kind === 'text' ? 'number' : kind];
}
