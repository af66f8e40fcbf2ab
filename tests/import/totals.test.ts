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
