// Text files as people save them.
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { scratchFile } from '../support/scratch.ts';
import { importPaths, lake, lines, read, rowsOf } from './kit.ts';

const TOWNS = [
  ['Logroño', 12.5],
  ['Cádiz – 5 €', 7],
];
const towns = (separator, end = '\n') =>
  ['población|importe', 'Logroño|12.5', 'Cádiz – 5 €|7'].map((line) => line.replace('|', separator) + end).join('');

describe('encodings and separators', () => {
  test.each([
    ['UTF-8 with a BOM', `\ufeff${towns(',')}`],
    ['UTF-16 with a BOM', iconv.encode(towns('\t', '\r\n'), 'utf-16')],
    ['UTF-16, big-endian, with none', iconv.encode(towns(';'), 'utf-16be')],
    ['Windows-1252', iconv.encode(towns(';', '\r\n'), 'windows-1252')],
    ['bars and the line ends of old Macs', towns('|', '\r')],
    ["Excel's sep= line", `sep=;\r\n${towns(';', '\r\n')}`],
    ['padding', towns('  ,  ', '  \n')],
    ['gzip', gzipSync(towns(','))],
  ])('%s', async (_, content) => {
    expect(await read(content)).toMatchObject({ names: ['población', 'importe'], rows: TOWNS });
  });

  test('the only accent may be far down', async () => {
    const { rows } = await read(iconv.encode(lines('a;b', Array(60_000).fill('plain;1'), 'añejo;2'), 'windows-1252'));
    expect(rows.at(-1)).toEqual(['añejo', 2]);
  });

  test('quotes hold separators, quotes and line ends; a stray one is text', async () => {
    const { rows } = await read(lines('a,b', '"x, ""y""",1', '"two\nlines",2', '12" record,3', '"Big" box,4'));
    expect(rows.map(([text]) => text)).toEqual(['x, "y"', 'two\nlines', '12" record', '"Big" box']);
  });

  test('flags correct the encoding and the separator', async () => {
    const { rows } = await read(iconv.encode('a:b\nŁódź:1\n', 'cp1250'), { encoding: 'cp1250', separator: ':' });
    expect(rows).toEqual([['Łódź', 1]]);
  });
});

const column = (values, name = 'x') =>
  lines(
    `id;${name}`,
    values.map((value, i) => `r${i};${value}`),
  );
const valuesOf = ({ rows }) => rows.map(([, value]) => value);

