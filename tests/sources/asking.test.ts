import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { draftSql } from '../../runtime/agents/llm/draft/index.ts';
import { withScriptedModel } from '../model/support.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { failure, hubAndServer, SHOP } from './support.ts';

const BIG = 300_000;

const { hub, postgres, connect, rowsOf, ask } = await hubAndServer(`${SHOP}
  CREATE SCHEMA big;
  CREATE TABLE big.sales AS
    SELECT DATE '2023-01-01' + i / 400 AS date, (ARRAY['Kettle', 'Desk lamp', 'Rug'])[1 + i % 3] AS product, 2 AS quantity
    FROM generate_series(1, ${BIG}) i;
  ANALYZE big.sales;
  CREATE SCHEMA odd;
  CREATE TYPE odd.mood AS ENUM ('Calm', 'Cross');
  CREATE TABLE odd."Mixed Bag" (
    "Id" bigint, weight real, exact numeric(30, 10), paid boolean, seen timestamptz, opens time, mood odd.mood, code char(5),
    tag uuid, fee money, extra jsonb, marks integer[]);
  INSERT INTO odd."Mixed Bag" VALUES
    (9007199254740993, 19.9, 1234567890.1234567891, true, '2024-03-01 10:00:00.5+02', '09:30', 'Calm', 'ab',
     'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', 1200.5, '{"a": 1}', '{1,2}'),
    (2, 0.1, 2.5, false, NULL, NULL, 'Cross', NULL, NULL, NULL, NULL, NULL);
  CREATE TABLE odd.empty (n integer);
  CREATE VIEW odd.broken AS SELECT 1 / (count(*) - 2) AS n FROM odd."Mixed Bag";`);

describe('a big table', () => {
  test('is profiled from a sample and statistics', async () => {
    await postgres.sql('SELECT pg_stat_force_next_flush()');
    await postgres.sql('SELECT pg_stat_reset()');
    await connect('big', postgres.url('schema=big'));
    const { rows, live, columns } = await hub.tool('describe_table', { table: 'big.sales' });
    expect({ rows, live }).toMatchObject({ rows: BIG, live: { estimated: true } });
    expect(columns[0].profile).toMatchObject({ min: '2023-01-01', max: '2025-01-20' });
    // A connection reports what it read as it ends.
    const read = "SELECT seq_tup_read::int FROM pg_stat_user_tables WHERE relname = 'sales'";
    await vi.waitFor(async () => expect((await postgres.sql(read))[0][0]).toBeGreaterThan(30_000), 20_000);
    expect((await postgres.sql(read))[0][0]).toBeLessThan(BIG / 4);
  });

  test('is searched for a value that the sample lacks, before the question is declined', async () => {
    await postgres.sql("INSERT INTO big.sales VALUES ('2024-05-05', 'Xilófono', 7), ('2024-05-05', 'Floor lamp', 5)");
    expect((await ask('Total quantity of xilofono')).rows).toEqual([[7]]);
    expect(await ask('Total quantity of Zeppelin')).toMatchObject({
      status: 'declined',
      reason: { words: ['Zeppelin'] },
    });
  });

  test('is searched too when a word names a family of values, which the sample may have only part of', async () => {
    expect((await ask('Total quantity of lamps')).rows).toEqual([[(2 * BIG) / 3 + 5]]);
    await hub.tool('disconnect_source', { name: 'big' });
  });
});

