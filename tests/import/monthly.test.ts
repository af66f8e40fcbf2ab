import { rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { traceRows } from '../../runtime/lake/loads/trace.ts';
import { dropTable, listLoads, refreshTable, undoLoad } from '../../runtime/lake/transfers.ts';
import { scratchFile } from '../support/scratch.ts';
import { folderOf, importPaths, lake, lines, rowsOf, tableNames, workbook } from './kit.ts';

const HEADER = 'fecha,producto,importe';
const days = (month, from, to, amount = 10) =>
  Array.from({ length: to - from + 1 }, (_, i) => `2024-${month}-${String(from + i).padStart(2, '0')},Café,${amount}`);
const file = (name, ...rows) => scratchFile(name, lines(HEADER, ...rows));
const load = async (path, mode = 'append', more = {}) => (await importPaths(path, { as: 'ventas', mode, ...more }))[0];
const byMonth = () => rowsOf('SELECT month(fecha), sum(importe) FROM ventas GROUP BY 1 ORDER BY 1');
const byMonthAs = async () => Object.fromEntries(await byMonth());

async function firstQuarter() {
  const paths = [
    file('ene.csv', days('01', 1, 31)),
    file('feb.csv', days('02', 1, 29)),
    file('mar.csv', days('03', 1, 31)),
  ];
  for (const path of paths) await load(path);
  return paths;
}

async function origins(where, table = 'ventas') {
  const traced = await traceRows(lake, { table, where, max_rows: 100 });
  return traced.origins.map(({ file, line }) => `${basename(file)}:${line}`);
}

describe('append', () => {
  test('matches columns by name, whatever their order, case or accents, and widens a type', async () => {
    await load(scratchFile('a.csv', lines('fecha,código,importe', '2024-01-05,A1,10')));
    const report = await load(scratchFile('b.csv', lines('IMPORTE;Codigo;Fecha', '2,55;007;15/02/2024')));
    expect(report).toMatchObject({ rows: 1, table_rows: 2 });
    expect(await rowsOf('FROM ventas')).toEqual([
      ['2024-01-05', 'A1', 10],
      ['2024-02-15', '007', 2.55],
    ]);
  });

  test('finds the table by its columns when no name is given', async () => {
    await importPaths(file('ventas_enero.csv', days('01', 1, 31)));
    const [report] = await importPaths(file('ventas_febrero.csv', days('02', 1, 29)), { mode: 'append' });
    expect([report.table, report.table_rows, tableNames()]).toEqual(['ventas_enero', 60, ['ventas_enero']]);
  });

  test("reads doubtful dates as the table's last file had them", async () => {
    await load(file('jan.csv', '01/25/2024,Tea,1'));
    await load(file('feb.csv', '02/03/2024,Tea,2'));
    expect(await rowsOf('SELECT fecha FROM ventas')).toEqual([['2024-01-25'], ['2024-02-03']]);
  });

  test.each([
    ['fecha,producto,total\n2024-05-01,Té,1\n', /it lacks importe; the table has no total/],
    ['fecha,producto,importe\n2024-05-01,Té,mucho\n', /"importe" is DECIMAL.* but VARCHAR in the file/],
    ['fecha,producto,importe\n2024-05-01,Té,$5\n', /is in € in ventas, but in \$/],
    ['Ventas en miles de euros\nfecha,producto,importe\n2024-05-01,Té,5\n', /but in miles de euros/],
  ])('says what differs in a file that does not fit, and changes nothing: %j', async (content, message) => {
    await load(file('ene.csv', '2024-01-01,Café,10.50 €'));
    await expect(load(scratchFile('may.csv', content))).rejects.toThrow(message);
    expect(await byMonth()).toEqual([[1, 10.5]]);
  });

  test('notices a file already loaded, even renamed and saved as a workbook', async () => {
    await firstQuarter();
    const rows = days('02', 1, 29).map((line) => [new Date(line.slice(0, 10)), 'Café', 10]);
    const copy = await workbook('copia.xlsx', { Hoja1: [HEADER.split(','), ...rows] });
    await expect(load(copy)).rejects.toMatchObject({
      code: 'import_duplicate',
      message: expect.stringMatching(/copia.xlsx is already loaded.*from feb.csv/),
    });
    await load(copy, 'append', { allow_overlap: true });
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 580, 3: 310 });
  });

  test('notices a period that overlaps, and offers to replace it', async () => {
    await firstQuarter();
    await expect(load(file('mar2.csv', days('03', 1, 31, 11)))).rejects.toMatchObject({
      code: 'import_overlap',
      message: expect.stringMatching(/2024-03-01 to 2024-03-31, loaded from mar.csv \(31\).*--replace-period/),
    });
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 290, 3: 310 });
  });

  test('takes the second half of a month, and a late entry, without complaint', async () => {
    await load(file('a.csv', days('01', 1, 15)));
    await load(file('b.csv', days('01', 16, 31)));
    await load(file('c.csv', '2024-01-31,Té,5', days('02', 1, 29)));
    expect(await byMonthAs()).toEqual({ 1: 315, 2: 290 });
  });

  test("notices an export that starts with the last one's last day", async () => {
    await load(file('a.csv', days('01', 1, 31)));
    await expect(load(file('b.csv', days('01', 31, 31), days('02', 1, 29)))).rejects.toThrow(/overlaps/);
  });
});

