// Gives a table and the rows that are to be added to it the same columns, matched by name, and the same types.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Table } from '../../../contracts/catalog.ts';
import { VentanaError } from '../../../contracts/errors.ts';
import type { ResultColumn } from '../../../contracts/rows.ts';
import { quoteName, selectRow } from '../../sql.ts';
import { currencyOf, type Unit } from '../layout/units.ts';
import { columnKey, matchColumns } from '../names.ts';

export async function columnsOf(connection: DuckDBConnection, table: string): Promise<ResultColumn[]> {
  const result = await connection.run(`FROM ${quoteName(table)} LIMIT 0`);
  return result.columnNames().map((name, index) => ({ name, type: result.columnType(index).toString() }));
}

export async function isEmptyColumn(connection: DuckDBConnection, table: string, column: string): Promise<boolean> {
  const sql = `SELECT NOT EXISTS (FROM ${quoteName(table)} WHERE ${quoteName(column)} IS NOT NULL) AS empty`;
  return (await selectRow<{ empty: boolean }>(connection, sql)).empty;
}

/** Gives the columns' names. */
export async function fitColumns(connection: DuckDBConnection, table: string, incoming: string): Promise<string[]> {
  const [own, theirs] = [await columnsOf(connection, table), await columnsOf(connection, incoming)];
  const places = matchColumns(
    own.map(({ name }) => name),
    theirs.map(({ name }) => name),
  );
  const missing = own.filter((_, index) => places[index] === -1).map(({ name }) => name);
  const extra = theirs.filter((_, index) => !places.includes(index)).map(({ name }) => name);
  if (missing.length > 0 || extra.length > 0) throw otherColumns(table, missing, extra);

  const fitted: string[] = [];
  for (const [index, column] of own.entries()) {
    const from = theirs[places[index] ?? 0] as ResultColumn;
    let type: string | undefined = column.type;
    if (type !== from.type && !(await isEmptyColumn(connection, incoming, from.name))) {
      type = (await isEmptyColumn(connection, table, column.name)) ? from.type : widerType(type, from.type);
    }
    if (!type) throw otherType(table, column, from);
    if (type !== column.type)
      await connection.run(`ALTER TABLE ${quoteName(table)} ALTER ${quoteName(column.name)} TYPE ${type}`);
    fitted.push(`CAST(${quoteName(from.name)} AS ${type}) AS ${quoteName(column.name)}`);
  }
  await connection.run(
    `CREATE OR REPLACE TABLE ${quoteName(incoming)} AS SELECT ${fitted.join(', ')} FROM ${quoteName(incoming)}`,
  );
  return own.map(({ name }) => name);
}

/** Thousands of euros must not be added to euros, nor dollars to either. */
export function checkUnits(table: Table, units: Record<string, Unit>): void {
  for (const [name, stated] of Object.entries(units)) {
    const own = table.columns.find((column) => columnKey(column.name) === columnKey(name));
    if (!own?.unit) continue;
    const [first, second] = [currencyOf(own.unit), currencyOf(stated.unit)];
    if ((own.scale ?? 1) === (stated.scale ?? 1) && (!first || !second || first === second)) continue;
    throw new VentanaError('import_mismatch', {
      en: `"${own.name}" is in ${own.unit} in ${table.name}, but in ${stated.unit} in the file, and they must not be added.`,
      es: `«${own.name}» está en ${own.unit} en ${table.name}, pero en ${stated.unit} en el archivo, y no deben sumarse.`,
    });
  }
}

/** A type that holds the values of both without loss. */
function widerType(a: string, b: string): string | undefined {
  if ([a, b].every((type) => type === 'DATE' || type === 'TIMESTAMP')) return 'TIMESTAMP';
  const [first, second] = [numberShape(a), numberShape(b)];
  if (!first || !second) return undefined;
  if (first === 'float' || second === 'float') return 'DOUBLE';
  const [scale, digits] = [Math.max(first.scale, second.scale), Math.max(first.digits, second.digits)];
  if (scale === 0) return digits <= 19 ? 'BIGINT' : 'HUGEINT';
  return `DECIMAL(${digits + scale <= 18 ? 18 : 38},${scale})`;
}

function numberShape(type: string): { digits: number; scale: number } | 'float' | undefined {
  if (type === 'DOUBLE' || type === 'FLOAT') return 'float';
  if (type.endsWith('HUGEINT') || type === 'UBIGINT') return { digits: 38, scale: 0 };
  if (/^U?(TINYINT|SMALLINT|INTEGER|BIGINT)$/.test(type)) return { digits: type === 'BIGINT' ? 19 : 10, scale: 0 };
  const decimal = /^DECIMAL\((\d+),(\d+)\)$/.exec(type);
  return decimal ? { digits: Number(decimal[1]) - Number(decimal[2]), scale: Number(decimal[2]) } : undefined;
}

function otherColumns(table: string, missing: string[], extra: string[]): VentanaError {
  const list = (words: string, names: string[]) => (names.length > 0 ? [`${words} ${names.join(', ')}`] : []);
  const en = [...list('it lacks', missing), ...list('the table has no', extra)].join('; ');
  const es = [...list('le falta', missing), ...list('la tabla no tiene', extra)].join('; ');
  return new VentanaError('import_mismatch', {
    en: `The file's columns are not those of ${table}: ${en}.`,
    es: `Las columnas del archivo no son las de ${table}: ${es}.`,
  });
}

function otherType(table: string, own: ResultColumn, theirs: ResultColumn): VentanaError {
  return new VentanaError('import_mismatch', {
    en: `"${own.name}" is ${own.type} in ${table}, but ${theirs.type} in the file. --type changes how the file's is read.`,
    es: `«${own.name}» es ${own.type} en ${table}, pero ${theirs.type} en el archivo. --type cambia cómo se lee la del archivo.`,
  });
}
