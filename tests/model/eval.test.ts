// How `ventana eval` reads its questions and compares results.
import { expect, test } from 'vitest';
import { readCases } from '../../cli/eval/cases.ts';
import { givesRows } from '../../cli/eval/compare.ts';
import { scratchFile } from '../support/scratch.ts';

const row = (...cells) => cells;
const REFERENCE = [row('tea', 0.3), row('jam', 2)];

test.each([
  ['in another order', [row('jam', 2), row('tea', 0.3)]],
  ['with its columns swapped, and one more', [row(0.3, 'x', 'tea'), row(2, 'y', 'jam')]],
  ['with the noise of floating point', [row('tea', 0.1 + 0.2), row('jam', 2)]],
])('a result is right %s', (_, result) => {
  expect(givesRows(result, REFERENCE, false)).toBe(true);
});

test.each([
  ['with a row missing', [row('tea', 0.3)]],
  ['with a column missing', [row('tea'), row('jam')]],
  ['with its figures on the wrong rows', [row('tea', 2), row('jam', 0.3)]],
  ['with a figure that is nearly right', [row('tea', 0.3001), row('jam', 2)]],
])('a result is wrong %s', (_, result) => {
  expect(givesRows(result, REFERENCE, false)).toBe(false);
});

test('the order counts where the case says so', () => {
  expect(givesRows(REFERENCE.toReversed(), REFERENCE, true)).toBe(false);
});

test('a year, a weekday and a day are the same however they are written', () => {
  expect(givesRows([row('2024', 'lunes', '2024-03-04')], [row(2024, 'Monday', '2024-03-04 00:00:00')], true)).toBe(
    true,
  );
});

test.each([
  ['', 'holds no questions'],
  ['\nquestion,sql', 'line 2: it is not JSON'],
  ['{"question": "Total?"}', 'line 1: it needs "sql"'],
])('the file %j is refused, with its line', async (content, message) => {
  await expect(readCases(scratchFile('cases.jsonl', content))).rejects.toThrow(message);
});