describe('replace a period', () => {
  test('a corrected March replaces March, even the last day that it no longer has', async () => {
    await firstQuarter();
    const report = await load(file('mar2.csv', days('03', 1, 30, 20)), 'replace_period');
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 290, 3: 600 });
    expect(report.replaced).toMatchObject({ rows: 31, periods: [{ from: '2024-03-01', to: '2024-03-31' }] });
    expect((await listLoads(lake)).map(({ inputs, rows }) => [basename(inputs[0].path), rows])).toEqual([
      ['ene.csv', 31],
      ['feb.csv', 29],
      ['mar2.csv', 30],
    ]);
  });

  test('a corrected week replaces that week alone, unless the period is given', async () => {
    await firstQuarter();
    const week = file('semana.csv', days('02', 5, 11, 100));
    await load(week, 'replace_period');
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 920, 3: 310 });
    await load(week, 'replace_period', { period: { from: '2024-02-01', to: '2024-02-29' } });
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 700, 3: 310 });
  });

  test("spares the months in between, and a late entry's month, and doubles nothing when repeated", async () => {
    await firstQuarter();
    const path = file('b.csv', days('01', 1, 31, 1), '2024-02-10,Té,5', ',Té,7', days('03', 1, 31, 1));
    await load(path, 'replace_period');
    await load(path, 'replace_period');
    expect(await byMonthAs()).toEqual({ 1: 31, 2: 295, 3: 31, null: 7 });
  });

  test("two regions' files for one month are one load", async () => {
    await firstQuarter();
    await load([file('norte.csv', days('03', 1, 31, 1)), file('sur.csv', days('03', 1, 31, 2))], 'replace_period');
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 290, 3: 93 });
  });

  test.each([
    ['periodo,importe', '2024-01', '2024-02'],
    ['periodo,importe', '202401', '202402'],
    ['año,mes,importe', '2024,1', '2024,2'],
  ])('goes by the month where there is no date: %s %s', async (header, january, february) => {
    await load(scratchFile('a.csv', lines(header, `${january},10`, `${february},20`)));
    await load(scratchFile('b.csv', lines(header, `${february},25`)), 'replace_period');
    expect(await rowsOf('SELECT importe FROM ventas')).toEqual([[10], [25]]);
  });

  test('is refused where nothing tells periods apart', async () => {
    await load(scratchFile('a.csv', 'producto,importe\nTé,1\n'));
    await expect(load(scratchFile('b.csv', 'producto,importe\nTé,2\n'), 'replace_period')).rejects.toThrow(/no date/);
  });
});

describe('undo', () => {
  test.each(['append', 'replace_period', 'replace'])('%s leaves no trace', async (mode) => {
    await firstQuarter();
    const state = async () => [await rowsOf('FROM ventas'), lake.catalog().tables, await origins('true')];
    const before = await state();
    await load(file('otro.csv', days('02', 1, 29, 1.25)), mode, { allow_overlap: true });
    expect(await state()).not.toEqual(before);
    expect(await undoLoad(lake)).toMatchObject([{ table: 'ventas', rows: 91, dropped: false }]);
    expect(await state()).toEqual(before);
  });

  test('a first load takes its tables away', async () => {
    await importPaths(file('a.csv', days('01', 1, 2)));
    await importPaths([file('b.csv', days('01', 1, 2)), file('c.csv', days('01', 1, 2))]);
    await undoLoad(lake);
    expect(tableNames()).toEqual(['a']);
  });

  test('a second time never reaches for some other table', async () => {
    await importPaths(file('otra.csv', days('01', 1, 2)));
    await firstQuarter();
    await undoLoad(lake);
    await expect(undoLoad(lake)).rejects.toMatchObject({ code: 'nothing_to_undo' });
    expect(tableNames()).toEqual(['otra', 'ventas']);
  });

  test('what is kept for it cannot be queried, and goes with the table', async () => {
    const [january] = await firstQuarter();
    await load(january, 'replace');
    await expect(rowsOf('FROM "ventana.previous.ventas"')).rejects.toMatchObject({ code: 'unknown_table' });
    await dropTable(lake, 'ventas');
    const left = await lake.rehearse(({ connection }) =>
      connection.runAndReadAll(`SELECT table_name FROM duckdb_tables() WHERE schema_name = 'iceberg_space'
        UNION ALL SELECT file FROM ventana.origins`),
    );
    expect(left.getRows()).toEqual([]);
  });
});

