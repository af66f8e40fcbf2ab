// Periods, changes and lapses of time, on a bicycle hire that the planner has never seen. Today is 15 June 2025.
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Period } from '../../runtime/planner/plan.ts';
import { findPeriods } from '../../runtime/planner/time/index.ts';
import { tokenize } from '../../runtime/planner/tokens.ts';
import { canRead, lakeOf } from './readings.ts';

const HIRES = `
  CREATE TABLE alquileres AS SELECT DATE '2023-01-01' + (i * 896 // 1800)::INT AS fecha,
    ['Tándem', 'Plegable', 'Eléctrica', 'Triciclo'][CASE WHEN i > 1700 THEN 1 + i % 3 ELSE 1 + (i * i + i // 300) % 7 % 4 END] AS bicicleta,
    ['Playa', 'Estación'][1 + i * i % 5 % 2] AS puesto, 8.5 + i * 37 % 41 + i // 400 AS importe
    FROM range(1, 1800) t(i);`;
const PERMITS = `
  CREATE TABLE licencias AS SELECT y AS "Año", 'T' || q AS "Trimestre", ['Norte', 'Sur', 'Este'][d] AS "Distrito",
    20 + (y * 7 + q * q * 5 + d * 11) % 37 AS "Licencias concedidas"
    FROM range(2019, 2025) a(y), range(1, 5) b(q), range(1, 4) c(d) WHERE y < 2024 OR q < 4;
  CREATE TABLE becas AS SELECT y || '-' || (y - 1999) AS "Curso", ['Música', 'Danza'][d] AS "Escuela", 9 + y * d % 23 AS "Becarios"
    FROM range(2017, 2024) a(y), range(1, 3) c(d);`;
const REPAIRS = `
  CREATE TABLE repairs AS SELECT i AS repair_id, DATE '2024-01-01' + i::INT AS received_on,
    DATE '2024-01-01' + (i + i * i % 13)::INT AS collected_on, DATE '2024-10-01' + i::INT AS warranty_expires, 20 + i % 9 AS charge
    FROM range(1, 500) t(i);`;

const CLUB = `
  CREATE TABLE socios AS SELECT i AS id_socio, 'Socio ' || i AS nombre, DATE '2022-01-01' + (i * 5)::INT AS fecha_alta,
    CASE WHEN i % 3 = 0 THEN DATE '2022-01-01' + (i * 5 + 200)::INT END AS fecha_baja, 1950 + i % 50 AS año_nacimiento
    FROM range(1, 200) t(i);
  CREATE TABLE partidos AS SELECT i AS id_partido, DATE '2025-01-01' + (i // 3)::INT AS fecha,
    TIME '07:00' + INTERVAL (i % 14) HOUR AS hora FROM range(1, 400) t(i);`;

let club: typeof hires;
let repairs: typeof hires;
let hires: Awaited<ReturnType<typeof lakeOf>>;
let permits: typeof hires;
beforeAll(async () => {
  [hires, permits, repairs] = [await lakeOf(HIRES), await lakeOf(PERMITS), await lakeOf(REPAIRS)];
  club = await lakeOf(CLUB);
});
afterAll(() => Promise.all([hires.close(), permits.close(), repairs.close(), club.close()]));

