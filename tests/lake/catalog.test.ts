import { describe, expect, test } from 'vitest';
import { csv, day, lakeWith, oneOf, SHOP, serial } from './lakes.ts';

async function tableOf(name, columns, rows = 80) {
  const { tables, measures } = (await lakeWith({ [name]: csv(rows, columns) })).catalog();
  const purposes = tables[0].columns.map(({ name, role, meaning, aggregate }) => [
    name,
    [role, meaning, aggregate].filter(Boolean).join(' '),
  ]);
  const definitions = Object.fromEntries(measures.map(({ name, definition }) => [name, definition]));
  return { ...tables[0], purposes: Object.fromEntries(purposes), measures: definitions };
}

describe("a column's role", () => {
  const money = oneOf(10.5, 99.95, 4.25);
  const CASES = {
    invoice_no: [(row) => 5000 + (row >> 1), 'code'],
    'No. of Packages': [oneOf(1, 4, 9), 'measure sum'],
    UnitPrice: [money, 'measure price avg'],
    CANT: [oneOf(1, 2, 5), 'measure quantity sum'],
    'Importe neto': [money, 'measure amount sum'],
    comision_pct: [oneOf(5, 7.5), 'measure percent avg'],
    iva: [oneOf(4, 10, 21), 'measure percent avg'],
    ORDERLINENUMBER: [oneOf(1, 2, 3), 'code'],
    edad: [oneOf(31, 44, 58), 'measure avg'],
    año: [oneOf(2023, 2024), 'time year'],
    founded: [oneOf(1790, 1921), 'time year'],
    mes: [oneOf('enero', 'febrero'), 'time month'],
    Periodo: [oneOf('2024M08', '2024M09'), 'time month'],
    'Comfort (1-5)': [oneOf(2, 4, 5), 'measure avg'],
    talla: [oneOf(38, 40, 42), 'category'],
    paid: [oneOf(0, 1), 'flag'],
    reopen_count: [oneOf(0, 1), 'measure sum'],
    urgente: [oneOf('Sí', 'No'), 'flag'],
    país: [oneOf('Chile', 'Perú'), 'category country'],
    vendedor: [oneOf('Ana', 'Luis'), 'category person'],
    priority: [oneOf(1, 2, 3), 'category'],
    card: [(row) => 4000123412340000 + (row % 7) * 13, 'code'],
    email: [(row) => `someone${row}@example.test`, 'text'],
  };

  test('comes from its name, its type and its values', async () => {
    const each = (part) => Object.fromEntries(Object.entries(CASES).map(([name, both]) => [name, both[part]]));
    expect((await tableOf('log', { date: day, ...each(0) })).purposes).toEqual({ date: 'time', ...each(1) });
  });

  test('a whole "Total" is money only in a table about trade', async () => {
    const Total = oneOf(1200, 87, 15_000);
    expect((await tableOf('flota', { carburante: oneOf('Diésel', 'Gas'), Total })).purposes.Total).toBe('measure sum');
    expect((await tableOf('boletas', { cliente: oneOf('A', 'B'), Total })).purposes.Total).toBe('measure amount sum');
  });

  test('units and scales are read from the header', async () => {
    const { columns } = await tableOf('budget', {
      'Gasto (miles de euros)': money,
      weight_kg: money,
      sales_in_millions: money,
      price_kg: money,
    });
    expect(columns.pop().unit).toBeUndefined();
    expect(columns).toMatchObject([
      { unit: 'miles de euros', scale: 1000 },
      { unit: 'kg' },
      { meaning: 'amount', scale: 1e6 },
    ]);
  });
});

describe("a table's key, label and date", () => {
  test('things have a label, and events have none', async () => {
    expect((await lakeWith(SHOP)).catalog().tables).toMatchObject([
      { name: 'customers', key: ['customer_id'], label: ['name'] },
      { name: 'orders', key: ['order_id'], label: [], date: 'order_date' },
    ]);
  });

  test('people are named by both their names, and dated by their hiring', async () => {
    const names = { LName: (row) => `Last ${row}`, FName: oneOf('Al', 'Bea') };
    const table = await tableOf('staff', { id: serial, ...names, birth_date: day, hire_date: day });
    expect(table).toMatchObject({ label: ['FName', 'LName'], date: 'hire_date' });
  });

  test.each([
    [['due_date', 'issue_date'], 'issue_date'],
    [['date_to', 'date_from'], 'date_from'],
    [['fecha_entrega', 'fecha'], 'fecha'],
    [['fecha_nacimiento'], undefined],
  ])('of %j, a period applies to %s', async (names, date) => {
    const dates = Object.fromEntries(names.map((name) => [name, day]));
    expect((await tableOf('contracts', { id: serial, ...dates })).date).toBe(date);
  });
});

