import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { ventana as command } from '../support/command.ts';
import { againstBudget, ledgerFile, linesOf, netSales, writeBudget } from './support/books.ts';
import { button, expect, expectAccessible, pick, rowsOf, submit, tab, test } from './support/test.ts';

const NET_SALES = "CASE WHEN document LIKE 'C%' THEN discount - amount ELSE amount - discount END";
const FISCAL_YEAR = ['2025-02', '2025-03'];
const MARCH = ['2025-03'];

const [february, march, april] = [2, 3, 4].map(linesOf);
/** One amount was wrong, and the month's last lines should not have been there. */
const corrected = march.slice(0, -3).map((line, i) => (i === 4 ? { ...line, amount: 123_456 } : line));
const closed = [...february, ...corrected, ...april];
const late = { document: 'F-3900', date: '2025-03-31', product: 'Lamps', amount: 25_000, discount: 1050 };

const money = (figure) => figure.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const byName = (rows) => rows.toSorted(([a], [b]) => a.localeCompare(b));
const onScreen = (rows) =>
  rows.map(([name, actual, budget, variance, percent]) => [
    name,
    ...[actual, budget, variance].map(money),
    percent === null ? '—' : `${money(percent)}%`,
  ]);
const toTheCent = (rows) =>
  rows.map((row) => row.map((cell) => (typeof cell === 'number' ? expect.closeTo(cell, 6) : cell)));

/** By sheet, the rows under its header. */
async function readWorkbook(path) {
  const { worksheets } = await new ExcelJS.Workbook().xlsx.readFile(path);
  const cellsOf = (sheet, row) => Array.from({ length: sheet.columnCount }, (_, at) => row.getCell(at + 1).value);
  const bodyOf = (sheet) => sheet.getRows(2, sheet.rowCount - 1).map((row) => cellsOf(sheet, row));
  return Object.fromEntries(worksheets.map((sheet) => [sheet.name, bodyOf(sheet)]));
}

