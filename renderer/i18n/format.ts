// Numbers, sizes and times as each language writes them.
import type { Language } from '../../runtime/contracts/language.ts';

export const LOCALES: Record<Language, string> = { en: 'en-GB', es: 'es-ES' };

/** Making a formatter costs a hundred times what using it does, and a table formats thousands of cells. */
function remembered<Options, Formatter>(make: (locale: string, options: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (lang: Language, options: Options): Formatter => {
    const key = lang + JSON.stringify(options);
    const formatter = made.get(key) ?? make(LOCALES[lang], options);
    made.set(key, formatter);
    return formatter;
  };
}

export const numberFormat = remembered(
  // Spanish would leave four-digit numbers ungrouped, which misaligns a column.
  (locale, options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, { useGrouping: 'always', ...options }),
);
export const dateFormat = remembered(
  (locale, options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
);

export function formatNumber(value: number, lang: Language): string {
  const small = value !== 0 && Math.abs(value) < 1;
  return numberFormat(lang, small ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 }).format(value);
}

export function formatCompact(value: number, lang: Language): string {
  if (Math.abs(value) < 10_000) return formatNumber(value, lang);
  return numberFormat(lang, { notation: 'compact', maximumSignificantDigits: 4 }).format(value);
}

export function formatPercent(share: number, lang: Language): string {
  return numberFormat(lang, { style: 'percent', maximumSignificantDigits: 3 }).format(share);
}

export function formatBytes(bytes: number, lang: Language): string {
  return bytes >= 1e9 ? `${formatNumber(bytes / 1e9, lang)} GB` : `${formatNumber(Math.round(bytes / 1e6), lang)} MB`;
}

export function formatDuration(ms: number, lang: Language): string {
  if (ms >= 1000) return `${numberFormat(lang, { maximumFractionDigits: 1 }).format(ms / 1000)} s`;
  return `${numberFormat(lang, { maximumFractionDigits: ms < 10 ? 1 : 0 }).format(ms)} ms`;
}

/** The time alone if it is today's. */
export function formatMoment(timestamp: string, lang: Language): string {
  const moment = new Date(timestamp);
  const isToday = moment.toDateString() === new Date().toDateString();
  return dateFormat(lang, isToday ? { timeStyle: 'medium' } : { dateStyle: 'short', timeStyle: 'short' }).format(
    moment,
  );
}

export function formatTimestamp(timestamp: string, lang: Language): string {
  return dateFormat(lang, { dateStyle: 'medium', timeStyle: 'medium' }).format(new Date(timestamp));
}

/** Lower case, without accents: for comparing what the user typed. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
