import { expect, test } from 'vitest';
import { lines, read } from './kit.ts';

const sumOf = ({ rows }) => rows.reduce((sum, row) => sum + row.at(-1), 0);
const NORTH = ['Norte;Té;10', 'Norte;Café;20'];
const SOUTH = ['Sur;Té;1', 'Sur;Café;2'];

test.each([
  ['at the foot', [NORTH, SOUTH, 'TOTAL;;33'], 1],
  ['at the head', ['Total general;;33', NORTH, SOUTH], 1],
  ['after each group', [NORTH, 'Total Norte;;30', SOUTH, 'Total Sur;;3', 'Total;;33'], 3],
  ['as a pivot table writes them', [NORTH, 'Norte Total;;30', SOUTH, 'Sur Total;;3', 'Grand Total;;33'], 3],
  ['as a value of each column', ['Total;Total;33', 'Total;Té;11', 'Total;Café;22', 'Norte;Total;30', NORTH, SOUTH], 4],
  ['with no label', [NORTH, SOUTH, ';;33'], 1],
  ['after an empty line', [NORTH, SOUTH, '', 'Suma:;;33'], 1],
])('totals %s are left out and checked', async (_, rows, checked) => {
  const table = await read(lines('zona;producto;importe', rows.flat()));
  expect([table.rows.length, sumOf(table)]).toEqual([4, 33]);
  expect(table.report.totals).toEqual({ checked, differing: 0, differences: [] });
  expect(table.notes).toEqual(['totals_left_out', 'totals_agree']);
});

test('a total that is wrong is still left out, and both figures are given', async () => {
  const table = await read(lines('zona;producto;importe', NORTH, SOUTH, 'TOTAL;;1.033,50'));
  expect(sumOf(table)).toBe(33);
  expect(table.said).toContain('On line 6, "importe" says 1,033.5, and what it sums comes to 33.');
});

test('a total far below its rows is not taken for their mean because another column agrees', async () => {
  const { report } = await read(lines('producto;unidades;importe', 'Té;2;30', 'Café;4;100', 'Miel;1;50', 'Total;7;18'));
  expect(report.totals.differences).toMatchObject([{ column: 'importe', stated: 18, sum: 180 }]);
});

test("one wrong column is found among right ones, and a price's mean is no fault", async () => {
  const rows = ['Té;2;1,50;3,00', 'Café;4;2,50;10,00', 'Miel;1;5,00;5,00'];
  const { report } = await read(lines('producto;unidades;precio;importe', rows, 'Total;7;3,00;18,90'));
  expect(report.totals.differences).toMatchObject([{ line: 5, column: 'importe', stated: 18.9, sum: 18 }]);
});

test('a total under a hundred thousand rows is found', async () => {
  const table = await read(lines('fecha,zona,importe', Array(99_000).fill('2024-01-05,Sur,2'), 'Total,,198000'));
  expect([sumOf(table), table.report.totals.differing]).toEqual([198_000, 0]);
});

test('a film or a company named Total is data', async () => {
  const rows = [
    'Alien;Fox;5',
    'Total Recall;Carolco;7',
    'Gasóleo;TOTAL;3',
    'Suma y resta;Edelvives;4',
    'Heat;Warner;1',
  ];
  expect((await read(lines('título;empresa;importe', rows))).rows).toHaveLength(5);
});

test('a flag keeps them', async () => {
  expect(sumOf(await read(lines('zona;producto;importe', NORTH, 'Total;;30'), { keep_totals: true }))).toBe(60);
});

test('JSON on one line may have them too', async () => {
  const records = [
    ['Norte', 5],
    ['Sur', 7],
    ['Total', 12],
  ].map(([zona, importe]) => ({ zona, importe }));
  expect(sumOf(await read(JSON.stringify(records), {}, 'a.json'))).toBe(12);
});

test.each([
  ['a whole above its parts', ['España;;1233', 'León;;1030', 'Soria;;200', 'Lugo;;3']],
  ['a group with no product', ['N;Té;1000', 'N;Café;30', 'N;;1030', 'S;Té;200', 'S;Café;3', 'S;;203']],
  [
    '"all"',
    ['N;Todos los productos;1030', 'N;Té;1000', 'N;Café;30', 'S;Todos los productos;203', 'S;Té;200', 'S;Café;3'],
  ],
  ['an average at the foot', ['N;Té;1000', 'N;Café;30', 'S;Té;203', 'Total;;1233', 'Promedio;;411']],
])('%s is known by its figures', async (_, rows) => {
  expect(sumOf(await read(lines('zona;producto;importe', rows)))).toBe(1233);
});

test.each([
  ['small numbers that happen to add up', ['A;x;1', 'B;x;2', 'C;x;3', 'D;x;4', 'E;x;10']],
  ['gaps that sum nothing', ['A;x;11', 'B;x;25', 'C;;31', 'D;x;4', 'E;;10']],
  [
    'words that only might mean a total',
    ['A;Todo terreno;11', 'B;All Stars;25', 'C;Media;31', 'D;Alta;4', 'E;Media;10'],
  ],
])('%s are data', async (_, rows) => {
  expect((await read(lines('zona;producto;importe', rows))).rows).toHaveLength(5);
});

test('in a large table of statistics, "Total" as a value is left out and checked', async () => {
  const rows = Array.from({ length: 12_000 }, (_, i) => [
    `M${i};Total;${i === 7 ? 99 : 5}`,
    `M${i};Hombres;2`,
    `M${i};Mujeres;3`,
  ]);
  const table = await read(lines('municipio;sexo;personas', rows.flat()));
  expect([sumOf(table), table.report.rows_read, table.report.set_aside_count]).toEqual([60_000, 36_000, 12_000]);
  expect(table.report.totals).toMatchObject({
    checked: 12_000,
    differing: 1,
    differences: [{ line: 23, stated: 99, sum: 5 }],
  });
});

test('in a large list of payments, it is data, and the total at the foot is still found', async () => {
  const rows = Array.from({ length: 30_000 }, (_, i) => `C${i};${i % 2 ? 'Total' : 'Parcial'};2`);
  const table = await read(lines('cliente;pago;importe', rows, 'TOTAL;;60000'));
  expect([table.rows.length, table.report.totals.checked, table.report.totals.differing]).toEqual([30_000, 1, 0]);
  expect(table.notes).toContain('totals_kept');
});
