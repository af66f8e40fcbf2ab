// What users stored with any release opens, whole. tests/fixtures/homes/make.sh says what each home holds.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { unzipInto } from '../../runtime/host/backup/archive.ts';
import { KEPT_ENTRIES } from '../../runtime/host/backup/contents.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFolder } from '../support/scratch.ts';

const HOMES = join(import.meta.dirname, '../fixtures/homes');

test.each(readdirSync(HOMES).filter((file) => file.endsWith('.zip')))('the home of %s opens whole', async (file) => {
  const home = scratchFolder();
  await unzipInto(join(HOMES, file), home, KEPT_ENTRIES);
  const { hub, as, close } = await startTestHub({ home });
  onTestFinished(close);
  const rowsOf = async (question, more = {}) => (await hub.ask({ question, engine: 'planner', ...more })).rows;

  expect((await hub.tool('query', { sql: 'SELECT count(*), sum(quantity) FROM sales' })).rows).toEqual([[4, 7]]);
  expect((await hub.tool('list_loads', { table: 'sales' })).loads).toHaveLength(2);
  // The measure, the synonym, and the subset that leaves out the credit note.
  expect(await rowsOf('Total royalty for pot')).toEqual([[30]]);
  expect(await rowsOf('Revenue in fiscal year 24/25')).toEqual([[80]]);
  expect(await rowsOf('the lucky number')).toEqual([[7]]);
  expect(await rowsOf('and in February?', { conversation_id: 'kept' })).toEqual([[6]]);

  const [pin] = await hub.call('board.list', {});
  expect([pin.title, (await hub.ask(pin.request)).rows]).toEqual(['Revenue', [[80]]]);
  expect(await hub.call('board.frozen', {})).toMatchObject([{ name: 'February' }]);
  expect(await rowsOf('Total revenue', { team: 'plain' })).toEqual([[80]]);
  expect(await hub.call('tokens.list', {})).toMatchObject([{ name: 'reporter' }]);
  await expect(as('reporter').tool('query', { sql: 'SELECT price FROM sales' })).rejects.toThrow(/price/);
  expect(await hub.call('settings.get', {})).toMatchObject({ audit_keep_days: 36_500 });
  expect((await hub.call('audit.search', { text: 'january.csv' })).entries).not.toEqual([]);
  expect(await hub.call('audit.verify', {})).toMatchObject({ ok: true });
});