test.each([
  ['es', 'el Viernes Santo de 2024', ['2024-03-29 2024-03-29']],
  ['en', 'on Black Friday last year', ['2024-11-29 2024-11-29']],
  ['es', 'en Nochebuena', ['2024-12-24 2024-12-24']],
  ['es', 'los días 3 y 9 de abril', ['2025-04-03 2025-04-03', '2025-04-09 2025-04-09']],
  ['es', 'en el 23 o en el 24', ['2023-01-01 2023-12-31', '2024-01-01 2024-12-31']],
  ['en', 'the week of March 4 through 10, 2024', ['2024-03-04 2024-03-10']],
  ['es', 'el segundo trimestre de 2024 contra el de 2023', ['2024-04-01 2024-06-30', '2023-04-01 2023-06-30']],
  ['es', 'lo que queda de año', ['2025-06-15 2025-12-31']],
  ['en', 'more than 30 days old', [' 2025-05-15']],
  ['en', 'who has not paid in over two months', ['2025-04-15 ']],
  ['en', 'not repaired in 3 days', []],
  ['es', 'el año pasado a estas alturas', ['2024-01-01 2024-06-15']],
  ['en', 'third-quarter hires in 2024', ['2024-07-01 2024-09-30', '2024-01-01 2024-12-31']],
  ['es', 'los últimos 10 días contra los 10 anteriores', ['2025-06-06 2025-06-15', '2025-05-27 2025-06-05']],
  ['en', 'the last two weeks against the two weeks before that', ['2025-06-02 2025-06-15', '2025-05-19 2025-06-01']],
  ['en', 'in the 30 days before the opening', []],
  ['en', 'hired in 2023 but not since', ['2023-01-01 2023-12-31', '2024-01-01 ']],
  ['en', 'before 2021 or after 2023', [' 2020-12-31', '2024-01-01 ']],
  ['en', '2021 or later', ['2021-01-01 ']],
  ['es', 'antes de 2021 o después de 2023', [' 2020-12-31', '2024-01-01 ']],
  ['en', 'the quarter ended February 2025', ['2024-12-01 2025-02-28']],
  ['en', 'the six months to April', ['2024-11-01 2025-04-30']],
  ['en', 'week commencing 5 May', ['2025-05-05 2025-05-11']],
  ['es', 'la semana que acabó el 1 de junio', ['2025-05-26 2025-06-01']],
  ['es', 'del 3 al 9 de mayo y el mismo periodo de marzo', ['2025-05-03 2025-05-09', '2025-03-03 2025-03-09']],
  ['es', 'mayo', ['2025-05-01 2025-05-31']],
] as const)('%s: %s', (lang, words, dates) => {
  const found = findPeriods(tokenize(words), { today: '2025-06-15', lang, latest: '2027-01-01' });
  expect(found.map(({ period: { from = '', to = '' } }) => `${from} ${to}`)).toEqual(dates);
});

const total = (where: string) => `SELECT sum(importe) FROM alquileres WHERE ${where}`;
const inYear = (year: number) => `sum(importe) FILTER (year(fecha) = ${year})`;
const steps = (
  where: string,
) => `FROM (SELECT strftime(fecha, '%Y-%m') m, sum(importe) - lag(sum(importe)) OVER (ORDER BY m)
  FROM alquileres GROUP BY 1) WHERE ${where}`;

test.each([
  ['¿Qué importe hicimos el jueves?', total(`fecha = '2025-06-12'`)],
  ['importe de abril frente al año pasado', `${total('month(fecha) = 4 AND year(fecha) > 2023')} GROUP BY year(fecha)`],
  ['importe de marzo, 2023 contra 2024', `${total('month(fecha) = 3 AND year(fecha) < 2025')} GROUP BY year(fecha)`],
  ['Variación del importe de cada mes de 2024 respecto al anterior', steps(`m LIKE '2024%'`)],
  ['Month-on-month change in importe, March to May 2025', steps(`m BETWEEN '2025-03' AND '2025-05'`)],
  [
    'diferencia de importe por mes entre 2024 y 2023',
    `SELECT ${inYear(2024)} - ${inYear(2023)} FROM alquileres GROUP BY month(fecha)`,
  ],
  [
    '¿Qué bicicletas bajaron en importe de 2023 a 2024?',
    `SELECT bicicleta FROM alquileres GROUP BY 1 HAVING ${inYear(2024)} < ${inYear(2023)}`,
  ],
  [
    '¿Cuántos días han pasado desde el último alquiler de triciclo?',
    `SELECT DATE '2025-06-15' - max(fecha) FROM alquileres WHERE bicicleta = 'Triciclo'`,
  ],
  ['¿Entre qué fechas hay alquileres?', 'SELECT min(fecha), max(fecha) FROM alquileres'],
  ['importe de diciembre de cada año', `${total('month(fecha) = 12')} GROUP BY year(fecha)`],
  ['importe de 2024 salvo agosto', total('year(fecha) = 2024 AND month(fecha) <> 8')],
  ['average monthly growth of importe in 2024', `SELECT avg(columns(* EXCLUDE m)) FROM (${steps(`m LIKE '2024%'`)})`],
  ['importe desde que abrimos el 3 de marzo', total(`fecha >= '2025-03-03'`)],
  ["importe before '2023-04-01'", total(`fecha < '2023-04-01'`)],
  ['importe del 1 al 15 de cada mes', `${total('day(fecha) <= 15')} GROUP BY strftime(fecha, '%Y-%m')`],
  ['importe de 2023 salvo el último trimestre', total('year(fecha) = 2023 AND month(fecha) < 10')],
  ['importe de cada agosto', `${total('month(fecha) = 8')} GROUP BY year(fecha)`],
  ['By how much did importe move between 2023 and 2024?', `SELECT ${inYear(2024)} - ${inYear(2023)} FROM alquileres`],
  [
    '¿Cuántos días de junio no hubo alquileres?',
    `SELECT 15 - count(DISTINCT fecha) FROM alquileres WHERE fecha >= '2025-06-01'`,
  ],
  [
    '¿Cuántos meses de 2024 bajó el importe respecto al mes anterior?',
    `SELECT count(*) FROM (SELECT strftime(fecha, '%Y-%m') m, sum(importe) - lag(sum(importe)) OVER (ORDER BY m) step FROM alquileres GROUP BY 1) WHERE m LIKE '2024%' AND step < 0`,
  ],
  ['importe del último día', total('fecha = (SELECT max(fecha) FROM alquileres)')],
])('%s', async (question, reference) => {
  expect(await canRead(hires, question, reference)).toBe(true);
});

