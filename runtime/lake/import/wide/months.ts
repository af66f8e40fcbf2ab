// Reads the month in a column's header: "Ene", "2024 T1 Enero Real", "ene-24", "2024-01", a date.
import { fold } from '../names.ts';
import { MONTHS, parseDate } from '../values/dates.ts';

export interface MonthHeader {
  month: number;
  year?: StatedYear | undefined;
  /** What is left of the header, which tells apart several figures of one month: "Real", "Presupuesto". */
  label: string;
}

export interface StatedYear {
  year: number;
  /** "FY25" is the year in which a fiscal year ends; any other, that in which the months start. */
  isLast?: boolean;
}

const NUMERIC_MONTH =
  /(?<![\d/.-])(?:((?:19|20)\d\d)[-/.M]?(0[1-9]|1[0-2])|(0?[1-9]|1[0-2])[-/.]((?:19|20)\d\d))(?![\d/.-])/;
const WHOLE_DATE = /\d{1,4}[-/.]\d\d?[-/.]\d{2,4}/;
const TWO_YEARS = /(?<!\d)(?:19|20)?(\d\d) ?[/_-] ?(?:19|20)?(\d\d)(?![\d/-])/;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;
const FISCAL_YEAR = /(?<!\p{L})FY ?(?:20)?(\d\d)(?!\d)/iu;
const GROUP_OF_MONTHS =
  /(?<![\p{L}\d])(?:[TQSH][1-4]|[1-4](?:er|º|o)?\.? ?(?:T|trim(?:estre)?)|(?:trim(?:estre)?|quarter)\.? ?[1-4])(?![\p{L}\d])/giu;

export function namesGroupOfMonths(header: string): boolean {
  return header.search(GROUP_OF_MONTHS) >= 0;
}

/** In a header, a title, or the name of a sheet or file. */
export function statedYear(text: string): StatedYear | undefined {
  const [both, first, second] = TWO_YEARS.exec(text) ?? [];
  if (both && Number(second) === Number(first) + 1 && Number(first) > 12) return { year: 2000 + Number(first) };
  const fiscal = FISCAL_YEAR.exec(text);
  if (fiscal) return { year: 2000 + Number(fiscal[1]), isLast: true };
  const year = YEAR.exec(text.replace(WHOLE_DATE, ''));
  return year ? { year: Number(year[0]) } : undefined;
}

export function readMonthHeader(header: string): MonthHeader | undefined {
  const text = header.replace(GROUP_OF_MONTHS, ' ');
  const found = fromDate(text) ?? fromNumbers(text) ?? fromName(text);
  if (!found) return undefined;
  const words = found.label.replace(FISCAL_YEAR, ' ').match(/\p{L}+|[%€$£]/gu) ?? [];
  return { ...found, label: words.filter((word) => !/^(?:de|del|of|año|ejercicio|year)$/i.test(word)).join(' ') };
}

/** A sheet shows "ene-24" and holds the month's first or last day. */
function fromDate(text: string): MonthHeader | undefined {
  const written = WHOLE_DATE.exec(text)?.[0];
  const date = written ? parseDate(written) : undefined;
  const day = [date?.dmy, date?.mdy].find((iso) => iso !== undefined && (iso.endsWith('-01') || isLastDay(iso)));
  if (!written || !day) return undefined;
  return { month: Number(day.slice(5, 7)), year: { year: Number(day.slice(0, 4)) }, label: text.replace(written, ' ') };
}

function isLastDay(iso: string): boolean {
  const next = new Date(iso);
  next.setUTCDate(next.getUTCDate() + 1);
  return next.getUTCDate() === 1;
}

function fromNumbers(text: string): MonthHeader | undefined {
  const [written, yearFirst, monthLast, monthFirst, yearLast] = NUMERIC_MONTH.exec(text) ?? [];
  if (!written) return undefined;
  const year = { year: Number(yearFirst ?? yearLast) };
  return { month: Number(monthLast ?? monthFirst), year, label: text.replace(written, ' ') };
}

function fromName(text: string): MonthHeader | undefined {
  const [named, ...others] = [...text.matchAll(/\p{L}+/gu)].filter(([word]) => MONTHS.has(fold(word)));
  const month = named && MONTHS.get(fold(named[0]));
  if (!month || others.length > 0) return undefined;
  const [before, after] = [text.slice(0, named.index), text.slice(named.index + named[0].length)];
  const isDay = /^\s*\d\d?(?: de |[ /-])$/.test(before);
  if (isDay) return undefined;
  const shortYear = /^\.?[ '/_-]{0,2}(\d\d)(?![\d/-])/.exec(after)?.[1];
  const year = statedYear(text) ?? (shortYear ? { year: 2000 + Number(shortYear) } : undefined);
  return { month, year, label: `${before} ${after}` };
}
