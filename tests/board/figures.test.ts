import { expect, test } from 'vitest';
import { compareFigures } from '../../runtime/broker/board/figures.ts';

const result = (styles, ...rows) => ({
  columns: styles.map((_, at) => ({ name: `c${at}`, type: '' })),
  formats: styles.map((style) => ({ style })),
  rows,
});
const amounts = (...rows) => result(['text', 'money'], ...rows);

test('another order of rows, or of adding, is no change; a cent in a thousand million is', () => {
  expect(compareFigures(amounts(['a', 0.3], ['b', 1]), amounts(['b', 1], ['a', 0.1 + 0.2])).changes).toEqual([]);
  expect(compareFigures(amounts(['a', 1e9]), amounts(['a', 1e9 + 0.01])).changes).toMatchObject([{ difference: 0.01 }]);
});

test('no value is not zero', () => {
  expect(compareFigures(amounts(['a', null]), amounts(['a', 0])).changes).toMatchObject([{ change: 'changed' }]);
});

test('of rows with one name, only the one that differs is told', () => {
  const { changes } = compareFigures(amounts(['a', 1], ['a', 2], ['a', 2]), amounts(['a', 2], ['a', 1]));
  expect(changes).toMatchObject([{ change: 'removed', frozen: 2 }]);
});

test('a result with no numbers is compared too', () => {
  const { changes } = compareFigures(result(['text'], ['Ana'], ['Eva']), result(['text'], ['Eva'], ['Luz']));
  expect(changes).toMatchObject([{ frozen: 'Ana', now: 'Luz', difference: null }]);
});
