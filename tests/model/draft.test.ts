// Drafts over the sample table, in the real lake.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { draftSql } from '../../runtime/agents/llm/draft/index.ts';
import { promptTooLong } from '../../runtime/model/problems.ts';
import { startTestHub } from '../support/hub.ts';
import { incomingOn, ONE_THREAD, provided, withScriptedModel } from './support.ts';

const NOTHING = { tables: ['ventas'], columns: [], values: [], periods: [] };
const MONITOR = { values: [{ table: 'ventas', column: 'producto', value: 'Monitor' }] };
const MARCH = { periods: [{ from: '2024-03-01', to: '2024-03-31' }] };
const UNITS = 'SELECT sum(cantidad) FROM ventas';

let running;
let catalog;

const request = (named = {}, more = {}) => ({
  question: 'How many units?',
  lang: 'en',
  today: '2025-06-15',
  catalog,
  named: { ...NOTHING, ...named },
  ...more,
});

async function drafting(replies, named?, more?) {
  const { incoming, prompts } = withScriptedModel(running.hub, [replies].flat());
  return { ...(await draftSql(request(named, more), incoming)), prompts };
}

beforeAll(async () => {
  provided('smollm2');
  Object.assign(process.env, ONE_THREAD);
  running = await startTestHub({ services: { agents: null } });
  ({ catalog } = await running.hub.tool('get_catalog', {}));
});
afterAll(() => running.close());

test('SmolLM2 drafts a query that keeps to the value and the period, and is called a stand-in', async () => {
  const question = '¿Cuánto importe de Monitor en marzo de 2024?';
  const draft = await draftSql(
    request({ ...MONITOR, ...MARCH }, { question, model: 'smollm2' }),
    incomingOn(running.hub),
  );

  expect(draft).toMatchObject({ kind: 'draft', model: 'smollm2', warnings: [{ code: 'stand_in_model' }] });
  expect(draft.sql).toMatch(/producto = 'Monitor'.*'2024-03-01'.*'2024-04-01'/s);
});

describe('a draft is shown', () => {
  test.each([
    ['without the talk around it', `Sure!\n\`\`\`sql\n${UNITS};\n\`\`\`\nThis adds them.`],
    ['without a second statement', `${UNITS}; DROP TABLE ventas`],
  ])('%s', async (_, reply) => {
    expect(await drafting(reply)).toMatchObject({ kind: 'draft', sql: UNITS });
  });

  test.each([
    "fecha >= '2024-03-01' AND fecha < '2024-04-01'",
    "fecha BETWEEN DATE '2024-03-01' AND DATE '2024-03-31'",
    'year(fecha) = 2024 AND month(fecha) = 3',
    "strftime(fecha, '%Y-%m') = '2024-03'",
  ])('when it says March as %s', async (condition) => {
    expect(await drafting(`${UNITS} WHERE ${condition}`, MARCH)).toMatchObject({ kind: 'draft' });
  });

  test('once mended, after the model is told its fault', async () => {
    const mended = `${UNITS} WHERE producto = 'Monitor'`;
    const { sql, prompts } = await drafting([UNITS, mended], MONITOR);

    expect(sql).toBe(mended);
    expect(prompts[1]).toContain('it leaves out "Monitor"');
  });

  test('with a warning, if it does not use a column that the question names', async () => {
    const { warnings } = await drafting(UNITS, { columns: [{ table: 'ventas', column: 'precio' }] });
    expect(warnings).toEqual([{ code: 'draft_ignores_column', message: expect.stringContaining('precio') }]);
  });
});

