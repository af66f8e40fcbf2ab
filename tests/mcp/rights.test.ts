// A client that may see neither the table of bonuses nor two columns of the staff.
import { afterAll, expect, test } from 'vitest';
import { connectToHub } from '../../runtime/host/client.ts';
import { csv, csvFiles, oneOf, SHOP, serial } from '../lake/lakes.ts';
import { ventana } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { connect, relayFor, resultOf, SDKS } from './clients.ts';

const SECRETS = /salary|diagnosis|bonuses|Vertigo|Lumbago|Zanzibar|\b(71234|88111|42421)\b/i;

const home = scratchFolder();
const hub = connectToHub(home);
const staff = csv(4, {
  staff_id: serial,
  name: oneOf('Ana', 'Bo', 'Cai', 'Dee'),
  hours: oneOf(20, 40),
  salary: oneOf(71234, 88111),
  diagnosis: oneOf('Vertigo', 'Lumbago'),
});
const bonuses = csv(8, { staff_id: oneOf(1, 2, 3), trip: oneOf('Zanzibar'), amount: oneOf(42421) });
await hub.tool('import_data', { paths: csvFiles({ staff, bonuses, orders: SHOP.orders }) });
for (const edit of [
  { target: 'measure', table: 'staff', name: 'hourly pay', definition: 'salary / hours' },
  { target: 'value', table: 'staff', column: 'diagnosis', value: 'Vertigo', word: 'dizzy' },
]) {
  await hub.tool('edit_catalog', { edit });
}
const saved = await hub.tool('save_question', { question: 'What do we pay?', sql: 'SELECT max(salary) FROM staff' });

const guest = await connect('guest', relayFor(home), { sdk: SDKS['1.x'] });
const trusted = await connect('trusted', relayFor(home), { sdk: SDKS['1.x'] });
await ventana(home, ['rights', 'hide', 'mcp:guest', 'bonuses']);
await ventana(home, ['rights', 'hide', 'mcp:guest', 'STAFF', 'Salary', 'diagnosis']);
afterAll(async () => {
  await Promise.all([guest.close(), trusted.close()]);
  await hub.close();
});

const rowsOf = async (client, sql) => (await resultOf(client, 'query', { sql })).rows;
const tablesOf = async (client) => (await resultOf(client, 'list_tables')).tables.map(({ name }) => name);
/** All that comes back, whether a result or an error. */
const heard = (reply) => reply.then(JSON.stringify, (error) => error.message);
const tool = (name, args) => (client) => client.callTool({ name, arguments: args });

test('it reads what is left open', async () => {
  expect(await rowsOf(guest, 'FROM staff ORDER BY 1 LIMIT 1')).toEqual([[1, 'Ana', 20]]);
  expect(await rowsOf(guest, 'SELECT count(*) FROM iceberg_space.staff, orders')).toEqual([[160]]);
  expect(await resultOf(guest, 'ask', { question: 'total hours', engine: 'planner' })).toMatchObject({ rows: [[120]] });
});

test.each([
  'SELECT max(salary) FROM staff',
  'SELECT name FROM iceberg_space.staff WHERE salary > 80000',
  'SELECT #4 FROM staff',
  'SELECT s.salary FROM orders, LATERAL (FROM staff) s',
  'SELECT * EXCLUDE (salary) FROM staff',
  'FROM bonuses',
  'FROM "BONUSES"',
  'SELECT (SELECT max(amount) FROM iceberg_space.bonuses)',
  'WITH bonuses AS (FROM bonuses) FROM bonuses',
  'WITH RECURSIVE bonuses AS (FROM bonuses) FROM bonuses',
  'WITH bonuses AS (SELECT 1) FROM iceberg_space.bonuses',
  'WITH a AS (FROM bonuses), bonuses AS (SELECT 1) FROM a',
  '(WITH bonuses AS (SELECT 1, 2, 3) FROM bonuses) UNION ALL FROM bonuses',
  'SUMMARIZE bonuses',
])('%s runs for another client, and fails for this one', async (sql) => {
  expect((await rowsOf(trusted, sql)).length).toBeGreaterThan(0);
  await expect(rowsOf(guest, sql)).rejects.toThrow(/salary|Positional reference 4|no table/);
});