describe('values', () => {
  test.each([
    [
      ['1.234,56', '7,5', '1.000'],
      [1234.56, 7.5, 1000],
    ],
    [
      ['1,234.56', '7.5', '1,000'],
      [1234.56, 7.5, 1000],
    ],
    [
      ['1 234,5', '1\u00a0000', "2'500"],
      [1234.5, 1000, 2500],
    ],
    [
      ['1.234,50 €', '€ 7,00', '-3 €', '- €'],
      [1234.5, 7, -3, 0],
    ],
    [
      ['(1.200,50)', '300,25-', '−4', '+5'],
      [-1200.5, -300.25, -4, 5],
    ],
    [
      ['12,5%', '7 %'],
      [12.5, 7],
    ],
    [
      ['5', 'n/a', 'N/D', '-', 'NULL', '#N/A', '..', 's/d', ''],
      [5, ...Array(8).fill(null)],
    ],
    [
      ['00123', '45'],
      ['00123', '45'],
    ],
    [
      ['9007199254740993', '123456789012345678901234'],
      ['9007199254740993', '123456789012345678901234'],
    ],
    [
      ['12345678901234567.89', '0.10'],
      ['12345678901234567.89', 0.1],
    ],
    [
      ['25/12/2024', '3/4/24', '1-2-2023'],
      ['2024-12-25', '2024-04-03', '2023-02-01'],
    ],
    [
      ['12/25/2024', '03/04/2024'],
      ['2024-12-25', '2024-03-04'],
    ],
    [
      ['5 de marzo de 2024', '05-ago-24', 'Dec 3, 2023'],
      ['2024-03-05', '2024-08-05', '2023-12-03'],
    ],
    [
      ['ES', 'NA', 'FR'],
      ['ES', 'NA', 'FR'],
    ],
    [
      ['+34600111222', '+34911222333'],
      ['+34600111222', '+34911222333'],
    ],
    [
      ['VERDADERO', 'false'],
      [true, false],
    ],
  ])('%j', async (written, values) => {
    expect(valuesOf(await read(column(written)))).toEqual(values);
  });

  test("Excel's counts of days are dates under a date's name, and elsewhere the report wonders", async () => {
    const serials = ['45352', '45365', '45657'];
    expect(valuesOf(await read(column(serials, 'Fecha')))).toEqual(['2024-03-01', '2024-03-14', '2024-12-31']);
    expect(await read(column(serials, 'Sales to date'))).toMatchObject({
      types: ['VARCHAR', 'BIGINT'],
      notes: ['perhaps_dates'],
    });
  });

  test('a month is a date as a spreadsheet writes one, and otherwise if the user says so', async () => {
    expect(valuesOf(await read(column(['ene-24', 'Dec-23'])))).toEqual(['2024-01-01', '2023-12-01']);
    const named = column(['Enero de 2024', '2023-12']);
    expect(valuesOf(await read(named))).toEqual(['Enero de 2024', '2023-12']);
    expect(valuesOf(await read(named, { types: { x: 'date' } }))).toEqual(['2024-01-01', '2023-12-01']);
  });

  test('a code keeps its marks', async () => {
    const { rows } = await read(
      lines('DNI;teléfono;ref', '12.345.678;600 111 222;="007"', '1.234.567;911 222 333;"=""012"""'),
    );
    expect(rows).toEqual([
      ['12.345.678', '600 111 222', '007'],
      ['1.234.567', '911 222 333', '012'],
    ]);
  });

  test('a stray far down is set aside with its line, and the column stays a number', async () => {
    const table = await read(column([...Array(50_000).fill('10'), 'pendiente', '2,5']));
    expect(table.types[1]).toBe('DECIMAL');
    expect(table.report.set_aside).toMatchObject([
      { line: 50_002, column: 'x', text: 'pendiente', code: 'not_a_number' },
    ]);
    expect(valuesOf(table).slice(-3)).toEqual([10, null, 2.5]);
  });

  test.each([
    ['a leading zero', '28001', '08001', ['28001', '08001']],
    ['a decimal point', '1.500', '2.5', [1.5, 2.5]],
    ['a decimal comma', '1.500', '2,5', [1500, 2.5]],
    ['a day after the month', '03/04/2024', '03/25/2024', ['2024-03-04', '2024-03-25']],
    ['a very long integer', '7', '12345678901234567890', [7, '12345678901234567890']],
    ['the first value of all', '', '2,5', [null, 2.5]],
  ])('%s on the last line still decides for every row', async (_, usual, last, expected) => {
    expect(valuesOf(await read(column([...Array(50_000).fill(usual), last]))).slice(-2)).toEqual(expected);
  });

  test('a column that stays text says why, and a flag converts it', async () => {
    const content = column(['1', '2', '3', 'alto', 'bajo']);
    expect((await read(content)).said).toMatch(/"x" is kept as text.*--type "x=number"/);
    expect(valuesOf(await read(content, { types: { x: 'number' } }))).toEqual([1, 2, 3, null, null]);
    await expect(read(content, { types: { y: 'number' } })).rejects.toThrow(/no column "y"/);
  });

  test('amounts in two currencies are not made one column of numbers', async () => {
    expect((await read(column(['5 €', '$6']))).said).toMatch(/mixes units/);
  });
});

describe('what is ambiguous is decided, stated and can be changed', () => {
  test('1.234', async () => {
    const content = column(['1.234', '2.500']);
    const table = await read(content);
    expect([valuesOf(table), table.said]).toEqual([[1234, 2500], expect.stringContaining('--decimal "."')]);
    expect(valuesOf(await read(content, { decimal: '.' }))).toEqual([1.234, 2.5]);
    expect((await read(lines('peso;precio', '1.234;9.95'))).rows).toEqual([[1.234, 9.95]]);
  });

  test('03/04/2024', async () => {
    const content = column(['03/04/2024']);
    const table = await read(content);
    expect([valuesOf(table), table.said]).toEqual([['2024-04-03'], expect.stringContaining('--date-order mdy')]);
    expect(valuesOf(await read(content, { date_order: 'mdy' }))).toEqual(['2024-03-04']);
    expect((await read(lines('a,b', '03/04/2024,03/25/2024'))).rows).toEqual([['2024-03-04', '2024-03-25']]);
  });
});

