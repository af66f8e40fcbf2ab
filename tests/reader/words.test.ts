// Words that find their tables, columns and values across languages, spellings and families, at an invented harbour.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { askedSenses, LIKENESS, storedSenses, weaker } from '../../runtime/planner/link/names/senses.ts';
import { canRead, lakeOf } from './readings.ts';

const HARBOUR = `
  CREATE TABLE buoys AS SELECT i AS buoy_id, 'Mark ' || chr(64 + i::INT) AS buoy_name,
    ['Steel', 'Fibreglass', 'Cast iron'][1 + i % 3] AS material, 40 + i * 17 % 53 AS brightness,
    i % 4 = 0 AS permanent, ['Painted', 'Stripped', 'Primed', 'Painted', 'Painted'][1 + i % 5] AS finish,
    ['Nora Quill', 'Tom Ashby', 'Ida Brandt'][1 + i * i % 7 % 3] AS inspected_by
    FROM range(1, 24) t(i);`;

let lake;
beforeAll(async () => {
  lake = await lakeOf(HARBOUR);
});
afterAll(() => lake.close());

function likeness(asked, lang, header) {
  const stored = storedSenses(header.split(' '), true);
  const met = askedSenses(asked.split(' '), lang).flatMap((one) =>
    stored.filter(({ key }) => key === one.key).map(({ how }) => LIKENESS[weaker(one.how, how)]),
  );
  return Math.max(0, ...met);
}

test.each([
  ['bomberas', 'es', 'firefighter'],
  ['cartografo', 'es', 'cartographer'],
  ['tentaculos', 'es', 'tentacle'],
  ['vapor', 'en', 'vapour'],
  ['tranquilizers', 'en', 'tranquiliser'],
  ['tarjeta de debito', 'es', 'tarjeta debito'],
  ['stock takers', 'en', 'stocktaker'],
  ['auditaron', 'es', 'auditor'],
  ['translators', 'en', 'translated by'],
  ['tasadora', 'es', 'appraised by'],
])('"%s" (%s) finds "%s"', (asked, lang, header) => {
  expect(likeness(asked, lang, header)).toBeGreaterThanOrEqual(LIKENESS.derived);
});

test.each([
  ['vendedor', 'es', 'ventas'],
  ['translator', 'en', 'traduccion'],
  ['plazo', 'es', 'plaza'],
  ['puerto', 'es', 'puerta'],
])('"%s" (%s) is hardly "%s"', (asked, lang, header) => {
  expect(likeness(asked, lang, header)).toBeLessThan(LIKENESS.cognate);
});

test.each([
  ['¿Cuántas boyas son de fibra de vidrio?', "SELECT count(*) FROM buoys WHERE material = 'Fibreglass'"],
  ['How many fiberglass buoys are there?', "SELECT count(*) FROM buoys WHERE material = 'Fibreglass'"],
  ['How many buoys are temporary?', 'SELECT count(*) FROM buoys WHERE NOT permanent'],
  ['How many unpainted buoys do we have?', "SELECT count(*) FROM buoys WHERE finish <> 'Painted'"],
  ['Number of buoys per inspector', 'SELECT inspected_by, count(*) FROM buoys GROUP BY 1'],
  ['Which is the dimmest buoy?', 'SELECT buoy_name FROM buoys ORDER BY brightness LIMIT 1'],
  ['la boya más luminosa', 'SELECT buoy_name FROM buoys ORDER BY brightness DESC LIMIT 1'],
])('%s', async (question, reference) => {
  expect(await canRead(lake, question, reference)).toBe(true);
});
