import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { csvFiles, SHOP } from '../lake/lakes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { connect, relayFor, resultOf, SDKS, serve } from './clients.ts';

const ENDLESS = 'SELECT sum(hash(a.range + b.range)) FROM range(10000000) a, range(10000000) b';
const PATIENTLY = { timeout: 60_000 };

const home = scratchFolder();
const server = await serve(home);
const { hub } = server;
afterAll(() => server.stop());

const putTeam = (description) =>
  hub.call('teams.put', { name: 'analysts', team: { description, workers: ['llm', 'ventas'] } });

beforeAll(async () => {
  await hub.tool('import_data', { paths: csvFiles(SHOP) });
  await putTeam('Looks into the orders.');
  const sql = "SELECT sum(quantity) FROM orders WHERE product = 'Teapot'";
  await hub.tool('save_question', { question: 'Teapots sold', sql });
});

describe.each([
  ['1.x', 'stdio'],
  ['2.x', 'stdio'],
  ['1.x', 'http'],
  ['2.x', 'http'],
])('the %s client over %s', (version, way) => {
  const name = `${way}-${version[0]}`;
  const caller = way === 'stdio' ? `mcp:${name}` : name;
  const notices = [];
  const noting = (list) => ({ autoRefresh: false, debounceMs: 0, onChanged: () => notices.push(list) });
  const ours = {};
  const call = (tool, args) => resultOf(ours.client, tool, args);
  const trail = async () => (await hub.call('audit.search', {})).entries.filter((entry) => entry.caller === caller);

  /** The two versions take a request's options in different places. */
  const callWith = (options, name, args) =>
    ours.client.callTool({ name, arguments: args }, ...(version === '1.x' ? [undefined, options] : [options]));

  beforeAll(async () => {
    const target = way === 'stdio' ? relayFor(home) : await server.door(name);
    const listChanged = { tools: noting('tools'), resources: noting('resources') };
    ours.client = await connect(name, target, { sdk: SDKS[version], listChanged });
    // From here on the client checks each result against its tool's output schema.
    ours.tools = (await ours.client.listTools()).tools;
  });
  afterAll(() => ours.client.close());

  test('is offered read-only tools, each with its schemas', () => {
    expect(ours.tools.map((tool) => tool.name)).toEqual([
      'ask',
      'query',
      'list_tables',
      'describe_table',
      'search_values',
      'list_saved_questions',
      'run_saved_question',
      'team_analysts',
    ]);
    for (const tool of ours.tools) {
      expect(tool).toMatchObject({ annotations: { readOnlyHint: true }, outputSchema: { type: 'object' } });
    }
  });

  test('learns what the tables mean', async () => {
    expect((await call('list_tables')).tables.map((table) => table.name)).toEqual(['customers', 'orders']);
    const orders = await call('describe_table', { table: 'orders' });
    expect(orders).toMatchObject({
      relations: [{ to: { table: 'customers' } }],
      measures: [{ definition: 'quantity * price' }],
    });
    expect(orders.columns[1]).toMatchObject({ role: 'time', min: '2024-01-01', max: '2024-02-09' });
    expect(orders.columns[3].frequent).toContainEqual({ value: 'Teapot', count: 10 });
    expect((await call('search_values', { text: 'malaga' })).matches).toMatchObject([
      { column: 'city', value: 'Málaga' },
    ]);
  });

  test('asks a question, of Ventana and of a team', async () => {
    for (const tool of ['ask', 'team_analysts']) {
      const answer = await call(tool, { question: 'total quantity', engine: 'planner' });
      expect(answer).toMatchObject({ status: 'answered', rows: [[100]] });
      expect(JSON.stringify(answer)).not.toMatch(/"(plan|memory|chart)":/);
    }
  });

  test('runs a saved question with its own values', async () => {
    const [{ id, parameters }] = (await call('list_saved_questions')).questions;
    expect(parameters).toEqual([{ name: 'product', type: 'text', default: 'Teapot' }]);
    expect((await call('run_saved_question', { id, parameters: { product: 'Red mug' } })).rows).toEqual([[10]]);
  });

  test('reads a long result page by page', async () => {
    const sql = "SELECT range, repeat('x', 100) FROM range(1500) ORDER BY 1";
    const pages = [await call('query', { sql })];
    while (pages.at(-1).truncated) pages.push(await call('query', { sql, offset: pages.at(-1).next_offset }));
    expect(pages).toHaveLength(3);
    expect(pages.flatMap((page) => page.rows.map(([n]) => n))).toEqual([...Array(1500).keys()]);
  });

  test('gets errors that help, and goes on', async () => {
    await expect(call('query', { sql: 'SELECT prise FROM orders' })).rejects.toThrow(/"price".*describe_table/s);
    await expect(call('query', { sql: 'DROP TABLE orders' })).rejects.toThrow('read-only');
    await expect(call('query', { query: 'SELECT 1' })).rejects.toThrow(/sql: .*expected string/);
    await expect(call('drop_table', { table: 'orders' })).rejects.toMatchObject({ code: -32602 });
    await expect(ours.client.readResource({ uri: 'ventana://tables/nope' })).rejects.toThrow('not found');
    expect((await call('query', { sql: 'SELECT count(*) FROM orders' })).rows).toEqual([[40]]);
  });

  test('reads resources and prompts, and completes a table name', async () => {
    const read = async (uri) => JSON.parse((await ours.client.readResource({ uri })).contents[0].text);
    expect((await ours.client.listResources()).resources.map(({ uri }) => uri)).toContain('ventana://tables/orders');
    expect((await read('ventana://catalog')).tables).toHaveLength(2);
    expect((await read('ventana://saved-questions')).questions).toMatchObject([{ question: 'Teapots sold' }]);
    expect((await read('ventana://agents')).map(({ id }) => id)).toContain('supervisor');

    const prompt = await ours.client.getPrompt({ name: 'explore_table', arguments: { table: 'orders' } });
    expect(prompt.messages[0].content.text).toContain('quantity * price');
    await expect(ours.client.getPrompt({ name: 'report' })).rejects.toThrow('topic');
    const ref = { type: 'ref/prompt', name: 'explore_table' };
    const { completion } = await ours.client.complete({ ref, argument: { name: 'table', value: 'CU' } });
    expect(completion.values).toEqual(['customers']);
  });

  test('hears of progress, and its cancellation stops the query', async () => {
    const cancel = new AbortController();
    const options = { signal: cancel.signal, onprogress: () => cancel.abort(new Error('Enough.')) };
    await expect(callWith(options, 'query', { sql: ENDLESS })).rejects.toThrow('Enough.');
    await expect
      .poll(async () => (await trail())[0], PATIENTLY)
      .toMatchObject({ action: 'query', outcome: 'cancelled' });
  });

  test('is told when tables or teams change', async () => {
    notices.length = 0;
    await hub.tool('edit_catalog', { edit: { target: 'table', table: 'orders', description: name } });
    await expect.poll(() => notices, PATIENTLY).toEqual(['resources']);
    await putTeam(name);
    await expect.poll(() => notices, PATIENTLY).toContain('tools');
  });

  test('leaves each call in the audit log, under its name', async () => {
    await call('query', { sql: `SELECT '${name}'` });
    expect((await trail()).slice(0, 2)).toMatchObject([
      { type: 'tool_result', recipient: caller, outcome: 'ok' },
      { type: 'tool_call', sender: caller, body: { sql: `SELECT '${name}'` } },
    ]);
  });
});

