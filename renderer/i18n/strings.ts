// Every string is written in both languages on one line, so that a missing one does not compile.
import type { Language } from '../../runtime/contracts/language.ts';
import { formatNumber } from './format.ts';

/** `{name}` stands for a value; `{count|row|rows}` for the singular or plural that suits it. */
export type Strings = Record<string, readonly [en: string, es: string]>;

type Placeholders<Template> = Template extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}|${string}` ? Name : Inside) | Placeholders<Rest>
  : never;

type Entry<Template> = [Placeholders<Template>] extends [never]
  ? string
  : (values: Record<Placeholders<Template>, string | number>) => string;

export type Text<Table extends Strings> = { [Key in keyof Table]: Entry<Table[Key][0]> };

export function defineStrings<const Table extends Strings>(table: Table): Table {
  return table;
}

const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g;

export function placeholdersOf(template: string): string[] {
  return [...new Set(Array.from(template.matchAll(PLACEHOLDER), (match) => match[1] ?? ''))].sort();
}

function fill(template: string, values: Record<string, string | number>, lang: Language): string {
  return template.replace(PLACEHOLDER, (_whole, name: string, one?: string, many?: string) => {
    const value = values[name] ?? '';
    if (one !== undefined && many !== undefined) return value === 1 ? one : many;
    return typeof value === 'number' ? formatNumber(value, lang) : value;
  });
}

const translated = { en: new WeakMap<Strings, unknown>(), es: new WeakMap<Strings, unknown>() };

export function translate<Table extends Strings>(table: Table, lang: Language): Text<Table> {
  if (!translated[lang].has(table)) {
    const entries = Object.entries(table).map(([key, [en, es]]) => {
      const template = lang === 'en' ? en : es;
      if (!template.includes('{')) return [key, template];
      return [key, (values: Record<string, string | number>) => fill(template, values, lang)];
    });
    translated[lang].set(table, Object.fromEntries(entries));
  }
  return translated[lang].get(table) as Text<Table>;
}
