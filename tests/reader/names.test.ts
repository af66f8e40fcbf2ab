// Headers as exports and statistics write them, and the relations that only a role's name tells.
import { beforeAll, describe, expect, test } from 'vitest';
import { canRead, lakeOf, plansFor } from './readings.ts';

const pick = (values, index = 'i') =>
  `${JSON.stringify(values).replaceAll('"', "'")}[1 + (${index}) % ${values.length}]`;
const PEOPLE = ['Ada Byrne', 'Ben Okoro', 'Cleo Marsh', 'Dev Rao', 'Eli Novak', 'Fay Lund', 'Gus Weber'];

const SCHEMAS = {
  'a census by month': {
    sql: `CREATE TABLE census AS SELECT 2023 + i // 48 AS "Year", 1 + i // 4 % 12 AS "Month", 11 + i % 4 AS "District no.",
      ${pick(['Ashby', 'Brook', 'Crane', 'Dunmore'])} AS "District name",
      100 + i * 7 % 31 AS "Men under 40", 200 + i * 5 % 37 AS "Men 40 and over",
      110 + i * 3 % 29 AS "Women under 40", 220 + i * 11 % 41 AS "Women 40 and over",
      i * 13 % 17 AS "Births registered", i * 7 % 11 AS "Births not registered",
      50.5 + i % 23 AS "Spending on Adult Social Care (£)", 9.5 + i % 7 AS "Parks upkeep (£)" FROM range(96) t(i)`,
    cases: [
      ['births registered by district', 'SELECT "District name", sum("Births registered") FROM census GROUP BY 1'],
      [
        'how many births in 2024',
        'SELECT sum("Births registered" + "Births not registered") FROM census WHERE Year = 2024',
      ],
      [
        'births not registered in Crane',
        `SELECT sum("Births not registered") FROM census WHERE "District name" = 'Crane'`,
      ],
      [
        'how many women in March 2024',
        'SELECT sum("Women under 40" + "Women 40 and over") FROM census WHERE Year = 2024 AND Month = 3',
      ],
      [
        'how many men in 2023',
        'SELECT sum("Men under 40" + "Men 40 and over") FROM census WHERE Year = 2023 AND Month = 12',
      ],
      ['total ASC in 2023', 'SELECT sum("Spending on Adult Social Care (£)") FROM census WHERE Year = 2023'],
    ],
  },
  'periods as text': {
    sql: `CREATE TABLE pernoctas AS SELECT (2023 + i // 48) || 'M' || lpad((1 + i // 4 % 12)::VARCHAR, 2, '0') AS "Periodo",
        ${pick(['Hotel Sol', 'Hotel Mar', 'Hotel Roble', 'Hotel Faro'])} AS "Establecimiento", 40 + i * 7 % 53 AS "Viajeros" FROM range(96) t(i);
      CREATE TABLE licencias AS SELECT (2023 + i // 8) || '-T' || (1 + i // 2 % 4) AS "Trimestre",
        ${pick(['Norte', 'Sur'])} AS "Zona", 5 + i * 3 % 13 AS "Viviendas" FROM range(16) t(i)`,
    cases: [
      ['viajeros en agosto de 2024', `SELECT sum(Viajeros) FROM pernoctas WHERE Periodo = '2024M08'`],
      ['viajeros por año', 'SELECT sum(Viajeros) FROM pernoctas GROUP BY left(Periodo, 4)'],
      ['viajeros por hotel', 'SELECT Establecimiento, sum(Viajeros) FROM pernoctas GROUP BY 1'],
      ['viviendas en 2024', `SELECT sum(Viviendas) FROM licencias WHERE Trimestre LIKE '2024%'`],
      ['viviendas en el tercer trimestre de 2023', `SELECT sum(Viviendas) FROM licencias WHERE Trimestre = '2023-T3'`],
    ],
  },
  'roles and days': {
    sql: `CREATE TABLE gardeners AS SELECT i + 1 AS id, ${pick(PEOPLE)} AS name, CASE WHEN i > 1 THEN 1 + i % 2 END AS mentor_id FROM range(7) t(i);
      CREATE TABLE plots AS SELECT i + 1 AS id, ${pick(['Oak', 'Elm', 'Fir', 'Yew', 'Ash', 'Box', 'Bay', 'Fig', 'Lime'])} AS name, 1 + i * i % 5 AS supervisor_id FROM range(9) t(i);
      CREATE TABLE pickings AS SELECT DATE '2025-03-01' + (i % 30)::INT AS picked_on, 1 + i % 9 AS plot_id, 2.5 + i % 13 AS weight_kg FROM range(90) t(i);
      CREATE TABLE weather AS SELECT DATE '2025-03-01' + i::INT AS day, ${pick(['Sunny', 'Cloudy', 'Stormy'])} AS sky FROM range(30) t(i)`,
    cases: [
      [
        'who supervises Fir',
        `SELECT g.name FROM plots p JOIN gardeners g ON g.id = supervisor_id WHERE p.name = 'Fir'`,
      ],
      [
        'weight by supervisor',
        'SELECT g.name, sum(weight_kg) FROM pickings JOIN plots p ON p.id = plot_id JOIN gardeners g ON g.id = supervisor_id GROUP BY 1',
      ],
      ['who is the mentor of Dev Rao', `SELECT 'Ben Okoro'`],
      ['total weight by sky', 'SELECT sky, sum(weight_kg) FROM pickings JOIN weather ON day = picked_on GROUP BY 1'],
    ],
  },
  'cryptic headers': {
    sql: `CREATE TABLE wrk AS SELECT 500 + i // 3 AS ORD_NO, DATE '2025-01-01' + (i // 3)::INT AS ORD_DT, ${pick(['Dale', 'Moor', 'Vale'], 'i // 3')} AS CNTY,
        ${pick(['Red', 'Blue'])} AS CLR, 1 + i % 4 AS QTY_DMG, 10.5 + i % 9 AS NET_AMT FROM range(60) t(i);
      CREATE TABLE AVISOS AS SELECT 1 + i AS NAVISO, DATE '2025-01-01' + i::INT AS FAVISO, ${pick(['Urgente', 'Normal'])} AS TSERV,
        ${pick(PEOPLE)} AS NOMTEC, 3 + i % 17 AS KMRECOR, 20.5 + i % 7 AS ITOTFRA FROM range(40) t(i)`,
    cases: [
      ['net amount by county and colour', 'SELECT CNTY, CLR, sum(NET_AMT) FROM wrk GROUP BY 1, 2'],
      ['importe neto por condado', 'SELECT CNTY, sum(NET_AMT) FROM wrk GROUP BY 1'],
      ['number of orders', 'SELECT count(DISTINCT ORD_NO) FROM wrk'],
      ['kilómetros por tipo de servicio', 'SELECT TSERV, sum(KMRECOR) FROM AVISOS GROUP BY 1'],
      ['total facturado por técnico', 'SELECT NOMTEC, sum(ITOTFRA) FROM AVISOS GROUP BY 1'],
    ],
  },
  'an export whose headers are all cut short': {
    sql: `CREATE TABLE exp_sal AS SELECT 'S' || (7000 + i) AS NALB, DATE '2025-01-01' + (i // 2)::INT AS F_SAL, 'K' || (10 + i * i % 11) AS CODCLI,
      ${pick(
        [...'ABCDEFGHIJK'].map((letter) => `Obras ${letter} SL`),
        'i * i',
      )} AS RSOC, ${pick(['1111BCD', '2222FGH', '3333JKL'])} AS MATRIC,
      [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 1, 6][1 + i % 13] AS N_BULT, 10.5 + i * 7 % 97 AS KG_NET FROM range(130) t(i)`,
    cases: [
      ['peso neto por cliente', 'SELECT RSOC, sum(KG_NET) FROM exp_sal GROUP BY 1'],
      ['total de bultos en enero', `SELECT sum(N_BULT) FROM exp_sal WHERE month(F_SAL) = 1`],
      ['kilos por camión', 'SELECT MATRIC, sum(KG_NET) FROM exp_sal GROUP BY 1'],
      ['fecha del albarán S7010', `SELECT F_SAL FROM exp_sal WHERE NALB = 'S7010'`],
    ],
  },
  'a row for each person in an incident': {
    sql: `CREATE TABLE parte_2024 AS SELECT 'E-' || (100 + i // 3) AS "Nº expediente", ${pick(['Caída', 'Golpe'], 'i // 3')} AS "Tipo de incidente",
      ${pick(['Norte', 'Sur', 'Este'], 'i // 6')} AS "Distrito", 20 + i % 40 AS "Edad" FROM range(240) t(i)`,
    cases: [
      [
        'cuántos incidentes hubo por distrito',
        'SELECT Distrito, count(DISTINCT "Nº expediente") FROM parte_2024 GROUP BY 1',
      ],
    ],
  },
};

