// How a column holds time. Files keep it as dates, but also as 2024, 202403, "2024-03", "marzo" or "Marzo de 2024".
import type { Column, Table } from '../../contracts/catalog.ts';
import type { Literal } from '../../contracts/expression.ts';
import type { Grain } from '../plan.ts';
import { fold } from '../tokens.ts';
import { around, dateOf, fromCode, MONTH_NAMES, type Stretch } from './calendar.ts';

export type TimeShape =
  | { kind: 'date' | 'timestamp' | 'clock' | 'year' }
  /** Four digits of the year, perhaps one mark, and two of the month. */
  | { kind: 'yearMonth'; monthAt: number }
  /** Few enough values to have read each one. */
  | { kind: 'listed'; grain: Grain; periods: Map<Literal, Stretch> }
  /** A month's number or name, whose year may stand in another column. With a `grain`, the first month of a quarter or a half. */
  | { kind: 'monthOfYear'; months: Map<Literal, number>; year?: Column; grain?: 'quarter' | 'half' };

const YEAR = /^[12]\d{3}$/;
const YEAR_MONTH = /^[12]\d{3}[-/mM]?(0[1-9]|1[0-2])$/;

function monthNamed(word: string): number | undefined {
  const start = fold(word).replace(/^set/, 'sep');
  if (start.length < 3) return undefined;
  const found = Object.values(MONTH_NAMES).map((names) => names.findIndex((name) => fold(name).startsWith(start)) + 1);
  return found.find((month) => month > 0);
}

function monthIn(value: Literal): number | undefined {
  const number = Number(value);
  return Number.isInteger(number) && number >= 1 && number <= 12 ? number : monthNamed(String(value));
}

/** "Marzo de 2024", "mar-2024", "03/2024", "2024-T1", "1T 2024". */
function periodIn(value: Literal): Stretch | undefined {
  const text = fold(String(value));
  const year = /[12]\d{3}/.exec(text)?.[0];
  if (!year) return undefined;
  const rest = text.replace(year, '').replace(/\bdel?\b|[^a-z\d]/g, '');
  const quarter = /^(?:[qt]([1-4])|([1-4])[qt])$/.exec(rest);
  if (quarter) return fromCode(`${year}-Q${quarter[1] ?? quarter[2]}`);
  const month = monthIn(rest);
  return month ? around('month', dateOf(Number(year), month, 1)) : undefined;
}

/** What each value stands for, if the profile lists them all and every one can be read. */
function readAll<Read>(
  { profile }: Column,
  read: (value: Literal) => Read | undefined,
): Map<Literal, Read> | undefined {
  if (profile.frequent.length === 0 || profile.distinct > 60) return undefined;
  const found = new Map<Literal, Read>();
  for (const { value } of profile.frequent) {
    const meaning = read(value);
    if (meaning === undefined) return undefined;
    found.set(value, meaning);
  }
  return found;
}

const PARTS = [
  { grain: 'quarter', months: 3, name: /trim|quarter|qtr/, letter: /^(?:[qt] ?\d|\d ?[qt])$/ },
  { grain: 'half', months: 6, name: /semest|half/, letter: /^(?:[hs] ?\d|\d ?s)$/ },
] as const;

/** "T1", "Q2" or "3er trimestre", beside a column of calendar years. */
function partOfYear(column: Column, year: Column): TimeShape | undefined {
  for (const { grain, months: length, name, letter } of PARTS) {
    const isNamed = name.test(fold(column.name));
    const months = readAll(column, (value) => {
      const text = fold(String(value));
      // "Q1 (Apr-Jun)" is of some other year than the calendar's.
      const isPlain = letter.test(text) || /^\d$/.test(text) || (name.test(text) && /^\D*\d\D*$/.test(text));
      const first = (Number(/\d/.exec(text)?.[0]) - 1) * length + 1;
      return isPlain && (isNamed || name.test(text)) && first >= 1 && first <= 12 ? first : undefined;
    });
    if (months) return { kind: 'monthOfYear', months, year, grain };
  }
  return undefined;
}

