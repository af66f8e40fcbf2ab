// A workbook holds dates, percentages and codes all as numbers: only the cell's format tells them apart.
import type { Cell } from '../../source.ts';
import { fromSerial } from '../../values/dates.ts';
import type { Archive } from './archive.ts';

export type NumberFormat =
  | { shows: 'date' | 'time' | 'hours' | 'percent' }
  | { shows: 'code'; digits: number }
  | { shows: 'number'; unit?: string | undefined };

const PLAIN: NumberFormat = { shows: 'number' };
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 2_958_465;

function builtInFormat(id: number): NumberFormat {
  if (id === 9 || id === 10) return { shows: 'percent' };
  if (id === 46) return { shows: 'hours' };
  if ((id >= 18 && id <= 21) || id === 45 || id === 47) return { shows: 'time' };
  const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDate ? { shows: 'date' } : PLAIN;
}

function customFormat(code: string): NumberFormat {
  if (/\[(?:h+|m+|s+)\]/i.test(code)) return { shows: 'hours' };
  const [symbols = ''] = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '').split(';');
  if (/[dy]/i.test(symbols)) return { shows: 'date' };
  if (/[hs]/i.test(symbols)) return { shows: 'time' };
  if (/m/i.test(symbols)) return { shows: 'date' };
  if (symbols.includes('%')) return { shows: 'percent' };
  if (/^0{2,}$/.test(symbols)) return { shows: 'code', digits: symbols.length };
  // In [$€-C0A] the dollar only introduces the currency.
  return { shows: 'number', unit: /[€£¥$]/.exec(code.replaceAll('[$', ''))?.[0] };
}

/** By style index. */
export async function readFormats(archive: Archive, part: string): Promise<NumberFormat[]> {
  const custom = new Map<number, NumberFormat>();
  const ids: number[] = [];
  let section = '';
  await archive.read(part, {
    open(name, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name;
      else if (name === 'numFmt' && section === 'numFmts') custom.set(Number(numFmtId), customFormat(formatCode));
      else if (name === 'xf' && section === 'cellXfs') ids.push(Number(numFmtId));
    },
  });
  return ids.map((id) => custom.get(id) ?? builtInFormat(id));
}

/** Excel keeps 15 digits; what a file has beyond them is the noise of binary fractions. */
function figureOf(number: number): string {
  return String(Number(number.toPrecision(15)));
}

export function numberCell(text: string, format: NumberFormat = PLAIN, from1904 = false): Cell {
  const number = Number(text);
  if (!Number.isFinite(number)) return text;
  switch (format.shows) {
    case 'percent':
      return { figure: figureOf(number * 100), unit: '%' };
    case 'hours':
      return { figure: figureOf(number * 24), unit: 'h' };
    case 'code':
      return /^\d+$/.test(text) ? text.padStart(format.digits, '0') : { figure: figureOf(number) };
    case 'number': {
      const figure = /^-?\d+$/.test(text) ? text : figureOf(number);
      return format.unit ? { figure, unit: format.unit } : { figure };
    }
  }
  const serial = from1904 ? number + DAYS_FROM_1900_TO_1904 : number;
  if (number < 0 || serial > LAST_SERIAL) return { figure: figureOf(number) };
  return number < 1 && (number > 0 || format.shows === 'time')
    ? fromSerial(number).slice(11) || '00:00:00'
    : fromSerial(serial);
}
