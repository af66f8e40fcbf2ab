import { describe, expect, test } from 'vitest';
import { codesOf, openBooks, warningOf } from './books.ts';

const VENTAS = `factura,fecha,producto,pais,cantidad,precio
F1,2024-12-10,Tetera,España,100,50
F2,2025-01-10,Tetera,España,2,50
F3,2025-01-20,Cafetera,Francia,1,40
F4,2025-02-03,Tetera,Francia,3,50
F5,2025-02-14,Molinillo,España,2,15
R6,2025-02-20,Tetera,España,-1,50
F7,2025-03-31,Cafetera,España,2,40
`;
const PRESUPUESTO = `Producto,ene-25,feb-25,mar-25,Total
TETERA,80,60,60,200
Cafetera,50,50,50,150
Batidora,10,10,5,25
`;
const BY_PRODUCT = [
  ['Tetera', 250, 200, 50, 25],
  ['Cafetera', 120, 150, -30, -20],
  ['Molinillo', 30, 0, 30, null],
  ['Batidora', 0, 25, -25, -100],
];
const BY_MONTH = [
  ['2025-01', 140, 140, 0, 0],
  ['2025-02', 180, 120, 60, 50],
  ['2025-03', 80, 115, -35, expect.closeTo(-30.43, 2)],
];
const TOTAL = [[400, 375, 25, expect.closeTo(6.67, 2)]];

describe('sales and a budget with its months across', () => {
  const { ask, answered, rowsOf, load } = openBooks({ ventas: VENTAS, presupuesto: PRESUPUESTO }, [
    { target: 'subset', table: 'ventas', name: 'abonos', definition: "factura LIKE 'R%'", use: 'exclude' },
  ]);

  test('are compared by what they share, keeping what only one has', async () => {
    const answer = await answered('Ventas frente a presupuesto por producto este año');
    expect(answer.rows).toEqual(BY_PRODUCT);
    expect(answer.columns.map(({ name }) => name)).toEqual([
      'producto',
      'real',
      'presupuesto',
      'desviación',
      'desviación_pct',
    ]);
    expect(answer.text).toMatch(/400, frente a un presupuesto de 375: 25 más.*Tetera \(\+50\).*Cafetera \(-30\)/);
    expect(answer.reading).toMatch(/frente a .*«presupuesto».*sin «abonos»/);
    expect(answer.chart).toEqual({ kind: 'bars', x: 'producto', y: ['real', 'presupuesto'] });
    expect(answer.warnings.map(({ message }) => message)).toEqual(
      expect.arrayContaining(['Sin presupuesto: Molinillo.', 'Con presupuesto y sin cifra real: Batidora.']),
    );
    expect(answer.versions.data.map(({ table }) => table)).toEqual(['presupuesto', 'ventas']);
  });

  test.each([
    ['Budget vs actual by product', BY_PRODUCT],
    ['Compara las ventas con el presupuesto por producto en 2025', BY_PRODUCT],
    ['Desviación de las ventas respecto al presupuesto por producto', BY_PRODUCT],
    ['Ventas y presupuesto por producto', BY_PRODUCT],
    ['Real vs presupuesto por mes', BY_MONTH],
    ['Variance by month', BY_MONTH],
    ['Desviación mensual', BY_MONTH],
    ['Show me monthly revenue against the budget for Q1', BY_MONTH],
    ['¿Cómo vamos frente al presupuesto?', TOTAL],
    ['What is the budget variance in 2025?', TOTAL],
    ['Ventas de Tetera frente a presupuesto', [BY_PRODUCT[0].slice(1)]],
    ['¿Qué productos están por debajo del presupuesto?', [BY_PRODUCT[1], BY_PRODUCT[3]]],
    ['¿Qué meses superaron el presupuesto?', [BY_MONTH[1]]],
    ['Which product has the largest variance?', [BY_PRODUCT[0]]],
  ])('%s', async (question, rows) => {
    expect(await rowsOf(question)).toEqual(rows);
  });

  test('a follow-up adds the budget or keeps it, and a new question drops it', async () => {
    const conversation = { conversation_id: 'month' };
    await ask('Importe por producto en 2025', conversation);
    expect(await rowsOf('¿y frente al presupuesto?', conversation)).toEqual(BY_PRODUCT);
    expect(await rowsOf('¿y en febrero?', conversation)).toContainEqual(['Tetera', 150, 60, 90, 150]);
    expect(await rowsOf('¿Cuál fue el importe total en 2024?', conversation)).toEqual([[5000]]);
  });

  test('a question that names only one of them is about that one', async () => {
    expect(await rowsOf('Importe total en febrero de 2025')).toEqual([[180]]);
    expect(await rowsOf('Importe total del presupuesto')).toEqual([[375]]);
    expect(await answered('¿Cuál es el presupuesto de febrero?')).toMatchObject({
      rows: [[120]],
      reading: expect.stringContaining('de «presupuesto»'),
    });
  });

  test('a period that stops inside a month is said to be unequal', async () => {
    const answer = await answered('Sales vs budget ytd', { today: '2025-02-10' });
    expect(answer.rows[0].slice(0, 2)).toEqual([290, 260]);
    expect(warningOf(answer, 'budget_period')).toContain('stop on 10 February 2025');
    expect(codesOf(await answered('Sales vs budget in February 2025'))).not.toContain('budget_period');
  });

  test.each([
    ['Ventas frente a presupuesto por país', 'por pais: «presupuesto» va por Producto y mes'],
    ['Sales vs budget in France', 'by pais: “presupuesto” is by Producto and month'],
    ['Sales vs budget by week', 'by week'],
    ['Sales vs budget in 2024', 'has no figures in 2024'],
    ['Unidades frente a presupuesto', 'qué cifra'],
  ])('"%s" is declined with what differs', async (question, cause) => {
    expect(await ask(question)).toMatchObject({
      status: 'declined',
      reason: { code: 'no_common_grain' },
      text: expect.stringContaining(cause),
    });
  });

  test('of two budgets, the one for the period is used', async () => {
    await load('presupuesto_2024', 'Producto,oct-24,nov-24,dic-24\nTetera,0,0,4000\nCafetera,0,0,0\n');
    expect(await rowsOf('Ventas frente a presupuesto en 2024')).toEqual([[5000, 4000, 1000, 25]]);
    expect((await ask('Ventas frente a presupuesto')).status).toBe('clarify');
  });
});

