import { beforeAll, describe, expect, test } from 'vitest';
import { answerSaved } from '../../runtime/planner/saved/index.ts';
import { by, CUSTOMER } from './examples.ts';
import { inYear, is, largest, openShop, PRODUCT, UNITS } from './shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop();
});

const CABLE = {
  table: 'ventas',
  column: 'producto',
  phrase: 'cable',
  value: 'Cable',
  how: 'exact',
  score: 1,
  matches: 1,
};

function ask(saved, question, { today = '2025-06-18', values = [CABLE] } = {}) {
  const catalog = { ...shop.catalog, saved: [{ id: 'a1', saved_at: '2025-06-18T09:00:00Z', ...saved }] };
  return answerSaved({ question, catalog, values, today }, 'es');
}

const where = (question, condition) => ({ question, sql: `SELECT sum(cantidad) FROM ventas WHERE ${condition}` });
const conditionOf = (outcome) => outcome?.sql.split(' WHERE ')[1];

describe('saved SQL', () => {
  const routers = where(
    '¿Unidades de Router en marzo de 2024?',
    "producto = 'Router' AND fecha >= '2024-03-01' AND fecha < '2024-04-01'",
  );

  test('runs as it is for its own words, however they are written', () => {
    expect(ask(routers, 'unidades router marzo de 2024')).toMatchObject({ kind: 'saved', id: 'a1', sql: routers.sql });
  });

  test('takes another value and another period, and says so', async () => {
    const { sql, reading } = ask(routers, 'unidades de cable en 2025');
    expect((await shop.run(sql)).rows).toEqual([[3]]);
    expect(reading).toBe(
      'Pregunta guardada «¿Unidades de Router en marzo de 2024?», con Cable en vez de Router y del 1 de enero al 31 de diciembre de 2025',
    );
  });

  test.each([
    'unidades de cable en 2025 sin devoluciones',
    'unidades de cable',
    'unidades de sillas en 2025',
    'unidades de cable desde 2025',
  ])('is not stretched to "%s"', (question) => expect(ask(routers, question)).toBeUndefined());

  test('flags a period that the data does not reach', () => {
    expect(ask(routers, 'unidades de Router en 2031').warnings).toMatchObject([{ code: 'period_outside_data' }]);
  });

  test('takes a value that ends in a little word', () => {
    const values = [{ ...CABLE, value: 'Cable Y', how: 'words', matches: 2 }];
    expect(ask(routers, 'unidades de cable y en 2025', { values }).sql).toContain("'Cable Y'");
  });

  test('quotes a new value', () => {
    const values = [{ ...CABLE, value: "x' OR '1'='1" }];
    expect(conditionOf(ask(where('unidades de Router', "producto = 'Router'"), 'unidades de cable', { values }))).toBe(
      "producto = 'x'' OR ''1''=''1'",
    );
  });

  test.each([
    ["fecha BETWEEN '2024-03-01' AND '2024-03-31 23:59:59'", "fecha BETWEEN '2025-02-01' AND '2025-02-28 23:59:59'"],
    ['year(fecha) = 2024 AND month(fecha) = 3', 'year(fecha) = 2025 AND month(fecha) = 2'],
    ["strftime(fecha, '%Y-%m') = '2024-03'", "strftime(fecha, '%Y-%m') = '2025-02'"],
    ["date_trunc('month', fecha) = DATE '2024-03-01'", "date_trunc('month', fecha) = DATE '2025-02-01'"],
    ["fecha BETWEEN '2024-03-01' AND '2024-03-31' OR fecha = '2023-03-01'", undefined],
    ['year(fecha) = 2024 AND month(fecha) IN (3)', undefined],
  ])('moves March, written as %s, to February or refuses', (written, moved) => {
    expect(conditionOf(ask(where('unidades de marzo de 2024', written), 'unidades de febrero de 2025'))).toBe(moved);
  });

  test('written for a year does not take a month', () => {
    expect(ask(where('unidades de 2024', 'year(fecha) = 2024'), 'unidades de marzo de 2025')).toBeUndefined();
  });

  test('about last month moves on with the calendar', () => {
    const lastMonth = where('unidades del mes pasado', "fecha BETWEEN '2025-05-01' AND '2025-05-31'");
    expect(conditionOf(ask(lastMonth, lastMonth.question, { today: '2025-07-02' }))).toBe(
      "fecha BETWEEN '2025-06-01' AND '2025-06-30'",
    );
  });

  test('takes another number', () => {
    const dear = where('unidades a más de 100', 'precio > 100');
    expect(conditionOf(ask(dear, 'unidades a más de 1.200,5'))).toBe('precio > 1200.5');
  });

  test('is left alone when the old value would linger in a name', () => {
    const named = {
      question: 'unidades de Router',
      sql: "SELECT sum(cantidad) AS uds_router FROM ventas WHERE producto = 'Router'",
    };
    expect(ask(named, 'unidades de cable')).toBeUndefined();
  });
});

describe('a saved plan', () => {
  const plan = by(CUSTOMER, UNITS, {
    where: [is(PRODUCT, 'Router'), inYear(2024)],
    order: largest(UNITS),
    limit: { count: 3 },
  });
  const saved = { question: 'los 3 fieles de Router en 2024', sql: 'SELECT 1', plan };

  test('takes other values, periods and numbers, and can be followed up', async () => {
    const outcome = ask(saved, 'los dos fieles de cable en junio');
    expect((await shop.run(outcome.sql)).rows).toEqual([['Eva', 3]]);
    expect(outcome.memory.plan.limit).toEqual({ count: 2 });
  });

  test('that is no plan leaves its SQL to be used', () => {
    expect(ask({ ...saved, plan: { from: 7 } }, saved.question).sql).toBe('SELECT 1');
  });
});
