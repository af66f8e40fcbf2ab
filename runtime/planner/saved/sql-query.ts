// Swapping the literals of saved SQL. Nothing but a literal ever changes, and a new one is always quoted.
import type { Catalog } from '../../contracts/catalog.ts';
import { literal } from '../compile/sql.ts';
import { fold } from '../tokens.ts';
import type { Query, Swaps, UsedValue } from './query.ts';
import { movedDates, onlyPeriodIn } from './sql-dates.ts';

export interface Lexeme {
  kind: 'string' | 'number' | 'name' | 'sign';
  /** Without its quotes. */
  value: string;
  from: number;
  to: number;
}

const LEXEME = new RegExp(
  [
    String.raw`(?<comment>--[^\n]*|/\*[^]*?\*/)`,
    `'(?<string>(?:[^']|'')*)'`,
    `"(?<quoted>(?:[^"]|"")*)"`,
    String.raw`(?<name>[\p{L}_][\p{L}\p{N}_]*)`,
    String.raw`(?<number>\d+(?:\.\d+)?)`,
    String.raw`<>|[!<>]=|\S`,
  ].join('|'),
  'gu',
);

function lex(sql: string): Lexeme[] {
  return [...sql.matchAll(LEXEME)].flatMap(({ 0: text, index, groups = {} }): Lexeme[] => {
    const at = { from: index, to: index + text.length };
    if (groups.comment) return [];
    if (groups.string !== undefined) return [{ kind: 'string', value: groups.string.replaceAll("''", "'"), ...at }];
    if (groups.quoted !== undefined) return [{ kind: 'name', value: groups.quoted.replaceAll('""', '"'), ...at }];
    return [{ kind: groups.name ? 'name' : groups.number ? 'number' : 'sign', value: text, ...at }];
  });
}

/** The name before `= 'x'`, `<> 'x'` or `[NOT] IN ('w', 'x')`. */
function testedName(lexemes: Lexeme[], at: number): string | undefined {
  const isBetween = ({ kind, value }: Lexeme) => kind === 'string' || /^(=|<>|!=|,|\(|in|not)$/i.test(value);
  const start = lexemes.slice(0, at).findLastIndex((one) => !isBetween(one));
  const isTest = /^(=|<>|!=|in|not)$/i.test(lexemes[start + 1]?.value ?? '');
  return isTest && lexemes[start]?.kind === 'name' ? lexemes[start].value : undefined;
}

function valuesOf(lexemes: Lexeme[], catalog: Catalog): UsedValue[] {
  const names = new Set(lexemes.filter(({ kind }) => kind === 'name').map(({ value }) => fold(value)));
  const tables = catalog.tables.filter(({ name }) => names.has(fold(name.replace(/^.*\./, ''))));
  return lexemes.flatMap(({ kind, value }, at) => {
    const tested = kind === 'string' && testedName(lexemes, at);
    if (!tested) return [];
    const columns = tables.flatMap((table) =>
      table.columns
        .filter((column) => column.kind === 'text' && column.role !== 'time' && fold(column.name) === fold(tested))
        .map(({ name }) => ({ table: table.name, column: name })),
    );
    return columns.length > 0 ? [{ value, columns }] : [];
  });
}

/** An old value that also shows in a pattern or in a column's name would go on saying what is no longer so. */
function lingers(lexemes: Lexeme[], { values }: Swaps): boolean {
  const changed = [...values].filter(([old, next]) => old !== next).map(([old]) => old);
  const mentions = (text: string, old: string) =>
    ` ${fold(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `.includes(` ${fold(old)} `);
  return changed.some((old) =>
    lexemes.some(({ kind, value }) => !(kind === 'string' && values.has(value)) && mentions(value, old)),
  );
}

export function sqlQuery(sql: string, catalog: Catalog): Query {
  const lexemes = lex(sql);
  return {
    values: valuesOf(lexemes, catalog),
    usesOnce: (number) =>
      lexemes.filter(({ kind, value }) => kind === 'number' && Number(value) === number).length === 1,
    onlyPeriod: (like) => onlyPeriodIn(lexemes, like),
    swapped(swaps) {
      const dates = movedDates(lexemes, swaps.periods);
      if (!dates || lingers(lexemes, swaps)) return undefined;
      const replacement = ({ kind, value }: Lexeme, at: number) => {
        if (kind === 'string') {
          const text = dates.get(at) ?? swaps.values.get(value);
          return text === undefined ? undefined : literal(text);
        }
        const number = kind === 'number' ? (dates.get(at) ?? swaps.numbers.get(Number(value))) : undefined;
        // After a minus sign, another would start a comment.
        return Number(number) < 0 ? `(${number})` : number;
      };
      const changed = lexemes.reduceRight((text, lexeme, at) => {
        const next = replacement(lexeme, at);
        return next === undefined ? text : text.slice(0, lexeme.from) + next + text.slice(lexeme.to);
      }, sql);
      return { sql: changed };
    },
  };
}
