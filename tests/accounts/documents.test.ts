import { expect, test } from 'vitest';
import { openBooks } from './books.ts';

const { answered, rowsOf } = openBooks({
  facturas: `Nº Factura,Fecha,Artículo,Importe,Estado
F-1,2025-01-10,Aceite,100,Cobrada
F-1,2025-01-10,Jabón,10,Cobrada
F-1,2025-01-10,Paté,20,Cobrada
F-2,2025-01-20,Aceite,40,Anulada
F-3,2025-02-03,Aceite,150,Cobrada
F-3,2025-02-03,Jabón,30,Cobrada
F-4,2025-02-09,Paté,40,Cobrada
F-4,2025-02-09,Jabón,10,Cobrada
`,
});

test.each([
  ['¿Cuántas facturas hay en enero de 2025?', 2],
  ['How many invoices are there?', 4],
  ['¿Qué porcentaje de las facturas están anuladas?', 25],
  ['¿Cuántas filas hay en enero de 2025?', 4],
])('in a table of lines, "%s" is %d', async (question, figure) => {
  expect(await rowsOf(question)).toEqual([[figure]]);
});

test('a report on the period just asked about is a whole one, and says the period once', async () => {
  const conversation = { conversation_id: 'again' };
  await answered('Importe del último trimestre', conversation);
  const { reading, text } = await answered('Write a report on last quarter', conversation);
  expect(reading.match(/31 March 2025/g)).toHaveLength(1);
  expect(text).toContain('Trend');
});
