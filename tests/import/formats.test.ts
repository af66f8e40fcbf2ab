// Workbooks, JSON, Parquet, SQLite and folders.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { folderOf, importPaths, lake, lines, read, readPath, rowsOf, tableNames, workbook } from './kit.ts';
import { writeParquet } from './parquet.ts';

describe('workbooks', () => {
  test('each sheet with a table is one, named after the sheet', async () => {
    const sheets = {
      Portada: [['Informe']],
      Ventas: [['a'], [1]],
      Vacía: [],
      'Año 2024': [['b'], [2]],
      Hoja3: [['c'], [3]],
    };
    const path = await workbook('libro.xlsx', sheets);
    const [first] = await importPaths(path);
    expect(tableNames().sort()).toEqual(['Año_2024', 'Ventas', 'libro_Hoja3']);
    expect(first.notes).toMatchObject([{ code: 'sheets_skipped' }]);
    expect((await readPath(path, { sheet: 'año 2024' })).rows).toEqual([[2]]);
    await expect(readPath(path, { sheet: 'Otra' })).rejects.toThrow(/no sheet "Otra". It has: Portada, Ventas/);
  });

  test('a cell is what its format shows', async () => {
    const row = [
      45352,
      45352.5,
      0.215,
      8001,
      0.1 + 0.2,
      { formula: '2*3', result: 6 },
      { richText: [{ text: 'a' }, { text: 'b' }] },
      true,
    ];
    const path = await workbook('a.xlsx', { Hoja1: [[...'abcdefgh'], row] }, (sheet) => {
      for (const [index, format] of ['dd/mm/yyyy', 'd/m/yy hh:mm', '0.0%', '00000', '#,##0.00 "€"'].entries()) {
        sheet.getCell(2, index + 1).numFmt = format;
      }
    });
    const { rows, report } = await readPath(path);
    expect(rows).toEqual([
      ['2024-03-01', expect.stringMatching(/^2024-03-01.12:00:00/), 21.5, '08001', 0.3, 6, 'ab', true],
    ]);
    expect(report.columns.flatMap(({ unit }) => unit ?? [])).toEqual(['%', '€']);
  });

  test('dates counted from 1904 are the same days', async () => {
    const path = await workbook('a.xlsx', { Hoja1: [['d'], [new Date('2024-03-01')]] }, (_, book) => {
      book.properties.date1904 = true;
    });
    expect((await readPath(path)).rows).toEqual([['2024-03-01']]);
  });

  test('a name merged down stands for each of its rows, and a merged figure is counted once', async () => {
    const path = await workbook(
      'a.xlsx',
      {
        Hoja1: [
          ['zona', 'tienda', 'alquiler'],
          ['Sur', 'A', 9],
          [null, 'B'],
        ],
      },
      (sheet) => {
        for (const range of ['A2:A3', 'C2:C3']) sheet.mergeCells(range);
      },
    );
    expect((await readPath(path)).rows).toEqual([
      ['Sur', 'A', 9],
      ['Sur', 'B', null],
    ]);
  });

  test('a failed formula is set aside with its line', async () => {
    const path = await workbook('a.xlsx', {
      Hoja1: [
        ['a', 'b'],
        ['x', 1],
        ['y', { error: '#DIV/0!' }],
      ],
    });
    expect(await readPath(path)).toMatchObject({ types: ['VARCHAR', 'BIGINT'], setAside: [[3, 'not_a_number']] });
  });
});

describe('JSON', () => {
  test.each([
    ['a list', '[{"a":"x","b":1},{"b":2,"a":"y"}]'],
    ['lines', '{"a":"x","b":1}\r\n\r\n{"a":"y","b":2}'],
    ['a wrapper', '{"ok":true,"result":{"items":[{"a":"x","b":1},{"a":"y","b":2}]}}'],
    ['names and rows', '{"columns":["a","b"],"data":[["x",1],["y",2]]}'],
    ['a list for each column', '{"a":["x","y"],"b":[1,2]}'],
    ['rows under a header', '[["a","b"],["x",1],["y",2]]'],
  ])('%s', async (_, content) => {
    expect(await read(content, {}, 'a.json')).toMatchObject({
      names: ['a', 'b'],
      rows: [
        ['x', 1],
        ['y', 2],
      ],
    });
  });

  test('objects become columns, long numbers keep their digits, and dates are dates', async () => {
    const content = lines(
      '{"id":9007199254740993,"client":{"city":"León"},"tags":[1,2]}',
      '{"id":2,"day":"2024-03-01"}',
    );
    expect(await read(content, {}, 'a.jsonl')).toMatchObject({
      names: ['id', 'client.city', 'tags', 'day'],
      types: ['BIGINT', 'VARCHAR', 'VARCHAR', 'DATE'],
      rows: [
        ['9007199254740993', 'León', '[1,2]', null],
        [2, null, null, '2024-03-01'],
      ],
    });
  });
});

