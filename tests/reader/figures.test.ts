import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { canRead, lakeOf, plansFor } from './readings.ts';

const NURSERY = `
  CREATE TABLE plants AS FROM (VALUES
    (1, 'Olive', 40.0), (2, 'Fern', 9.0), (3, 'Cactus', 6.5), (4, 'Lemon tree', 32.0), (5, 'Ivy', 5.0)
  ) t(plant_id, plant_name, list_price);
  CREATE TABLE sales AS SELECT i AS sale_id, 'R' || (1000 + i * 2 // 5) AS receipt_no,
    DATE '2024-01-03' + CAST(i * 2 // 5 * 3 AS INTEGER) AS sale_date, plant_id,
    ['Web', 'Counter', 'Phone'][1 + i * 2 // 5 * 7 % 11 % 3] AS channel, ['North', 'South'][1 + i * 2 // 5 % 7 % 2] AS branch,
    1 + i * i % 7 AS quantity, (1 + i * i % 7) * (list_price - i % 3) AS amount, 1 + i % 4 * 0.5 AS shipping_cost
    FROM range(1, 401) t(i) JOIN plants ON plant_id = 1 + i * i % 13 % 5 ORDER BY i;`;

const JOBS = `
  CREATE TABLE jobs AS SELECT i AS job_id, DATE '2024-02-01' + CAST(i * 2 AS INTEGER) AS job_date,
    ['Roofing', 'Paving', 'Fencing'][1 + i * i % 7 % 3] AS trade, 900 + i * 37 % 800 AS total_amount,
    200 + i * 13 % 600 AS amount_paid, 20 + i % 45 AS tax_amount, 4.5 + i % 5 AS commission_pct,
    300 + i * 91 % 2500 AS weight_kg, 1 + i % 6 AS adults, i * i % 5 AS children
    FROM range(1, 161) t(i);`;

const CENSUS = `
  CREATE TABLE census AS SELECT ['Alder', 'Birch', 'Cedar', 'Elm'][1 + i % 4] AS town, 2015 + i // 4 AS year,
    100 + i * 7 AS "Women under 40", 150 + i * 11 % 90 AS "Women 40 to 64", 90 + i * 5 AS "Men under 40",
    140 + i * 13 % 70 AS "Men 40 to 64", 3 + i * i % 17 AS births, 900 + i * 19 AS visits
    FROM range(0, 40) t(i);`;

const SHOP = `
  CREATE TABLE customers AS FROM (VALUES (1, 'Ada Reed'), (2, 'Ben Cole'), (3, 'Cy Marsh')) t(customer_id, customer_name);
  CREATE TABLE prints AS FROM (VALUES (1, 'Harbour', 'Maps'), (2, 'Heron', 'Birds'), (3, 'Wren', 'Birds')) t(print_id, print_name, theme);
  CREATE TABLE invoice_lines AS SELECT i AS line_id, 1 + i // 3 AS invoice_id, 1 + i * i % 7 % 3 AS print_id,
    10.5 + i % 4 AS unit_price, 1 AS quantity FROM range(0, 90) t(i);
  CREATE TABLE invoices AS SELECT invoice_id, 1 + invoice_id % 3 AS customer_id,
    DATE '2024-01-05' + CAST(invoice_id * 9 AS INTEGER) AS invoice_date, sum(unit_price) AS total
    FROM invoice_lines GROUP BY 1 ORDER BY 1;`;

const COACHES = `
  CREATE TABLE routes AS FROM (VALUES (1, 'Coast', 42.5), (2, 'Hills', 18.0), (3, 'Airport', 27.0)) t(route_id, route_name, distance_km);
  CREATE TABLE trips AS SELECT i AS trip_id, 1 + i * i % 7 % 3 AS route_id, DATE '2024-03-01' + CAST(i AS INTEGER) AS trip_date,
    ['Olga', 'Piet'][1 + i % 5 % 2] AS driver, 35 + i * 7 % 50 AS duration_minutes, 120 + i * 31 % 200 AS amount FROM range(1, 121) t(i);`;

