// Digits with marks. People mix both conventions in both languages, so the shape decides where it can.
import type { Language } from '../../contracts/language.ts';

const GROUPED = /^(?<units>[1-9]\d{0,2}(?<mark>[.,])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<fraction>\d+))?$/;

/** Gives nothing for a date, a time or a version number. */
export function parseDigits(text: string, lang: Language): number | undefined {
  const { units, mark, fraction } = GROUPED.exec(text)?.groups ?? {};
  // In English, 1.125 has three decimals, but nobody writes 12.000 for twelve.
  const isEnglishDecimal = lang === 'en' && /^\d+\.(?!000)\d{3}$/.test(text);
  if (units && mark && !isEnglishDecimal) return Number(`${units.replaceAll(mark, '')}.${fraction ?? 0}`);
  return /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