describe('rows remember their file and line', () => {
  test('past titles, gaps, totals and cells of several lines, and in no column', async () => {
    const rows = ['2024-01-01,"Café\nmolido",1', '', '2024-01-02,Té,2', 'Total,,3', '2024-01-03,Miel,4'];
    await load(scratchFile('a.csv', lines('Ventas', '', HEADER, rows)));
    expect(await origins('true')).toEqual(['a.csv:4', 'a.csv:7', 'a.csv:9']);
    expect((await lake.query('FROM ventas')).columns.map(({ name }) => name)).toEqual(HEADER.split(','));
  });

  test('in a folder, and after part of a file has been replaced', async () => {
    const big = Array.from({ length: 30_000 }, (_, i) => `2024-0${1 + (i % 3)}-10,P${i},${i}`);
    await load(folderOf('ventas', { 'a.csv': lines(HEADER, big), 'b.csv': lines(HEADER, days('04', 1, 3, -1)) }));
    await load(file('feb.csv', days('02', 10, 10, -2)), 'replace_period', {
      period: { from: '2024-02-01', to: '2024-02-29' },
    });
    expect(await origins('importe IN (0, 1, 2, 29999) OR importe < 0')).toEqual([
      'a.csv:2',
      'a.csv:4',
      'a.csv:30001',
      'b.csv:2',
      'b.csv:3',
      'b.csv:4',
      'feb.csv:2',
    ]);
  });

  test('the condition is guarded like any query', async () => {
    await firstQuarter();
    await expect(origins('EXISTS (FROM ventana.records)')).rejects.toThrow(/only the tables of/);
  });
});

describe('refresh', () => {
  test('makes each load again, needs no file that was replaced, and can be undone', async () => {
    const [january, , march] = await firstQuarter();
    await load(file('mar2.csv', days('03', 1, 31, 20)), 'replace_period');
    rmSync(march);
    writeFileSync(january, lines(HEADER, days('01', 1, 31, 1)));
    await refreshTable(lake, 'ventas');
    expect(await byMonthAs()).toEqual({ 1: 31, 2: 290, 3: 620 });
    await undoLoad(lake, 'ventas');
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 290, 3: 620 });
  });

  test('takes the new files of a folder, once even if they were appended', async () => {
    const folder = folderOf('ventas', { 'ene.csv': lines(HEADER, days('01', 1, 31)) });
    await load(folder);
    writeFileSync(join(folder, 'feb.csv'), lines(HEADER, days('02', 1, 29)));
    writeFileSync(join(folder, 'mar.csv'), lines(HEADER, days('03', 1, 31)));
    await load(join(folder, 'feb.csv'));
    await refreshTable(lake, 'ventas');
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 290, 3: 310 });
  });

  test('will not lose the months of an export that was saved over', async () => {
    const path = file('export.csv', days('01', 1, 31));
    await load(path);
    writeFileSync(path, lines(HEADER, days('02', 1, 29)));
    await load(path);
    await expect(refreshTable(lake, 'ventas')).rejects.toThrow(/several loads from export.csv/);
    expect(await byMonthAs()).toEqual({ 1: 310, 2: 290 });
  });

  test('keeps the corrections given at import, and the table if its file is gone', async () => {
    const path = scratchFile('a.csv', 'producto;importe\nTé;1.234\n');
    await load(path, 'create', { options: { decimal: '.' } });
    await refreshTable(lake, 'ventas');
    rmSync(path);
    await expect(refreshTable(lake, 'ventas')).rejects.toThrow(/does not exist/);
    expect(await rowsOf('FROM ventas')).toEqual([['Té', 1.234]]);
  });
});
