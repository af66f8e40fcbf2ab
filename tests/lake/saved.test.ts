import { expect, test } from 'vitest';
import { savedSql } from '../../runtime/lake/catalog/saved.ts';
import { lakeWith, SHOP } from './lakes.ts';

const SQL = `SELECT 'ñandú' AS bird, sum(quantity) FROM orders JOIN customers USING (customer_id)
  WHERE city IN ('Málaga', 'Lund') AND product = 'Teapot' AND order_date >= DATE '2024-01-01' AND price > 0.5 LIMIT 3`;

async function saved() {
  const lake = await lakeWith(SHOP);
  const question = await lake.saveQuestion({ question: 'Teapots sold', sql: SQL });
  const run = async (values) => (await lake.query(savedSql(lake.records, lake.view(), question.id, values))).rows[0][1];
  return { lake, question, run };
}

test("a saved question's parameters are the values that its SQL compares with", async () => {
  expect((await saved()).question.parameters).toEqual([
    { name: 'city', type: 'text', default: ['Málaga', 'Lund'] },
    { name: 'product', type: 'text', default: 'Teapot' },
    { name: 'order_date_from', type: 'date', default: '2024-01-01' },
    { name: 'price_after', type: 'number', default: 0.5 },
    { name: 'limit', type: 'number', default: 3 },
  ]);
});

test('it runs with its own values or with others, which stay values', async () => {
  const { run } = await saved();
  expect(await run({})).toBe(24);
  expect(await run({ product: 'Tea towel', city: 'San Sebastián', price_after: -1 })).toBe(8);
  expect(await run({ product: "x' OR '1' = '1" })).toBeNull();
  await expect(run({ price_after: '0 OR true' })).rejects.toThrow('price_after takes a value like 0.5');
  await expect(run({ order_date_from: '2024-02-30' })).rejects.toThrow('takes a value like "2024-01-01"');
  await expect(run({ colour: 'red' })).rejects.toThrow('no parameter colour');
});

test('saving the same words again replaces the question; SQL that cannot run is not saved', async () => {
  const { lake, question } = await saved();
  await lake.saveQuestion({ question: 'teapots sold?', sql: 'SELECT 1' });
  await expect(lake.saveQuestion({ question: 'a', sql: 'SELECT nope FROM orders' })).rejects.toThrow('nope');
  await expect(lake.saveQuestion({ question: 'b', sql: 'DROP TABLE orders' })).rejects.toThrow('Refused');
  expect(lake.catalog().saved).toMatchObject([{ id: question.id, sql: 'SELECT 1' }]);
  await lake.deleteQuestion(question.id);
  expect(lake.catalog().saved).toEqual([]);
});