describe('a draft is withheld', () => {
  test.each([
    ['draft_not_sql', 'About two hundred.', {}],
    ['draft_not_sql', { text: UNITS, truncated: true }, {}],
    ['draft_not_sql', 'DELETE FROM ventas', {}],
    ['draft_reads_no_table', 'SELECT 4200', {}],
    ['draft_does_not_run', 'SELECT sum(units) FROM ventas', {}],
    ['draft_refused', 'SELECT * FROM ventas, duckdb_databases()', {}],
    ['draft_ignores_value', `${UNITS} WHERE producto = 'Teclado'`, MONITOR],
    ['draft_ignores_value', `${UNITS} WHERE producto = 'monitor'`, MONITOR],
    ['draft_ignores_value', `${UNITS} -- producto = 'Monitor'`, MONITOR],
    ['draft_ignores_period', UNITS, MARCH],
    ['draft_ignores_period', `${UNITS} WHERE year(fecha) = 2024`, MARCH],
    ['draft_ignores_period', `${UNITS} WHERE month(fecha) = 3`, MARCH],
    ['draft_ignores_period', `${UNITS} WHERE fecha >= '2024-03-01' AND fecha < '2024-03-31'`, MARCH],
    ['draft_invents_filter', `${UNITS} WHERE fecha >= '2023-01-01'`, {}],
  ])('with %s, for %j', async (code, reply, named) => {
    expect(await drafting(reply, named)).toMatchObject({ kind: 'rejected', code });
  });

  test("with the reason, in the user's language", async () => {
    const { text } = await drafting(UNITS, MONITOR, { lang: 'es' });
    expect(text).toBe('El borrador del modelo no se muestra, porque no tiene en cuenta «Monitor».');
  });
});

test.each([
  ['The five dearest sales', 'ORDER BY precio DESC LIMIT 5', undefined],
  ['The five dearest sales', 'ORDER BY precio DESC LIMIT 10', 'draft_ignores_number'],
  ['The three dearest sales', 'ORDER BY precio DESC LIMIT 3', undefined],
  ['Sales by price', 'ORDER BY precio DESC LIMIT 3', 'draft_invents_limit'],
  ['Sales over 1,500', 'WHERE precio > 1500', undefined],
  ['Sales over 1,500', 'WHERE precio > 150', 'draft_ignores_number'],
  ['Sales under 10% of the dearest', 'WHERE precio < 0.1 * (SELECT max(precio) FROM ventas)', undefined],
  ['Sales of the last 30 days', 'WHERE fecha > current_date - INTERVAL 1 MONTH', undefined],
])('"%s" with %s has the fault %s', async (question, rest, code) => {
  expect((await drafting(`SELECT * FROM ventas ${rest}`, {}, { question })).code).toBe(code);
});

describe('the prompt', () => {
  const tableLike = (name) => ({ ...catalog.tables[0], name });

  test('has the relevant tables only, and the relations between them', async () => {
    const [from, to] = ['ventas', 'stock'].map((table) => ({ table, columns: ['producto'] }));
    const tables = ['ventas', 'stock', 'payroll'].map(tableLike);
    const wider = { ...catalog, tables, relations: [{ from, to }] };
    const { prompts } = await drafting(UNITS, { tables: ['ventas', 'stock'] }, { catalog: wider });

    expect(prompts[0]).toContain('Join on ventas.producto = stock.producto');
    expect(prompts[0]).not.toContain('payroll');
  });

  test('has the named values and dates, and the nearest saved questions', async () => {
    const saved = [
      { question: 'How many units were returned?', sql: `${UNITS} WHERE cantidad < 0` },
      { question: 'Dearest product', sql: 'SELECT max(precio) FROM ventas' },
    ];
    const { prompts } = await drafting(UNITS, { ...MONITOR, ...MARCH }, { catalog: { ...catalog, saved } });

    expect(prompts[0]).toContain("producto = 'Monitor' AND fecha >= '2024-03-01' AND fecha < '2024-04-01'");
    expect(prompts[0]).toContain(saved[0].sql);
    expect(prompts[0]).not.toContain(saved[1].sql);
  });

  test("is shortened until it fits the model's context", async () => {
    const { kind, prompts } = await drafting([promptTooLong(), promptTooLong(), UNITS]);

    expect(kind).toBe('draft');
    expect(prompts[2].length).toBeLessThan(prompts[0].length / 2);
  });
});
