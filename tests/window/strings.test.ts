import { expect, test } from 'vitest';
import { placeholdersOf, translate } from '../../renderer/i18n/strings.ts';

const files = import.meta.glob(['../../renderer/*/{strings,common}.ts', '!**/i18n/strings.ts'], { eager: true });

test('every string has both languages, with the same placeholders', () => {
  const strings = Object.values(files).flatMap(Object.values).flatMap(Object.values);
  expect(strings.length).toBeGreaterThan(300);
  const unlike = strings.filter(([en, es]) => !en || !es || placeholdersOf(en).join() !== placeholdersOf(es).join());
  expect(unlike).toEqual([]);
});

test("a count takes its language's digits and plural, and a value is never read as a template", () => {
  const table = { found: ['{count} {count|row|rows} in {name}', '{count} {count|fila|filas} en {name}'] };
  expect(translate(table, 'en').found({ count: 1, name: '{count} $&' })).toBe('1 row in {count} $&');
  expect(translate(table, 'es').found({ count: 1200, name: 'a' })).toBe('1.200 filas en a');
});
