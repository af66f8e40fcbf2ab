// Imports a made-up shop's orders, asks about them, and saves a picture of the window at the path that it is given.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../../tests/window/support/launch.ts';
import { csvOf, orders } from '../../tests/window/support/orders.ts';

const QUESTIONS = [
  'Top 5 products by revenue',
  '¿Cuánto vendimos en marzo de 2025?',
  'Average price by category',
  'Revenue in Spain by month and category in 2025',
];

const folder = mkdtempSync(join(tmpdir(), 'ventana-picture-'));
const file = join(folder, 'orders.csv');
writeFileSync(file, csvOf(orders(20_000)));
const { app, page, menu, ask, importFile, prefer, resize } = await launch(join(folder, 'home'), {}, [
  '--force-device-scale-factor=2',
]);
try {
  await resize(1200, 770);
  await prefer({ language: 'en', theme: 'light' });
  await importFile(file);
  await page.keyboard.press('Escape');
  for (const question of QUESTIONS) {
    await menu('new-question');
    await page.locator('.starters .suggestions').waitFor();
    await (await ask(question)).locator('[data-status="answered"]').waitFor();
  }
  await page
    .locator('.conversations li')
    .nth(QUESTIONS.length - 1)
    .waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: process.argv[2], animations: 'disabled' });
} finally {
  await app.close();
  rmSync(folder, { recursive: true });
}
