import { join } from 'node:path';
import { ledgerFile, linesOf, writeBudget } from './support/books.ts';
import { button, expect, expectAccessible, submit, tab, test } from './support/test.ts';

test('a file that is already loaded, or does not add up, is told, and a load is undone', async ({
  open,
  file,
  folder,
}) => {
  const ventana = await open();
  const { page, menu, willChoose, importFile } = ventana;
  const dialog = page.getByRole('dialog');
  const loads = page.locator('.loads > *');
  async function add(name, content) {
    await willChoose(file(name, content));
    await menu('import-files');
    await button(dialog, 'Add to sales').click();
  }
  await importFile(file('sales.csv', ledgerFile(linesOf(2))));
  await submit(page, 'See the table');
  await tab(page, 'Loads').click();

  await add('copy.csv', ledgerFile(linesOf(2)));
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('copy.csv is already loaded');
  await expect(dialog).not.toContainText('--');
  await button(dialog, 'Add them again').click();
  await expect(dialog).toContainText('sales now has 112.');
  await submit(page, 'Undo');
  await expect(page.getByText('The import was undone')).toBeVisible();
  await expect(loads).toHaveText([/^sales\.csv.*56 rows$/]);

  await add('first week.csv', ledgerFile(linesOf(2).slice(0, 14), 100));
  await dialog.getByLabel('What to do').selectOption('replace_period');
  await dialog.getByLabel('Replace from').fill('2025-02-01');
  await expect(button(dialog, 'Import')).toBeDisabled();
  await dialog.getByLabel('Replace to').fill('2025-02-10');
  await expectAccessible(ventana);
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('first week.csv, line 17, amount: the file says 1, and its rows add up to');
  await expectAccessible(ventana);
  await submit(page, 'See the table');
  await expect(loads).toHaveText([/^first week\.csv.*14 rows$/, /^sales\.csv.*36 rows$/]);
  await button(page, 'Undo').click();
  await submit(page, 'Undo');
  await expect(loads).toHaveText([/^sales\.csv.*56 rows$/]);

  await willChoose(await writeBudget(join(folder, 'budget.xlsx')));
  await menu('import-files');
  await dialog.getByLabel('Year of the first month').fill('2027');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('1 Feb 2027');
  await dialog.getByLabel('Keep the months as columns').check();
  await expect(dialog.getByRole('columnheader')).toHaveCount(6);
});
