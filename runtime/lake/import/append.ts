// Adds freshly loaded rows to a table that exists, matching columns by name.
import type { DuckDBConnection } from '@duckdb/node-api';
import { VentanaError } from '../../contracts/errors.ts';
import type { ResultColumn } from '../../contracts/rows.ts';
import { quoteName, selectRow } from '../sql.ts';
import { matchColumns } from './names.ts';

export async function columnsOf(connection: DuckDBConnection, table: string): Promise<ResultColumn[]> {
  const result = await connection.run(`FROM ${quoteName(table)} LIMIT 0`);
  return result.columnNames().map((name, index) => ({ name, type: result.columnType(index).toString() }));
}

export async function isEmptyColumn(connection: DuckDBConnection, table: string, column: string): Promise<boolean> {
  const sql = `SELECT NOT EXISTS (FROM ${quoteName(table)} WHERE ${quoteName(column)} IS NOT NULL) AS empty`;
  return (await selectRow<{ empty: boolean }>(connection, sql)).empty;
}

export async function appendRows(connection: DuckDBConnection, table: string, incoming: string): Promise<void> {
  const [own, theirs] = [await columnsOf(connection, table), await columnsOf(connection, incoming)];
  const places = matchColumns(
    own.map(({ name }) => name),
    theirs.map(({ name }) => name),
  );
  const missing = own.filter((_, index) => places[index] === -1).map(({ name }) => name);
  const extra = theirs.filter((_, index) => !places.includes(index)).map(({ name }) => name);
  if (missing.length > 0 || extra.length > 0) throw otherColumns(table, missing, extra);

  const pairs = own.map((column, index) => ({
    column,
    from: theirs[places[index] ?? 0] as ResultColumn,
    type: column.type,
  }));
  for (const pair of pairs) {
    const { column, from } = pair;
    if (column.type === from.type || (await isEmptyColumn(connection, incoming, from.name))) continue;
    const wider = (await isEmptyColumn(connection, table, column.name)) ? from.type : widerType(column.type, from.type);
    if (!wider) throw otherType(table, column, from);
    pair.type = wider;
  }
  for (const { column, type } of pairs.filter((pair) => pair.type !== pair.column.type)) {
    await connection.run(`ALTER TABLE ${quoteName(table)} ALTER ${quoteName(column.name)} TYPE ${type}`);
  }
  const values = pairs.map(({ from }) => quoteName(from.name)).join(', ');
  await connection.run(`INSERT INTO ${quoteName(table)} SELECT ${values} FROM ${quoteName(incoming)}`);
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
