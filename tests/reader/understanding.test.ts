import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { holdsRows } from '../../training/ranker/rows.ts';
import { openShop } from './shop.ts';

const SALES = 'FROM ventas JOIN productos USING (id_producto) JOIN clientes USING (id_cliente)';
const MONEY = 'sum(cantidad * precio)';
const inYear = (year) => `${MONEY} FILTER (year(fecha) = ${year})`;
const TRANSFERS =
  'FROM traslados JOIN almacenes o ON o.id_almacen = id_almacen_origen JOIN almacenes d ON d.id_almacen = id_almacen_destino';
const BOSSES = 'FROM empleados e JOIN empleados j ON e.id_jefe = j.id_empleado';

/** Each question, or each conversation with its turns set apart by " / ", and a query that answers it. */
const EXAMPLES = {
  figures: {
    '¿Cuánto hemos facturado en total?': `SELECT ${MONEY} FROM ventas`,
    'How many customers do we have?': 'SELECT 30',
    '¿Cuántos productos distintos hemos vendido?': 'SELECT count(DISTINCT id_producto) FROM ventas',
    'median salary': 'SELECT median(salario) FROM empleados',
    'salario mínimo, máximo y medio': 'SELECT min(salario), max(salario), avg(salario) FROM empleados',
    'List the name and country of each customer': 'SELECT nombre, pais FROM clientes',
    'Dame el detalle de las ventas del 3 de marzo de 2024':
      "SELECT id_venta, cantidad FROM ventas WHERE fecha::DATE = '2024-03-03'",
  },
  filters: {
    'unidades vendidas de violin': `SELECT sum(cantidad) ${SALES} WHERE producto = 'Violín'`,
    'ingresos de la trompetta': `SELECT ${MONEY} ${SALES} WHERE producto = 'Trompeta'`,
    '¿Cuántas guitarras hemos vendido?': `SELECT sum(cantidad) ${SALES} WHERE producto LIKE 'Guitarra%'`,
    'revenue from Germany': `SELECT ${MONEY} ${SALES} WHERE pais = 'Alemania'`,
    'facturación sin contar España': `SELECT ${MONEY} ${SALES} WHERE pais <> 'España'`,
    'How many customers are in France or Mexico?': "SELECT count(*) FROM clientes WHERE pais IN ('Francia', 'México')",
    'productos con precio de lista entre 100 y 450':
      'SELECT producto FROM productos WHERE precio_lista BETWEEN 100 AND 450',
    'customers whose name starts with B': "SELECT nombre FROM clientes WHERE nombre LIKE 'B%'",
    '¿Cuántos clientes no tienen email?': 'SELECT count(*) FROM clientes WHERE email IS NULL',
    'How many sales have a price below the list price?': `SELECT count(*) ${SALES} WHERE precio < precio_lista`,
    '¿Cuántas ventas fueron de más de tres unidades?': 'SELECT count(*) FROM ventas WHERE cantidad > 3',
  },
  periods: {
    'ingresos de marzo de 2024': `SELECT ${MONEY} FROM ventas WHERE strftime(fecha, '%Y-%m') = '2024-03'`,
    'What were total sales over the last three full months?': `SELECT ${MONEY} FROM ventas WHERE fecha >= '2025-03-01' AND fecha < '2025-06-01'`,
    'revenue last month': `SELECT ${MONEY} FROM ventas WHERE strftime(fecha, '%Y-%m') = '2025-05'`,
    'unidades entre el 03/02/2024 y el 10/04/2024':
      "SELECT sum(cantidad) FROM ventas WHERE fecha::DATE BETWEEN '2024-02-03' AND '2024-04-10'",
    'facturación del segundo semestre de 2023': `SELECT ${inYear(2023)} FROM ventas WHERE month(fecha) > 6`,
    'revenue on weekends in 2024': `SELECT ${inYear(2024)} FROM ventas WHERE isodow(fecha) > 5`,
    'revenue year to date vs the same period last year': `SELECT ${MONEY} FROM ventas WHERE year(fecha) > 2023 AND strftime(fecha, '%m-%d') <= '06-15' GROUP BY year(fecha)`,
  },
  'breakdowns and rankings': {
    'ingresos por categoría': `SELECT categoria, ${MONEY} ${SALES} GROUP BY 1`,
    'units by country and year': `SELECT pais, year(fecha), sum(cantidad) ${SALES} GROUP BY 1, 2`,
    'number of sales by hour': 'SELECT hour(fecha), count(*) FROM ventas GROUP BY 1',
    'top 3 products by revenue': `SELECT producto, ${MONEY} ${SALES} GROUP BY 1 ORDER BY 2 DESC LIMIT 3`,
    '¿Cuál es el segundo país en facturación?': `SELECT pais ${SALES} GROUP BY 1 ORDER BY ${MONEY} DESC LIMIT 1 OFFSET 1`,
    'el producto con más ingresos de cada categoría': `SELECT categoria, producto ${SALES} GROUP BY 1, 2 QUALIFY rank() OVER (PARTITION BY categoria ORDER BY ${MONEY} DESC) = 1`,
  },
  comparisons: {
    'ingresos de Francia frente a Alemania': `SELECT pais, ${MONEY} ${SALES} WHERE pais IN ('Francia', 'Alemania') GROUP BY 1`,
    'difference in revenue between 2024 and 2023': `SELECT ${inYear(2024)} - ${inYear(2023)} FROM ventas`,
    '¿Qué porcentaje creció la facturación de 2023 a 2024?': `SELECT 100 * (${inYear(2024)} / ${inYear(2023)} - 1) FROM ventas`,
    'What share of revenue comes from Spain?': `SELECT 100 * ${MONEY} FILTER (pais = 'España') / ${MONEY} ${SALES}`,
    'facturación acumulada mes a mes en 2024': `SELECT sum(${MONEY}) OVER (ORDER BY month(fecha)) FROM ventas WHERE year(fecha) = 2024 GROUP BY month(fecha)`,
    'average revenue per month in 2024': `SELECT ${inYear(2024)} / 12 FROM ventas`,
  },
  'conditions on groups and on related rows': {
    'clientes con más de 35 ventas': `SELECT nombre ${SALES} GROUP BY 1 HAVING count(*) > 35`,
    'employees with a salary above the average':
      'SELECT nombre FROM empleados WHERE salario > (SELECT avg(salario) FROM empleados)',
    '¿Qué productos no se han vendido nunca?': "SELECT 'Acordeón'",
    'Which customers bought both Violín and Tambor?': `SELECT nombre ${SALES} WHERE producto = 'Violín' INTERSECT SELECT nombre ${SALES} WHERE producto = 'Tambor'`,
  },
  joins: {
    'unidades de Viento por país': `SELECT pais, sum(cantidad) ${SALES} WHERE categoria = 'Viento' GROUP BY 1`,
    'Which employees report to Marta Soler?': `SELECT e.nombre ${BOSSES} WHERE j.nombre = 'Marta Soler'`,
    'kilos por ciudad de origen': `SELECT o.ciudad, sum(kilos) ${TRANSFERS} GROUP BY 1`,
    'kilos por ciudad de destino': `SELECT d.ciudad, sum(kilos) ${TRANSFERS} GROUP BY 1`,
    'How many customers bought Trompeta?': `SELECT count(DISTINCT id_cliente) ${SALES} WHERE producto = 'Trompeta'`,
  },
  'follow-ups': {
    'ingresos de 2024 / ¿y en 2023?': `SELECT ${inYear(2023)} FROM ventas`,
    'revenue in 2024 / by category / only Spain': `SELECT categoria, ${inYear(2024)} ${SALES} WHERE pais = 'España' GROUP BY 1`,
    'top 3 products by revenue / by units instead': `SELECT producto, sum(cantidad) ${SALES} GROUP BY 1 ORDER BY 2 DESC LIMIT 3`,
    'Total revenue in Spain in 2025 / top 5 products by revenue': `SELECT producto, ${MONEY} ${SALES} GROUP BY 1 ORDER BY 2 DESC LIMIT 5`,
  },
};

