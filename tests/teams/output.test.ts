import { beforeEach, expect, test } from 'vitest';
import { amountOf, openOffice, said } from './support.ts';

const office = await openOffice();
const { ask, model } = office;
const meteo = await office.hire('meteo');
beforeEach(() => Object.assign(model, { calls: [], replies: {} }));

const TOTAL = '¿Cuánto facturamos en 2024?';
const in2024 = ({ fecha }) => fecha.startsWith('2024');
const [number, string] = [{ type: 'number' }, { type: 'string' }];
const object = (properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

test.each(['total', 'importe', 'revenue', 'total_sales'])(
  'a figure is copied into "%s", with no model',
  async (name) => {
    const { output, sql, text } = await ask(TOTAL, {
      schema: object({ [name]: number, sql: string, summary: string }),
    });
    expect(output).toEqual({ [name]: expect.closeTo(amountOf(in2024)), sql, summary: text });
    expect(model.calls).toEqual([]);
  },
);

test("rows become objects, by their columns' names in either language", async () => {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...object({ products: { type: 'array', items: object({ product: string, amount: number }) } }),
  };
  const { output } = await ask('Importe por producto en 2024', { schema });
  expect(output.products).toHaveLength(5);
  expect(output.products).toContainEqual({
    product: 'Mesa',
    amount: expect.closeTo(amountOf((row) => in2024(row) && row.producto === 'Mesa')),
  });
});

test("a team's schema shapes its output, unless the request has its own", async () => {
  const asking = await office.team({ output_schema: object({ title: string, total: number }) });
  expect((await asking('Informe de ventas de 2024')).output).toEqual({
    title: 'Informe de ventas: 2024',
    total: expect.closeTo(amountOf(in2024)),
  });
  expect((await asking(TOTAL, { schema: number })).output).toBeCloseTo(amountOf(in2024));
});

test.each([
  [TOTAL, object({ total: number, email: string }), "'email'"],
  [TOTAL, object({ temperature: number }), "'temperature'"],
  [TOTAL, object({ units: number }), "'units'"],
  [TOTAL, object({ total: { type: 'number', maximum: 10 } }), 'total must be <= 10'],
  ['Importe por producto en 2024', object({ importe: number }), "'importe'"],
])('output that cannot fit is an error that names the field: %#', async (question, schema, fault) => {
  const answer = await ask(question, { schema });
  expect(answer).toMatchObject({
    status: 'failed',
    error: { code: 'output_unfit', message: expect.stringContaining(fault) },
  });
  expect([answer.output, answer.rows.length > 0]).toEqual([undefined, true]);
});

test('a schema that is not one is refused before any work is done', async () => {
  const answer = await ask(TOTAL, { schema: { type: 'money' } });
  expect(answer.error).toMatchObject({ code: 'invalid_schema', message: expect.stringMatching(/^schema: .*type/) });
  expect(await office.trail(answer)).toHaveLength(2);
});

test("the model may pick values out of an outside agent's prose, but not make them up", async () => {
  meteo.reply = () => said('It will be 21.5 degrees in Lugo.');
  const asked = () => ask('Weather forecast for Lugo', { schema: object({ city: string, degrees: number }) });
  model.replies.fill = () => ({ value: { city: 'Lugo', degrees: 21.5 } });
  expect((await asked()).output).toEqual({ city: 'Lugo', degrees: 21.5 });
  model.replies.fill = () => ({ value: { city: 'Lugo', degrees: 25 } });
  expect((await asked()).error.code).toBe('output_unfit');
});
