// Dates and times as people write them, in Spanish and English.
import { fold } from '../names.ts';

export type DateOrder = 'dmy' | 'mdy';

export interface WrittenDate {
  /** The ISO day under each order. They differ, or one is missing, only for dates such as 03/04/2024. */
  dmy: string | undefined;
  mdy: string | undefined;
  /** The mark between day, month and year, where the year comes last and all three are numbers. */
  yearLast?: string;
  shortYear?: boolean;
  clock?: Clock | undefined;
}

export interface Clock {
  /** HH:MM:SS, with any fraction. */
  time: string;
  twelveHour: boolean;
  zone: string | undefined;
}

const MONTH_NAMES = [
  'enero ene january jan',
  'febrero feb february',
  'marzo mar march',
  'abril abr april apr',
  'mayo may',
  'junio jun june',
  'julio jul july',
  'agosto ago august aug',
  'septiembre setiembre sep sept set september',
  'octubre oct october',
  'noviembre nov november',
  'diciembre dic december dec',
];
export const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.split(' ').map((name) => [name, index + 1])));

const WEEKDAYS =
  'lunes martes miercoles jueves viernes sabado domingo lun mie jue vie sab dom ' +
  'monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun';
const FILLERS = new Set(`de del of the st nd rd th º ${WEEKDAYS}`.split(' '));

const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
/** How a spreadsheet shows the first of a month: "ene-24". */
const SHORT_MONTH = /^[a-z]{3,4}\.?-(?:20)?\d\d$/i;
const CLOCK =
  /^(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?\s*(?:([ap])\.?\s?m\.?|h)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const DAY_THEN_CLOCK = /^(.{6,}?)(?:T|,?\s+(?:a las |at )?)(\d\d?:\d\d.*)$/;
const LONGEST = 64;

/** As spreadsheets do: 00 to 49 are of this century. */
const CENTURY_PIVOT = 50;

const pad = (number: number, width = 2) => String(number).padStart(width, '0');

function isoDay(year: number, month: number, day: number): string | undefined {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  if (!days || day < 1 || day > days || year < 1) return undefined;
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < CENTURY_PIVOT ? 2000 : 1900);
}

function certain(day: string | undefined): WrittenDate | undefined {
  return day ? { dmy: day, mdy: day } : undefined;
}

export function parseClock(text: string): Clock | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [, hours, minutes, seconds = '00', fraction, half, zone] = match;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const decimals = Number(fraction) > 0 ? `.${fraction?.slice(0, 6)}` : '';
  return { time: `${pad(hour)}:${minutes}:${seconds}${decimals}`, twelveHour: half !== undefined, zone };
}

export function parseDate(text: string): WrittenDate | undefined {
  if (text.length < 6 || text.length > LONGEST) return undefined;
  if (!text.includes(':')) return parseDay(text);
  const [, day = '', time = ''] = DAY_THEN_CLOCK.exec(text) ?? [];
  const [date, clock] = [parseDay(day), parseClock(time)];
  if (!date || !clock) return undefined;
  date.clock = clock;
  return date;
}

function parseDay(text: string): WrittenDate | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return certain(isoDay(Number(iso[1]), Number(iso[3]), Number(iso[4])));
  const match = YEAR_LAST.exec(text);
  if (!match) return /\d\d/.test(text) ? parseNamedMonth(text) : undefined;
  const [, first = '', mark = '', second = '', digits = ''] = match;
  // 1.2.10 is a version or a section.
  if (mark === '.' && digits.length === 2 && first.length + second.length < 4) return undefined;
  const dmy = isoDay(fullYear(digits), Number(second), Number(first));
  const mdy = isoDay(fullYear(digits), Number(first), Number(second));
  return dmy || mdy ? { dmy, mdy, yearLast: mark, shortYear: digits.length === 2 } : undefined;
}

/** "5 de marzo de 2024", "05-mar-24", "Tuesday, March 5th, 2024". */
function parseNamedMonth(text: string): WrittenDate | undefined {
  if (!/\d\D+\d/.test(text)) return SHORT_MONTH.test(text) ? parseNamedMonth(`1-${text}`) : undefined;
  const parts = (fold(text).match(/\d+|[^\d\s,./-]+/g) ?? []).filter((part) => !FILLERS.has(part));
  // "mar" is also short for martes.
  if (parts.length === 4 && parts[0] === 'mar') parts.shift();
  const month = parts.map((part) => MONTHS.get(part)).find(Boolean);
  const [first, second] = parts.filter((part) => /^\d+$/.test(part));
  if (parts.length !== 3 || !month || !first || !second) return undefined;
  const [day, year] = first.length === 4 ? [second, first] : [first, second];
  if (day.length > 2 || (year.length !== 2 && year.length !== 4)) return undefined;
  return certain(isoDay(fullYear(year), month, Number(day)));
}

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

/** Excel's count of days, as `2024-03-05` or `2024-03-05 14:30:00`. */
export function fromSerial(serial: number): string {
  // Excel believes in 29 February 1900, so the days before it are one off.
  const days = serial < 60 ? serial + 1 : serial;
  const moment = new Date(Math.round(((days - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000).toISOString();
  return moment.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

export function toSerial(milliseconds: number): number {
  return milliseconds / DAY_MS + SERIAL_OF_1970;
}

/** The date that a number may stand for: 20240305, or an Excel serial from 1927 to 2099. */
export function dateInNumber(whole: string, fraction: string): WrittenDate | undefined {
  if (whole.length === 8 && fraction === '' && /^(19|20)/.test(whole)) {
    return certain(isoDay(Number(whole.slice(0, 4)), Number(whole.slice(4, 6)), Number(whole.slice(6))));
  }
  if (whole.length !== 5 || whole < '10000' || whole > '73050') return undefined;
  return parseDate(fromSerial(Number(`${whole}.${fraction}`)));
}