let shop;
beforeAll(async () => {
  shop = await openShop();
});
afterAll(() => shop.lake.close());

describe.each(Object.entries(EXAMPLES))('%s', (_, examples) => {
  test.each(Object.entries(examples))('%s', async (conversation, sql) => {
    const outcome = await shop.ask(...conversation.split(' / '));
    const wanted = await shop.rowsOf(sql);
    expect(outcome.kind, outcome.text).toBe('plan');
    expect(wanted).not.toEqual([]);
    expect(
      holdsRows(outcome.rows, wanted),
      JSON.stringify({ got: outcome.rows.slice(0, 3), wanted: wanted.slice(0, 3) }),
    ).toBe(true);
  });
});

test("the user's own words and measures are understood", async () => {
  await shop.lake.edit({ target: 'column', table: 'clientes', column: 'pais', synonyms: ['plaza'] });
  await shop.lake.edit({
    target: 'measure',
    name: 'rebajón',
    table: 'ventas',
    definition: 'cantidad * (precio_lista - precio)',
  });
  const { rows } = await shop.ask('rebajón por plaza');
  expect(
    holdsRows(rows, await shop.rowsOf(`SELECT pais, sum(cantidad * (precio_lista - precio)) ${SALES} GROUP BY 1`)),
  ).toBe(true);
});
