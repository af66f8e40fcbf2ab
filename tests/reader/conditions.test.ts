// Bounds, denials and the ways in which conditions combine, on a bicycle workshop.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { canRead, lakeOf, plansFor } from './readings.ts';

const DATA = `
  CREATE TABLE customers AS SELECT i AS customer_id, 'Rider ' || chr(64 + i::INT) AS name,
    ['Leeds', 'Bath', 'York'][1 + i % 3] AS city,
    CASE WHEN i % 3 > 0 THEN 'r' || i || '@example.org' END AS email,
    CASE WHEN i % 2 > 0 THEN '555-01' || (10 + i) END AS phone
    FROM range(1, 25) t(i);
  CREATE TABLE repairs AS SELECT i AS repair_id, DATE '2024-01-01' + (i * 520 // 400)::INT AS repair_date,
    CASE WHEN i < 250 THEN 1 + (i * i + i // 3) % 19 ELSE 6 + i * 7 % 15 END AS customer_id,
    CASE WHEN i % 41 = 0 THEN 'Dynamo' WHEN i IN (30, 31, 290) THEN 'Saddle' ELSE ['Brakes', 'Chain', 'Wheel'][1 + i * i % 7 % 3] END AS part,
    ['Olga', 'Pavel', 'Quentin', 'Rosa'][1 + i % 4] AS mechanic,
    10 + i * 13 % 70 + 15 * (i % 4) AS minutes, 20.5 + i * 17 % 90 + 12 * (i % 4) AS amount, 30.5 + i * 11 % 80 AS cost,
    CASE WHEN i % 4 = 1 OR i % 3 = 0 THEN 0 ELSE 2.5 + i % 5 END AS tip
    FROM range(1, 401) t(i);`;

const names = (where) => `SELECT name FROM customers WHERE ${where}`;
const repaired = (where = 'TRUE') => `customer_id IN (SELECT customer_id FROM repairs WHERE ${where})`;
const groups = (key, having, where = 'TRUE') => `SELECT ${key} FROM repairs WHERE ${where} GROUP BY 1 HAVING ${having}`;
const count = (where) => `SELECT count(*) FROM repairs WHERE ${where}`;

