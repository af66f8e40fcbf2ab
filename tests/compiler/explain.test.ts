import { beforeAll, describe, expect, test } from 'vitest';
import { describeRows, explain, prepare, suggestedPlan } from '../../runtime/planner/explain/index.ts';
import { by, EXAMPLES, MONTH } from './examples.ts';
import sentences from './sentences.json' with { type: 'json' };
import {
  aggregate,
  catalogOf,
  column,
  DATE,
  during,
  inYear,
  is,
  openDatabase,
  openShop,
  PRODUCT,
  plan,
  profiled,
  REVENUE,
} from './shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop();
});

async function answer(asked, lang = 'es', { catalog, run } = shop) {
  const setting = { catalog, lang, today: '2025-06-18' };
  const prepared = prepare(asked, setting);
  const explained = explain(asked, setting, await run(prepared.sql));
  const warnings = [...prepared.warnings, ...explained.warnings];
  return { ...prepared, ...explained, warnings, codes: warnings.map(({ code }) => code) };
}

async function table(sql, columns) {
  const database = await openDatabase(`CREATE TABLE t AS ${sql}`);
  return { ...database, catalog: catalogOf([await profiled(database, 't', { columns })]) };
}

test.each(Object.keys(EXAMPLES))('the sentence for "%s", in both languages', async (name) => {
  const texts = [(await answer(EXAMPLES[name], 'es')).text, (await answer(EXAMPLES[name], 'en')).text];
  expect(texts).toEqual(sentences[name]);
});

test.each([
  ['total', 'es', 'Suma de cantidad × precio, del 1 al 31 de marzo de 2024'],
  ['best', 'en', 'Sum of cantidad × precio by producto, from 1 January to 31 December 2024, the highest'],
  ['average per month', 'es', 'Media de importe por mes (importe = cantidad × precio)'],
  ['those with none', 'es', 'Clientes, sin ventas en 2024'],
])('the reading of "%s" keeps the names of the data', async (name, lang, reading) => {
  expect((await answer(EXAMPLES[name], lang)).reading).toBe(reading);
});

test("a reading says which of the user's definitions it used", async () => {
  const measures = [{ ...shop.catalog.measures[0], origin: 'user' }];
  const { reading } = await answer(plan('ventas', [REVENUE]), 'es', {
    ...shop,
    catalog: { ...shop.catalog, measures },
  });
  expect(reading).toBe('Suma de importe (importe = cantidad × precio)');
});

test.each([
  ['total', { kind: 'figure', y: ['importe'] }],
  ['breakdown', { kind: 'bars', x: 'producto', y: ['importe'] }],
  ['series', { kind: 'line', x: 'mes', y: ['importe'] }],
  ['two groupings', { kind: 'stacked', x: 'mes', series: 'producto' }],
  ['growth', { kind: 'bars', x: 'año', y: ['variación_pct'] }],
  ['rows', { kind: 'table' }],
])('the chart for "%s"', async (name, chart) => expect((await answer(EXAMPLES[name])).chart).toMatchObject(chart));

test('a comparison within groups draws its sides next to each other', async () => {
  const [sides] = EXAMPLES['two years'].groupBy;
  const { chart } = await answer(plan('ventas', [sides, PRODUCT, REVENUE], { groupBy: [sides, PRODUCT] }));
  expect(chart).toMatchObject({ kind: 'bars', x: 'producto', series: 'comparado' });
});

test('a comparison within groups says where it rose and fell most', async () => {
  const [sides] = EXAMPLES['two years'].groupBy;
  const asked = plan('ventas', [sides, PRODUCT, REVENUE], { groupBy: [sides, PRODUCT] });
  expect((await answer(asked, 'en')).text).toBe(
    'The amount was higher in 2025 than in 2024 for 1 of the 3 products, most of all for Router (+10,300); the widest gap the other way is for Tóner (-501).',
  );
});

test('amounts in one sentence all have cents if any has', async () => {
  const { text } = await answer(by(PRODUCT, aggregate('max', column('ventas.precio'))));
  expect(text).toBe('Precio máximo por producto: Router (1.500,00), Tóner (50,25) y Cable (3,00).');
});