function detect(table: Table, column: Column): TimeShape | undefined {
  if (column.kind === 'date' || column.kind === 'timestamp') return { kind: column.kind };
  if (column.kind === 'time') return { kind: 'clock' };
  const { min, max, frequent } = column.profile;
  const samples = [min, max, ...frequent.map(({ value }) => value)].map((value) => String(value ?? '')).filter(Boolean);
  const allAre = (pattern: RegExp) => samples.length > 0 && samples.every((sample) => pattern.test(sample));
  if (allAre(/^\d{4}-\d\d-\d\d$/)) return { kind: 'date' };
  if (allAre(/^\d{4}-\d\d-\d\d([T ]\d\d:\d\d.*)?$/)) return { kind: 'timestamp' };
  if (allAre(/^\d\d?:\d\d(:\d\d)?$/)) return { kind: 'clock' };
  if (allAre(YEAR) || (column.meaning === 'year' && column.kind !== 'text')) return { kind: 'year' };
  if (allAre(YEAR_MONTH)) return { kind: 'yearMonth', monthAt: String(samples[0]).length - 1 };
  const periods = readAll(column, periodIn);
  const grain = periods?.values().next().value?.grain;
  if (periods && grain) return { kind: 'listed', grain, periods };
  const years = table.columns.filter(({ meaning }) => meaning === 'year');
  const year = years.length === 1 ? years[0] : undefined;
  const part = year && !/fiscal|financ/.test(fold(`${year.name} ${column.name}`)) && partOfYear(column, year);
  if (part) return part;
  const months = readAll(column, monthIn);
  if (!months || (column.kind !== 'text' && column.meaning !== 'month')) return undefined;
  return { kind: 'monthOfYear', months, year };
}

const shapes = new WeakMap<Column, TimeShape | undefined>();

export function timeShape(table: Table, column: Column): TimeShape | undefined {
  if (!shapes.has(column)) shapes.set(column, detect(table, column));
  return shapes.get(column);
}

/** The shape of a column that tells the time of its rows. One of quarters does, although the catalog has it as a category. */
export function shapeAsTime(table: Table, column: Column): TimeShape | undefined {
  if (column.role === 'time' || column.kind === 'date' || column.kind === 'timestamp') return timeShape(table, column);
  const shape = column.profile.distinct <= 4 ? timeShape(table, column) : undefined;
  return shape?.kind === 'monthOfYear' && shape.grain ? shape : undefined;
}

/** The shortest period that a column can tell apart. */
export function precisionOf(shape: TimeShape): Grain {
  if (shape.kind === 'listed') return shape.grain;
  if (shape.kind === 'monthOfYear') return shape.grain ?? 'month';
  if (shape.kind === 'yearMonth') return 'month';
  return shape.kind === 'year' ? 'year' : 'day';
}

/** The first and the last day that a column speaks of. */
export function extentOf(table: Table, column: Column): Stretch | undefined {
  const shape = timeShape(table, column);
  if (!shape || shape.kind === 'clock') return undefined;
  if (shape.kind === 'monthOfYear') return shape.year && extentOf(table, shape.year);
  const code = (value: string) => (shape.kind === 'yearMonth' ? `${value.slice(0, 4)}-${value.slice(-2)}` : value);
  const periods =
    shape.kind === 'listed'
      ? [...shape.periods.values()].sort((a, b) => a.from.localeCompare(b.from))
      : [column.profile.min, column.profile.max].map((value) => fromCode(code(String(value))));
  const [first, last] = [periods[0], periods.at(-1)];
  return first && last && { from: first.from, to: last.to };
}

const SEASON = /^\D{0,12}(?:19|20)\d\d ?[-/] ?(?:\d\d|\d{4})$/;

/** Labels such as "2023-24", of years that do not start in January. */
export function isSeason(column: Column | undefined): boolean {
  const labels =
    column?.kind === 'text' && column.role !== 'time' && column.profile.distinct <= 60 ? column.profile.frequent : [];
  return labels.length > 1 && labels.every(({ value }) => SEASON.test(String(value)));
}