const CASES = [
  ['How many repairs took an hour or more?', count('minutes >= 60')],
  ['¿Cuántas reparaciones duraron media hora o menos?', count('minutes <= 30')],
  [
    'Customers with fewer than 5 repairs in 2025',
    names(`customer_id NOT IN (${groups('customer_id', 'count(*) >= 5', 'year(repair_date) = 2025')})`),
  ],
  [
    'How many customers have fewer than 15 repairs?',
    `SELECT count(*) FROM customers WHERE customer_id NOT IN (${groups('customer_id', 'count(*) >= 15')})`,
  ],
  ['How many repairs have minutes greater than 100 or less than 20?', count('minutes > 100 OR minutes < 20')],
  ['How many repairs took 90 minutes at least?', count('minutes >= 90')],
  ['Mechanics with a total amount between 7 and 8k', groups('mechanic', 'sum(amount) BETWEEN 7000 AND 8000')],
  [
    'How many repairs were Brakes by Olga or Wheel by Rosa?',
    count("(part = 'Brakes' AND mechanic = 'Olga') OR (part = 'Wheel' AND mechanic = 'Rosa')"),
  ],
  [
    "Which customers had repairs in 2024 and haven't had repairs since?",
    names(`${repaired('year(repair_date) = 2024')} AND NOT ${repaired('year(repair_date) = 2025')}`),
  ],
  [
    'How many repairs have minutes above the average of their mechanic?',
    count('minutes > (SELECT avg(minutes) FROM repairs r WHERE r.mechanic = repairs.mechanic)'),
  ],
  [
    'Customers whose last repair was before 2025',
    names(`customer_id IN (${groups('customer_id', "max(repair_date) < '2025-01-01'")})`),
  ],
  [
    'How many customers have both an email and a phone?',
    'SELECT count(*) FROM customers WHERE email IS NOT NULL AND phone IS NOT NULL',
  ],
  [
    'Mechanics who account for over 25% of the amount',
    groups('mechanic', 'sum(amount) > (SELECT sum(amount) / 4 FROM repairs)'),
  ],
  ['Average amount of repairs with a tip versus those without', 'SELECT avg(amount) FROM repairs GROUP BY tip > 0'],
  ['Customers with 25+ repairs', names(`customer_id IN (${groups('customer_id', 'count(*) >= 25')})`)],
  ['How many repairs took more than half an hour?', count('minutes > 30')],
  ['¿Cuántas reparaciones duraron más de hora y media?', count('minutes > 90')],
  ['¿Qué mecánicos no han llegado ni a 8.000 euros?', groups('mechanic', 'sum(amount) < 8000')],
  ['How many repairs have an amount under 80% of the cost?', count('amount < 0.8 * cost')],
  ['How many repairs have an amount more than twice the cost?', count('amount > 2 * cost')],
  ['How many repairs have an amount at least 50% above the cost?', count('amount >= 1.5 * cost')],
  ['Mechanics whose amount exceeds their cost', groups('mechanic', 'sum(amount) > sum(cost)')],
  ['Mechanics whose minutes were always over 30', groups('mechanic', 'min(minutes) > 30')],
  [
    'Which parts were repaired in every month of 2024?',
    groups('part', 'count(DISTINCT month(repair_date)) = 12', 'year(repair_date) = 2024'),
  ],
  ['Customers without a single repair', names(`NOT ${repaired()}`)],
  ['Clientes que no tienen ni una reparación', names(`NOT ${repaired()}`)],
  ['Clientes sin email ni teléfono', names('email IS NULL AND phone IS NULL')],
  ['Customers with no email or phone', names('email IS NULL AND phone IS NULL')],
  ['Customers with no repairs in Leeds', names(`city = 'Leeds' AND NOT ${repaired()}`)],
  ['Clientes de Leeds y Bath sin reparaciones', names(`city <> 'York' AND NOT ${repaired()}`)],
  ['In 2025, which customers had no repairs?', names(`NOT ${repaired('year(repair_date) = 2025')}`)],
  [
    'Customers who had repairs before but none in 2025',
    names(`${repaired()} AND NOT ${repaired('year(repair_date) = 2025')}`),
  ],
  ['Which mechanic never got any tip?', groups('mechanic', 'sum(tip) = 0')],
  [
    'Total amount excluding Olga and Brakes',
    "SELECT sum(amount) FROM repairs WHERE mechanic <> 'Olga' AND part <> 'Brakes'",
  ],
  [
    'Customers who had both Dynamo and Chain repairs in 2025',
    names(['Dynamo', 'Chain'].map((part) => repaired(`part = '${part}' AND year(repair_date) = 2025`)).join(' AND ')),
  ],
  ['Importe de Olga, Pavel y Rosa, entre los tres', "SELECT sum(amount) FROM repairs WHERE mechanic <> 'Quentin'"],
  [
    'Mechanics with more minutes than the average mechanic',
    groups('mechanic', 'sum(minutes) > (SELECT sum(minutes) / 4 FROM repairs)'),
  ],
  [
    '¿Cuántos meses tuvieron un importe por encima de la media mensual?',
    `SELECT count(*) FROM (${groups("date_trunc('month', repair_date)", "sum(amount) > (SELECT sum(amount) / count(DISTINCT date_trunc('month', repair_date)) FROM repairs)")})`,
  ],
];

let lake;
beforeAll(async () => {
  lake = await lakeOf(DATA);
});
afterAll(() => lake.close());

test.each(CASES)('%s', async (question, reference) => {
  expect(await canRead(lake, question, reference)).toBe(true);
});

test('an article that counts nothing is no bound', async () => {
  const plans = await plansFor(lake, 'Necesito una tabla con las reparaciones de cada mecánico');
  expect(plans.length).toBeGreaterThan(0);
  expect(JSON.stringify(plans.map(({ having }) => having))).not.toContain('"value":1');
});
