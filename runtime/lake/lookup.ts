// Finds a table or a column by the name that someone typed.
import { VentanaError } from '../contracts/errors.ts';
import { sourceOf } from '../contracts/sources.ts';
import { fold } from './values/words.ts';

const NAMES_LISTED = 20;

function listed(names: string[]): string {
  return names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ', …' : '');
}

export function unknownTable(name: string, tables: string[]): VentanaError {
  const some = tables.length > 0;
  return new VentanaError('unknown_table', {
    en: `There is no table ${JSON.stringify(name)}.${some ? ` The tables are: ${listed(tables)}.` : ''}`,
    es: `No existe la tabla ${JSON.stringify(name)}.${some ? ` Las tablas son: ${listed(tables)}.` : ''}`,
  });
}

/** The one with this very name, or else the one that differs only in case or accents. */
export function findNamed<T extends { name: string }>(items: T[], name: string): T | undefined {
  return items.find((item) => item.name === name) ?? items.find((item) => fold(item.name) === fold(name));
}

export function tableNamed<T extends { name: string }>(tables: T[], name: string): T {
  const table = findNamed(tables, name);
  if (table) return table;
  throw unknownTable(
    name,
    tables.map((one) => one.name),
  );
}

/** For what can be done only to rows that the lake holds. */
export function localTableNamed<T extends { name: string }>(tables: T[], name: string): T {
  const table = tableNamed(tables, name);
  const source = sourceOf(table.name);
  if (!source) return table;
  throw new VentanaError('table_is_live', {
    en: `${table.name} is not in the lake. Refresh or disconnect its source, ${source}, or copy it into the lake.`,
    es: `${table.name} no está en el lago. Actualiza o desconecta su fuente, ${source}, o cópiala al lago.`,
  });
}

export function columnNamed<T extends { name: string }>(table: { name: string; columns: T[] }, name: string): T {
  const column = findNamed(table.columns, name);
  if (column) return column;
  const columns = listed(table.columns.map((one) => one.name));
  throw new VentanaError('unknown_column', {
    en: `${table.name} has no column ${JSON.stringify(name)}. Its columns are: ${columns}.`,
    es: `${table.name} no tiene la columna ${JSON.stringify(name)}. Sus columnas son: ${columns}.`,
  });
}
