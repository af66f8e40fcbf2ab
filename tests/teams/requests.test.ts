import { expect, test } from 'vitest';
import { intentOf, subjectOf, textToTranslate } from '../../runtime/agents/kit/requests/intent.ts';
import { Phrasing } from '../../runtime/agents/kit/requests/phrasing.ts';
import { sqlIn } from '../../runtime/agents/supervisor/routing/sql.ts';

const skillOf = (request) => intentOf(new Phrasing(request))?.skill;

test.each([
  ['Hazme un informe de las ventas de 2024', 'write_report', 'las ventas de 2024'],
  [
    'Prepárame un resumen ejecutivo sobre las ventas de Lugo en marzo para la dirección',
    'write_report',
    'las ventas de Lugo en marzo',
  ],
  ['Could you put together a short report on sales in Q1, please?', 'write_report', 'sales in Q1'],
  ['2024 sales report', 'write_report', '2024 sales'],
  [
    'I need a sales report for last quarter, excluding returns',
    'write_report',
    'sales for last quarter, excluding returns',
  ],
  ['Report on orders for Plan A', 'write_report', 'orders for Plan A'],
  ['Summarise last year', 'write_report', 'last year'],
  ['Ponlo en un informe', 'write_report', ''],
  ['Turn that into a report', 'write_report', ''],
  ['Analiza las ventas de los clientes que han pagado', 'research', 'las ventas de los clientes que han pagado'],
  ['Analyse sales up to March', 'research', 'sales up to March'],
  ['What drove the rise in revenue in 2024?', 'research', 'revenue in 2024'],
  ['Why did revenue fall in March?', 'research', 'revenue in March'],
  ['¿Por qué bajaron las ventas en abril?', 'research', 'las ventas en abril'],
])('"%s" asks to %s "%s"', (request, skill, subject) => {
  expect([skillOf(request), subjectOf(request)]).toEqual([skill, subject]);
});

test.each([
  ['Tradúcelo al inglés', undefined],
  ['Translate the report into Spanish, please', undefined],
  ['Now in English', undefined],
  ['Pásalo a inglés', undefined],
  ['Traduce al inglés: el informe llega mañana, y sin errores', 'el informe llega mañana, y sin errores'],
  ['How do you say "net sales" in Spanish?', 'net sales'],
  ['Translate the meeting is at 10:30 into Spanish', 'the meeting is at 10:30'],
])('"%s" asks for a translation of %s', (request, text) => {
  expect([skillOf(request), textToTranslate(request)]).toEqual(['translate', text]);
});

test.each([
  'Who reports to the head of sales?',
  'Does anyone report to Ann?',
  'How many staff have a report overdue?',
  'Report the total sales for March',
  'Para el informe, ¿cuánto vendimos en marzo?',
  "I'm writing a report: how much did we sell in March?",
  'Para un informe necesito el total de marzo',
  'Summary of sales by product',
  '¿Cuántos libros en inglés hay?',
  'Books in English',
  'Total cost of translation services',
  'Employees in the Analysis department',
  'Why do customers prefer red?',
])('"%s" asks for none of them', (request) => {
  expect(skillOf(request)).toBeUndefined();
});

test.each([
  ['select count(*) from ventas', 'select count(*) from ventas'],
  ['Run this: WITH t AS (SELECT 1) SELECT * FROM t', 'WITH t AS (SELECT 1) SELECT * FROM t'],
  ['Ejecuta select fecha from ventas limit 3', 'select fecha from ventas limit 3'],
  ['Select the top five products from sales', undefined],
  ['With returns left out, what did we sell?', undefined],
])('the SQL in "%s" is %s', (request, sql) => {
  expect(sqlIn(request)).toBe(sql);
});
