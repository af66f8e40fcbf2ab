import { expect, test } from 'vitest';
import { findNumbers } from '../../runtime/planner/numbers/index.ts';
import { tokenize } from '../../runtime/planner/tokens.ts';

const numbers = (text, lang) => findNumbers(tokenize(text), lang).map(({ start, end, ...number }) => number);

test.each([
  ['es', '1.250,50', 1250.5],
  ['es', '12.000', 12_000],
  ['es', '2,5', 2.5],
  ['es', '1 500 000', 1_500_000],
  ['es', '-3', -3],
  ['es', 'treinta y dos', 32],
  ['es', 'dos millones trescientos mil quinientos', 2_300_500],
  ['es', 'millón y medio', 1_500_000],
  ['es', '1,1 mil', 1100],
  ['es', 'media docena', 6],
  ['en', '1,250.50', 1250.5],
  ['en', '1.125', 1.125],
  ['en', 'twenty-five', 25],
  ['en', 'three hundred and twelve', 312],
  ['en', 'half a million', 500_000],
  ['en', '2.5k', 2500],
  ['en', '3 billion', 3e9],
])('in %s, %s is %d', (lang, text, value) => expect(numbers(text, lang)).toEqual([{ value }]));

test.each([
  ['es', 'el tercero', { value: 3, ordinal: true }],
  ['es', 'el 2º', { value: 2, ordinal: true }],
  ['es', 'diez por ciento', { value: 10, percent: true }],
  ['es', '2 millones de euros', { value: 2e6, money: true }],
  ['es', 'tres veces', { value: 3, times: true }],
  ['en', 'the 21st', { value: 21, ordinal: true }],
  ['en', '$40', { value: 40, money: true }],
  ['en', 'twice', { value: 2, times: true }],
  ['en', '10-20', { value: 10, upTo: 20 }],
])('in %s, %s says more than its size', (lang, text, number) => expect(numbers(text, lang)).toEqual([number]));

test('the ends of a range are two numbers', () => {
  expect(numbers('between twenty and five hundred', 'en')).toEqual([{ value: 20 }, { value: 500 }]);
  expect(numbers('entre diez y veinte', 'es')).toEqual([{ value: 10 }, { value: 20 }]);
});

test('dates and times are no numbers', () => {
  expect(numbers('5/3/2024 14:30', 'es')).toEqual([]);
});
