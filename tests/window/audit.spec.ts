import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { attachToHub } from '../../runtime/host/client.ts';
import { button, expect, expectAccessible, pick, test } from './support/test.ts';

test('the log follows, is searched, reaches back, and is verified and exported', async ({ open, home, folder }) => {
  const ventana = await open();
  const { page, menu, willSaveAs } = ventana;
  await menu('go:audit');
  const log = page.getByRole('grid', { name: 'Audit entries' });
  await expect(log).toContainText('list_tables');

  const hub = await attachToHub(home);
  await hub.tool('query', { sql: "SELECT 'the earliest'" });
  for (let query = 0; query < 250; query++) await hub.tool('query', { sql: `SELECT ${query}` });
  await hub.tool('query', { sql: 'DROP TABLE ventas' }).catch(() => {});
  await expect(log).toContainText('DROP TABLE ventas');
  await expectAccessible(ventana);

  await expect(async () => {
    await log.press('End');
    await expect(log).toContainText('the earliest', { timeout: 500 });
  }).toPass();
  await hub.tool('query', { sql: "SELECT 'the latest'" });
  await hub.close();
  await button(page, 'Show newer entries').click();
  await expect(log).toContainText('the latest');

  await page.getByLabel('Outcome').selectOption('Refused');
  await expect(log).toHaveAttribute('aria-rowcount', '2');
  await button(page, 'Clear the filters').click();
  await page.getByLabel('Search the log').fill('earliest');
  await expect(log).toHaveAttribute('aria-rowcount', '3');
  await willSaveAs(join(folder, 'log.jsonl'));
  await pick(button(page, 'Export'), 'JSON Lines');
  await expect(page.getByText('Saved as log.jsonl')).toBeVisible();
  const exported = readFileSync(join(folder, 'log.jsonl'), 'utf8');
  expect(exported).toContain("SELECT 'the earliest'");
  expect(exported).not.toContain('the latest');

  await button(page, 'Verify').click();
  await expect(page.getByText('The log is intact')).toBeVisible();
  const file = new Sqlite(join(home, 'audit.sqlite'));
  const guards = file.prepare("SELECT name FROM sqlite_schema WHERE type = 'trigger'").pluck().all();
  for (const guard of guards) file.exec(`DROP TRIGGER ${guard}`);
  file.exec("UPDATE audit SET sender = 'someone else' WHERE seq = 7").close();
  await button(page, 'Verify').click();
  await expect(page.getByRole('alert')).toContainText('The log was altered at entry 7.');
});
