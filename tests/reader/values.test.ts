// Values that are said in pieces, and words that say nothing, at a garden centre.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { phrasesToLookUp } from '../../runtime/planner/index.ts';
import { link } from '../../runtime/planner/link/index.ts';
import { canRead, lakeOf } from './readings.ts';

const DATA = `
  CREATE TABLE ventas AS SELECT DATE '2024-01-01' + (i * 520 // 900)::INT AS fecha,
    ['Abono líquido 1 L', 'Abono líquido 5 L', 'Herbicida 500 ml', 'Herbicida 5 L', 'Maceta roja', 'Maceta verde',
     'Manguera verde 15 m', 'Manguera negra 25 m', 'Guantes rojos', 'Grava', 'Pintura negra 1 gal', 'Pintura negra 5 gal',
     'Pintura blanca 5 gal'][1 + i % 13] AS producto,
    1 + i * 7 % 9 AS cantidad, 2.5 + i % 13 * 3 AS precio
    FROM range(1, 901) t(i);`;

const units = (where) => `SELECT sum(cantidad) FROM ventas WHERE ${where}`;
const unitsOf = (...names) => units(`producto IN (${names.map((name) => `'${name}'`)})`);
const each = (where) => `SELECT sum(cantidad) FROM ventas WHERE ${where} GROUP BY producto`;
const revenue = (where = 'TRUE') => `SELECT sum(cantidad * precio) FROM ventas WHERE ${where}`;

const CASES = [
  ['Unidades de abono de cinco litros', unitsOf('Abono líquido 5 L')],
  ['unidades de herbicida 500ml', unitsOf('Herbicida 500 ml')],
  ['¿Cuántas unidades del herbicida de medio litro?', unitsOf('Herbicida 500 ml')],
  ['Unidades del abono de litro', unitsOf('Abono líquido 1 L')],
  ['Units of black paint, the 5-gallon', unitsOf('Pintura negra 5 gal')],
  ['Unidades de todo lo de 5 galones', units(`producto LIKE '%5 gal'`)],
  ['Unidades de maceta roja frente a la verde', each(`producto LIKE 'Maceta%'`)],
  ['Unidades del abono de 1 litro y el de 5, por producto', each(`producto LIKE 'Abono%'`)],
  ['Units for each model of hose', each(`producto LIKE 'Manguera%'`)],
  ['Unidades de herbicida por tamaño', each(`producto LIKE 'Herbicida%'`)],
  ['¿Cuántos kilos de grava llevamos?', unitsOf('Grava')],
  ['¿Cuántas botellas vendimos del herbicida de 500 ml?', unitsOf('Herbicida 500 ml')],
  ['¿Cuántos sacos de grava salieron?', unitsOf('Grava')],
];

let lake;
beforeAll(async () => {
  lake = await lakeOf(DATA);
});
afterAll(() => lake.close());

test.each(CASES)('%s', async (question, reference) => {
  expect(await canRead(lake, question, reference)).toBe(true);
});

async function mentionsIn(question) {
  const catalog = lake.catalog();
  const values = await lake.matchValues(phrasesToLookUp(question, catalog));
  const { links, sentence } = link({ question, catalog, values, today: '2025-06-15' }, { tables: [] });
  return links.map(({ mention }) => ({ ...mention, said: sentence.textOf(mention) }));
}

async function mayPass(question, word) {
  const mentions = await mentionsIn(question);
  return mentions.some(({ kind, binds, said }) => kind === 'passed' && !binds && said.includes(word));
}

test.each([
  ['Para la declaración del IVA: ingresos de mayo', 'IVA'],
  ['Ingresos en la feria de San Isidro, del 10 al 15 de mayo de 2024', 'Isidro'],
  ['Revenue by product, so we can plan the greenhouse', 'greenhouse'],
  ['Ingresos de mayo en quetzales', 'quetzales'],
])('in "%s", "%s" narrows nothing', async (question, word) => {
  expect(await mayPass(question, word)).toBe(true);
});

test.each([
  ['Ingresos en Zanzíbar, del 10 al 15 de mayo de 2024', 'Zanzíbar'],
  ['Ingresos de abono por marca', 'marca'],
  ['Unidades de manguera roja', 'roja'],
  ['Unidades de abono de 20 litros', 'litros'],
  ['Revenue last year, wholesale only', 'wholesale'],
  ['¿Cuántos litros de herbicida vendimos?', 'litros'],
  ['Moving average of revenue by month', 'Moving'],
])('in "%s", "%s" is not let go', async (question, word) => {
  expect(await mayPass(question, word)).toBe(false);
});

test('orders with pronouns, and chat spellings, are read', async () => {
  expect(await canRead(lake, 'los ingresos, muéstremelos', revenue())).toBe(true);
  expect(await canRead(lake, 'revenue w/o grava', revenue(`producto <> 'Grava'`))).toBe(true);
});

test.each([
  ['Put the products in order of revenue', false],
  ['Set May revenue beside April', false],
  ['Will you show me revenue by month?', false],
  ['¿Qué parte de los ingresos se lo debo a la grava?', false],
  ['Set the price of gravel to 4', true],
  ['Súbeselo un diez por ciento', true],
  ['¿Cuánto vamos a vender en julio?', true],
])('"%s" may be refused: %s', async (question, isRefused) => {
  const cues = (await mentionsIn(question)).map(({ cue }) => cue);
  expect(cues.some((cue) => ['why', 'forecast', 'change'].includes(cue))).toBe(isRefused);
});