describe('layout', () => {
  test('titles, notes, empty rows and empty columns are no part of the table', async () => {
    const table = await read(
      lines(
        'Gasto (miles de euros);;;',
        ';;;',
        ';Zona;;Gasto',
        ';Norte;;5',
        ';;;',
        ';Sur;;7',
        ';;;',
        'Fuente: elaboración propia;;;',
      ),
    );
    expect(table).toMatchObject({
      names: ['Zona', 'Gasto'],
      rows: [
        ['Norte', 5],
        ['Sur', 7],
      ],
      setAside: [[8, 'note']],
    });
    expect(lake.catalog().tables[0].columns[1]).toMatchObject({ unit: 'miles de euros', scale: 1000 });
  });

  test.each([
    [' Año ,"Precio ""neto""",a,a,,A', ['Año', 'Precio "neto"', 'a', 'a_2', 'column_5', 'A_3']],
    ['zona,2019,2020,2021,2022,2023', ['zona', '2019', '2020', '2021', '2022', '2023']],
    ['Sur,8,3,9,4,1', ['column_1', 'column_2', 'column_3', 'column_4', 'column_5', 'column_6']],
  ])('the first line %s', async (first, names) => {
    expect((await read(lines(first, 'Norte,5,7,6,2,8', 'Este,1,9,3,3,4'))).names).toEqual(names);
  });

  test('a row of units under the header gives the units', async () => {
    const { rows, report } = await read(lines('zona,importe,peso', ',€,(kg)', 'Sur,5,2', 'Este,7,3'));
    expect([rows.length, report.columns.map(({ unit }) => unit)]).toEqual([2, [undefined, '€', 'kg']]);
  });

  test('a repeated header, a row with too many fields and a second table are each set aside', async () => {
    const content = lines('a,b', 'x,1', 'a,b', 'y,2', 'z,3,4', 'w,5', '', 'zona,jefe', 'Sur,Ana');
    expect(await read(content)).toMatchObject({
      rows: [
        ['x', 1],
        ['y', 2],
        ['w', 5],
      ],
      setAside: [
        [3, 'repeated_header'],
        [5, 'too_many_fields'],
        [8, 'other_table'],
        [9, 'other_table'],
      ],
    });
    expect((await read(content, { header: 8 })).rows).toEqual([['Sur', 'Ana']]);
  });

  test.each([
    ['comments above it', '# made by, hand\nzona,n\nLa Rioja,1500\nSur,7\n'],
    [
      'columns lined up with spaces',
      'Informe de ventas\n\nzona          n\n--------- -----\nLa Rioja   1500\nSur           7\n',
    ],
    ["a console's rules and count", ' zona | n\n------+---\n La Rioja | 1500\n Sur | 7\n(2 rows)\n'],
  ])('a table with %s', async (_, content) => {
    expect(await read(content, {}, 'a.txt')).toMatchObject({
      names: ['zona', 'n'],
      rows: [
        ['La Rioja', 1500],
        ['Sur', 7],
      ],
    });
  });

  test.each([
    ['importe\n1,5\n2\n', [[1.5], [2]]],
    ['nombre\nPérez, Ana\nGil, Eva\n', [['Pérez, Ana'], ['Gil, Eva']]],
    [
      '1,2,3\n4,5,6\n',
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ],
  ])('%j', async (content, rows) => {
    expect((await read(content)).rows).toEqual(rows);
  });

  test("a pivot table's names are repeated down only if the user asks, which the report offers", async () => {
    const content = lines('zona;producto;n', 'Norte;Té;5', ';Café;7', 'Sur;Té;1', ';Café;2');
    expect((await read(content)).said).toContain('--fill-down "zona"');
    expect((await read(content, { fill_down: ['Zona'] })).rows.map(([zone]) => zone)).toEqual([
      'Norte',
      'Norte',
      'Sur',
      'Sur',
    ]);
  });

  test('a header alone is an empty table', async () => {
    expect(await read('a,b\n')).toMatchObject({ names: ['a', 'b'], rows: [] });
  });
});

describe('a large file that is regular until near its end', () => {
  const regular = `a,b,c\n${'Té,1.5,25/12/2024\n'.repeat(60_000)}`;

  test.each([
    ['nothing odd', 'x,2.5,26/12/2024\n', ['x', 2.5, '2024-12-26']],
    ['another line end', 'x,2.5,26/12/2024\r\n', ['x', 2.5, '2024-12-26']],
    ['more decimals', 'x,2.125,26/12/2024\n', ['x', 2.125, '2024-12-26']],
    ['a stray quote', '"Big" box,2.5,26/12/2024\n', ['"Big" box', 2.5, '2024-12-26']],
    ['a short row', 'x,2.5\n', ['x', 2.5, null]],
    ['a day that does not exist', 'x,2.5,31/02/2024\n', ['x', 2.5, null]],
    ['a line in Windows-1252', iconv.encode('ñ €,2.5,26/12/2024\n', 'windows-1252'), ['ñ €', 2.5, '2024-12-26']],
    ['a cell of four million characters', `${'x'.repeat(4_100_000)},2.5,\n`, ['x'.repeat(4_100_000), 2.5, null]],
  ])('%s', async (_, last, row) => {
    const { rows } = await read(Buffer.concat([Buffer.from(regular), Buffer.from(last)]));
    expect([rows.length, rows[0], rows.at(-1)]).toEqual([60_001, ['Té', 1.5, '2024-12-25'], row]);
  });

  test('is still refused if it is cut short', async () => {
    await expect(read(`${regular}"x,2`)).rejects.toThrow(/line 60002 is never closed/);
  });
});

test("a file from Windows that spans several of DuckDB's buffers keeps every row", async () => {
  const rows = Array.from({ length: 200_000 }, (_, i) => `Artículo número ${i};25/12/2024;Logroño;1.000,50\r\n`);
  await importPaths(scratchFile('big.csv', iconv.encode(`a;b;c;d\r\n${rows.join('')}`, 'windows-1252')));
  expect(await rowsOf('SELECT count(DISTINCT a), sum(d) FROM big')).toEqual([[200_000, 200_100_000]]);
});
