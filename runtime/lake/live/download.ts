// Brings a query's rows from a source into a table of DuckDB's, through a file, so that memory does not grow with them.
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ResultColumn } from '../../contracts/rows.ts';
import type { WriteSession } from '../loading.ts';
import { quoteName, quoteText } from '../sql.ts';
import type { Driver, RawRow } from './driver.ts';
import { readWithin } from './sources.ts';
import { lakeType } from './types.ts';

const CHARACTERS_A_WRITE = 1 << 18;
const LONGEST_ROW = 64 << 20;

interface Download {
  sql: string;
  /** The start of a statement: `CREATE TABLE name`. */
  into: string;
  seconds?: number;
  /** Called now and then with the number of rows so far. */
  onRows?(rows: number): void;
}

/** A column as it must be selected to come out as plain text of its kind. */
export function selected({ name, type }: ResultColumn): string {
  if (type === 'money') return `CAST(${quoteName(name)} AS DECIMAL(19, 2))`;
  // PostgreSQL's is padded with spaces.
  return type.startsWith('character(') ? `CAST(${quoteName(name)} AS VARCHAR)` : quoteName(name);
}

/** Gives the number of rows. */
export async function download(
  driver: Driver,
  { connection, staging, signal }: Omit<WriteSession, 'progress'>,
  { sql, into, seconds, onRows }: Download,
): Promise<number> {
  const path = join(staging, `${crypto.randomUUID()}.jsonl`);
  const file = openSync(path, 'wx', 0o600);
  let [rows, lines] = [0, ''];
  // Writing without yielding is what holds the server back when the disk is the slower.
  const flush = () => {
    writeFileSync(file, lines);
    lines = '';
    onRows?.(rows);
  };
  const onRow = (row: RawRow) => {
    rows++;
    lines += `{"row":${JSON.stringify(row)}}\n`;
    if (lines.length >= CHARACTERS_A_WRITE) flush();
  };
  try {
    const { columns } = await readWithin(driver, sql, { signal, seconds, onRow });
    flush();
    const typed = columns.map(
      ({ name, type }, i) => `CAST("row"[${i + 1}] AS ${lakeType(type) ?? 'VARCHAR'}) AS ${quoteName(name)}`,
    );
    const options = `format = 'newline_delimited', columns = {'row': 'VARCHAR[]'}, maximum_object_size = ${LONGEST_ROW}`;
    await connection.run(`${into} AS SELECT ${typed} FROM read_json(${quoteText(path)}, ${options})`);
    return rows;
  } finally {
    closeSync(file);
    rmSync(path, { force: true });
  }
}
