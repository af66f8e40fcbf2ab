// Measures a table's columns. Small tables are counted exactly; on large ones, columns of many values are estimated.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ColumnKind } from '../../contracts/catalog.ts';
import type { Literal } from '../../contracts/expression.ts';
import { toCell } from '../query/cells.ts';
import type { ColumnFacts, TableFacts } from '../records.ts';
import { quoteName, selectRow, selectRows, tablePath } from '../sql.ts';

export const FREQUENT_VALUES = 60;
const EXACT_ROWS = 250_000;
/** Grouping a column stays cheap, however long, while it has about this few values among its first rows. */
const FEW_VALUES = 5000;
const FIRST_ROWS = 20_000;
const LONGEST_SHOWN = 200;

const KINDS: [RegExp, ColumnKind][] = [
  [/\[\d*]$|^(STRUCT|MAP|UNION)/, 'other'],
  [/^U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)$|^DECIMAL\(\d+,0\)$/, 'integer'],
  [/^(DECIMAL|DOUBLE|FLOAT)/, 'decimal'],
  [/^(VARCHAR|ENUM|UUID)/, 'text'],
  [/^DATE$/, 'date'],
  [/^TIMESTAMP/, 'timestamp'],
  [/^TIME/, 'time'],
  [/^BOOLEAN$/, 'boolean'],
];

export function kindOf(type: string): ColumnKind {
  return KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? 'other';
}

export function isWithin({ profile: { min, max } }: Pick<ColumnFacts, 'profile'>, low: number, high: number): boolean {
  return min !== null && Number(min) >= low && Number(max) <= high;
}

type Declared = Pick<ColumnFacts, 'name' | 'type' | 'kind'>;

interface Counted {
  values: number;
  filled: number;
  min: Literal | null;
  max: Literal | null;
  frequent: { value: Literal; count: number }[] | null;
  mean: number | null;
  length: number | null;
  coded: number | null;
}

async function selectCells<Row>(connection: DuckDBConnection, sql: string): Promise<Row> {
  const result = await connection.run(sql);
  return (await result.convertRowObjects(toCell))[0] as Row;
}

/** Counts one in every `stride` of the column's values, each with all its rows, so that repeats are never missed. */
function countValues(connection: DuckDBConnection, table: string, column: Declared, stride: number): Promise<Counted> {
  const name = quoteName(column.name);
  const isText = column.kind === 'text';
  const isNumber = column.kind === 'integer' || column.kind === 'decimal';
  const chosen = stride > 1 ? `AND hash(${name}) % ${stride} = 0` : '';
  return selectCells(
    connection,
    `WITH counts AS (
       SELECT ${name}${isText ? '::VARCHAR' : ''} AS value, count(*) AS count
       FROM ${table} WHERE ${name} IS NOT NULL ${chosen} GROUP BY 1)
     SELECT count(*) AS values, coalesce(sum(count), 0) AS filled, min(value) AS min, max(value) AS max,
            min_by({value: value, count: count}, (-count, value), ${FREQUENT_VALUES}) AS frequent,
            ${isNumber ? 'sum(value::DOUBLE * count) / sum(count)' : 'NULL'} AS mean,
            ${isText ? 'avg(length(value))' : 'NULL'} AS length,
            ${isText ? `avg(regexp_matches(value, '^[^ ]*[0-9][^ ]*$')::INTEGER)` : 'NULL'} AS coded
     FROM counts`,
  );
}

async function hasFewValues(connection: DuckDBConnection, table: string, column: Declared): Promise<boolean> {
  const name = quoteName(column.name);
  const sql = `SELECT count(DISTINCT ${name}) <= ${FEW_VALUES} AS few FROM (SELECT ${name} FROM ${table} LIMIT ${FIRST_ROWS})`;
  return (await selectRow<{ few: boolean }>(connection, sql)).few;
}

async function estimateValues(
  connection: DuckDBConnection,
  table: string,
  column: Declared,
  rows: number,
): Promise<Counted> {
  const stride = 2 ** Math.ceil(Math.log2((rows / EXACT_ROWS) * 2));
  const some = await countValues(connection, table, column, stride);
  const name = quoteName(column.name);
  // The first and last of many texts mean little, and cost a pass over all of them.
  const range = column.kind === 'text' ? 'NULL AS min, NULL AS max' : `min(${name}) AS min, max(${name}) AS max`;
  const all = await selectCells<Pick<Counted, 'filled' | 'min' | 'max'>>(
    connection,
    `SELECT count(${name}) AS filled, ${range} FROM ${table}`,
  );
  const unique = some.values > 0 && some.values === some.filled;
  const values = unique ? all.filled : Math.min(Math.max(some.values * stride, FEW_VALUES), all.filled);
  return { ...some, ...all, values, frequent: [] };
}

function shortened<T extends Literal | null>(value: T): T | string {
  return typeof value === 'string' && value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value;
}

async function profileColumn(
  connection: DuckDBConnection,
  table: string,
  column: Declared,
  rows: number,
): Promise<ColumnFacts> {
  if (column.kind === 'other') {
    const sql = `SELECT count(${quoteName(column.name)}) AS filled FROM ${table}`;
    const { filled } = await selectCells<{ filled: number }>(connection, sql);
    const profile = { distinct: filled, nulls: rows - filled, min: null, max: null, frequent: [] };
    return { ...column, profile, unique: false };
  }
  const exact = rows <= EXACT_ROWS || (await hasFewValues(connection, table, column));
  const counted = await (exact
    ? countValues(connection, table, column, 1)
    : estimateValues(connection, table, column, rows));
  const { values, filled, mean, length, coded } = counted;
  const frequent = (counted.frequent ?? [])
    .filter(({ value }) => value !== null)
    .map(({ value, count }) => ({ value: shortened(value), count }));
  return {
    ...column,
    profile: {
      distinct: values,
      nulls: rows - filled,
      min: shortened(counted.min),
      max: shortened(counted.max),
      frequent,
    },
    unique: values > 0 && values === filled,
    ...(mean === null ? {} : { mean }),
    ...(length === null ? {} : { text: { length, coded: coded ?? 0 } }),
  };
}

type Profile = Pick<TableFacts, 'rows' | 'columns'>;

export function profileTable(connection: DuckDBConnection, name: string): Promise<Profile> {
  return profileRows(connection, tablePath(name));
}

/** `table` is SQL. */
export async function profileRows(connection: DuckDBConnection, table: string): Promise<Profile> {
  const { rows } = await selectCells<{ rows: number }>(connection, `SELECT count(*) AS rows FROM ${table}`);
  const declared = await selectRows<{ column_name: string; column_type: string }>(connection, `DESCRIBE ${table}`);
  const columns: ColumnFacts[] = [];
  for (const { column_name, column_type: type } of declared) {
    columns.push(await profileColumn(connection, table, { name: column_name, type, kind: kindOf(type) }, rows));
  }
  return { rows, columns };
}
