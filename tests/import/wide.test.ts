import { expect, test } from 'vitest';
import { traceRows } from '../../runtime/lake/loads/trace.ts';
import { folderOf, lake, lines, read, readPath, workbook } from './kit.ts';

const periods = ({ rows }) => rows.map((row) => row.at(-2).slice(0, 7));

test('a budget with a merged year, a Total column and a Total row becomes a row for each product and month', async () => {
  const sheet = [
    ['Presupuesto (miles de euros)'],
    ['Producto', 2024, null, 2025, null, 'Total'],
    [null, 'Nov', 'Dic', 'Ene', 'Feb'],
    ['Café', 10, 20, 30, 40.5, 100.5],
    ['Té', 1, null, 3, 4, 8],
    ['Total', 11, 20, 33, 44.5, 108.5],
  ];
  const path = await workbook('plan.xlsx', { Plan: sheet }, (cells) => {
    for (const range of ['A2:A3', 'B2:C2', 'D2:E2', 'F2:F3']) cells.mergeCells(range);
  });
  const { names, rows, report } = await readPath(path);
  expect(names).toEqual(['Producto', 'periodo', 'importe']);
  expect(rows).toEqual([
    ['Café', '2024-11-01', 10],
    ['Café', '2024-12-01', 20],
    ['Café', '2025-01-01', 30],
    ['Café', '2025-02-01', 40.5],
    ['Té', '2024-11-01', 1],
    ['Té', '2025-01-01', 3],
    ['Té', '2025-02-01', 4],
  ]);
  expect(report.totals).toEqual({ checked: 3, differing: 0, differences: [] });
  expect(lake.catalog().tables[0]).toMatchObject({ date: 'periodo', columns: [{}, {}, { scale: 1000 }] });
  const { origins } = await traceRows(lake, { table: 'data', max_rows: 10 });
  expect(origins.map(({ part, line }) => `${part}:${line}`).join()).toBe(
    'Plan:4,Plan:4,Plan:4,Plan:4,Plan:5,Plan:5,Plan:5',
  );
});

test.each([
  'dic-24;ene-25;feb-25',
  'Diciembre 2024;Enero de 2025;Feb. 2025',
  "Dec '24;Jan '25;Feb '25",
  '2024-12;2025-01;2025-02',
  '12/2024;01/2025;02/2025',
  '202412;202501;202502',
  '2024M12;2025M01;2025M02',
  '01/12/2024;01/01/2025;01/02/2025',
  '2024-12-31;2025-01-31;2025-02-28',
])('months may be written %s', async (months) => {
  expect(periods(await read(lines(`producto;${months}`, 'Té;5;7;6')))).toEqual(['2024-12', '2025-01', '2025-02']);
});

test('months may be date cells', async () => {
  const header = ['Product', ...['2024-04-01', '2024-05-01', '2024-06-01'].map((day) => new Date(day)), 'Total'];
  const table = await readPath(await workbook('budget.xlsx', { Budget: [header, ['Tea', 5, 7, 6, 18]] }));
  expect([table.names, periods(table)]).toEqual([
    ['Product', 'period', 'amount'],
    ['2024-04', '2024-05', '2024-06'],
  ]);
});

test.each([
  ['a title', 'Ejercicio 2024/25\n', 'plan.csv', {}],
  ['a title that names the year in which it ends', 'Budget FY25\n', 'plan.csv', {}],
  ['a cell over the months', ';24/25;;;\n', 'plan.csv', {}],
  ["the file's name", '', 'plan_2024.csv', {}],
  ['the flag, which wins', 'Plan 2030\n', 'plan.csv', { year: 2024 }],
])('the year comes from %s, and moves on after December', async (_, title, name, options) => {
  const table = await read(`${title}producto;Nov;Dic;Ene;Total\nTé;5;7;6;18\n`, options, name);
  expect(periods(table)).toEqual(['2024-11', '2024-12', '2025-01']);
});

test("the year may be each row's, or each file's", async () => {
  const expected = ['2023-01', '2023-02', '2023-03', '2024-01', '2024-02', '2024-03'];
  expect(periods(await read(lines('año;ene;feb;mar', '2023;5;7;6', '2024;4;9;6')))).toEqual(expected);
  const content = lines('producto;ene;feb;mar', 'Té;5;7;6');
  expect(periods(await readPath(folderOf('plan', { '2023.csv': content, '2024.csv': content })))).toEqual(expected);
});

test('with no year anywhere, none is invented', async () => {
  const { names, rows, notes } = await read(lines('producto;ene;feb;mar', 'Té;5;7;6'));
  expect([names[1], rows[2]]).toEqual(['mes', ['Té', 3, 6]]);
  expect(notes).toContain('no_year');
});

test('two figures under each month become two columns', async () => {
  const header = [
    'Plan 2024',
    'Cuenta;Enero;;Febrero;;Marzo;;Total;',
    ';Real;Presupuesto;Real;Presupuesto;Real;Presupuesto;Real;Presupuesto',
  ];
  const { names, rows, report } = await read(lines(header, 'Luz;5;6;7;9;;4;12;19'));
  expect(names).toEqual(['Cuenta', 'periodo', 'Real', 'Presupuesto']);
  expect(rows).toEqual([
    ['Luz', '2024-01-01', 5, 6],
    ['Luz', '2024-02-01', 7, 9],
    ['Luz', '2024-03-01', null, 4],
  ]);
  expect(report.totals.differing).toBe(0);
});

test('quarters are totals too, and one that is wrong is named', async () => {
  const table = lines(
    '2024',
    'producto;Ene;Feb;Mar;T1;Abr;May;Jun;T2;Año',
    'Té;1;3;2;6;4;6;5;15;21',
    'Café;1;1;1;3;2;2;2;7;9',
  );
  const { names, rows, report, said } = await read(table);
  expect([names.length, rows.length]).toEqual([3, 12]);
  expect(report.totals.differences).toMatchObject([{ line: 4, column: 'T2', stated: 7, sum: 6 }]);
  expect(said).toContain('On line 4, "T2" says 7');
});

test.each([
  ['the user says so', 'producto;ene;feb;mar', { keep_wide: true }],
  ['its columns are days', 'producto;2024-01-01;2024-01-02;2024-01-03', {}],
  ['its columns are days with names', 'producto;5 ene;5 feb;5 mar', {}],
  ['its columns are years', 'producto;2022;2023;2024', {}],
  ['its words only look like months', 'partido;set;mar;tierra', {}],
])('a table stays wide if %s', async (_, header, options) => {
  expect((await read(lines(header, 'Té;5;7;6'), options)).rows).toEqual([['Té', 5, 7, 6]]);
});
