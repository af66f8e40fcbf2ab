// Whether a table has months across its columns, and which month each column is.
import { totalLabel } from '../layout/labels.ts';
import { fold } from '../names.ts';
import type { ColumnPlan } from '../typing/decide.ts';
import { type MonthHeader, namesGroupOfMonths, readMonthHeader, statedYear } from './months.ts';

export interface MonthColumn extends MonthHeader {
  name: string;
  /** How many times December has given way to January since the year was stated. */
  laps: number;
}

export interface WideShape {
  months: MonthColumn[];
  /** The columns that sum months, and those that say what each row is about. */
  totals: ColumnPlan[];
  others: ColumnPlan[];
}

const FEWEST_MONTHS = 3;
const WHOLE_YEAR = /^(?:anual|annual|acumulado|acum|ytd|fy|ano|year|ejercicio)?[\s\d/.-]*$/;

export function findWideShape(plans: ColumnPlan[]): WideShape | undefined {
  const headers = plans.flatMap(({ name, kind, tally }) => {
    const header = kind === 'number' || tally.values === 0 ? readMonthHeader(name) : undefined;
    return header ? [{ ...header, name }] : [];
  });
  const series = [...Map.groupBy(headers, ({ label }) => fold(label)).values()].map(withLaps);
  const months = series.flat();
  const isRepeated = (columns: MonthColumn[]) =>
    new Set(columns.map(({ month, year, laps }) => `${(year?.year ?? 0) + laps}-${month}`)).size < columns.length;
  if (!series.some(({ length }) => length >= FEWEST_MONTHS) || series.some(isRepeated)) return undefined;

  const rest = plans.filter(({ name }) => !months.some((month) => month.name === name));
  // A month that could not be read as figures would stay behind as a column, and be missed in every sum.
  if (rest.some(({ name }) => readMonthHeader(name))) return undefined;
  const firstMonth = plans.findIndex(({ name }) => name === headers[0]?.name);
  const totals = rest.filter((plan) => isTotalColumn(plan, plans.indexOf(plan) > firstMonth));
  return { months, totals, others: rest.filter((plan) => !totals.includes(plan)) };
}

function withLaps(series: (MonthHeader & { name: string })[]): MonthColumn[] {
  const isInOrder = series.every(
    ({ month }, index) => index === 0 || month === ((series[index - 1]?.month ?? 0) % 12) + 1,
  );
  let laps = 0;
  return series.map((column, index) => {
    const before = series[index - 1];
    if (before?.year?.year !== column.year?.year) laps = 0;
    else if (before && isInOrder && column.month === 1) laps++;
    return { ...column, laps };
  });
}

function isTotalColumn({ name, kind, tally }: ColumnPlan, followsMonths: boolean): boolean {
  if (kind !== 'number' && tally.values > 0) return false;
  if (name.split(/[\s_]+/).some((word) => totalLabel(word) || /^acumulad/i.test(word)) || namesGroupOfMonths(name))
    return true;
  const isYearColumn = tally.numbers.digits === 4 && !statedYear(name) && /^(?:ano|year|ejercicio)$/.test(fold(name));
  return followsMonths && !isYearColumn && WHOLE_YEAR.test(fold(name));
}