describe('derived measures', () => {
  const line = { qty: oneOf(1, 2, 3), price: oneOf(20.5, 30) };
  test.each([
    ['quantity times price', line, { amount: 'qty * price' }],
    ['in the language of the columns', { uds: line.qty, pvp: line.price }, { importe: 'uds * pvp' }],
    ['not where the row states its amount', { ...line, total: oneOf(20.5, 60, 61.5) }, {}],
    ['an "amount" that counts units', { amount: line.qty, price: line.price }, { 'total amount': 'amount * price' }],
    [
      'less a fraction',
      { ...line, discount: oneOf(0, 0.15) },
      { amount: 'qty * price * (1 - discount)', 'gross amount': 'qty * price' },
    ],
    [
      'less a percentage, however small',
      { ...line, discount: oneOf('0.5%', '1%') },
      { amount: 'qty * price * (1 - discount / 100)', 'gross amount': 'qty * price' },
    ],
    ['a discount that says only whether', { ...line, discount: oneOf(0, 1) }, { amount: 'qty * price' }],
    [
      'cost and profit',
      { ...line, unit_cost: oneOf(9.5, 11) },
      {
        amount: 'qty * price',
        'total cost': 'qty * unit_cost',
        profit: 'qty * price - qty * unit_cost',
        'margin percent': '100 * sum(qty * price - qty * unit_cost) / sum(qty * price)',
      },
    ],
    [
      'a rate by its own yardstick',
      { qty: line.qty, hours: oneOf(2, 8), rate_per_hour: line.price },
      { amount: 'hours * rate_per_hour' },
    ],
    [
      'an hourly rate',
      { hours_worked: oneOf(2, 8), hourly_rate: line.price },
      { amount: 'hours_worked * hourly_rate' },
    ],
    ['things counted by their own name', { entradas: line.qty, precio: line.price }, { importe: 'entradas * precio' }],
    ['not the hours of what has one price', { horas: oneOf(20, 60), precio: line.price }, {}],
    [
      'a buying price as the cost',
      { uds: line.qty, pvp: line.price, precio_compra: oneOf(9.5, 11) },
      {
        importe: 'uds * pvp',
        'coste total': 'uds * precio_compra',
        beneficio: 'uds * pvp - uds * precio_compra',
        'margen porcentual': '100 * sum(uds * pvp - uds * precio_compra) / sum(uds * pvp)',
      },
    ],
    ['nothing between two equal prices', { qty: line.qty, price_a: line.price, price_b: line.price }, {}],
  ])('%s', async (_, columns, measures) => {
    expect((await tableOf('lines', { date: day, ...columns })).measures).toEqual(measures);
  });

  test('a price may be in the table that the line points to', async () => {
    const lake = await lakeWith({
      products: csv(3, { product_id: serial, price: oneOf(1.5, 2, 9) }),
      sales: csv(20, { product_id: oneOf(1, 2, 3), quantity: oneOf(1, 5) }),
    });
    expect(lake.catalog().measures).toMatchObject([{ table: 'sales', definition: 'quantity * products.price' }]);
  });
});

test('a large table is profiled by estimate, but a repeat in a key is not mistaken for none', async () => {
  const rows = 300_000;
  const table = await tableOf(
    'events',
    { event_id: serial, visit_id: (row) => row >> 1, kind: oneOf('in', 'in', 'out') },
    rows,
  );
  expect(table.key).toEqual(['event_id']);
  const [event, visit, kind] = table.columns.map((column) => column.profile);
  expect(event).toMatchObject({ distinct: rows, min: 1, max: rows });
  expect(Math.abs(visit.distinct / (rows / 2) - 1)).toBeLessThan(0.05);
  expect(kind.frequent).toEqual([
    { value: 'in', count: 200_000 },
    { value: 'out', count: 100_000 },
  ]);
});

test('distributions count every row', async () => {
  const distributions = await (await lakeWith(SHOP)).distributions('orders');
  const counts = (name) => distributions.find(({ column }) => column === name).bins.map(({ count }) => count);
  expect(counts('order_date')).toEqual(Array(20).fill(2));
  expect(counts('price')).toEqual([20, 10, 10]);
});