const granted = (where: string) => `SELECT sum("Licencias concedidas") FROM licencias WHERE ${where}`;

test.each([
  ['licencias concedidas en el primer semestre de 2022', granted(`"Año" = 2022 AND "Trimestre" <= 'T2'`)],
  ['licencias concedidas en el último trimestre publicado', granted(`"Año" = 2024 AND "Trimestre" = 'T3'`)],
  ['¿Hasta qué trimestre hay licencias?', `SELECT '2024-Q3'`],
  ['total de becarios desde el curso 2021-22', `SELECT sum("Becarios") FROM becas WHERE "Curso" >= '2021-22'`],
  [
    'becarios acumulados por curso',
    'SELECT "Curso", sum(sum("Becarios")) OVER (ORDER BY "Curso") FROM becas GROUP BY 1',
  ],
])('%s', async (question, reference) => {
  expect(await canRead(permits, question, reference)).toBe(true);
});

test.each([
  ['How many repairs were collected within 3 days?', 'collected_on - received_on <= 3'],
  ['How many repairs were collected the same day?', 'collected_on = received_on'],
  ['How many repairs were collected more than a week after they were received?', 'collected_on - received_on > 7'],
  ['How many warranties expire in August?', `warranty_expires BETWEEN '2025-08-01' AND '2025-08-31'`],
])('%s', async (question, where) => {
  expect(await canRead(repairs, question, `SELECT count(*) FROM repairs WHERE ${where}`)).toBe(true);
});

test.each([
  [
    '¿Cuántos socios teníamos el 3 de enero de 2024?',
    `SELECT count(*) FROM socios WHERE fecha_alta <= '2024-01-03' AND (fecha_baja IS NULL OR fecha_baja >= '2024-01-03')`,
  ],
  ['edad media de los socios', 'SELECT avg(2025 - año_nacimiento) FROM socios'],
  [
    '¿Cuántos partidos hubo en marzo antes de las 10 de la mañana?',
    `SELECT count(*) FROM partidos WHERE month(fecha) = 3 AND hora::TIME < TIME '10:00'`,
  ],
])('%s', async (question, reference) => {
  expect(await canRead(club, question, reference)).toBe(true);
});

test.each([
  ['es', '5/3/2024', ['2024-03-05 2024-03-05']],
  ['es', 'marzo', ['2025-03-01 2025-03-31']],
  ['en', 'Q3', ['2024-07-01 2024-09-30']],
  ['es', 'la semana pasada', ['2025-06-09 2025-06-15']],
  ['en', 'last week', ['2025-06-09 2025-06-15']],
  ['es', 'los últimos 30 días', ['2025-05-20 2025-06-18']],
  ['en', 'the past week', ['2025-06-12 2025-06-18']],
  ['es', 'los últimos tres meses completos', ['2025-03-01 2025-05-31']],
  ['es', 'este año', ['2025-01-01 2025-12-31']],
  ['en', 'this year', ['2025-01-01 2025-12-31']],
  ['es', 'en lo que va de año', ['2025-01-01 2025-06-18']],
  ['en', 'ytd', ['2025-01-01 2025-06-18']],
  ['es', 'este año frente al mismo periodo del año pasado', ['2025-01-01 2025-06-18', '2024-01-01 2024-06-18']],
  ['es', 'del 7 al 10 de enero', ['2025-01-07 2025-01-10']],
  ['es', 'entre 2021 y 2023', ['2021-01-01 2023-12-31']],
  ['es', 'antes de 2020', [' 2019-12-31']],
  ['en', 'after 2022', ['2023-01-01 ']],
  ['es', 'fines de semana', ['6,7']],
  ['en', 'on Mondays', ['1']],
  ['en', 'from 9 to 5pm', ['9,17']],
] as const)('as the manual says, %s: %s', (lang, words, meanings) => {
  const found = findPeriods(tokenize(words), { today: '2025-06-18', lang });
  const meaningOf = ({ from = '', to = '', weekdays, hours }: Period) => String(weekdays ?? hours ?? `${from} ${to}`);
  expect(found.map(({ period }) => meaningOf(period))).toEqual(meanings);
});
