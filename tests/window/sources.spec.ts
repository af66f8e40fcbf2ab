import { PASSWORD, startPostgres } from '../support/postgres.ts';
import { button, expect, expectAccessible, submit, tab, test } from './support/test.ts';

test('a database is connected, asked, copied and disconnected', async ({ open }) => {
  const [postgres, ventana] = await Promise.all([startPostgres(), open({ VENTANA_KEY_STORE: 'off' })]);
  const { page, menu, ask } = ventana;
  try {
    await postgres.sql(
      "CREATE TABLE orders AS SELECT i AS id, 'Kettle' AS product, 10 AS amount FROM generate_series(1, 123) i",
    );
    await menu('go:data');
    await button(page, 'Connect a database').click();
    await page.getByLabel('Name').fill('erp');
    await page.getByLabel('URL').fill(postgres.url().replace('ana@', 'ana:mistaken@'));
    await expect(page.getByLabel('URL')).toHaveValue(postgres.url());
    await button(page, 'Connect').click();
    await expect(page.getByRole('alert')).toContainText('does not accept that user and password');
    await expectAccessible(ventana);
    await page.getByLabel('Password').fill(PASSWORD);
    await submit(page, 'Connect');

    await expect(page.getByText('Live in PostgreSQL.')).toBeVisible();
    await tab(page, 'Rows').click();
    await expect(page.getByRole('gridcell', { name: 'Kettle' }).first()).toBeVisible();
    await menu('new-question');
    await expect(await ask('Total amount')).toContainText('1,230');

    await menu('go:data');
    await button(page, 'Copy into the lake').click();
    await submit(page, 'Copy');
    await expect(page.getByRole('heading', { name: 'orders', exact: true })).toBeVisible();
    await button(page, /^Live sources/).click();
    await button(page, 'Remove erp').click();
    await submit(page, 'Remove');
    await expect(page.getByText('No database is connected.')).toBeVisible();
  } finally {
    await postgres.close();
  }
});
