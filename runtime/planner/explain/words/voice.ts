// What all wording works with, and the small change of both languages.
import type { Catalog } from '../../../contracts/catalog.ts';
import type { Language } from '../../../contracts/language.ts';
import type { Condition, Expression } from '../../plan.ts';

export interface Voice {
  catalog: Catalog;
  lang: Language;
  /** A reading must be checkable, so it keeps the data's own names. A sentence is freer. */
  exact: boolean;
  /** Formulas and dates in full, which is bearable only where each is said once. */
  spelled?: boolean;
  /** What the answer shows or counts, which a condition on those same things need not name again. */
  about?: Expression[];
  say(es: string, en: string): string;
  /** Conditions as they follow a noun: "de Router en 2024". */
  qualify(conditions: Condition[]): string;
}

type Speaking = Pick<Voice, 'lang'>;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Those of these pieces that are there, with spaces between. */
export function phrase(...pieces: (string | false | undefined)[]): string {
  return pieces.filter(Boolean).join(' ');
}

const LISTS = {
  es: { and: new Intl.ListFormat('es'), or: new Intl.ListFormat('es', { type: 'disjunction' }) },
  en: { and: new Intl.ListFormat('en-GB'), or: new Intl.ListFormat('en-GB', { type: 'disjunction' }) },
};

export function listed({ lang }: Speaking, items: string[], link: 'and' | 'or' = 'and'): string {
  return LISTS[lang][link].format(items);
}

/** "A, B, C y 7 más". `total` counts those that are not given too. */
export function firstOf(voice: Speaking, items: string[], most: number, total = items.length): string {
  if (total <= most + 1 && items.length === total) return listed(voice, items);
  const shown = items.slice(0, most);
  return listed(voice, [...shown, `${numeral(voice, total - shown.length)} ${voice.lang === 'es' ? 'más' : 'more'}`]);
}

const numerals = new Map<string, Intl.NumberFormat>();

/** With `fewest` decimals or up to two; a figure too small for that keeps three significant digits. */
export function numeral({ lang }: Speaking, value: number, fewest = 0, most = 2): string {
  const isTiny = value !== 0 && Math.abs(value) < 0.1 && Math.abs(value) > 1e-9 && most <= 2;
  const id = isTiny ? lang : `${lang} ${fewest} ${most}`;
  const digits = isTiny
    ? { maximumSignificantDigits: 3 }
    : { minimumFractionDigits: fewest, maximumFractionDigits: most };
  const format =
    numerals.get(id) ?? new Intl.NumberFormat(lang, { ...digits, useGrouping: 'always', signDisplay: 'negative' });
  numerals.set(id, format);
  return format.format(value);
}

export function percentage(voice: Speaking, value: number): string {
  // 99.96% is not all.
  const decimals = Math.abs(value - 100) < 0.1 ? 2 : 1;
  return `${numeral(voice, value, 0, decimals)}${voice.lang === 'es' ? ' %' : '%'}`;
}

export function quoted({ lang }: Speaking, text: string): string {
  return lang === 'es' ? `«${text}»` : `“${text}”`;
}

/** Spanish runs "de" and "a" into "el", though not into a name such as "El Salvador". */
export function after(preposition: string, words: string): string {
  const contracts = /(^| )(de|a)$/.test(preposition) && words.startsWith('el ');
  return contracts ? `${preposition}l ${words.slice(3)}` : `${preposition} ${words}`;
}
