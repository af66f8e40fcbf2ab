// Parquet, which DuckDB reads by itself.
import { type DuckDBType, DuckDBTypeId } from '@duckdb/node-api';
import type { WriteSession } from '../../loading.ts';
import { quoteName, quoteText } from '../../sql.ts';
import { checkLimit } from '../limits.ts';
import { columnNames } from '../names.ts';
import { badFile } from '../problems.ts';
import type { ReadContext, Typed } from '../source.ts';
import { bringIn } from '../staging.ts';
import { encrypted } from './foreign.ts';

export async function readParquet(file: string, path: string, { session }: ReadContext): Promise<Typed> {
  const from = `read_parquet(${quoteText(await bringIn(session, path, 'parquet'))}, hive_partitioning = false)`;
  try {
    const flat = await flatten(session, file, from, partitionsOf(file));
    return { kind: 'typed', file, format: 'parquet', readAs: {}, notes: [], ...flat };
  } catch (error) {
    if (/No magic bytes|too small/.test(String(error))) {
      throw badFile(
        'truncated',
        file,
        'is cut short: its Parquet footer is missing',
        'está incompleto: le falta el pie de Parquet',
      );
    }
    throw /encrypted/.test(String(error)) ? encrypted(file) : error;
  }
}

/** In `year=2024/part-0.parquet` the folder's name is a column that the file leaves out. */
function partitionsOf(file: string): Field[] {
  const folders = file.split(/[\\/]/).slice(0, -1);
  return folders.slice(folders.findLastIndex((folder) => !folder.includes('=')) + 1).map((folder) => {
    const name = folder.slice(0, folder.indexOf('='));
    const value = folder
      .slice(name.length + 1)
      .replace(/%([2-7][\dA-F])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    if (value === '__HIVE_DEFAULT_PARTITION__') return { name, sql: 'NULL' };
    const type = /^\d{4}-\d\d-\d\d$/.test(value)
      ? 'DATE'
      : /^\d{1,4}$|^[1-9]\d{0,17}$/.test(value)
        ? 'BIGINT'
        : 'VARCHAR';
    return { name, sql: `CAST(${quoteText(value)} AS ${type})` };
  });
}

interface Field {
  name: string;
  sql: string;
}

/** The query of `from` with a column for each field of its structures, named `client.city`. */
export async function flatten(
  session: WriteSession,
  file: string,
  from: string,
  extra: Field[] = [],
): Promise<Pick<Typed, 'columns' | 'query'>> {
  function fieldsOf(field: Field, type: DuckDBType, depth: number): Field[] {
    checkLimit('nesting', depth, file);
    if (type.typeId === DuckDBTypeId.STRUCT) {
      return type.entryNames.flatMap((entry, index) => {
        const inner = { name: `${field.name}.${entry}`, sql: `struct_extract_at(${field.sql}, ${index + 1})` };
        return fieldsOf(inner, type.entryTypes[index] as DuckDBType, depth + 1);
      });
    }
    // Months and days must not depend on the zone of the machine that asks.
    if (type.typeId === DuckDBTypeId.TIMESTAMP_TZ) return [{ ...field, sql: `timezone('UTC', ${field.sql})` }];
    const isTimestamp = type.toString().startsWith('TIMESTAMP_');
    return [isTimestamp ? { ...field, sql: `CAST(${field.sql} AS TIMESTAMP)` } : field];
  }
  const empty = await session.connection.run(`FROM ${from} LIMIT 0`);
  const own = empty
    .columnNames()
    .flatMap((name, index) => fieldsOf({ name, sql: quoteName(name) }, empty.columnType(index), 1));
  const fields = [...own, ...extra.filter(({ name }) => !own.some((field) => field.name === name))];
  checkLimit('columns', fields.length, file);
  const columns = columnNames(fields.map(({ name }) => name));
  const list = fields.map(({ sql }, index) => `${sql} AS ${quoteName(columns[index] ?? '')}`);
  return { columns, query: `SELECT ${list.join(', ')} FROM ${from}` };
}
