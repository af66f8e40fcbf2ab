import { beforeAll, expect, test } from 'vitest';
import { answerAbout } from '../../runtime/planner/about/index.ts';
import { completeQuestion } from '../../runtime/planner/complete/index.ts';
import { openShop } from './shop.ts';

let catalog;
beforeAll(async () => {
  ({ catalog } = await openShop());
});

const about = (question, lang = 'es', data = catalog) =>
  answerAbout({ question, catalog: data, values: [], today: '2025-06-18' }, lang, () => undefined);

test.each([
  ['es', '¿Qué datos tengo?', 'Hay 2 tablas: clientes (4 filas) y ventas (8 filas).'],
  [
    'es',
    '¿qué columnas tiene la tabla clientes?',
    'La tabla clientes tiene 4 filas y 5 columnas: id, nombre, país, crédito y padrino_id.',
  ],
  [
    'es',
    '¿De qué fecha a qué fecha van los datos?',
    'Los datos de ventas van del 9 de diciembre de 2023 al 10 de junio de 2025.',
  ],
  [
    'es',
    '¿cómo se calcula el importe?',
    '«importe» se calcula como cantidad × precio, en ventas. Ventana lo deduce de las columnas.',
  ],
  ['es', '¿qué significa precio?', '«precio» es una columna de ventas (cifra): entre 2,50 y 1.500.'],
  [
    'en',
    'Which columns have missing values?',
    'Values are missing in país (1 row), padrino_id (1 row) and cliente_id (1 row).',
  ],
  ['en', 'how are the tables related?', 'Relations: ventas → clientes and clientes → clientes.'],
  ['en', 'What measures do I have?', 'You can measure crédito, importe (cantidad × precio), cantidad and precio.'],
])('in %s, "%s" is answered from the catalog', (lang, question, text) => expect(about(question, lang).text).toBe(text));

test.each([
  'datos de marzo',
  'dame los datos de los clientes',
  '¿qué clientes tienen el país vacío?',
  'what is the mean precio?',
  '¿desde cuándo hay clientes?',
  '¿cuánto hemos facturado desde que hay datos?',
])('"%s" is about the rows', (question) => expect(about(question)).toBeUndefined());

test("a restaurant's tables are its own", () => {
  const restaurant = { ...catalog, tables: [{ ...catalog.tables[0], name: 'tables' }] };
  expect(about('how many tables are there?', 'en', restaurant)).toBeUndefined();
});

test.each([
  ['ventas por pro', { text: 'producto', replaces: 3, kind: 'column', detail: 'ventas' }],
  ['cuál es el IMP', { text: 'importe', replaces: 3, kind: 'measure', detail: 'cantidad * precio' }],
  ['unidades de ton', { text: 'Tóner', replaces: 3, kind: 'value', detail: 'producto' }],
  ['compras de luis o', { text: "Luis O'Hara", replaces: 6, kind: 'value', detail: 'nombre' }],
])('"%s" is completed', (text, completion) => expect(completeQuestion(text, catalog)[0]).toEqual(completion));

test('a finished word, or a single letter, is not completed', () => {
  expect(['por producto', 'por p', ''].flatMap((text) => completeQuestion(text, catalog))).toEqual([]);
});
