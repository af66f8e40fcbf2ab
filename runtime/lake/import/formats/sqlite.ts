// Every table of a SQLite file, with its key and foreign keys.
import { setImmediate as breathe } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { quoteName } from '../../sql.ts';
import { badFile } from '../problems.ts';
import { listed, note } from '../remarks.ts';
import type { Batch, Cell, ForeignKey, Grid, ReadContext, Row, ValueKind } from '../source.ts';
import { fromSerial, toSerial } from '../values/dates.ts';

const BATCH_ROWS = 5000;

const DECLARED_KINDS: [RegExp, ValueKind][] = [
  [/DATETIME|TIMESTAMP/, 'timestamp'],
  [/DATE/, 'date'],
  [/CHAR|TEXT|CLOB|BLOB|^$/, 'text'],
  [/INT|REAL|FLOA|DOUB|NUM|DEC|MONEY/, 'number'],
];

const JULIAN_DAY_OF_1970 = 2_440_587.5;
/** Each way of counting is known by its range, which no other's recent dates reach. */
const COUNTS: [least: number, most: number, milliseconds: (count: number) => number][] = [
  [2.4e6, 2.5e6, (days) => (days - JULIAN_DAY_OF_1970) * 86_400_000],
  [1e8, 5e9, (seconds) => seconds * 1000],
  [1e11, 5e12, (milliseconds) => milliseconds],
];

function open(path: string): Database.Database {
  const database = new Database(path, { readonly: true, fileMustExist: true });
  database.pragma('trusted_schema = OFF');
  return database;
}

export function readSqlite(file: string, path: string, { part, options }: ReadContext): Grid[] {
  const database = open(path);
  try {
    // Views, and the virtual and shadow tables of an index, hold no data of their own.
    const tables = database
      .prepare<[], string>(
        `SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite\\_%' ESCAPE '\\'
         AND name IN (SELECT name FROM pragma_table_list WHERE type = 'table') ORDER BY rowid`,
      )
      .pluck()
      .all();
    const wanted = (part ?? options.sheet)?.toLowerCase();
    const chosen = tables.filter((table) => wanted === undefined || table.toLowerCase() === wanted);
    if (chosen.length > 0 || tables.length === 0) return chosen.map((table) => describe(database, table, file, path));
    const [asked, names] = [part ?? options.sheet, listed(tables)];
    throw badFile(
      'option',
      file,
      `has no table "${asked}". It has: ${names}`,
      `no tiene la tabla «${asked}». Tiene: ${names}`,
    );
  } finally {
    database.close();
  }
}

function describe(database: Database.Database, table: string, file: string, path: string): Grid {
  const all = database
    .prepare<[string], { name: string; type: string }>('SELECT name, upper(type) AS type FROM pragma_table_xinfo(?)')
    .all(table);
  const binary = all
    .filter(({ type }) => type.includes('BLOB'))
    .map(({ name }) => name)
    .filter((name) => holdsBinary(database, table, name));
  const columns = all.filter(({ name }) => binary.length === all.length || !binary.includes(name));
  const names = columns.map(({ name }) => name);
  const kindOf = (type: string) => DECLARED_KINDS.find(([words]) => words.test(type))?.[1] ?? 'text';
  const isDate = columns.map(({ type }) => ['date', 'timestamp'].includes(kindOf(type)));
  const leftOut = binary.join(', ');
  return {
    kind: 'grid',
    file,
    part: table,
    name: table,
    format: 'sqlite',
    readAs: {},
    notes:
      names.length < all.length
        ? [
            note(
              'binary_columns',
              `Columns of binary data were left out: ${leftOut}`,
              `Se dejan fuera las columnas de datos binarios: ${leftOut}`,
            ),
          ]
        : [],
    columns: names,
    declared: new Map(columns.map(({ name, type }) => [name.trim(), kindOf(type)])),
    key: keyOf(database, table),
    foreignKeys: foreignKeysOf(database, table),
    head: [],
    scan: () => scan(path, table, names, isDate),
  };
}

function holdsBinary(database: Database.Database, table: string, column: string): boolean {
  return (
    database.prepare(`SELECT 1 FROM ${quoteName(table)} WHERE typeof(${quoteName(column)}) = 'blob'`).get() !==
    undefined
  );
}

function keyOf(database: Database.Database, table: string): string[] {
  return database
    .prepare<[string], string>('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk')
    .pluck()
    .all(table);
}

function foreignKeysOf(database: Database.Database, table: string): ForeignKey[] {
  const links = database
    .prepare<[string], { id: number; table: string; from: string; to: string | null }>(
      'SELECT * FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq',
    )
    .all(table);
  return [...Map.groupBy(links, ({ id }) => id).values()].map((columns) => {
    const part = columns[0]?.table ?? '';
    const named = columns.flatMap(({ to }) => to ?? []);
    return {
      part,
      columns: columns.map(({ from }) => from),
      references: named.length > 0 ? named : keyOf(database, part),
    };
  });
}

async function* scan(path: string, table: string, columns: string[], isDate: boolean[]): AsyncGenerator<Batch> {
  const database = open(path);
  try {
    const total =
      database
        .prepare<[], number>(`SELECT count(*) FROM ${quoteName(table)}`)
        .pluck()
        .get() ?? 0;
    const select = database.prepare<[], unknown[]>(
      `SELECT ${columns.map(quoteName).join(', ')} FROM ${quoteName(table)} NOT INDEXED`,
    );
    let items: Row[] = [];
    let line = 0;
    for (const values of select.raw().safeIntegers().iterate()) {
      items.push({
        line: ++line,
        cells: values.map((value, at) => (isDate[at] && countedMoment(value)) || toCell(value)),
      });
      if (items.length < BATCH_ROWS) continue;
      yield { items, done: line / total };
      items = [];
      // SQLite never waits, so without this nothing else, not even a cancellation, would be heard.
      await breathe();
    }
    yield { items, done: 1 };
  } finally {
    database.close();
  }
}

/** SQLite has no type for dates: programs keep them as text, as a Julian day, or as the time since 1970. */
function countedMoment(value: unknown): string | undefined {
  if (typeof value !== 'number' && typeof value !== 'bigint') return undefined;
  const count = Number(value);
  const [, , milliseconds] = COUNTS.find(([least, most]) => count >= least && count < most) ?? [];
  return milliseconds && fromSerial(toSerial(milliseconds(count)));
}

function toCell(value: unknown): Cell {
  if (value === null || typeof value === 'string') return value;
  return Buffer.isBuffer(value) ? value.toString('hex') : { figure: String(value) };
}
