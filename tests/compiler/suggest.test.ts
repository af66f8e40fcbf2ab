import { beforeAll, expect, test } from 'vitest';
import { prepare } from '../../runtime/planner/explain/index.ts';
import { readBackFor, readQuestion } from '../../runtime/planner/index.ts';
import { suggestQuestions } from '../../runtime/planner/suggest/index.ts';
import { EXAMPLES } from './examples.ts';
import { openShop } from './shop.ts';

let shop;
beforeAll(async () => {
  shop = await openShop();
});

const settingIn = (lang) => ({ catalog: shop.catalog, lang, today: '2025-06-18' });
const ask = (question, more) =>
  readQuestion({ question, catalog: shop.catalog, values: [], today: '2025-06-18', ...more });

test.each(['es', 'en'])(
  'every question suggested in %s gets an answer with rows',
  { timeout: 60_000 },
  async (lang) => {
    const setting = settingIn(lang);
    const questions = suggestQuestions(setting, readBackFor(setting), { limit: 6 });
    expect(new Set(questions).size).toBe(6);
    for (const question of questions) {
      const { kind, plan } = ask(question);
      expect(kind, question).toBe('plan');
      expect((await shop.run(prepare(plan, setting).sql)).rows).not.toEqual([]);
    }
  },
);

test('a question that would be read as another is not suggested', () => {
  const alwaysTheTotal = () => EXAMPLES.total;
  expect(suggestQuestions(settingIn('es'), alwaysTheTotal, { limit: 6 })).toEqual(['¿Cuál es el importe total?']);
});

test('suggestions can be about one table', () => {
  const setting = settingIn('es');
  const questions = suggestQuestions(setting, readBackFor(setting), { table: 'clientes', limit: 3 });
  expect(questions).toHaveLength(3);
  for (const question of questions) expect(question).toMatch(/crédito|clientes/i);
});

test('a decline offers first the question that is most like it', () => {
  const { kind, suggestions } = ask('¿Por qué cambia el importe por producto?');
  expect([kind, suggestions[0]]).toEqual(['decline', 'Importe por producto']);
});

test('the like-for-like question that an answer suggests is answered', () => {
  const [question] = prepare(EXAMPLES['two years'], settingIn('es')).suggestions;
  const { plan } = ask(question, { memory: { lang: 'es', plan: EXAMPLES['two years'] } });
  expect(plan.groupBy[0].sides.flat().map(({ period }) => period.to)).toEqual(['2024-06-10', '2025-06-10']);
});