describe('a budget with no grain in common', () => {
  const { ask } = openBooks({ ventas: VENTAS, budget: 'department,amount\nLegal,100.5\nKitchen,200\n' });

  test('says what each table has', async () => {
    expect((await ask('Sales vs budget')).text).toMatch(
      /nothing in common.*is by department.*has factura, fecha, producto and pais/,
    );
  });
});

describe('a budget by category, and sales by product', () => {
  const { rowsOf } = openBooks({
    products: 'product_id,name,category\n1,Kettle,Kitchen\n2,Toaster,Kitchen\n3,Spade,Garden\n',
    sales: 'date,product_id,amount\n2025-01-04,1,10.5\n2025-01-09,2,19.5\n2025-02-11,3,40\n2025-02-12,1,20\n',
    targets: 'month,family,amount\n2025-01,Kitchen,20\n2025-02,Kitchen,20\n2025-02,Garden,50\n',
  });

  test('meet at the category, whatever each calls it', async () => {
    expect(await rowsOf('Sales vs target by category')).toEqual([
      ['Kitchen', 50, 40, 10, 25],
      ['Garden', 40, 50, -10, -20],
    ]);
  });
});

describe('a budget beside its actual figure', () => {
  const { rowsOf } = openBooks({
    gastos: 'mes,area,real,presupuesto\n2025-01,Taller,12.5,10\n2025-02,Taller,7.5,6\n2025-01,Tienda,5,10\n',
  });

  test('is compared in the same way', async () => {
    expect(await rowsOf('Real frente a presupuesto por area')).toEqual([
      ['Taller', 20, 16, 4, 25],
      ['Tienda', 5, 10, -5, -50],
    ]);
  });
});