describe('Parquet', () => {
  test('keeps its types, and spreads its structures', async () => {
    const path = join(scratchFolder(), 'a.parquet');
    await writeParquet(path, "SELECT '007' AS code, 1.25::DECIMAL(9,2) AS price, {city: 'León'} AS client");
    expect(await readPath(path)).toMatchObject({
      names: ['code', 'price', 'client.city'],
      rows: [['007', 1.25, 'León']],
    });
  });

  test('text that is all dates becomes dates', async () => {
    const path = join(scratchFolder(), 'a.parquet');
    await writeParquet(
      path,
      "FROM (VALUES ('2024-03-01', '2024-03-01', NULL::TEXT), (NULL, 'soon', NULL)) AS t(a, b, c)",
    );
    expect((await readPath(path)).types).toEqual(['DATE', 'VARCHAR', 'VARCHAR']);
  });

  test("a partitioned folder's names are columns", async () => {
    const folder = folderOf('sales', { _SUCCESS: '' });
    for (const year of [2023, 2024]) {
      mkdirSync(join(folder, `year=${year}`));
      await writeParquet(join(folder, `year=${year}`, 'part-0.parquet'), 'SELECT 5 AS amount');
    }
    expect((await readPath(folder)).rows).toEqual([
      [5, 2023],
      [5, 2024],
    ]);
  });
});

describe('SQLite', () => {
  function database(sql) {
    const path = join(scratchFolder(), 'shop.db');
    new Database(path).exec(sql).close();
    return path;
  }

  test('every table comes with its key and relations, and text that is a date or a number becomes one', async () => {
    await importPaths(
      database(`
        CREATE TABLE clients (code TEXT PRIMARY KEY, name TEXT, photo BLOB);
        CREATE TABLE "order lines" (n INTEGER PRIMARY KEY, buyer TEXT REFERENCES clients, day TEXT, amount TEXT);
        CREATE VIEW everyone AS SELECT * FROM clients;
        INSERT INTO clients VALUES ('007', 'Ana', x'00'), ('12', 'Total', NULL);
        INSERT INTO "order lines" VALUES (1, '12', '2024-03-01', '10.50'), (2, '12', '2024-03-02 00:00:00', '')`),
    );
    expect(await rowsOf('FROM "order lines"')).toEqual([
      [1, '12', '2024-03-01', 10.5],
      [2, '12', '2024-03-02', null],
    ]);
    expect(await rowsOf('FROM clients')).toEqual([
      ['007', 'Ana'],
      ['12', 'Total'],
    ]);
    const { tables, relations } = lake.catalog();
    expect(tables.map(({ key }) => key)).toEqual([['code'], ['n']]);
    expect(relations).toMatchObject([{ from: { columns: ['buyer'] }, to: { table: 'clients' }, origin: 'declared' }]);
  });

  test('seconds since 1970 are dates in a column declared as one', async () => {
    const path = database('CREATE TABLE t (at DATETIME, n INTEGER); INSERT INTO t VALUES (1709251200, 1709251200)');
    expect((await readPath(path)).rows).toEqual([['2024-03-01', 1709251200]]);
  });
});

describe('folders', () => {
  test('like files are one table, however each was saved', async () => {
    const folder = folderOf('Ventas 2024', {
      '2.csv': lines('Importe;Producto', '2,5;Café'),
      '10.csv': lines('Informe', 'producto,importe', 'Miel,3'),
      '1.csv': lines('producto,importe', 'Té,1.5'),
      'empty.csv': '',
      'README.txt': 'About these files',
    });
    const [report] = await importPaths(folder);
    expect(await rowsOf('FROM Ventas_2024')).toEqual([
      ['Té', 1.5],
      ['Café', 2.5],
      ['Miel', 3],
    ]);
    expect(report.notes[0].message).toMatch(/left out.*empty.csv/);
  });

  test('unlike files are a table each, and a series is one', async () => {
    const sales = (amount) => lines('producto,importe', `Té,${amount}`);
    await importPaths(
      folderOf('mixed', {
        'ventas_enero.csv': sales(1),
        'ventas_02.csv': sales(2),
        'tiendas.csv': 'id,ciudad\n1,León\n',
      }),
    );
    expect(
      lake
        .catalog()
        .tables.map(({ name, rows }) => [name, rows])
        .sort(),
    ).toEqual([
      ['tiendas', 1],
      ['ventas', 2],
    ]);
  });

  test('lists of different things stay apart, although their columns are the same', async () => {
    await importPaths(
      folderOf('lists', {
        'colours.csv': 'id,name\n1,Red\n',
        'sizes.csv': 'id,name\n1,Big\n',
        'items.csv': 'id,colour_id\n1,1\n',
      }),
    );
    expect(tableNames().sort()).toEqual(['colours', 'items', 'sizes']);
  });

  test('a copy of a file is pointed out', async () => {
    const march = lines('producto,importe', 'Té,1');
    expect((await readPath(folderOf('ventas', { 'marzo.csv': march, 'marzo (1).csv': march }))).notes).toContain(
      'identical_files',
    );
  });
});
