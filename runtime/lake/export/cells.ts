// Values as the cells of a sheet. Text is always written as text, so it is never run as a formula.
import {
  DuckDBDateValue,
  DuckDBDecimalValue,
  DuckDBTimestampTZValue,
  DuckDBTimestampValue,
  DuckDBTimeValue,
  type DuckDBValue,
} from '@duckdb/node-api';
import { VentanaError } from '../../contracts/errors.ts';
import { toSerial } from '../import/values/dates.ts';

/** By style index: plain, header, date, timestamp, time, two decimals. */
export const STYLES = `<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="6"><xf/><xf fontId="1" applyFont="1"/>${[14, 22, 21, 4].map((id) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`).join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;
export const STYLE = { plain: 0, header: 1, date: 2, timestamp: 3, time: 4, money: 5 };

const MAX_TEXT = 32_767;
const MAX_DIGITS = 15;
export const DAY_MS = 86_400_000;
/** Excel has no days before 1900, and miscounts its first two months. */
const SERIALS = { first: 61, last: 2_958_466 };
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '')
    .replace(
      /_(?=x[\dA-Fa-f]{4}_)|(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/gu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
}

/** The letters of a column counted from 0. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

export function textCell(reference: string, text: string, style = STYLE.plain): string {
  if (text.length > MAX_TEXT) {
    throw new VentanaError('export_limit', {
      en: `The text for cell ${reference} is over the 32,767 characters that Excel allows. Export as CSV or Parquet.`,
      es: `El texto de la celda ${reference} supera los 32.767 caracteres que admite Excel. Exporta a CSV o Parquet.`,
    });
  }
  return `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
}

export function cellXml(reference: string, value: DuckDBValue, numberStyle?: number): string {
  if (value === null) return '';
  if (typeof value === 'boolean') return `<c r="${reference}" t="b"><v>${Number(value)}</v></c>`;
  const number = asNumber(value);
  if (!number) return textCell(reference, String(value));
  const style = typeof value === 'number' ? (numberStyle ?? number.style) : number.style;
  return `<c r="${reference}" s="${style}"><v>${number.value}</v></c>`;
}

/** Undefined for what Excel could not hold exactly as a number. */
function asNumber(value: DuckDBValue): { value: number | string; style: number } | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? { value, style: STYLE.plain } : undefined;
  if (typeof value === 'bigint' || value instanceof DuckDBDecimalValue) {
    const text = String(value);
    const digits = text
      .replace(/\.0*$|(?<=\.\d*[1-9])0+$/, '')
      .replace(/\D/g, '')
      .replace(/^0+/, '').length;
    const style = typeof value !== 'bigint' && value.scale === 2 ? STYLE.money : STYLE.plain;
    return digits <= MAX_DIGITS ? { value: text, style } : undefined;
  }
  if (value instanceof DuckDBTimeValue) return { value: Number(value.micros) / 1000 / DAY_MS, style: STYLE.time };
  if (value instanceof DuckDBDateValue) return asSerial(value.days * DAY_MS, STYLE.date);
  const isMoment = value instanceof DuckDBTimestampValue || value instanceof DuckDBTimestampTZValue;
  return isMoment ? asSerial(Number(value.micros) / 1000, STYLE.timestamp) : undefined;
}

function asSerial(milliseconds: number, style: number) {
  const value = toSerial(milliseconds);
  return value >= SERIALS.first && value < SERIALS.last ? { value, style } : undefined;
}
