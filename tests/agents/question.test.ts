// One question's way through the real broker, agents and lake.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { resultOf, userMessage } from '../../runtime/wire/tasks.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFile } from '../support/scratch.ts';

const ORDERS = `date,country,quantity,price
2024-01-10,Spain,2,10.50
2024-02-11,France,1,99.00
2024-03-12,Spain,4,5.25
2024-03-20,Peru,3,1.00
`;

let running: Awaited<ReturnType<typeof startTestHub>>;
const ask = (question, more = {}) => running.hub.ask({ question, today: '2024-06-15', ...more });

beforeAll(async () => {
  running = await startTestHub();
  await running.hub.tool('import_data', { paths: [scratchFile('orders.csv', ORDERS)] });
});
afterAll(() => running.close());

test('an answer has its sentence, reading, SQL and rows, and every hop of it is in the log', async () => {
  const answer = await ask('Top 2 countries by revenue');
  expect(answer).toMatchObject({
    status: 'answered',
    engine: 'planner',
    lang: 'en',
    rows: [
      ['France', 99],
      ['Spain', 42],
    ],
  });
  expect(answer.text).toContain('France');
  expect(answer.reading).toMatch(/country/i);
  expect((await running.hub.tool('query', { sql: answer.sql })).rows).toEqual(answer.rows);

  const { entries } = await running.hub.call('audit.search', { correlation_id: answer.audit_id, after: 0 });
  const requests = entries.filter(({ outcome }) => outcome === 'sent');
  expect(requests.map(({ sender, recipient, action }) => `${sender} > ${recipient}: ${action}`)).toEqual([
    'user > supervisor: message',
    'supervisor > llm: write_sql',
    'llm > mcp: get_catalog',
    'llm > mcp: match_values',
    'supervisor > ventas: run_sql',
    'ventas > mcp: query',
    'supervisor > llm: describe_rows',
  ]);
  expect(entries).toHaveLength(2 * requests.length);
  expect(new Set(entries.map((entry) => entry.conversation_id))).toEqual(new Set([answer.conversation_id]));
});

test('a follow-up edits the last question of its own conversation', async () => {
  expect((await ask('¿Cuánto vendimos en marzo?', { conversation_id: 'a' })).rows).toEqual([[24]]);
  await ask('How many units did we sell in March?', { conversation_id: 'b' });
  expect(await ask('¿y en febrero?', { conversation_id: 'a' })).toMatchObject({ lang: 'es', rows: [[99]] });
});

test('a question is answered from the data as it now is', async () => {
  await running.hub.tool('import_data', { paths: [scratchFile('trips.csv', 'driver,distance\nAna,12\nLuis,30\n')] });
  expect((await ask('total distance')).rows).toEqual([[42]]);
  await running.hub.tool('drop_table', { table: 'trips' });
  expect(await ask('total distance', { engine: 'planner' })).toMatchObject({ status: 'declined', sql: null });
});

test('a result that is cut says so', async () => {
  const answer = await ask('revenue by country', { max_rows: 2 });
  expect(answer).toMatchObject({
    truncated: true,
    warnings: expect.arrayContaining([expect.objectContaining({ code: 'truncated' })]),
  });
  expect(answer.rows).toHaveLength(2);
});

test.each([
  ['an empty question', { question: '  ' }, 'empty_question'],
  ['an over-long one', { question: 'why '.repeat(600) }, 'question_too_long'],
  ['SQL that would write', { question: '', sql: 'DROP TABLE orders' }, 'sql_refused'],
  ['SQL with an unknown column', { question: '', sql: 'SELECT nothing_such FROM orders' }, 'sql_error'],
])('%s is a failure, never an empty result', async (_, request, code) => {
  expect(await running.hub.ask(request)).toMatchObject({ status: 'failed', error: { code } });
});

test('an outside caller cannot make the llm agent load a model of its choice', async () => {
  const message = userMessage({ data: { question: 'total revenue', engine: 'model', model: '/some/file.gguf' } });
  const task = await running.as('stranger').send('llm', message);
  expect(() => resultOf(task)).toThrow('Only the user may choose the model.');
});

test('answers about the sample say that it is one', async () => {
  const fresh = await startTestHub();
  const { status, warnings } = await fresh.hub.ask({ question: 'unidades por producto' });
  await fresh.close();
  expect(status).toBe('answered');
  expect(warnings.map(({ code }) => code)).toContain('sample_data');
});
