import { describe, expect, test } from 'vitest';
import { codesOf, openBooks, warningOf } from './books.ts';

const SALES = `invoice,date,product,quantity,price
A1,2025-01-10,Kettle,2,50
A1,2025-01-10,Postage,1,5
A2,2025-01-20,Toaster,1,40
C3,2025-01-25,Kettle,-1,30
C3,2025-01-25,Toaster,-1,20
A4,2025-02-03,Kettle,3,50
A4,2025-02-03,Toaster,2,40
,2025-02-09,Toaster,1,40
`;
const subset = (name, definition, use?) => ({ target: 'subset', table: 'sales', name, definition, use });
const measure = (name, definition, more = {}) => ({ target: 'measure', table: 'sales', name, definition, ...more });

describe('with nothing defined', () => {
  const { answered } = openBooks({ sales: SALES });

  test.each([
    ['Total revenue', 365],
    ['How many invoices in January 2025?', 3],
  ])('"%s" says that credit notes are included', async (question, figure) => {
    const answer = await answered(question);
    expect(answer.rows).toEqual([[figure]]);
    expect(warningOf(answer, 'negatives_included')).toContain('not left out');
  });
});

describe('with credit notes defined away', () => {
  const { answered, rowsOf, edit, ask, running } = openBooks({ sales: SALES }, [
    subset('credit notes', "invoice LIKE 'C%'", 'exclude'),
    subset('carriage', "product = 'Postage'"),
  ]);

  test('every figure leaves them out, keeps a row with no number, and the reading says so', async () => {
    const answer = await answered('Revenue by month');
    expect(answer.rows).toEqual([
      ['2025-01', 145],
      ['2025-02', 270],
    ]);
    expect(answer.reading).toContain("without “credit notes”: invoice LIKE 'C%'");
    expect(await rowsOf('How many invoices in January 2025?')).toEqual([[2]]);
  });

  test('a question that names a subset gets its rows, or the others', async () => {
    expect(await rowsOf('Total revenue of credit notes')).toEqual([[-50]]);
    expect(await rowsOf('How many credit notes are there?')).toEqual([[1]]);
    expect(await rowsOf('Total revenue without carriage')).toEqual([[410]]);
  });

  test('a question can let them in', async () => {
    expect(await rowsOf('Total revenue including credit notes')).toEqual([[365]]);
    await ask('Revenue in January 2025', { conversation_id: 'in' });
    const answer = await answered('and with the credit notes included?', { conversation_id: 'in' });
    expect(answer).toMatchObject({ rows: [[95]], reading: expect.stringContaining('including “credit notes”') });
  });

  test('a report and an outside client use the same definition', async () => {
    const report = await ask('Write a report on revenue in January 2025');
    expect(report.text).toContain('145');
    expect(report.text).not.toMatch(/\b95\b/);
    expect((await running().as('sheet').ask({ question: 'Total revenue' })).rows).toEqual([[415]]);
  });

  test('a client that may not see its column is told that it was not applied', async () => {
    const rights = { tables: { sales: ['date', 'quantity', 'price'] }, others: false };
    await running().hub.call('rights.set', { client: 'narrow', rights });
    const answer = await running().as('narrow').ask({ question: 'Total revenue' });
    expect(codesOf(answer)).toContain('definition_not_applied');
    expect(JSON.stringify(answer)).not.toContain('LIKE');
  });

  test('saved SQL runs as written, and says that it does', async () => {
    await running().hub.tool('save_question', { question: 'every line', sql: 'SELECT count(*) FROM sales' });
    const answer = await answered('every line');
    expect(answer.rows).toEqual([[8]]);
    expect(codesOf(answer)).toContain('definition_not_applied');
  });

  test('an earlier answer follows a later definition, and records that it differs', async () => {
    const before = await answered('Total revenue');
    await edit({ target: 'subset', table: 'sales', name: 'carriage', use: 'exclude' });
    const after = await answered('', { plan: before.plan });
    expect([before.rows, after.rows]).toEqual([[[415]], [[410]]]);
    expect(after.versions.definitions).not.toBe(before.versions.definitions);
  });
});

describe('definitions made of others', () => {
  const { answered, rowsOf, edit, running } = openBooks({ sales: SALES }, [
    subset('carriage', "product = 'Postage'"),
    measure('goods', 'CASE WHEN carriage THEN 0 ELSE quantity * price END'),
    measure('net sales', 'goods / 1.25', { meaning: 'amount' }),
  ]);

  test('the one that means "revenue" is used and spelled out', async () => {
    const answer = await answered('Total revenue');
    expect(answer.rows).toEqual([[288]]);
    expect(answer.reading).toMatch(/net sales = goods \/ 1.25; goods = CASE.*“carriage”: product = 'Postage'/);
  });

  test('one that cannot hold is refused with its cause, and nothing changes', async () => {
    const { version } = await running().hub.tool('get_catalog', {});
    for (const [change, cause] of [
      [measure('goods', '"net sales" * 2'), /circular.*"goods" would use "net sales"/],
      [subset('carriage', 'goods < 10'), /circular/],
      [subset('large', 'large OR price > 1'), /uses itself/],
      [subset('large', 'price'), /no condition/],
      [subset('large', 'price * 2'), /a condition is needed/],
      [subset('large', 'sum(price) > 9'), /each row/],
      [subset('large', "price > 'much'"), /cannot be compared/],
      [subset('large', 'colour = 1'), /no column "colour"/],
      [subset('price', 'price > 1'), /name that no column/],
      [measure('twice', 'carriage * 2'), /subset, not a number/],
      [{ ...subset('carriage', undefined), remove: true }, /uses "carriage"/],
    ]) {
      await expect(edit(change)).rejects.toThrow(cause);
    }
    expect((await running().hub.tool('get_catalog', {})).version).toBe(version);
  });

  test('a change reaches all that rests on it', async () => {
    await edit(subset('carriage', "product IN ('Postage', 'Toaster')"));
    expect(await rowsOf('Net sales')).toEqual([[176]]);
  });
});

describe('invoices and their lines', () => {
  const { answered, rowsOf, edit } = openBooks({
    facturas: 'id_factura,fecha,tipo\n1,2025-01-05,Factura\n2,2025-01-09,Factura\n3,2025-02-01,Abono\n',
    lineas: 'id_factura,producto,importe\n1,Mesa,100.5\n1,Silla,30\n2,Mesa,100\n3,Silla,30\n',
  });

  test('credit notes that have no sign are said to be included, until their lines go with them', async () => {
    expect(warningOf(await answered('Importe total'), 'negatives_included')).toContain('tipo «Abono»');
    await edit({ target: 'subset', table: 'facturas', name: 'abonos', definition: "tipo = 'Abono'", use: 'exclude' });
    expect(await answered('Importe total')).toMatchObject({ rows: [[230.5]], warnings: [] });
  });

  test('a measure gives them their sign', async () => {
    await edit({ target: 'subset', table: 'facturas', name: 'abonos', use: 'named' });
    const definition = "CASE WHEN tipo = 'Abono' THEN -abs(importe) ELSE importe END";
    await edit({ target: 'measure', table: 'lineas', name: 'venta neta', definition });
    expect(await rowsOf('Venta neta total')).toEqual([[200.5]]);
  });
});