test("a controller's month, from the ledger's files to a frozen board and its workbook", async ({
  open,
  file,
  folder,
  home,
}) => {
  test.slow();
  const ventana = await open();
  const { page, menu, ask, willChoose, willSaveAs } = ventana;
  const dialog = page.getByRole('dialog');
  const pins = page.locator('.pin');
  const workbook = join(folder, 'board.xlsx');

  async function choose(path) {
    await willChoose(path);
    await menu('import-files');
  }
  async function addToSales(name, lines) {
    await choose(file(name, ledgerFile(lines)));
    await button(dialog, 'Add to sales').click();
    await button(dialog, 'Import').click();
  }
  async function expectImported(text) {
    await expect(dialog).toContainText(text);
    await expect(dialog).toContainText('The rows add up to the file’s own total');
    await submit(page, 'See the table');
  }
  async function pin(exchange, title) {
    await button(exchange, 'Pin').click();
    await button(exchange, 'On the board').click();
    await pick(button(pins.last(), /^Actions for/), 'Rename');
    await dialog.getByLabel('Name').fill(title);
    await submit(page, 'Save');
    await menu('new-question');
  }

  await test.step('load three months', async () => {
    await choose(file('february.csv', ledgerFile(february)));
    await dialog.getByLabel('Table name').fill('sales');
    await button(dialog, 'Import').click();
    await expectImported('56 rows are now in sales.');
    await addToSales('march.csv', march);
    await expectImported('56 rows were added, and sales now has 112.');
    await addToSales('april.csv', april);
    await expectImported('56 rows were added, and sales now has 168.');
  });

  await test.step('reload a corrected March without doubling it', async () => {
    await addToSales('march corrected.csv', corrected);
    await expect(dialog).toContainText('already has rows from 2025-03-01 to 2025-03-28, loaded from march.csv (56)');
    await expectAccessible(ventana);
    await button(dialog, 'Replace that period').click();
    await expectImported('53 rows were added, and sales now has 165.');

    await tab(page, 'Loads').click();
    await page.getByLabel('Find a row').fill('f-3004');
    await expect
      .poll(() => rowsOf(page.locator('.origins')))
      .toEqual([['march corrected.csv', '7', 'F-3004', '3 Mar 2025', 'Chairs', '1,234.56', expect.any(String)]]);
    await expectAccessible(ventana);
  });

  await test.step('define net sales', async () => {
    await button(page, /^Subsets/).click();
    await button(page, 'Add a subset').click();
    await dialog.getByLabel('Name', { exact: true }).fill('carriage');
    await dialog.getByLabel('Condition').fill("product = 'Postage'");
    await dialog.getByLabel('In questions').selectOption('exclude');
    await submit(page, 'Save');

    await button(page, /^Measures/).click();
    await button(page, 'Add a measure').click();
    await dialog.getByLabel('Name', { exact: true }).fill('net sales');
    await dialog.getByLabel('Formula').fill(NET_SALES);
    await dialog.getByLabel('This is what “sales” and “revenue” mean').check();
    await submit(page, 'Save');

    await menu('new-question');
    const total = await ask('net sales in April 2025');
    await expect(total).toContainText(money(netSales(closed, ['2025-04'])));
    await tab(total, 'Steps').click();
    await expect(total).toContainText(/salesVersion \w{12} · 165 rows/);
    await pin(total, 'Net sales');
  });

  await test.step('compare them with a wide budget, in a fiscal year that starts in April', async () => {
    await choose(await writeBudget(join(folder, 'budget.xlsx')));
    await expect(dialog).toContainText('became a row each');
    await expectAccessible(ventana);
    await button(dialog, 'Import').click();
    await expectImported('12 rows are now in budget.');
    await menu('go:settings');
    await page.getByLabel('The fiscal year starts in').selectOption('April');
    await expect(page.getByLabel('The fiscal year starts in')).toHaveValue('4');

    await menu('new-question');
    const compared = await ask('net sales vs budget by product in 24/25');
    await tab(compared, 'Table').click();
    await expect.poll(async () => byName(await rowsOf(compared))).toEqual(onScreen(againstBudget(closed, FISCAL_YEAR)));
    await pin(compared, 'Against budget');
  });

  await test.step('give the board one period, export it and freeze it', async () => {
    await menu('go:board');
    await pins.last().getByRole('radio', { name: 'Table' }).check();
    const period = page.getByLabel('Period', { exact: true });
    for (const [words, months] of [
      ['24/25', FISCAL_YEAR],
      ['March 2025', MARCH],
    ]) {
      await period.fill(words);
      await period.press('Enter');
      await expect(pins.first()).toContainText(money(netSales(closed, months)));
      await expect.poll(async () => byName(await rowsOf(pins.last()))).toEqual(onScreen(againstBudget(closed, months)));
    }
    await expectAccessible(ventana);

    await willSaveAs(workbook);
    await pick(button(page, 'Export'), 'Excel workbook');
    await expect(page.getByText('Saved as board.xlsx')).toBeVisible();
    const sheets = await readWorkbook(workbook);
    expect(sheets['Net sales']).toEqual(toTheCent([[netSales(closed, MARCH)]]));
    expect(byName(sheets['Against budget'])).toEqual(toTheCent(againstBudget(closed, MARCH)));
    expect(sheets.Answers.map((row) => row.slice(3, 5))).toEqual(
      Array(2).fill([new Date('2025-03-01'), new Date('2025-03-31')]),
    );
    expect(sheets.Sources.filter(([kind]) => kind === 'File').map(([, , name, , rows]) => [name, rows])).toEqual([
      ['february.csv', 56],
      ['april.csv', 56],
      ['march corrected.csv', 53],
      [expect.stringContaining('budget.xlsx'), 12],
    ]);
    expect(sheets.Sources.filter(([kind]) => kind === 'Definition').map((row) => row.slice(2, 4))).toEqual([
      ['net sales', NET_SALES],
      ['carriage', "WHERE NOT (product = 'Postage')"],
      ['fiscal_year_start', '4'],
    ]);

    await button(page, 'Freeze').click();
    await submit(page, 'Freeze');
    await page.getByLabel('Board to show').selectOption('Close: March 2025');
    await expect(page.getByText('Nothing has moved: the present gives the same 17 figures.')).toBeVisible();
  });

  await test.step('a late invoice shows against the frozen board, whose figures stay', async () => {
    const reopened = [...closed, late];
    const path = file('late.csv', ledgerFile([...corrected, late]));
    expect((await command(home, ['import', path, '--as', 'sales', '--replace-period'])).code).toBe(0);
    await expect(page.getByText('4 of 17 figures have changed since.')).toBeVisible();
    await expect(page.getByLabel('Since it was frozen')).toContainText('late.csv brought 54 rows to sales.');
    const totals = [closed, reopened].map((lines) => money(netSales(lines, MARCH)));
    await expect(page.getByLabel('Changes in Net sales').getByRole('cell')).toHaveText([/./, ...totals, '+239.50']);
    await expectAccessible(ventana);

    const frozen = join(folder, 'frozen.xlsx');
    await willSaveAs(frozen);
    await button(page, 'Export').click();
    await expect(page.getByText('Saved as frozen.xlsx')).toBeVisible();
    expect(byName((await readWorkbook(frozen))['Against budget'])).toEqual(toTheCent(againstBudget(closed, MARCH)));

    expect((await command(home, ['board', 'export'])).code).toBe(0);
    expect(byName((await readWorkbook(workbook))['Against budget'])).toEqual(toTheCent(againstBudget(reopened, MARCH)));
    expect((await command(home, ['board', 'compare', 'Close: March 2025', '--check'])).code).toBe(1);
  });
});
