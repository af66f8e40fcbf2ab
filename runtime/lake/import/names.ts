// Names of tables and columns, and what a column's name tells of its values.
import { basename } from 'node:path';

/** Without case or accents. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function stemOf(path: string): string {
  return basename(path).replace(/(?<=.)\.[a-z][a-z0-9]{1,7}(\.gz)?$/i, '');
}

/** A name that is easy to type in SQL: "Ventas año-2024" becomes `Ventas_año_2024`. */
export function tableName(text: string): string {
  const words = text.normalize('NFC').match(/[\p{L}\p{N}_]+/gu);
  return words?.join('_') ?? 'data';
}

/** The file's own names, trimmed; empty and repeated ones are numbered, as SQL needs them to differ. */
export function columnNames(headers: string[]): string[] {
  const tidy = headers.map((header) =>
    header
      .replace(/\s*[\p{Cc}\uFEFF]+\s*/gu, ' ')
      .trim()
      .normalize('NFC'),
  );
  const own = new Set(tidy.map((name) => name.toLowerCase()));
  const taken = new Set<string>();
  return tidy.map((header, index) => {
    const base = header || `column_${index + 1}`;
    const isFree = (name: string) =>
      !taken.has(name.toLowerCase()) && (name === header || !own.has(name.toLowerCase()));
    let name = base;
    for (let copy = 2; !isFree(name); copy++) name = `${base}_${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** What two spellings of one column's name have in common, from one month's file to the next. */
export function columnKey(name: string): string {
  return fold(name).replace(/[\s_]+/g, ' ');
}

/** For each of `names`, its place among `columns`, or -1. The exact name wins over a likeness. */
export function matchColumns(names: string[], columns: string[]): number[] {
  const keys = columns.map((column) => (names.includes(column) ? undefined : columnKey(column)));
  return names.map((name) => {
    if (columns.includes(name)) return columns.indexOf(name);
    const place = keys.indexOf(columnKey(name));
    if (place >= 0) keys[place] = undefined;
    return place;
  });
}

function namedWith(list: string): (name: string) => boolean {
  const words = new Set(list.split(' '));
  return (name) =>
    fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
      .split(/[^\p{L}]+/u)
      .some((word) => words.has(word));
}

export const namesCode = namedWith(
  'id code codigo cod ref referencia reference sku ean isbn cp zip postal postcode nif cif dni iban phone telefono tel version',
);
const hasDateWord = namedWith('fecha date fec vencimiento nacimiento dob timestamp datetime');

/** "Sales to date" and "orders a day" are figures. */
export function namesDate(name: string): boolean {
  const words = columnKey(name);
  return /^(?:dia|day)$|^\w+ed (?:at|on)$/.test(words) || (hasDateWord(name) && !/to[ -]date|la fecha/.test(words));
}

export const namesPeriod = namedWith(
  'ano anio anyo year ejercicio mes month periodo period trimestre quarter semana week',
);

const SPANISH = /[ñáéíóú]|\b(?:de|fecha|importe|precio|cantidad|ventas?|nombre|cliente|producto|unidades|valor|mes)\b/;

export function isSpanish(columns: string[]): boolean {
  return columns.some((name) => SPANISH.test(name.toLowerCase().replaceAll('_', ' ')));
}
