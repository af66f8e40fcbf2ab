import { describe, expect, test } from 'vitest';
import { markWords } from '../../renderer/ask/marking.ts';
import { cloudOf } from '../../renderer/charts/cloud.ts';
import { guessChart } from '../../renderer/charts/fitting.ts';
import { plotOf } from '../../renderer/charts/plot.ts';
import { formatCell, formatOf } from '../../renderer/results/cells.ts';
import { tabSeparated } from '../../renderer/results/clipboard.ts';
import { sortedOrder } from '../../renderer/results/sorting.ts';

const resultOf = (types, rows) => ({ columns: Object.entries(types).map(([name, type]) => ({ name, type })), rows });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('cells', () => {
  test.each([
    ['price', 'DOUBLE', [34.9, 89, 1262.75], 'en', ['34.90', '89.00', '1,262.75']],
    ['price', 'DOUBLE', [34.9, 1262.75], 'es', ['34,90', '1.262,75']],
    ['rate', 'DOUBLE', [1.0825, 2], 'en', ['1.0825', '2.0000']],
    ['mean', 'DOUBLE', [10 / 3, 1 / 3000, 0], 'en', ['3.33', '0.000333', '0.00']],
    ['sum', 'DOUBLE', [0.1 + 0.2, 5], 'en', ['0.3', '5.0']],
    ['units', 'HUGEINT', ['12345678901234567891', null], 'en', ['12,345,678,901,234,567,891', '—']],
    ['year', 'INTEGER', [2024], 'en', ['2024']],
    ['day', 'DATE', ['2024-03-01'], 'es', ['1 mar 2024']],
    ['at', 'TIMESTAMP', ['2024-12-31T23:30:00'], 'en', ['31 Dec 2024 23:30:00']],
  ])('%s (%s) %j is written in %s as %j', (name, type, cells, lang, written) => {
    const result = resultOf(
      { [name]: type },
      cells.map((cell) => [cell]),
    );
    expect(cells.map((cell) => formatCell(cell, formatOf(result, 0), lang))).toEqual(written);
  });

  test('empty cells sort last in both directions', () => {
    const result = resultOf({ name: 'VARCHAR' }, [['b10'], [null], ['Á'], ['b9']]);
    expect(sortedOrder(result, { column: 0, direction: 'ascending' }, 'es')).toEqual([2, 3, 0, 1]);
    expect(sortedOrder(result, { column: 0, direction: 'descending' }, 'es')).toEqual([0, 3, 2, 1]);
  });

  test('copied text cannot become a formula, and numbers are not rounded', () => {
    const result = resultOf({ note: 'VARCHAR', amount: 'DOUBLE' }, [
      ['=1+1', -1.23456],
      ['a\tb', null],
    ]);
    expect(tabSeparated(result, 'es')).toBe('note\tamount\n\'=1+1\t-1,23456\n"a\tb"\t');
  });
});

describe('charts', () => {
  test.each([
    [{ total: 'DOUBLE' }, [[1]], 'figure'],
    [
      { shop: 'VARCHAR', total: 'DOUBLE' },
      [
        ['a', 1],
        ['b', 2],
      ],
      'bars',
    ],
    [
      { month: 'VARCHAR', total: 'DOUBLE' },
      [
        ['2024-01', 1],
        ['2024-02', 2],
      ],
      'line',
    ],
    [{ shop: 'VARCHAR' }, [['a'], ['b']], 'table'],
  ])('%j is first shown as what suits it', (types, rows, kind) => {
    expect(guessChart(resultOf(types, rows)).kind).toBe(kind);
  });

  test('a line of too many points is averaged, keeps its peaks as a range, and says so', () => {
    const result = resultOf(
      { step: 'INTEGER', load: 'DOUBLE' },
      times(100_000, (step) => [step, step === 7 ? 251 : 1]),
    );
    const { slots, reductions } = plotOf(result, { kind: 'line', x: 'step', y: ['load'] }, 'en', 'Rest');
    expect(slots).toHaveLength(400);
    expect(slots[0].points).toEqual([{ value: 2, range: [1, 251] }]);
    expect(reductions).toEqual([{ how: 'averaged', each: 250, total: 100_000 }]);
  });

  test('the bars beyond the first are one bar of their mean, never their sum', () => {
    const result = resultOf(
      { item: 'VARCHAR', price: 'DOUBLE' },
      times(100, (item) => [`item ${item}`, 5]),
    );
    const { slots, reductions } = plotOf(result, { kind: 'bars', x: 'item', y: ['price'] }, 'en', 'Rest');
    expect(slots.at(-1)).toMatchObject({ label: 'Rest', points: [{ value: 5 }] });
    expect(reductions).toEqual([{ how: 'rest-averaged', shown: 24, rest: 76 }]);
  });

  test('a crowded scatter is binned, and loses no row', () => {
    const result = resultOf(
      { x: 'DOUBLE', y: 'DOUBLE' },
      times(20_000, (row) => [row % 311, row % 173]),
    );
    const { dots, reductions } = cloudOf(result, { kind: 'scatter', x: 'x', y: ['y'] });
    expect(dots.length).toBeLessThanOrEqual(1500);
    expect(dots.reduce((sum, { count }) => sum + count, 0)).toBe(20_000);
    expect(reductions).toEqual([{ how: 'binned', total: 20_000 }]);
  });
});

test('unknown words are marked whatever their case and accents, and only as whole words', () => {
  const pieces = markWords('¿Márgen neto de margenes?', ['margen neto']);
  expect(pieces.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('')).toBe('¿[Márgen neto] de margenes?');
});
