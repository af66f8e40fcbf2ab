import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptedModel, useModelServer } from './support/model-server.ts';
import { csvOf, orders } from './support/orders.ts';
import { button, expect, expectAccessible, pick, rowsOf, submit, tab, test } from './support/test.ts';

const ORDERS = orders(600);

/** Worked out here, from the rows of the file. */
function revenue(where = {}) {
  const chosen = ORDERS.filter((order) => Object.entries(where).every(([key, start]) => order[key].startsWith(start)));
  const total = chosen.reduce((sum, { quantity, price }) => sum + quantity * price, 0);
  return total.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

async function withOrders({ open, file }) {
  const ventana = await open();
  await ventana.importFile(file('orders.csv', csvOf(ORDERS)));
  await submit(ventana.page, 'Ask about it');
  return ventana;
}

test('a question gets its figure, and its exchange is on the card and in the audit log', async ({ open, file }) => {
  const ventana = await withOrders({ open, file });
  const { page, menu, ask } = ventana;
  const exchange = await ask('Total revenue in Spain in 2025');
  await expect(exchange.locator('.sentence')).toContainText(revenue({ country: 'Spain', date: '2025' }));
  await expectAccessible(ventana);
  await tab(exchange, 'SQL').click();
  await expect(exchange.getByRole('textbox')).toContainText("'Spain'");
  await expectAccessible(ventana);
  await tab(exchange, 'Steps').click();
  await expect(exchange.getByRole('tabpanel')).toContainText('ventas → mcp');

  await menu('go:agents');
  await button(page, 'Ventas').click();
  await tab(page, 'Recent calls').click();
  await expect(page.locator('.recent-call')).toHaveText([/supervisor.*run_sql.*Done/]);
  await submit(page, 'Close');

  await menu('go:audit');
  await page.getByLabel('Search the log').fill('revenue Spain');
  await page.getByRole('row').filter({ hasText: 'user → supervisor' }).click();
  await submit(page, 'Show this exchange');
  const diagram = page.getByRole('list', { name: 'Sequence of messages' });
  for (const hop of [
    'user → supervisor',
    'supervisor → llm',
    'supervisor → ventas',
    'ventas → mcp',
    'supervisor → user',
  ]) {
    await expect(diagram).toContainText(hop);
  }
  await expectAccessible(ventana);
  await button(diagram, /ventas → mcp/).click();
  await expect(page.getByRole('dialog')).toContainText("'Spain'");
  await expectAccessible(ventana);
});

test('from a file to an exported chart, by way of the rows behind a bar', async ({ open, file, folder }) => {
  const ventana = await withOrders({ open, file });
  const { page, ask, willSaveAs, clipboard } = ventana;
  const exchange = await ask('revenue by country');
  const chart = exchange.getByRole('img', { name: /^Bars/ });
  await expect(chart).toContainText(revenue({ country: 'Chile' }));

  await chart.locator('.slot', { hasText: 'Chile' }).locator('.bar').click();
  const chilean = ORDERS.filter(({ country }) => country === 'Chile').length;
  await expect(page.getByRole('dialog')).toContainText(`${chilean} rows`);
  await expectAccessible(ventana);
  await submit(page, 'Close');

  async function exported(item, name) {
    await willSaveAs(join(folder, name));
    await pick(button(exchange, 'Export'), item);
    await expect(page.getByText(`Saved as ${name}`)).toBeVisible();
    return readFileSync(join(folder, name));
  }
  const picture = await exported('Chart as PNG', 'chart.png');
  const colours = await ventana.app.evaluate(
    ({ nativeImage }, path) => {
      return new Set(new Uint32Array(new Uint8Array(nativeImage.createFromPath(path).toBitmap()).buffer)).size;
    },
    join(folder, 'chart.png'),
  );
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');
  expect(colours).toBeGreaterThan(50);
  expect(String(await exported('CSV', 'rows.csv'))).toContain('Chile,');
  expect(String(await exported('Excel workbook', 'rows.xlsx'))).toMatch(/^PK/);
  await pick(button(exchange, 'Copy'), 'The table');
  await expect.poll(clipboard).toContain('Chile\t');

  await exchange.getByRole('radio', { name: 'Line' }).check();
  await expect(exchange.getByRole('img', { name: /^Line/ })).toBeVisible();
  await tab(exchange, 'Table').click();
  await button(exchange.getByRole('grid'), 'country').click();
  expect((await rowsOf(exchange.getByRole('grid')))[0]).toEqual(['Chile', revenue({ country: 'Chile' })]);
});

test('an answer is changed by its chips and by its SQL, and the change is undone', async ({ open, file }) => {
  const { page, ask, runSql } = await withOrders({ open, file });
  const exchange = await ask('Total revenue in Spain in 2025');
  const sentence = exchange.locator('.sentence');

  await button(exchange, /^Filter: /).click();
  await page.keyboard.type('Chile');
  await page.keyboard.press('Enter');
  await expect(sentence).toContainText(revenue({ country: 'Chile', date: '2025' }));
  await button(exchange, /^Remove Period: /).click();
  await expect(sentence).toContainText(revenue({ country: 'Chile' }));
  await button(exchange, 'Undo').click();
  await expect(sentence).toContainText(revenue({ country: 'Spain', date: '2025' }));

  await runSql(exchange, 'DELETE FROM orders');
  await expect(exchange.getByRole('alert')).toBeVisible();
  await runSql(exchange, "SELECT DATE '2000-01-01' + range::INT AS day, range % 97 AS visits FROM range(5000)");
  await expect(exchange).toContainText('5,000 rows');
  await tab(exchange, 'Chart').click();
  await expect(exchange).toContainText('Aggregated: each of these is the mean of 13 consecutive values, out of 5,000.');
});

test('suggestions are answered, values are completed, and conversations are kept', async ({ open, file }) => {
  const { page, menu, ask, question } = await withOrders({ open, file });
  await page.getByRole('list', { name: 'Try one of these' }).getByRole('button').first().click();
  await expect(page.locator('.answer')).toHaveAttribute('data-status', 'answered');

  await menu('new-question');
  await expect(page.locator('.exchange')).toHaveCount(0);
  await question.pressSequentially('revenue in Portu');
  await page.getByRole('option', { name: 'Portugal' }).waitFor();
  await question.press('Tab');
  await question.press('Enter');
  await expect(page.locator('.sentence')).toContainText(revenue({ country: 'Portugal' }));
  await expect(await ask('and in 2024?')).toContainText(revenue({ country: 'Portugal', date: '2024' }));

  await pick(button(page, /^Actions for/), 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Lisbon office');
  await submit(page, 'Save');
  await menu('new-question');
  const kept = page.getByRole('list', { name: 'Conversations' }).getByRole('button');
  await expect(kept).toHaveCount(2);
  await page.getByLabel('Search conversations').fill('lisbon');
  await expect(kept).toHaveText(['Lisbon office']);
  await kept.click();
  await expect(page.locator('.question')).toHaveText(['revenue in Portugal', 'and in 2024?']);
  await pick(button(page, /^Actions for/), 'Delete');
  await submit(page, 'Delete');
  await expect(kept).toHaveCount(0);
});

test('an unknown word is marked and taught; a draft looks like one, and is stopped or saved', async ({
  open,
  file,
  serve,
}) => {
  const ventana = await withOrders({ open, file });
  const { page, menu, ask, question } = ventana;
  const script = { says: 'I cannot say.' };
  await useModelServer(ventana, await serve(scriptedModel(script)));
  await menu('go:ask');

  const taught = await ask('what is the zanzibar in Chile');
  await expect(taught.locator('mark')).toHaveText('zanzibar');
  await expectAccessible(ventana);
  await button(taught, 'Teach “zanzibar”').click();
  await page.getByRole('radio', { name: 'A measure' }).check();
  await page.getByLabel('Another name for').selectOption({ index: 1 });
  await submit(page, 'Teach and ask again');
  await expect(taught.locator('.sentence')).toContainText(revenue({ country: 'Chile' }));

  const drafted = await ask('the quux index');
  script.says = null;
  await button(drafted, 'Ask the model for a draft').click();
  await expect(drafted.locator('.steps')).toContainText('Asking the language model');
  await question.press('Escape');
  script.says = 'SELECT max(price) AS quux FROM orders;';
  await button(drafted, 'Ask the model for a draft').click();
  await expect(drafted).toContainText('Draft: the language model wrote this SQL');
  await expect(button(drafted, 'Pin')).toHaveCount(0);
  await expectAccessible(ventana);

  await button(drafted, 'Save as checked').click();
  await submit(page, 'Save');
  const checked = await ask('the quux index');
  await expect(checked.locator('.answer')).toHaveAttribute('data-status', 'answered');
  await expect(checked).toContainText('310');
});

test('a clarification is answered with a button', async ({ open, file }) => {
  const { page, ask, importFile } = await open();
  await importFile(
    file('trips.csv', 'origin,destination,fare\nLeón,Soria,10\nSoria,León,32\nLeón,Lugo,5\nLugo,Soria,1\n'),
  );
  await submit(page, 'Ask about it');
  const exchange = await ask('total fare for León');
  await button(exchange.locator('.clarify-options'), /destination/).click();
  await expect(page.locator('.sentence').nth(1)).toContainText('32');
});

test('a report is drawn, and exported as a page and as a PDF', async ({ open, file, folder }) => {
  const ventana = await withOrders({ open, file });
  const { page, ask, willSaveAs } = ventana;
  const exchange = await ask('Write a report on revenue in 2025');
  await expect(exchange.locator('.findings')).toContainText(revenue({ date: '2025' }));
  await expect(exchange.getByRole('img').first()).toBeVisible();
  await expectAccessible(ventana);

  for (const [item, name, content] of [
    ['HTML page', 'report.html', revenue({ date: '2025' })],
    ['PDF', 'report.pdf', '%PDF-'],
  ]) {
    await willSaveAs(join(folder, name));
    await pick(button(exchange, 'Export'), item);
    await expect(page.getByText(`Saved as ${name}`)).toBeVisible();
    expect(readFileSync(join(folder, name), 'latin1')).toContain(content);
  }
});