test('over HTTP, a token opens only what its scopes name', async () => {
  await expect(connect('stranger', { url: server.url, token: 'wrong' })).rejects.toThrow();
  const client = await connect('reader', await server.door('reader', ['query']));
  expect((await client.listTools()).tools.map((tool) => tool.name)).not.toContain('ask');
  await expect(resultOf(client, 'ask', { question: 'total quantity' })).rejects.toMatchObject({ code: -32602 });
  await client.close();
});

test("over HTTP, a restricted client cannot read a hidden table, nor others' results in the audit log", async () => {
  const door = await server.door('watcher', ['query', 'audit']);
  const follow = () => fetch(`${door.url}/events`, { headers: { authorization: `Bearer ${door.token}` } });
  const client = await connect('any name', door);
  const stream = await follow();
  expect(stream.status).toBe(200);

  await hub.call('rights.set', { client: 'watcher', rights: { others: true, tables: { customers: false } } });
  await hub.tool('query', { sql: 'SELECT city FROM customers' });
  expect(await stream.text()).not.toContain('Lund');
  expect((await follow()).status).toBe(403);
  await expect(resultOf(client, 'query', { sql: 'FROM customers' })).rejects.toThrow('no table');
  await client.close();
});

test('a report comes as Markdown, with the answers that it rests on', async () => {
  const client = await connect('reporter', await server.door('reporter'));
  await client.listTools();
  const answer = await resultOf(client, 'ask', { question: 'Write a report on sales in 2024' });
  expect(answer.text).toMatch(/^# .*982\.50/s);
  expect(answer.parts[0].rows).toEqual([[982.5]]);
  expect(answer).not.toHaveProperty('report');
  await client.close();
});