test.each([
  'FROM lake.iceberg_space.staff',
  'FROM lake.staff',
  "FROM query('FROM lake.iceberg_space.staff')",
  "FROM query_table('bonuses')",
  'FROM ventana.records',
  'FROM information_schema.columns',
  'FROM duckdb_views()',
  "FROM pragma_storage_info('staff')",
  "SELECT json_serialize_plan('FROM lake.iceberg_space.staff')",
  'CREATE VIEW peek AS FROM bonuses',
  'EXPLAIN FROM staff',
])('%s is refused', async (sql) => {
  await expect(rowsOf(guest, sql)).rejects.toThrow('Refused');
});

test.each([
  ['a whole row', tool('query', { sql: 'SELECT staff, to_json(staff), COLUMNS(*) FROM staff' })],
  ['a summary', tool('query', { sql: 'SUMMARIZE staff' })],
  ['a description', tool('query', { sql: 'DESCRIBE staff' })],
  ["an error's suggestions", tool('query', { sql: 'SELECT salar FROM staff' })],
  ["an error's quotation", tool('query', { sql: 'SELECT staff::VARCHAR::INTEGER FROM staff' })],
  ["an error's list of tables", tool('query', { sql: 'FROM bonus' })],
  ['the list of tables', tool('list_tables', {})],
  ["a table's meaning", tool('describe_table', { table: 'staff' })],
  ['a mistyped table', tool('describe_table', { table: 'bonus' })],
  ['a value search', tool('search_values', { text: 'vertigos' })],
  ['a value search with a slip', tool('search_values', { text: 'zanzibor' })],
  ['the saved questions', tool('list_saved_questions', {})],
  ['a saved question', tool('run_saved_question', { id: saved.id })],
  ['a question in saved words', tool('ask', { question: 'What do we pay?', engine: 'planner' })],
  ['a question by a measure', tool('ask', { question: 'average hourly pay', engine: 'planner' })],
  ['a question by a synonym', tool('ask', { question: 'how many staff are dizzy?', engine: 'planner' })],
  ['the catalog', (client) => client.readResource({ uri: 'ventana://catalog' })],
  ['the resources', (client) => client.listResources()],
  ['a prompt', (client) => client.getPrompt({ name: 'explore_table', arguments: { table: 'staff' } })],
  [
    'a completion',
    (client) =>
      client.complete({ ref: { type: 'ref/prompt', name: 'report' }, argument: { name: 'table', value: '' } }),
  ],
])('%s tells another client, and not this one', async (_, ask) => {
  expect(await heard(ask(trusted))).toMatch(SECRETS);
  expect(await heard(ask(guest))).not.toMatch(SECRETS);
});

test("a question about what is hidden is declined, also within another's conversation", async () => {
  const request = { question: 'total salary', engine: 'planner' };
  const { rows, conversation_id } = await resultOf(trusted, 'ask', request);
  expect(rows).toEqual([[318_690]]);
  expect(await resultOf(guest, 'ask', { ...request, conversation_id })).toMatchObject({ status: 'declined', rows: [] });
  const followUp = { ...request, question: 'and by name?', conversation_id };
  expect(await heard(tool('ask', followUp)(trusted))).toMatch(SECRETS);
  expect(await heard(tool('ask', followUp)(guest))).not.toMatch(SECRETS);
});

test('new imports and new columns are closed to a restricted client until the user opens them', async () => {
  await hub.tool('import_data', { paths: csvFiles({ customers: SHOP.customers }) });
  await hub.tool('import_data', { paths: csvFiles({ Staff: staff.replace('salary', 'wage') }), mode: 'replace' });
  expect(await tablesOf(trusted)).toContain('customers');
  expect(await tablesOf(guest)).toEqual(['orders', 'staff']);
  expect(await rowsOf(guest, 'FROM staff ORDER BY 1 LIMIT 1')).toEqual([[1, 'Ana', 20]]);

  await ventana(home, ['rights', 'new-imports', 'mcp:guest', 'visible']);
  await hub.tool('import_data', { paths: csvFiles({ later: SHOP.customers }) });
  expect(await tablesOf(guest)).toEqual(['later', 'orders', 'staff']);
  await ventana(home, ['rights', 'only', 'mcp:guest', 'customers']);
  expect(await tablesOf(guest)).toEqual(['customers']);
  await ventana(home, ['rights', 'reset', 'mcp:guest']);
  expect(await tablesOf(guest)).toEqual(await tablesOf(trusted));
});
