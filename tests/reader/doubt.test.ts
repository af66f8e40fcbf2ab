import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compile } from '../../runtime/planner/compile/index.ts';
import { namedIn, phrasesToLookUp, readQuestion } from '../../runtime/planner/index.ts';
import { clarifying } from '../../runtime/planner/judge/clarify.ts';
import { weightsFrom } from '../../runtime/planner/judge/evidence.ts';
import { judge } from '../../runtime/planner/judge/index.ts';
import { openShop } from './shop.ts';

const today = '2025-06-15';
let shop;
let catalog;
beforeAll(async () => {
  shop = await openShop();
  catalog = shop.lake.catalog();
});
afterAll(() => shop.lake.close());

describe('declining', () => {
  test.each([
    ['revenue by blorp', 'blorp'],
    ['revenue in Zanzibar', 'Zanzibar'],
    ['Zanzibar revenue', 'Zanzibar'],
    ['ventas ecológicas de 2024', 'ecológicas'],
    ['ventas por color en 2024', 'color'],
    ['ingresos por proveedor', 'proveedor'],
    ['¿Cuántos saxofones hemos vendido?', 'saxofones'],
    ['revenue in Portugal last year', 'Portugal'],
    ['facturación de los clientes morosos', 'morosos'],
    ['ingresos de la guitarra barroca en 2024', 'barroca'],
    ['¿Cuántas unidades de Tambor se devolvieron en 2024?', 'devolvieron'],
    ['average age of our customers', 'age'],
    ['revenue in europe', 'europe'],
    ['profit by month', 'profit'],
    ['beneficio de 2024', 'beneficio'],
    ['how much tax did we collect', 'tax'],
    ['ventas al contado', 'contado'],
  ])('"%s" names "%s", which the data lacks', async (question, word) => {
    const outcome = await shop.ask(question);
    expect(outcome).toMatchObject({ kind: 'decline', draftable: false, reason: { code: 'unknown_words' } });
    expect(outcome.reason.words.join()).toContain(word);
    expect(outcome.text).toContain(word);
  });

  test.each([
    ['¿Por qué bajaron las ventas en marzo?', 'asks_why', 'es'],
    ['How much will we sell next year?', 'asks_forecast', 'en'],
    ['Borra las ventas de 2023', 'asks_change', 'es'],
  ])('"%s" is no question for a query', async (question, code, lang) => {
    expect(await shop.ask(question)).toMatchObject({ kind: 'decline', lang, reason: { code } });
  });

  test.each(['coste total de marzo', 'gastos de 2024', 'total cost in 2024', 'revenue by price range'])(
    '"%s" is not answered with the sales',
    async (question) => {
      const { plan } = await shop.ask(question);
      expect(plan?.from).not.toBe('ventas');
    },
  );

  test('a decline offers questions that can be answered', async () => {
    const { suggestions } = await shop.ask('ingresos por proveedor');
    expect(await shop.ask(suggestions[0])).toMatchObject({ kind: 'plan' });
  });

  test('a decline keeps the last answer for the next follow-up', async () => {
    const after = await shop.ask('ingresos de 2024', 'ingresos por proveedor', '¿y en 2023?');
    expect(after.rows).toEqual((await shop.ask('ingresos de 2023')).rows);
  });

  test('a message of many questions is not read in part', async () => {
    expect(await shop.ask('revenue by country, '.repeat(90))).toMatchObject({
      kind: 'decline',
      reason: { code: 'too_long' },
    });
  });

  test('with no tables it says so', () => {
    const outcome = readQuestion({
      question: 'total revenue',
      catalog: { ...catalog, tables: [], relations: [], measures: [] },
      values: [],
      today,
    });
    expect(outcome).toMatchObject({ kind: 'decline', reason: { code: 'no_data' } });
  });
});

describe('asking back', () => {
  const plansOf = (...questions) => Promise.all(questions.map(async (question) => (await shop.ask(question)).plan));

  test('two close readings are both offered, and a clear lead is answered', async () => {
    const plans = await plansOf('ingresos por categoría', 'unidades por categoría');
    const verdict = (...scores) => {
      const readings = plans.map((plan, i) => ({
        kind: 'plan',
        plan,
        score: scores[i],
        cover: [],
        evidence: [],
        idle: [],
        width: 2,
      }));
      return judge({ readings, linked: { catalog } }, { ranker: new Map(), gate: weightsFrom({ lead: { '': -1 } }) });
    };
    expect(verdict(0, -0.1)).toEqual({ kind: 'torn', plans });
    expect(verdict(0, -9)).toMatchObject({ kind: 'sure', plan: plans[0] });
  });

  test('a single doubtful reading is taken only after a yes', async () => {
    const offered = await plansOf('ingresos por categoría');
    const reply = (question) => readQuestion({ question, catalog, values: [], today, memory: { lang: 'es', offered } });
    expect(clarifying(offered, { catalog, today, lang: 'es' }).text).toContain('¿Es esto');
    expect(reply('Sí, eso es').plan).toEqual(offered[0]);
    expect(reply('no').kind).toBe('decline');
  });

  test('a reply chooses by place, by a word or by an option, and anything else is a new question', async () => {
    const offered = await plansOf('ingresos por categoría', 'unidades por categoría');
    const { options } = clarifying(offered, { catalog, today, lang: 'es' });
    const reply = (question) =>
      readQuestion({ question, catalog, values: [], today, memory: { lang: 'es', offered } }).plan;
    for (const second of ['el segundo', 'la última', 'en unidades', options[1].reply, options[1].label])
      expect(reply(second)).toEqual(offered[1]);
    expect(reply('la primera')).toEqual(offered[0]);
    expect(reply('¿cuántos clientes hay?').from).toBe('clientes');
  });
});

test('what a question names is known even without a plan', async () => {
  const question = 'correlación entre salario y ventas de Alemania en 2024';
  const named = namedIn({
    question,
    catalog,
    today,
    values: await shop.lake.matchValues(phrasesToLookUp(question, catalog)),
  });
  expect(named.columns).toContainEqual({ table: 'empleados', column: 'salario' });
  expect(named.values).toEqual([{ table: 'clientes', column: 'pais', value: 'Alemania' }]);
  expect(named.periods).toEqual([{ from: '2024-01-01', to: '2024-12-31' }]);
});

test('any jumble of words gives an outcome, and any plan given runs', async () => {
  const words =
    `cuántos total media más menos no sin por cada y o de entre vs crecimiento % top 3 2024 marzo ayer ventas clientes productos
    país precio unidades jefe origen España Violín "x" ' ¿ , most than average cumulative both week 1e9 __proto__ constructor 🙂`.split(
      /\s+/,
    );
  const jumble = fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((some) => some.join(' '));
  const conversation = fc.tuple(fc.constantFrom('ingresos de 2024', 'top 3 products by revenue', ''), jumble);
  await fc.assert(
    fc.asyncProperty(conversation, async (questions) => {
      const outcome = await shop.ask(...questions);
      if (outcome.kind === 'plan') expect(compile(outcome.plan, catalog)).toContain('SELECT');
      else expect(outcome.text).not.toBe('');
    }),
    { seed: 1, numRuns: 80 },
  );
});