describe("PostgreSQL's types", () => {
  const SQL = 'SELECT "Id", weight, exact, paid, seen, opens, mood, tag FROM odd."Mixed Bag" WHERE paid';
  const CELLS = [
    '9007199254740993',
    19.9,
    '1234567890.1234567891',
    true,
    '2024-03-01T08:00:00.5Z',
    '09:30:00',
    'Calm',
    'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11',
  ];

  test("come as the lake's would, and a view that fails is left out", async () => {
    const { tables, left_out } = await connect('odd', postgres.url('schema=odd'));
    expect(tables).toEqual(['odd.Mixed Bag', 'odd.empty']);
    expect(left_out).toEqual([{ table: 'odd.broken', reason: expect.stringContaining('division by zero') }]);
    expect(await rowsOf(SQL)).toEqual([CELLS]);
    expect((await ask('Total weight')).rows).toEqual([[20]]);
    expect((await ask('Total fee')).rows).toEqual([[1200.5]]);
  });

  test('are shown to a model as its SQL must spell them, and its draft runs on the server', async () => {
    const { catalog } = await hub.tool('get_catalog', {});
    const sql = 'SELECT min("Id") FROM odd."Mixed Bag"';
    const { incoming, prompts } = withScriptedModel(hub, [`${sql};`]);
    const named = { tables: ['odd.Mixed Bag'], columns: [], values: [], periods: [] };
    const request = { question: 'The first one?', lang: 'en', today: '2025-06-15', catalog, named };
    expect(await draftSql(request, incoming)).toMatchObject({ kind: 'draft', sql });
    expect(prompts[0]).toMatch(/one PostgreSQL SQL query.*CREATE TABLE odd."Mixed Bag" \("Id" bigint/s);
  });

  test('survive a copy', async () => {
    expect(await hub.tool('copy_table', { table: 'odd.mixed bag' })).toEqual({ table: 'Mixed_Bag', rows: 2 });
    expect(await rowsOf(SQL.replace('odd."Mixed Bag"', 'Mixed_Bag'))).toEqual([CELLS]);
    expect(await rowsOf('SELECT code, fee, extra, marks FROM Mixed_Bag WHERE paid')).toEqual([
      ['ab', 1200.5, '{"a": 1}', '{1,2}'],
    ]);
    expect(await hub.tool('copy_table', { table: 'odd.empty' })).toEqual({ table: 'empty', rows: 0 });
    for (const table of ['Mixed_Bag', 'empty']) await hub.tool('drop_table', { table });
    await hub.tool('disconnect_source', { name: 'odd' });
  });
});

describe('with tables in the lake too', () => {
  const SPANNING = 'Total hours by country';

  test('each question goes where its data is, and one that needs both is declined with advice', async () => {
    await connect();
    await hub.tool('import_data', {
      paths: [scratchFile('staff.csv', 'employee,department,hours\nEva,Legal,30\nMax,Legal,10\nIda,Audit,5\n')],
    });
    expect((await ask('Total hours')).rows).toEqual([[45]]);
    expect(await ask('How many customers are there?')).toMatchObject({
      rows: [[3]],
      sql: expect.stringContaining('erp.customers'),
    });
    const advice = expect.stringContaining('ventana sources copy');
    expect(await ask(SPANNING)).toMatchObject({ status: 'declined', reason: { code: 'spans_sources' }, text: advice });
    expect(await failure(rowsOf('SELECT * FROM staff, erp.orders'))).toEqual({
      code: 'spans_sources',
      message: advice,
    });
  });

  test('copies keep their relations; an answer says when it is from one, and the source can be named', async () => {
    for (const table of ['erp.orders', 'erp.customers']) await hub.tool('copy_table', { table });
    expect((await hub.tool('describe_table', { table: 'orders' })).relations).toMatchObject([
      { to: { table: 'customers' }, origin: 'declared' },
    ]);
    await postgres.sql("INSERT INTO orders VALUES (13, 1, '2025-01-01', 'Lamp', 1)");
    expect(await ask('How many orders are there?')).toMatchObject({
      rows: [[12]],
      warnings: [{ code: 'other_source' }],
    });
    const { rows, conversation_id } = await ask('How many orders are there in erp?');
    expect(rows).toEqual([[13]]);
    expect((await ask('And in 2025?', { conversation_id })).rows).toEqual([[1]]);
  });

  test('a copy replaces a table only when told to, and that can be undone', async () => {
    expect(await failure(hub.tool('copy_table', { table: 'erp.orders' }))).toMatchObject({ code: 'table_exists' });
    expect(await hub.tool('copy_table', { table: 'erp.orders', replace: true })).toMatchObject({ rows: 13 });
    await hub.tool('undo_load', { table: 'orders' });
    expect(await rowsOf('SELECT count(*) FROM orders')).toEqual([[12]]);
  });

  test('a live query can be saved and exported', async () => {
    const sql = "SELECT name FROM erp.customers WHERE country = 'Sweden'";
    const { id, parameters } = await hub.tool('save_question', { question: 'Who is in Sweden?', sql });
    const { rows } = await hub.tool('run_saved_question', { id, parameters: { [parameters[0].name]: 'Spain' } });
    expect(rows).toEqual([['Ana Ruiz'], ['Cai Wu']]);
    const path = join(scratchFolder(), 'swedes.csv');
    await hub.tool('export_data', { sql, path });
    expect(readFileSync(path, 'utf8')).toContain('Bo Lind');
  });
});

test('a source that is asked hours after its survey is looked at again', async () => {
  const rowsKnown = async () => (await hub.tool('describe_table', { table: 'erp.orders' })).rows;
  expect(await rowsKnown()).toBe(12);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7 * 3_600_000, shouldAdvanceTime: true });
  await rowsOf('SELECT 1 FROM erp.orders');
  await vi.waitFor(async () => expect(await rowsKnown()).toBe(13), { timeout: 60_000, interval: 200 });
  vi.useRealTimers();
});