describe('periods', () => {
  const total = (period) => plan('ventas', [REVENUE], { where: [period] });

  test('one that the data covers needs no warning', async () => {
    expect((await answer(total(inYear(2024)))).warnings).toEqual([]);
  });

  test('one outside the data is flagged, with what the data covers', async () => {
    expect((await answer(total(inYear(2030)), 'en')).warnings).toEqual([
      {
        code: 'period_outside_data',
        message: 'There is no data in 2030: it runs from 9 December 2023 to 10 June 2025.',
      },
    ]);
  });

  test('one that is partly in the data is flagged', async () => {
    expect((await answer(total(inYear(2025)))).warnings).toEqual([
      {
        code: 'period_partial',
        message: 'El periodo está incompleto: solo hay datos del 1 de enero al 10 de junio de 2025.',
      },
    ]);
  });

  test('a comparison with a partial one offers like for like', async () => {
    const { codes, suggestions } = await answer(EXAMPLES['two years']);
    expect(codes).toContain('periods_unequal');
    expect(suggestions).toEqual([
      'Importe del 1 de enero al 10 de junio de 2025 vs del 1 de enero al 10 de junio de 2024',
    ]);
  });

  test('taking that offer keeps the rest of the question', async () => {
    const asked = { ...EXAMPLES['two years'], where: [is(PRODUCT, 'Cable', 'Tóner')] };
    const [question] = (await answer(asked)).suggestions;
    const fair = suggestedPlan({ question, catalog: shop.catalog, memory: { lang: 'es', plan: asked } });
    expect((await shop.run((await answer(fair)).sql)).rows.map((row) => row[1])).toEqual([226, 9]);
  });

  test('a comparison that is already like for like offers nothing', async () => {
    const sides = [2025, 2024].map((year) => [during(DATE, { from: `${year}-01-01`, to: `${year}-06-10` })]);
    expect(await answer(by({ kind: 'sides', sides }))).toMatchObject({ codes: [], suggestions: [] });
  });

  test('in daily data, a year that starts on 2 January is whole, and a series that stops mid-month is not', async () => {
    const daily = await table("SELECT DATE '2024-01-02' + n::INTEGER AS d, 1 AS n FROM range(380) AS days(n)");
    const [date, sum] = [column('t.d'), aggregate('sum', column('t.n'))];
    const year = plan('t', [sum], { where: [{ ...inYear(2024), of: date }] });
    const months = plan('t', [{ ...MONTH, of: date }, sum], { groupBy: [{ ...MONTH, of: date }] });
    expect((await answer(year, 'en', daily)).warnings).toEqual([]);
    expect((await answer(months, 'en', daily)).warnings.map(({ message }) => message)).toEqual([
      'January 2025 counts only up to 15 January 2025.',
    ]);
  });
});

test.each([
  ['breakdown with a gap', 'missing_group'],
  ['top two', 'tie'],
])('"%s" is warned of', async (name, code) => expect((await answer(EXAMPLES[name])).codes).toEqual([code]));

test('negative quantities are said to be included', async () => {
  const returns = await table('SELECT unnest([5, -2]) AS cantidad', { cantidad: { meaning: 'quantity' } });
  expect((await answer(plan('t', [aggregate('sum', column('t.cantidad'))]), 'es', returns)).codes).toEqual([
    'negatives_included',
  ]);
});

test.each([
  [{ unit: 'EUR' }, 'es', 'El coste total es de 1.234,50 €.'],
  [{ unit: '£' }, 'en', 'The total cost is £1,234.50.'],
  [{ unit: 'miles de euros', scale: 1000, meaning: 'cost' }, 'es', 'El coste total es de 1.234,50 miles de euros.'],
  [{ unit: 'kg' }, 'en', 'The total cost is 1,234.5 kg.'],
])('a figure keeps its unit and scale: %o', async (coste, lang, text) => {
  const costs = await table('SELECT 1234.5::DOUBLE AS coste', { coste });
  expect((await answer(plan('t', [aggregate('sum', column('t.coste'))]), lang, costs)).text).toBe(text);
});

test('a result that was cut short claims no highest or lowest', () => {
  const result = {
    columns: [{ name: 'producto' }, { name: 'importe' }],
    rows: [
      ['A', 1],
      ['B', 9],
    ],
    truncated: true,
  };
  const { text } = explain(by(PRODUCT), { catalog: shop.catalog, lang: 'en', today: '2025-06-18' }, result);
  expect(text).toBe('Amount by product: the list begins with A (1) and B (9).');
});

test.each([
  ['SELECT sum(cantidad * precio) FROM ventas', 'El resultado es 18.235.', 'figure'],
  ['SELECT sum(cantidad) AS unidades_vendidas FROM ventas', 'Unidades vendidas: 36.', 'figure'],
  [
    'SELECT year(fecha) AS año, count(*) FROM ventas GROUP BY 1 ORDER BY 1',
    'La consulta devuelve 3 filas: 2023 (1), 2024 (5) y 2025 (2).',
    'bars',
  ],
  [
    'SELECT min(fecha) AS desde, max(precio) AS tope FROM ventas',
    'Desde: el 9 de diciembre de 2023; tope: 1.500.',
    'figure',
  ],
  ['FROM ventas', 'La consulta devuelve 8 filas.', 'table'],
  ['FROM ventas WHERE false', 'La consulta no devuelve ninguna fila.', 'table'],
])('rows with no plan are described by their shape: %s', async (sql, text, kind) => {
  expect(describeRows(await shop.run(sql), { catalog: shop.catalog, lang: 'es' })).toMatchObject({
    text,
    chart: { kind },
  });
});
