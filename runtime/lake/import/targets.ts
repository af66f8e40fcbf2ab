// Which of the lake's tables each table that was found goes to.
import { basename, dirname } from 'node:path';
import { VentanaError } from '../../contracts/errors.ts';
import type { ImportRequest } from '../../contracts/import.ts';
import type { KnownTable } from '../loading.ts';
import { areAllAlike, columnKeys } from './alike.ts';
import { type FoundTable, mergeTables } from './discover.ts';
import { matchColumns, stemOf, tableName } from './names.ts';
import { listed, note } from './remarks.ts';
import type { ReadContext } from './source.ts';
import type { Job } from './write.ts';

const LONGEST_NAME = 128;

export function tableCalled(tables: KnownTable[], name: string): KnownTable | undefined {
  return tables.find((table) => table.name.toLowerCase() === name.toLowerCase());
}

export function tablesThatFit(tables: KnownTable[], columns: string[]): KnownTable[] {
  return tables.filter((table) => {
    const own = table.columns.map(({ name }) => name);
    return own.length === columns.length && !matchColumns(own, columns).includes(-1);
  });
}

/** Applies `--as`, and tells apart tables that would have the same name. */
export function nameTables(tables: FoundTable[], as: string | undefined, context: ReadContext): FoundTable[] {
  if (as === undefined) return withDistinctNames(tables);
  const name = as.trim();
  if (name === '' || name.length > LONGEST_NAME || /[.\p{Cc}]/u.test(name)) {
    throw new VentanaError('import_option', {
      en: `A table's name needs 1 to ${LONGEST_NAME} characters, and no full stop.`,
      es: `El nombre de una tabla necesita de 1 a ${LONGEST_NAME} caracteres, y ningún punto.`,
    });
  }
  if (tables.length === 1 || areAllAlike(tables, context)) return [mergeTables(tables, name)];
  const names = listed(tables.map((table) => table.name));
  throw new VentanaError('import_option', {
    en: `--as names one table, but there are ${tables.length} with different columns (${names}). --sheet picks one.`,
    es: `--as da nombre a una tabla, pero hay ${tables.length} con columnas distintas (${names}). --sheet elige una.`,
  });
}

function withDistinctNames(tables: FoundTable[]): FoundTable[] {
  const namesakes = Map.groupBy(tables, ({ name }) => name.toLowerCase());
  const taken = new Set<string>();
  return tables.map((table) => {
    const { path = '', part } = table.inputs[0] ?? {};
    const owner = part && table.name !== tableName(stemOf(path)) ? stemOf(path) : basename(dirname(path));
    const isAlone = namesakes.get(table.name.toLowerCase())?.length === 1;
    const base = isAlone ? table.name : tableName(`${owner} ${table.name}`);
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}_${copy}`;
    taken.add(name.toLowerCase());
    return { ...table, name };
  });
}

export function jobsFor(
  tables: FoundTable[],
  request: ImportRequest,
  existing: KnownTable[],
  context: ReadContext,
): Job[] {
  const { mode, options, period } = request;
  const adds = mode === 'append' || mode === 'replace_period';
  const taken = tables.flatMap(({ name }) => tableCalled(existing, name)?.name ?? []);
  if (mode === 'create' && taken.length > 0) throw nameTaken(taken);
  const placed = adds && request.as === undefined ? tables.map((it) => placeByColumns(it, existing, context)) : tables;
  const overlap = mode === 'replace_period' ? 'replace' : request.allow_overlap ? 'allow' : 'refuse';
  // Files for one table are one load, or else each would replace the period of the one before.
  return [...Map.groupBy(placed, ({ name }) => tableCalled(existing, name)?.name ?? name)].map(([name, together]) => {
    const to = adds ? tableCalled(existing, name) : undefined;
    const found = mergeTables(together, name);
    if (adds && !to) found.notes.push(nothingToAddTo(name));
    return { found, options, adding: to && { to, overlap, period } };
  });
}

/** "ventas_marzo.csv" is meant for the table with its columns, whatever the first month's file was called. */
function placeByColumns(found: FoundTable, existing: KnownTable[], context: ReadContext): FoundTable {
  if (tableCalled(existing, found.name)) return found;
  const fitting = tablesThatFit(existing, [...columnKeys(found, context)]).map(({ name }) => name);
  if (fitting.length < 2) return { ...found, name: fitting[0] ?? found.name };
  throw new VentanaError('import_option', {
    en: `Several tables have the columns of ${found.name}: ${listed(fitting)}. Name one with --as.`,
    es: `Varias tablas tienen las columnas de ${found.name}: ${listed(fitting)}. Indica una con --as.`,
  });
}

function nothingToAddTo(name: string) {
  return note(
    'new_table',
    `There was no table to add these rows to, so ${name} is a new one. --as names the table to add to.`,
    `No había ninguna tabla a la que añadir estas filas, así que ${name} es nueva. --as indica a cuál añadirlas.`,
  );
}

function nameTaken(names: string[]): VentanaError {
  return new VentanaError('table_exists', {
    en: `There is already a table named ${listed(names)}. Use --replace, --append, or --as with another name.`,
    es: `Ya hay una tabla llamada ${listed(names)}. Usa --replace, --append, o --as con otro nombre.`,
  });
}
