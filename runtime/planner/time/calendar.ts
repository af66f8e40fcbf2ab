// Arithmetic on ISO dates. Weeks start on Monday.
import type { Language } from '../../contracts/language.ts';
import type { Grain, Period } from '../plan.ts';

export interface Stretch extends Period {
  from: string;
  to: string;
}

const DAY_MS = 86_400_000;
const MONTHS_IN = { year: 12, half: 6, quarter: 3, month: 1 } as const;
/** Finest first. */
export const GRAINS: Grain[] = ['day', 'week', 'month', 'quarter', 'half', 'year'];

export const yearOf = (date: string): number => Number(date.slice(0, 4));
export const monthOf = (date: string): number => Number(date.slice(5, 7));
export const dayOf = (date: string): number => Number(date.slice(8, 10));
export const weekdayOf = (date: string): number => new Date(date).getUTCDay() || 7;

/** A month or a day beyond its end runs on into the next. */
export function dateOf(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

export function isRealDate(year: number, month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 && dayOf(dateOf(year, month, day)) === day;
}

export const earlier = (a: string, b: string): string => (a.localeCompare(b) < 0 ? a : b);
export const later = (a: string, b: string): string => (a.localeCompare(b) > 0 ? a : b);

export function addDays(date: string, days: number): string {
  return dateOf(yearOf(date), monthOf(date), dayOf(date) + days);
}

/** The last date with this weekday, which may be the date itself. */
export function lastOn(weekday: number, date: string): string {
  return addDays(date, -((weekdayOf(date) - weekday + 7) % 7));
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** A day that the month lacks becomes its last: a month before 31 March is 28 February. */
export function add(date: string, count: number, grain: Grain): string {
  if (grain === 'day' || grain === 'week') return addDays(date, grain === 'week' ? 7 * count : count);
  const month = monthOf(date) + count * MONTHS_IN[grain];
  const lastDay = dayOf(dateOf(yearOf(date), month + 1, 0));
  return dateOf(yearOf(date), month, Math.min(dayOf(date), lastDay));
}

function startOf(grain: Grain, date: string): string {
  if (grain === 'day') return date;
  if (grain === 'week') return addDays(date, 1 - weekdayOf(date));
  return dateOf(yearOf(date), monthOf(date) - ((monthOf(date) - 1) % MONTHS_IN[grain]), 1);
}

/** The calendar year, quarter and so on that holds a date, or the one that is `offset` of them later. */
export function around(grain: Grain, date: string, offset = 0): Stretch {
  const from = add(startOf(grain, date), offset, grain);
  return { from, to: addDays(add(from, 1, grain), -1), grain };
}

/** With its grain, if it happens to be exactly one. */
export function stretch(from: string, to: string): Stretch {
  const whole = GRAINS.map((grain) => around(grain, from)).find((one) => one.from === from && one.to === to);
  return whole ?? { from, to };
}

/** The same dates some years, months or days away. The end of a month stays the end of a month. */
export function shifted<Some extends Period>(period: Some, count: number, grain: Grain): Some {
  const { from, to } = period;
  const move = (date: string) => add(date, count, grain);
  const moveEnd = (date: string) => (dayOf(addDays(date, 1)) === 1 ? addDays(move(addDays(date, 1)), -1) : move(date));
  return { ...period, ...(from && { from: move(from) }), ...(to && { to: moveEnd(to) }) };
}

/** Which half or quarter of its year a date is in. */
export function ordinalIn(grain: 'half' | 'quarter', date: string): number {
  return Math.ceil(monthOf(date) / MONTHS_IN[grain]);
}

/** As results write a period: 2024, 2024-H1, 2024-Q1, 2024-03, and a week or a day by its first date. */
export function codeOf(grain: Grain, from: string): string {
  if (grain === 'year') return from.slice(0, 4);
  if (grain === 'month') return from.slice(0, 7);
  if (grain === 'week' || grain === 'day') return from;
  return `${yearOf(from)}-${grain === 'half' ? 'H' : 'Q'}${ordinalIn(grain, from)}`;
}

/** The opposite of `codeOf`. A date gives its day. */
export function fromCode(code: string): Stretch | undefined {
  const [, year, letter, part, day] = /^(\d{4})(?:-([QH]?)(\d\d?)(?:-(\d\d)(?:[T ].*)?)?)?$/.exec(code) ?? [];
  if (!year) return undefined;
  const grain = day ? 'day' : !part ? 'year' : !letter ? 'month' : letter === 'Q' ? 'quarter' : 'half';
  const month = grain === 'day' ? Number(part) : (Number(part ?? 1) - 1) * MONTHS_IN[grain] + 1;
  const date = [Number(year), month, Number(day ?? 1)] as const;
  return isRealDate(...date) ? around(grain, dateOf(...date)) : undefined;
}

export const MONTH_NAMES: Record<Language, string[]> = {
  es: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' '),
  en: 'January February March April May June July August September October November December'.split(' '),
};

export const WEEKDAY_NAMES: Record<Language, string[]> = {
  es: 'lunes martes miércoles jueves viernes sábado domingo'.split(' '),
  en: 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' '),
};

/** As `around`, for a year, half or quarter of a fiscal year that starts in this month. */
export function aroundFiscal(start: number, grain: Grain, date: string, offset = 0): Stretch {
  const { from, to } = shifted(around(grain, add(date, 1 - start, 'month'), offset), start - 1, 'month');
  return stretch(from, to);
}

/** As results write a fiscal period: 2024/25, 2024/25-H1, 2024/25-Q1. Nothing, if the dates are not exactly one. */
export function fiscalCodeOf(start: number, { from, to }: Stretch): string | undefined {
  const moved = shifted({ from, to }, 1 - start, 'month');
  const { grain } = stretch(moved.from, moved.to);
  if (grain !== 'year' && grain !== 'half' && grain !== 'quarter') return undefined;
  return codeOf(grain, moved.from).replace(/^\d{4}/, (year) => `${year}/${String(Number(year) + 1).slice(2)}`);
}

/** The opposite of `fiscalCodeOf`. */
export function fromFiscalCode(start: number, code: string): Stretch | undefined {
  const moved = fromCode(code.replace(/\/\d\d/, ''));
  return moved?.grain && aroundFiscal(start, moved.grain, add(moved.from, start - 1, 'month'));
}
