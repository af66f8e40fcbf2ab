// What a table already holds of the rows that are about to be added to it.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Table } from '../../../contracts/catalog.ts';
import type { Period } from '../../../contracts/import.ts';
import { numbered, ROW, withOrigins } from '../../loads/origins.ts';
import { quoteName, quoteText, selectRow, selectRows } from '../../sql.ts';
import { type DayCount, periodsCovered, rowsIn, within } from './periods.ts';

/** A table, and a new one with the same columns. */
export interface Addition {
  connection: DuckDBConnection;
  table: string;
  incoming: string;
  columns: string[];
}

export interface Overlap {
  periods: Period[];
  /** The table's rows that the new ones stand for: the SQL condition, their number and their files. */
  condition: string;
  rows: number;
  files: string[];
  /** New rows that have no date, or one outside the periods. */
  outside: number;
}

const fingerprint = ({ columns }: Addition) => `hash(${columns.map(quoteName).join(', ')})`;

/** The SQL for a row's day, or the first of its month. A year alone is too coarse to tell files apart. */
export function dayOf({ columns, date }: Table): string | undefined {
  const column = columns.find(({ name }) => name === date);
  if (!column) return undefined;
  const name = quoteName(column.name);
  if (column.kind === 'date' || column.kind === 'timestamp') return `CAST(${name} AS DATE)`;
  const asMonth = (text: string) => `CAST(try_strptime(${text}, ['%Y-%m', '%Y/%m', '%YM%m', '%Y%m']) AS DATE)`;
  if (column.meaning !== 'year') return asMonth(`CAST(${name} AS VARCHAR)`);
  const month = columns.find(({ meaning, kind }) => meaning === 'month' && kind === 'integer');
  return month && asMonth(`${name} || '-' || ${quoteName(month.name)}`);
}

function countDays({ connection }: Addition, table: string, day: string, condition = 'true'): Promise<DayCount[]> {
  const days = `SELECT ${ROW}, ${day} AS day FROM ${numbered(table)} WHERE ${day} IS NOT NULL AND ${condition}`;
  return selectRows(
    connection,
    `SELECT day::VARCHAR AS day, load_id || file AS file, count(*)::DOUBLE AS rows
     FROM ${withOrigins(days, table)} GROUP BY ALL`,
  );
}

/** `asked` is the period that the user gave, in place of the one that the new rows cover. */
export async function findOverlap(addition: Addition, day: string, asked: Period | undefined): Promise<Overlap> {
  const { connection, table, incoming } = addition;
  const own = await countDays(addition, incoming, day);
  const inTheirMonths = `date_trunc('month', ${day}) IN (SELECT date_trunc('month', ${day}) FROM ${quoteName(incoming)})`;
  const periods = asked ? [asked] : periodsCovered(own, await countDays(addition, table, day, inTheirMonths));
  const tests = periods.map(({ from, to }) => `${day} BETWEEN ${quoteText(from)} AND ${quoteText(to)}`);
  const inPeriods = `coalesce(${tests.join(' OR ') || 'false'}, false)`;
  // Outside the periods, only the very same row is replaced, so that it is neither lost nor doubled.
  const strays = `SELECT ${fingerprint(addition)} FROM ${quoteName(incoming)} WHERE NOT ${inPeriods}`;
  const condition = `(${inPeriods} OR ${fingerprint(addition)} IN (${strays}))`;
  const held = await selectRows<{ file: string; rows: number }>(
    connection,
    `SELECT file, count(*)::DOUBLE AS rows
     FROM ${withOrigins(`SELECT ${ROW} FROM ${numbered(table)} WHERE ${condition}`, table)}
     GROUP BY ALL ORDER BY min(${ROW})`,
  );
  return {
    periods,
    condition,
    rows: held.reduce((sum, { rows }) => sum + rows, 0),
    files: held.map(({ file }) => file),
    outside: (await countRows(connection, incoming)) - rowsIn(within(periods, own)),
  };
}

export async function countRows(connection: DuckDBConnection, table: string): Promise<number> {
  return (await selectRow<{ rows: number }>(connection, `SELECT count(*)::DOUBLE AS rows FROM ${quoteName(table)}`))
    .rows;
}

export interface Repeats {
  file: string;
  rows: number;
  /** How many of them the table has, and the place of one. */
  repeated: number;
  example: number;
}

/** For each new file. It goes by the values, so a file that was renamed or saved in another format is still known. */
export function findRepeats(addition: Addition): Promise<Repeats[]> {
  const { connection, table, incoming } = addition;
  const prints = (name: string) => `SELECT ${ROW}, ${fingerprint(addition)} AS print FROM ${numbered(name)}`;
  return selectRows(
    connection,
    `WITH held AS (
       SELECT print, min(${ROW}) AS place FROM (${prints(table)})
       SEMI JOIN (${prints(incoming)}) USING (print) GROUP BY ALL)
     SELECT file, count(*)::DOUBLE AS rows, count(place)::DOUBLE AS repeated, max(place)::DOUBLE AS example
     FROM ${withOrigins(prints(incoming), incoming)} LEFT JOIN held USING (print)
     GROUP BY file, part ORDER BY min(first_row)`,
  );
}
