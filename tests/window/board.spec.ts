import { ventana as command } from '../support/command.ts';
import { button, expect, expectAccessible, pick, submit, test } from './support/test.ts';

test('pinned answers are computed again when the data changes, and are arranged', async ({ open, file, home }) => {
  const ventana = await open();
  const { page, menu, ask, importFile } = ventana;
  await importFile(file('sales.csv', 'shop,amount\nNorth,100.5\nSouth,20\nNorth,4\n'));
  await submit(page, 'Ask about it');
  await menu('go:board');
  await expectAccessible(ventana);
  await button(page, 'Ask a question').click();
  for (const question of ['total amount', 'amount by shop']) await button(await ask(question), 'Pin').click();

  await menu('go:board');
  const pins = page.locator('.pin');
  await expect(pins).toHaveText([/124\.50/, /North104\.50/]);
  await expectAccessible(ventana);

  const more = file('more.csv', 'shop,amount\nEast,1000\n');
  expect((await command(home, ['import', more, '--as', 'sales', '--append'])).code).toBe(0);
  await expect(pins).toHaveText([/1,124\.50/, /East1,000\.00/]);

  await pick(button(pins.last(), /^Actions for/), 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Shops');
  await submit(page, 'Save');
  await pick(button(page, 'Actions for Shops'), 'Move earlier');
  await expect(pins.first()).toContainText('Shops');
  await pins.first().getByRole('radio', { name: 'Table' }).check();
  await expect(pins.first()).toContainText('3 rows');
  await pick(button(pins.last(), /^Actions for/), 'Unpin');
  await expect(pins).toHaveCount(1);

  expect((await command(home, ['drop', 'sales'])).code).toBe(0);
  await expect(pins.getByRole('alert')).toContainText('sales');
});