describe.each(Object.entries(SCHEMAS))('%s', (_, { sql, cases }) => {
  let lake;
  beforeAll(async () => {
    lake = await lakeOf(sql);
    return () => lake.close();
  });

  test.each(cases)('%s', async (question, reference) => {
    expect(await canRead(lake, question, reference)).toBe(true);
  });
});

describe('two kinds of people', () => {
  let lake;
  beforeAll(async () => {
    lake =
      await lakeOf(`CREATE TABLE employees AS SELECT i + 1 AS employee_id, ${pick(PEOPLE)} AS name, DATE '1970-03-01' + (i * 900)::INT AS birth_date FROM range(3) t(i);
      CREATE TABLE customers AS SELECT i + 1 AS customer_id, ${pick(PEOPLE, 'i + 3')} AS name, 1 + i % 3 AS employee_id FROM range(4) t(i);
      CREATE TABLE podcasts AS SELECT i + 1 AS podcast_id, ${pick(['Tides', 'Embers', 'Orbit'])} AS title, 900 + i * 700 % 1100 AS seconds FROM range(3) t(i);
      CREATE TABLE orders AS SELECT i + 1 AS order_id, 1 + i * i % 4 AS customer_id, 1 + i % 3 AS podcast_id, 5.5 + i AS amount FROM range(30) t(i)`);
    return () => lake.close();
  });

  test('a figure in seconds is a length of time', async () => {
    const longest = 'SELECT title FROM podcasts ORDER BY seconds DESC LIMIT 1';
    expect(await canRead(lake, 'which podcast is the longest', longest)).toBe(true);
  });

  test.each(['who is our best customer by amount', 'average age of our customers'])(
    '"%s" is not about the staff',
    async (question) => {
      const [plan] = await plansFor(lake, question);
      expect(JSON.stringify(plan ?? {})).not.toContain('"employees"');
    },
  );
});