const CASES: [string, string, [string, string][]][] = [
  [
    'lines of receipts',
    NURSERY,
    [
      ['lowest, highest and average amount', 'SELECT min(amount), max(amount), avg(amount) FROM sales'],
      ['what period does the data cover?', 'SELECT min(sale_date), max(sale_date) FROM sales'],
      ['rango de precios de lista', 'SELECT min(list_price), max(list_price) FROM plants'],
      ['plants sold by channel', 'SELECT channel, sum(quantity) FROM sales GROUP BY 1'],
      ['average basket by branch', 'SELECT branch, sum(amount) / count(DISTINCT receipt_no) FROM sales GROUP BY 1'],
      [
        'how much did we give away in discounts?',
        'SELECT sum(quantity * list_price - amount) FROM sales JOIN plants USING (plant_id)',
      ],
      ['shipping cost over amount, in percent', 'SELECT 100 * sum(shipping_cost) / sum(amount) FROM sales'],
      ['average amount per receipt', 'SELECT sum(amount) / count(DISTINCT receipt_no) FROM sales'],
      ['revenue including shipping', 'SELECT sum(amount + shipping_cost) FROM sales'],
      ['revenue divided by the number of receipts', 'SELECT sum(amount) / count(DISTINCT receipt_no) FROM sales'],
      [
        'web as a percentage of phone revenue',
        `SELECT 100 * sum(amount) FILTER (channel = 'Web') / sum(amount) FILTER (channel = 'Phone') FROM sales`,
      ],
      ['what is 21% of the revenue?', 'SELECT 0.21 * sum(amount) FROM sales'],
      [
        'for each branch, the share of revenue by channel',
        'SELECT branch, channel, 100 * sum(amount) / sum(sum(amount)) OVER (PARTITION BY branch) FROM sales GROUP BY 1, 2',
      ],
    ],
  ],
  [
    'jobs with several amounts',
    JOBS,
    [
      ['¿cuánto nos deben?', 'SELECT sum(total_amount - amount_paid) FROM jobs'],
      ['how much commission did we earn?', 'SELECT sum(total_amount * commission_pct / 100) FROM jobs'],
      ['importe total sin impuestos', 'SELECT sum(total_amount - tax_amount) FROM jobs'],
      ['total amount per tonne', 'SELECT 1000 * sum(total_amount) / sum(weight_kg) FROM jobs'],
      ['¿a cuánto sale el kilo?', 'SELECT sum(total_amount) / sum(weight_kg) FROM jobs'],
      ['total weight in tonnes', 'SELECT sum(weight_kg) / 1000 FROM jobs'],
      ['adults and children added together', 'SELECT sum(adults + children) FROM jobs'],
      ['what percentage goes on tax?', 'SELECT 100 * sum(tax_amount) / sum(total_amount) FROM jobs'],
      ['total amount minus tax and amount paid', 'SELECT sum(total_amount - tax_amount - amount_paid) FROM jobs'],
    ],
  ],
  [
    'trips on routes',
    COACHES,
    [
      ['minutes by driver', 'SELECT driver, sum(duration_minutes) FROM trips GROUP BY 1'],
      ['revenue per hour', 'SELECT 60 * sum(amount) / sum(duration_minutes) FROM trips'],
      ['sumando todos los conductores, ¿cuántos viajes hay?', 'SELECT count(*) FROM trips'],
    ],
  ],
  [
    'statistics',
    CENSUS,
    [
      ['how many women in 2020?', 'SELECT sum("Women under 40" + "Women 40 to 64") FROM census WHERE year = 2020'],
      ['births per 1000 visits by town', 'SELECT town, 1000 * sum(births) / sum(visits) FROM census GROUP BY 1'],
    ],
  ],
];

describe.each(CASES)('the figures of %s', (_, data, cases) => {
  let lake: Awaited<ReturnType<typeof lakeOf>>;
  beforeAll(async () => {
    lake = await lakeOf(data);
  });
  afterAll(() => lake.close());

  it.each(cases)('reads "%s"', async (question, reference) => {
    expect(await canRead(lake, question, reference)).toBe(true);
  });
});

describe('a figure that the data holds twice', () => {
  let lake: Awaited<ReturnType<typeof lakeOf>>;
  beforeAll(async () => {
    lake = await lakeOf(SHOP);
  });
  afterAll(() => lake.close());

  const added = async (...questions: string[]) =>
    (await plansFor(lake, ...questions))
      .filter(({ groupBy }) => groupBy.length > 0 || !/\bby\b/.test(questions.join(' ')))
      .flatMap(({ select }) =>
        select.flatMap((one) => (one.kind === 'aggregate' && one.fn === 'sum' ? (one.of.column ?? one.of.name) : [])),
      );

  it('is the stated total where no line is told apart', async () => {
    const columns = await added('revenue by customer in 2024');
    expect(columns).toContain('total');
    expect(columns).not.toContain('amount');
  });

  it.each([[['revenue by theme']], [['revenue in 2024', 'by theme']]])('is of the lines in %s', async (questions) => {
    const columns = await added(...questions);
    expect(columns).toContain('amount');
    expect(columns).not.toContain('total');
  });

  it('is in units where each line is of one', async () => {
    const plans = await plansFor(lake, 'how many Heron did we sell?');
    const counted = plans.flatMap(({ select }) => select.filter(({ fn }) => fn === 'count'));
    expect(counted.map(({ of }) => of.table)).not.toContain('invoice_lines');
    expect(await added('how many Heron did we sell?')).toContain('quantity');
  });
});
