import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, expectAccessible, pick, rowsOf, submit, tab, test } from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const SALES = `fecha;tienda;postal;importe
03/04/2025;Norte;28001;1.200,50
05/04/2025;Sur;41001;80,25
06/04/2025;${MARKUP};46001;19,25
`;

test('a preview is corrected, and the table is then profiled, read again, exported and deleted', async ({
  open,
  file,
  folder,
}) => {
  const ventana = await open();
  const { page, menu, willChoose, willSaveAs } = ventana;
  await menu('go:data');
  await willChoose(file('abril.csv', SALES));
  await button(page, 'Import files').click();

  const preview = page.getByRole('table');
  await expect(preview).toContainText('1,200.50');
  await expect(preview).toContainText('3 Apr 2025');
  await page.getByText('Correct how it is read').click();
  await page.getByLabel('Dates').selectOption('Month first');
  await expect(preview).toContainText('4 Mar 2025');
  await page.getByLabel('Type of postal').selectOption('Text');
  await expect(preview).toContainText('28001');
  await page.getByLabel('Table name').fill('tiendas');
  await expect(button(page, 'Import')).toBeEnabled();
  await expectAccessible(ventana);
  await button(page, 'Import').click();
  await expect(page.getByText('3 rows are now in tiendas.')).toBeVisible();
  await submit(page, 'See the table');

  await expect(page.getByRole('article', { name: 'tienda' })).toContainText(MARKUP);
  await expect(page.getByRole('img', { name: 'Distribution of importe' })).toBeVisible();
  await expectAccessible(ventana);
  await tab(page, 'Rows').click();
  await button(page, 'importe').click();
  expect(await rowsOf(page.getByRole('grid'))).toEqual([
    ['4 Jun 2025', MARKUP, '46001', '19.25'],
    ['4 May 2025', 'Sur', '41001', '80.25'],
    ['4 Mar 2025', 'Norte', '28001', '1,200.50'],
  ]);
  await expect(page.locator('img')).toHaveCount(0);

  file('abril.csv', `${SALES}07/04/2025;Este;8001;5,00\n`);
  await pick(button(page, 'Actions for tiendas'), 'Read its files again');
  await expect(page.getByText('4 rows · 4 columns')).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText('abril.csv');

  await willSaveAs(join(folder, 'out.csv'));
  await pick(button(page, 'Export'), 'CSV');
  await expect(page.getByText('Saved as out.csv')).toBeVisible();
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain('2025-07-04,Este,8001,5');

  await pick(button(page, 'Actions for tiendas'), 'Delete the table');
  await submit(page, 'Delete');
  await expect(page.getByText('There is no data yet')).toBeVisible();
});

test('a dropped file is previewed, a taken name asks what to do, and an unreadable file says why', async ({
  open,
  file,
}) => {
  const { page, menu, importFile, willChoose } = await open();
  await importFile(file('stock.csv', 'item,units\nbolt,4\nnut,6\n'));
  await submit(page, 'See the table');

  await expect(page.getByRole('dialog')).toBeHidden();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [file('stock.csv', 'item,units\nscrew,9\n')], dragOperationsMask: 1 };
  const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop to import')).toBeVisible();
  // A hand keeps moving. Chromium drops on what it last passed over, which must still be in the page.
  await drag('dragOver');
  await drag('drop');
  await expect(page.getByText('There is already a table called stock.')).toBeVisible();
  await expect(button(page, 'Import')).toBeDisabled();
  await page.getByLabel('What to do').selectOption('Add to its rows');
  await button(page, 'Import').click();
  await expect(page.getByText('stock now has 3.')).toBeVisible();
  await submit(page, 'See the table');

  await willChoose(file('broken.xlsx', 'PK\x03\x04 cut short'));
  await menu('import-files');
  await expect(page.getByRole('alert')).toContainText('broken.xlsx');
  await expect(button(page, 'Import')).toBeDisabled();
  await submit(page, 'Cancel');
  await expect(page.getByText('3 rows · 2 columns')).toBeVisible();
});

test('names, measures, relations and checked questions are edited', async ({ open, file }) => {
  const ventana = await open();
  const { page, importFile } = ventana;
  for (const [name, rows] of [
    ['people.csv', 'badge,name\nA,Ana\nB,Bruno\n'],
    ['shifts.csv', 'who,hours,rate\nA,4,10\nB,6,20\nA,2,10\n'],
  ]) {
    await importFile(file(name, rows));
    await submit(page, 'See the table');
  }

  await button(page, 'Edit hours').click();
  await page.getByLabel('Other names').fill('toil, jornada');
  await submit(page, 'Save');
  await expect(page.getByRole('article', { name: 'hours' })).toContainText('Also: toil, jornada');

  await button(page, /^Measures/).click();
  await button(page, 'Add a measure').click();
  await page.getByLabel('Name', { exact: true }).fill('wages');
  await page.getByLabel('Table', { exact: true }).selectOption('shifts');
  await page.getByLabel('Formula').fill('hours * nonsense');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('nonsense');
  await expectAccessible(ventana);
  await page.getByLabel('Formula').fill('hours * rate');
  await submit(page, 'Save');
  await expect(page.getByRole('region', { name: 'Measures' })).toContainText('wages');

  await button(page, /^Relations/).click();
  await button(page, 'Add a relation').click();
  await page.getByLabel('Many rows of').selectOption('shifts');
  await page.getByLabel('By their column').selectOption('who');
  await page.getByLabel('Point to one row of').selectOption('people');
  await page.getByLabel('By its key').selectOption('badge');
  await submit(page, 'Save');
  await expect(page.getByText('Yours')).toBeVisible();
  await button(page, 'Remove shifts.who → people.badge').click();
  await submit(page, 'Remove');
  await expect(page.getByText('No relations.')).toBeVisible();

  await button(page, /^Checked questions/).click();
  await button(page, 'Add a question').click();
  await page.getByLabel('Question', { exact: true }).fill('the payroll');
  await page.getByRole('textbox', { name: 'SQL' }).fill('SELECT sum(hours * rate) AS payroll FROM shifts');
  await submit(page, 'Save');
  await button(page, 'Ask it').click();
  await expect(page.locator('.figures')).toContainText('180');
  await expect(page.locator('.answer-origin')).toContainText('Checked question');
});
