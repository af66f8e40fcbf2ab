import { describe, expect, test } from 'vitest';
import { findPeriods } from '../../runtime/planner/time/index.ts';
import { tokenize } from '../../runtime/planner/tokens.ts';
import { openBooks } from './books.ts';

function datesOf(text, fiscalStart) {
  const lang = /ejercicio|trimestre|año|semestre/.test(text) ? 'es' : 'en';
  const spans = findPeriods(tokenize(text), { today: '2025-06-15', lang, fiscalStart });
  return spans.map(({ period }) => `${period.from} ${period.to}`).join(', ');
}

test.each([
  ['24/25', '2024-04-01 2025-03-31'],
  ['2024/2025', '2024-04-01 2025-03-31'],
  ['2024-25', '2024-04-01 2025-03-31'],
  ['ejercicio 2024', '2024-04-01 2025-03-31'],
  ['FY25', '2024-04-01 2025-03-31'],
  ['FY24/25', '2024-04-01 2025-03-31'],
  ['el ejercicio pasado', '2024-04-01 2025-03-31'],
  ['los dos últimos ejercicios', '2023-04-01 2025-03-31'],
  ['ventas del ejercicio', '2025-04-01 2026-03-31'],
  ['this fiscal year vs last', '2025-04-01 2026-03-31, 2024-04-01 2025-03-31'],
  ['este ejercicio frente al anterior', '2025-04-01 2026-03-31, 2024-04-01 2025-03-31'],
  ['ytd', '2025-04-01 2025-06-15'],
  ['en lo que va de año', '2025-04-01 2025-06-15'],
  ['Q1', '2025-04-01 2025-06-30'],
  ['Q4', '2025-01-01 2025-03-31'],
  ['Q3 and Q4 24/25', '2024-10-01 2024-12-31, 2025-01-01 2025-03-31'],
  ['segundo semestre del ejercicio 24/25', '2024-10-01 2025-03-31'],
  ['último trimestre del ejercicio pasado', '2025-01-01 2025-03-31'],
  ['febrero del ejercicio 24/25', '2025-02-01 2025-02-28'],
  ['Q1 2024', '2024-01-01 2024-03-31'],
  ['este año', '2025-01-01 2025-12-31'],
  ['2011-12', '2011-12-01 2011-12-31'],
])('in a fiscal year from April, "%s" is %s', (text, dates) => {
  expect(datesOf(text, 4)).toBe(dates);
});

test("quarters need not be the calendar's", () => {
  expect(datesOf('last quarter', 2)).toBe('2025-02-01 2025-04-30');
  expect(datesOf('Q4 24/25', 2)).toBe('2024-11-01 2025-01-31');
});

describe('answers', () => {
  const { answered, rowsOf } = openBooks(
    { ventas: 'fecha,importe\n2024-03-31,1\n2024-04-01,2\n2024-12-31,4\n2025-03-31,8\n2025-04-01,16\n' },
    [{ target: 'calendar', fiscal_year_start: 4 }],
  );

  test('name the fiscal year', async () => {
    expect(await answered('Importe del ejercicio 24/25')).toMatchObject({
      rows: [[14]],
      text: expect.stringContaining('ejercicio 2024/25'),
    });
  });

  test('group by fiscal years and their quarters, and by calendar years', async () => {
    const fiscal = { '2023/24': 1, '2024/25': 14, '2025/26': 16 };
    expect(Object.fromEntries(await rowsOf('Importe por ejercicio'))).toEqual(fiscal);
    expect(Object.fromEntries(await rowsOf('Amount by fiscal year'))).toEqual(fiscal);
    expect(Object.fromEntries(await rowsOf('Importe por año'))).toEqual({ 2024: 7, 2025: 24 });
    const { rows, plan } = await answered('Importe por trimestre en 24/25');
    expect(Object.fromEntries(rows)).toEqual({ '2024/25-Q1': 2, '2024/25-Q3': 4, '2024/25-Q4': 8 });
    expect(await rowsOf('', { plan, edit: { action: 'drill', row: rows[2] } })).toEqual([['2025-03-31', 8]]);
  });
});
