// The built command, as a script would use it.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectToHub } from '../../runtime/host/index.ts';
import { ventana } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const home = scratchFolder();
const run = (...args) => ventana(home, args);
// One hub for all the commands, so that each need not start its own.
const hub = connectToHub(home);

beforeAll(async () => {
  await hub.call('hub.status', {});
  const csv =
    'fecha,producto,cantidad,precio\n2024-02-10,Lápiz,2,1.50\n2024-03-11,Goma,5,0.40\n2024-03-12,Lápiz,1,1.50\n';
  expect((await run('import', scratchFile('ventas.csv', csv))).code).toBe(0);
});
afterAll(() => hub.close());

test('tables lists what was imported, and the sample has gone', async () => {
  const columns = ['fecha', 'producto', 'cantidad', 'precio'].map((name) => ({ name, type: expect.any(String) }));
  expect((await run('tables', '--json')).json()).toMatchObject([{ name: 'ventas', rows: 3, columns }]);
});

test('sql gives columns and rows', async () => {
  const result = await run('sql', 'SELECT sum(cantidad) AS n FROM iceberg_space.ventas', '--json');
  expect(result.json()).toMatchObject({ columns: [{ name: 'n' }], rows: [[8]], truncated: false });
});

test('ask prints the sentence and the SQL, and audit finds its conversation', async () => {
  const { code, stdout, stderr } = await run('ask', '¿Cuánto vendimos en marzo de 2024?', '--conversation', 'mine');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/3,50[\s\S]*SELECT/);
  const entries = (await run('audit', '--conversation', 'mine', '--json')).json();
  expect(entries[0]).toMatchObject({ sender: 'user', recipient: 'supervisor', type: 'query', conversation_id: 'mine' });
});

test('a decline is a success', async () => {
  const result = await run('ask', '¿Qué tiempo hará mañana en Lima?', '--json');
  expect(result.code).toBe(0);
  expect(result.json()).toMatchObject({ status: 'declined', reason: { code: expect.any(String) } });
});

test('a batch answers every line in order, a broken one too', async () => {
  const input = [
    JSON.stringify({ id: 'a', question: 'unidades vendidas en marzo de 2024', conversation: 'batch' }),
    '{broken',
    JSON.stringify({ id: 'c', question: '¿y en febrero?', conversation: 'batch' }),
  ].join('\r\n');
  const { stdout } = await ventana(home, ['ask', '--batch', '-', '--json'], { input });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 'a', rows: [[6]] },
    { id: null, status: 'failed' },
    { id: 'c', rows: [[2]] },
  ]);
});

test('with no question, ask holds a conversation until its input ends', async () => {
  const { code, stdout } = await ventana(home, ['ask'], { input: 'unidades vendidas de goma\n¿y de lápiz?\n' });
  expect(code).toBe(0);
  expect(stdout).toMatch(/\b5\b[\s\S]*\b3\b/);
});

test('the ids of the two data agents can be replaced', async () => {
  const env = { LLM_AGENT_ID: 'cerebro', VENTAS_AGENT_ID: 'caja' };
  const other = scratchFolder();
  expect((await ventana(other, ['ask', 'total de unidades', '--json'], { env })).json().status).toBe('answered');
  const recipients = (await ventana(other, ['audit', '--json'], { env })).json().map(({ recipient }) => recipient);
  expect(recipients).toEqual(expect.arrayContaining(['cerebro', 'caja']));
});

test.each([
  [['ask', ' '], 1, /empty/],
  [['ask', 'x'.repeat(2001)], 1, /limit is 2000/],
  [['ask', 'total', '--today', 'yesterday'], 2, /--today/],
  [['tables', '--colour'], 2, /unknown option '--colour'/],
  [['tabels'], 2, /tables/],
  [['import', join(home, 'missing.csv')], 1, /missing\.csv does not exist/],
  [['sql', 'SELEC 1'], 1, /SELEC/],
  [['sql', "COPY ventas TO 'out.csv'"], 1, /SELECT/],
])('misuse %# gets one clear line', async (args, code, message) => {
  const result = await run(...args);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trim().split('\n')).toHaveLength(1);
});
