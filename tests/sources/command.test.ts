import { afterAll, expect, test } from 'vitest';
import { connectToHub } from '../../runtime/host/client.ts';
import { ventana } from '../support/command.ts';
import { PASSWORD, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { SHOP } from './support.ts';

const home = scratchFolder();
const postgres = await startPostgres();
// Keeps one hub for all the commands.
const hub = connectToHub(home);
afterAll(() => hub.close().finally(postgres.close));

test('a source is connected, asked, copied and disconnected, and its password is never shown', async () => {
  await Promise.all([postgres.sql(SHOP), hub.call('hub.status', {})]);
  let shown = '';
  async function run(args, input = '') {
    const result = await ventana(home, args, { input });
    shown += result.stdout + result.stderr;
    return result;
  }
  expect(await run(['connect', 'erp', postgres.url()])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('asks for a password'),
  });
  expect((await run(['connect', 'erp', postgres.url(), '--password-stdin'], `${PASSWORD}\n`)).stdout).toContain(
    'erp.customers, erp.orders',
  );
  expect((await run(['connect', 'erp', postgres.url().replace('ana@', `ana:${PASSWORD}@`)])).code).toBe(0);
  expect((await run(['ask', 'How many orders are there?', '--json'])).json().rows).toEqual([[12]]);
  expect((await run(['sql', 'SELECT max(amount) FROM erp.orders', '--json'])).json().rows).toEqual([[120]]);
  expect((await run(['sources', 'refresh', 'erp'])).stdout).toContain('Refreshed erp');
  expect((await run(['sources', 'copy', 'erp.orders', '--as', 'kept', '--json'])).json()).toEqual({
    table: 'kept',
    rows: 12,
  });
  expect((await run(['audit', '--json'])).stdout).toContain('connect_source');
  expect((await run(['disconnect', 'erp'])).code).toBe(0);
  expect((await run(['sources', '--json'])).json()).toEqual([]);
  expect(shown).not.toContain('Quokka');
});
