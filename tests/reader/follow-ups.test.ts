// Follow-ups, and figures that have conditions or groups of their own, on a small homeware shop.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readingOf } from '../../runtime/planner/explain/index.ts';
import { canRead, lakeOf, plansFor } from './readings.ts';

const DATA = `
  CREATE TABLE customers AS SELECT i AS customer_id, 'Customer ' || chr(65 + i::INT) || 'son' AS customer_name,
    ['Lisbon', 'Porto', 'Faro'][1 + i % 3] AS city, 'c' || (i % 17) || '@mail.test' AS email FROM range(1, 21) t(i);
  CREATE TABLE products AS SELECT i AS product_id,
    ['Kettle', 'Toaster', 'Blender', 'Lamp', 'Mirror', 'Rug', 'Hammer', 'Drill', 'Saw'][i] AS product_name,
    ['Kitchen', 'Decor', 'Tools'][1 + (i - 1) // 3] AS category, 7.5 * i + (i * 37) % 11 AS price,
    0.4 * ((i * 7) % 10) + 0.3 AS weight_kg FROM range(1, 10) t(i);
  CREATE TABLE orders AS SELECT i AS order_id, DATE '2023-01-01' + ((i * 37) % 880)::INT AS order_date,
    1 + (hash(i) % 400)::INT // 20 * (hash(i + 1) % 20)::INT // 19 AS customer_id, 1 + (hash(i * 3) % 9)::INT AS product_id,
    ['Paid', 'Paid', 'Paid', 'Cancelled', 'Pending'][1 + i % 5] AS status, 1 + (hash(i * 5) % 8)::INT AS quantity,
    10 + (hash(i * 7) % 49000)::INT / 100 AS amount FROM range(1, 601) t(i);`;

const ALL = 'orders JOIN products USING (product_id) JOIN customers USING (customer_id)';
const IN_2024 = 'year(order_date) = 2024';
const total = (where) => `SELECT sum(amount) FROM ${ALL} WHERE ${where}`;
const count = (where) => `SELECT count(*) FROM ${ALL} WHERE ${where}`;
const products = (rest) => `SELECT product_name FROM ${ALL} WHERE ${IN_2024} GROUP BY 1 ${rest}`;
const best = products('ORDER BY sum(amount) DESC LIMIT 1');

const BEST = 'Which product had the highest total amount in 2024?';
const BY_PRODUCT = 'Total amount by product in 2024';
const MARCH = 'Total amount in March 2024';
const LARGE = 'How many orders have an amount over 400?';
const IN_PORTO = 'List the customers in Porto';

const CASES = [
  [[BEST, '¿y el que menos?'], products('ORDER BY sum(amount) LIMIT 1')],
  [[BEST, 'And the runner-up?'], products('ORDER BY sum(amount) DESC LIMIT 1 OFFSET 1')],
  [[BEST, 'the next three'], products('ORDER BY sum(amount) DESC LIMIT 3 OFFSET 1')],
  [[BEST, 'By quantity, not amount'], products('ORDER BY sum(quantity) DESC LIMIT 1')],
  [
    [BEST, 'How many units of it in 2023?'],
    `SELECT sum(quantity) FROM ${ALL} WHERE year(order_date) = 2023 AND product_name = (${best})`,
  ],
  [
    ['Which month of 2024 had the highest total amount?', '¿Y cuántos pedidos hubo ese mes?'],
    count(
      `${IN_2024} AND month(order_date) = (SELECT month(order_date) FROM orders WHERE ${IN_2024} GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 1)`,
    ),
  ],
  [
    ['Total amount in Porto', 'Which product sold the most there?'],
    `SELECT product_name FROM ${ALL} WHERE city = 'Porto' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 1`,
  ],
  [[BY_PRODUCT, 'only those over 7000'], products('HAVING sum(amount) > 7000')],
  [[BY_PRODUCT, '¿cuántos pasan de 7000?'], `SELECT count(*) FROM (${products('HAVING sum(amount) > 7000')})`],
  [[BY_PRODUCT, 'mejor por ciudad'], `SELECT city, sum(amount) FROM ${ALL} WHERE ${IN_2024} GROUP BY 1`],
  [[BY_PRODUCT, 'and overall?'], total(IN_2024)],
  [[BY_PRODUCT, 'for all years'], `SELECT product_name, sum(amount) FROM ${ALL} GROUP BY 1`],
  [[MARCH, 'and the month after?'], total(`${IN_2024} AND month(order_date) = 4`)],
  [[MARCH, '¿y el anterior?'], total(`${IN_2024} AND month(order_date) = 2`)],
  [[MARCH, 'no, I meant May'], total(`${IN_2024} AND month(order_date) = 5`)],
  [[LARGE, '¿Qué importe suponen?'], total('amount > 400')],
  [[LARGE, 'and 300?'], count('amount > 300')],
  [[LARGE, '¿y cuántos de esos están cancelled?'], count(`amount > 400 AND status = 'Cancelled'`)],
  [[IN_PORTO, 'how many are there?'], `SELECT count(*) FROM customers WHERE city = 'Porto'`],
  [[IN_PORTO, 'add their email'], `SELECT customer_name, email FROM customers WHERE city = 'Porto'`],
  [['Average price of the products', 'and the weight?'], 'SELECT avg(weight_kg) FROM products'],
  [['Average price of the products', '¿y el máximo?'], 'SELECT max(price) FROM products'],
  [['Total amount without cancelled orders', 'include the cancelled too'], total('TRUE')],
  [
    'Total amount in 2024 and number of orders in 2025',
    `SELECT (${total(IN_2024)}), (${count('year(order_date) = 2025')})`,
  ],
  [
    'Number of orders, and how many of them were cancelled, by city',
    `SELECT city, count(*), count(*) FILTER (status = 'Cancelled') FROM ${ALL} GROUP BY 1`,
  ],
  ['Total weight of the cancelled orders', `SELECT sum(weight_kg) FROM ${ALL} WHERE status = 'Cancelled'`],
  [['Total weight by city', 'only 2024'], `SELECT city, sum(weight_kg) FROM ${ALL} WHERE ${IN_2024} GROUP BY 1`],
  [
    'Products priced above the average of their category',
    'SELECT product_name FROM products QUALIFY price > avg(price) OVER (PARTITION BY category)',
  ],
];

let lake;
beforeAll(async () => {
  lake = await lakeOf(DATA);
});
afterAll(() => lake.close());

test.each(CASES)('%s', async (questions, reference) => {
  expect(await canRead(lake, questions, reference)).toBe(true);
});

test.each([
  'How many of those were cancelled?',
  '¿y de esos cuántos están cancelled?',
  'same thing for last year',
  'los de 2024',
  'by city instead',
  'What was the total amount for that product?',
])('with nothing before it, "%s" has no reading', async (question) => {
  expect(await plansFor(lake, question)).toEqual([]);
});

test.each(['How many of those customers in Porto have an email?', 'Products that customers in Faro ordered'])(
  '"%s" stands alone',
  async (question) => {
    expect(await plansFor(lake, question)).not.toEqual([]);
  },
);

test('"that product" is the one just found, and not every product', async () => {
  const [plan] = await plansFor(lake, BEST, 'What was the total quantity for that product?');
  expect(plan.where.map(({ kind }) => kind)).toContain('among');
});

test('the reading of a follow-up says which place it is about', async () => {
  const plans = await plansFor(lake, BEST, 'And the runner-up?', 'How many units of it?');
  const readings = plans.map((plan) => readingOf(plan, { catalog: lake.catalog(), lang: 'en' }));
  expect(readings.join('\n')).toContain('for the product in place 2 by highest amount');
});
