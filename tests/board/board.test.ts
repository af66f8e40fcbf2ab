import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { pinOf } from '../../runtime/contracts/pins.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const SALES = `date,shop,amount
2024-03-05,North,7
2025-01-10,North,100
2025-02-10,North,200
2025-02-11,South,20
2025-03-01,North,300.5
2025-03-31,South,30
`;
const CORRECTED_MARCH = 'date,shop,amount\n2025-03-01,North,310.75\n2025-03-31,=East,5\n';

let running: Awaited<ReturnType<typeof startTestHub>>;
let hub: Hub;
beforeAll(async () => {
  running = await startTestHub({ services: { model: null } });
  hub = running.hub;
});
afterAll(() => running.close());

const load = (name, text, mode) => hub.tool('import_data', { paths: [scratchFile(name, text)], as: 'sales', mode });
const ask = (question, more = {}) =>
  hub.ask({ question, engine: 'planner', today: '2025-04-03', remember: false, ...more });
const periodOf = (words) => hub.call('assist.period', { words, today: '2025-04-03' });
const setPeriod = async (words) => hub.call('board.setPeriod', { period: await periodOf(words) });
const define = (definition) =>
  hub.tool('edit_catalog', { edit: { target: 'measure', table: 'sales', name: 'fee', definition } });
const shown = async () => (await hub.call('board.snapshot', {})).pins.map(({ answer }) => answer);

async function pin(question, { sql = undefined, ...more } = {}) {
  const pinned = { ...pinOf(question, await ask(question, { sql })), ...more };
  await hub.call('board.put', pinned);
  return pinned;
}

beforeEach(async () => {
  await load('sales.csv', SALES, 'replace');
  for (const { id } of await hub.call('board.list', {})) await hub.call('board.remove', { id });
  for (const { name } of await hub.call('board.frozen', {})) await hub.call('board.discard', { name });
  await hub.call('board.setPeriod', { period: null });
});

describe("an answer's versions", () => {
  test('follow loads and definitions apart, and come back with an undo', async () => {
    const versions = async () => (await ask('total amount')).versions;
    const first = await versions();
    expect(first.data).toMatchObject([{ table: 'sales', rows: 6 }]);

    await load('march.csv', CORRECTED_MARCH, 'replace_period');
    const reloaded = await versions();
    expect(reloaded.data[0].rows).toBe(6);
    expect(reloaded.data[0].version).not.toBe(first.data[0].version);
    expect(reloaded.definitions).toBe(first.definitions);

    await hub.tool('undo_load', {});
    expect(await versions()).toEqual(first);

    await define('amount * 0.5');
    expect((await versions()).data).toEqual(first.data);
    expect((await versions()).definitions).not.toBe(first.definitions);
  });

  test("are there for the user's own SQL too", async () => {
    expect((await ask('', { sql: 'SELECT count(*) FROM SALES' })).versions.data[0].table).toBe('sales');
  });
});

describe("the board's period", () => {
  test.each([
    ['March 2025', '2025-03-01', '2025-03-31'],
    ['marzo', '2025-03-01', '2025-03-31'],
    ['el mes pasado', '2025-03-01', '2025-03-31'],
    ['2025-02', '2025-02-01', '2025-02-28'],
    ['Q1 2025', '2025-01-01', '2025-03-31'],
    ['since February 2025', '2025-02-01', '2025-04-03'],
  ])('can be "%s"', async (words, from, to) => {
    expect(await periodOf(words)).toMatchObject({ from, to });
  });

  test.each(['', 'soon', '2025 without February', 'Mondays', '2023 and 2025'])('cannot be "%s"', async (words) => {
    await expect(periodOf(words)).rejects.toMatchObject({ code: 'invalid_period' });
  });

  test('is taken by answers that had another or none, and their titles name neither', async () => {
    const { title } = await pin('total amount in January 2025');
    await pin('amount by shop');
    await pin('total amount in 2025', { own_period: true });
    await setPeriod('February 2025');
    const [moved, confined, own] = await shown();
    expect(title).not.toMatch(/January/);
    expect(moved).toMatchObject({ rows: [[220]], reading: expect.stringContaining('February 2025') });
    expect(confined.rows).toEqual([
      ['North', 200],
      ['South', 20],
    ]);
    expect(own.rows).toEqual([[650.5]]);
  });

  test.each([
    ['amount in 2025 vs 2024', [7, 330.5]],
    ['amount in February 2025 vs January 2025', [220, 330.5]],
  ])('keeps the distance in "%s"', async (question, figures) => {
    await pin(question);
    await setPeriod('March 2025');
    expect((await shown())[0].rows.flat()).toEqual(expect.arrayContaining(figures));
  });

  test('is said not to apply to SQL', async () => {
    await pin('all', { sql: 'SELECT sum(amount) FROM sales' });
    await setPeriod('March 2025');
    expect(await shown()).toMatchObject([{ rows: [[657.5]], warnings: [{ code: 'period_not_applied' }] }]);
  });
});

describe('a frozen board', () => {
  test('keeps its figures and its period, and tells which have moved and why', async () => {
    await pin('amount by shop');
    await setPeriod('March 2025');
    await hub.call('board.freeze', { name: 'March' });
    await setPeriod('January 2025');
    expect(await hub.call('board.compare', { name: 'March' })).toMatchObject({ same: true, loads: [] });

    await load('march.csv', CORRECTED_MARCH, 'replace_period');
    expect(await hub.call('board.compare', { name: 'March' })).toMatchObject({
      same: false,
      pins: [
        {
          figures: 3,
          changes: [
            { row: ['North'], change: 'changed', frozen: 300.5, now: 310.75, difference: 10.25 },
            { row: ['South'], change: 'removed', frozen: 30, now: null, difference: -30 },
            { row: ['=East'], change: 'added', frozen: null, now: 5, difference: 5 },
          ],
        },
      ],
      loads: [
        { frozen: 6, now: 4 },
        { frozen: 0, now: 2 },
      ],
    });
    const { pins } = await hub.call('board.snapshot', { frozen: 'March' });
    expect(pins[0].answer.rows).toEqual([
      ['North', 300.5],
      ['South', 30],
    ]);
  });

  test('tells a changed definition, and an answer that can no longer be had', async () => {
    await define('amount * 0.1');
    await pin('total fee in January 2025');
    await hub.call('board.freeze', { name: 'Fees' });
    await define('amount * 0.2');
    expect(await hub.call('board.compare', { name: 'Fees' })).toMatchObject({
      pins: [{ changes: [{ frozen: 10, now: 20 }] }],
      definitions: [{ name: 'fee', frozen: 'amount * 0.1', now: 'amount * 0.2' }],
    });
    await hub.tool('drop_table', { table: 'sales' });
    expect(await hub.call('board.compare', { name: 'Fees' })).toMatchObject({
      same: false,
      pins: [{ error: expect.any(String) }],
    });
  });

  test('is never empty, partial or replaced', async () => {
    const freeze = () => hub.call('board.freeze', { name: 'Once' });
    await expect(freeze()).rejects.toMatchObject({ code: 'board_empty' });
    const { id } = await pin('many', { sql: 'SELECT * FROM range(50001)' });
    await expect(freeze()).rejects.toMatchObject({ code: 'board_incomplete' });
    await hub.call('board.remove', { id });
    await pin('total amount');
    await freeze();
    await expect(freeze()).rejects.toMatchObject({ code: 'frozen_board_exists' });
  });

  test('is only for the user', async () => {
    await expect(running.as('stranger').call('board.snapshot', {})).rejects.toMatchObject({ code: 'forbidden' });
  });
});

describe("the board's workbook", () => {
  async function read(path) {
    const { worksheets } = await new ExcelJS.Workbook().xlsx.readFile(path);
    const rowsOf = (sheet) =>
      sheet
        .getSheetValues()
        .slice(1)
        .map((row) => row.slice(1));
    const tables = worksheets.flatMap((sheet) =>
      sheet.getTables().map(({ table }) => `${table.name} ${table.tableRef}`),
    );
    return { tables, sheets: Object.fromEntries(worksheets.map((sheet) => [sheet.name, rowsOf(sheet)])) };
  }

  test('has typed cells and its sources, and keeps its path and names from month to month', async () => {
    const path = join(scratchFolder(), 'board.xlsx');
    const shops = await pin('amount by shop', { title: 'Sales: by shop?' });
    await pin('days', { title: 'Sources', sql: "SELECT min(date) AS day, '007' AS code, true AS ok FROM sales" });
    await setPeriod('February 2025');
    await hub.call('board.export', { path });
    const february = await read(path);
    expect(february.tables).toEqual([
      't_sales_by_shop A1:B3',
      't_sources_2 A1:C2',
      't_answers A1:L3',
      't_sources A1:F3',
    ]);
    expect(february.sheets['Sources 2'][1]).toEqual([new Date('2024-03-05'), '007', true]);
    expect(february.sheets.Answers[1].slice(3, 5)).toEqual([new Date('2025-02-01'), new Date('2025-02-28')]);

    await hub.call('board.put', { ...shops, title: 'Renamed' });
    await load('march.csv', CORRECTED_MARCH, 'replace_period');
    await hub.call('board.export', { period: await periodOf('last month'), lang: 'es' });
    const { sheets } = await read(path);
    expect(Object.keys(sheets)).toEqual(Object.keys(february.sheets));
    expect(sheets['Sales by shop']).toEqual([february.sheets['Sales by shop'][0], ['North', 310.75], ['=East', 5]]);
    expect(sheets.Sources.slice(2).map(([kind, , name, , rows]) => [kind, name, rows])).toEqual([
      ['File', 'sales.csv', 4],
      ['File', 'march.csv', 2],
    ]);
  });

  test('names neither a comparison nor its columns after the periods that it began with', async () => {
    const path = join(scratchFolder(), 'growth.xlsx');
    const { title } = await pin('growth of amount in February 2025 compared with January 2025');
    await hub.call('board.export', { path, period: await periodOf('March 2025') });
    const [headers, figures] = Object.values((await read(path)).sheets)[0];
    expect(title).not.toContain('2025');
    expect(figures[headers.findIndex((name) => name.endsWith('amount_current'))]).toBe(330.5);
    expect(figures[headers.findIndex((name) => name.endsWith('amount_previous'))]).toBe(220);
  });

  test('of a frozen board has the frozen figures, even when the table has gone', async () => {
    const path = join(scratchFolder(), 'frozen.xlsx');
    await pin('total amount', { title: 'Total' });
    await hub.call('board.freeze', { name: 'Then' });
    await hub.tool('drop_table', { table: 'sales' });
    await hub.call('board.export', { path, frozen: 'Then' });
    expect((await read(path)).sheets.Total[1]).toEqual([657.5]);
    expect((await hub.call('board.settings', {})).workbook?.path).not.toBe(path);
  });

  test("replaces no one else's file, nor its own with a part of the board", async () => {
    const path = join(scratchFolder(), 'theirs.xlsx');
    writeFileSync(path, 'theirs');
    await pin('total amount');
    await expect(hub.call('board.export', { path })).rejects.toMatchObject({ code: 'file_exists' });
    await hub.call('board.export', { path, overwrite: true });
    const whole = readFileSync(path);
    await hub.tool('drop_table', { table: 'sales' });
    await expect(hub.call('board.export', {})).rejects.toMatchObject({ code: 'board_incomplete' });
    expect(readFileSync(path)).toEqual(whole);
  });
});
