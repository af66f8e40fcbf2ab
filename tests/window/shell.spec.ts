import { attachToHub } from '../../runtime/host/client.ts';
import { isRunning } from '../../runtime/wire/processes.ts';
import { button, expect, expectAccessible, tab, test } from './support/test.ts';

async function hubPids(home) {
  let hub;
  await expect.poll(async () => (hub = await attachToHub(home))).toBeDefined();
  await expect.poll(async () => Object.values((await hub.call('hub.status', {})).services)).not.toContain('down');
  const { pids } = await hub.call('hub.status', {});
  await hub.close();
  return pids;
}

test('a new home opens on the question box, and the keyboard alone goes anywhere', async ({ open }) => {
  const ventana = await open();
  const { page, question, menu } = ventana;
  await expect(question).toBeFocused();
  await expect(page.getByText('You are looking at sample data.')).toBeVisible();
  await expectAccessible(ventana);

  await menu('palette');
  await expect(page.getByRole('option', { name: 'ventas' })).toBeVisible();
  await expectAccessible(ventana);
  await page.keyboard.type('ventas');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Generated sample data.')).toBeVisible();

  await menu('shortcuts');
  await expect(page.getByRole('dialog')).toContainText('New conversation');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the language, the theme and the size are remembered, and nothing outlives the window', async ({ open, home }) => {
  const first = await open();
  await first.prefer({ language: 'es', theme: 'dark' });
  await first.resize(900, 600);
  await expect(first.page.getByRole('heading', { name: 'Ajustes' })).toBeVisible();
  const menus = () => first.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
  await expect.poll(menus).toContain('&Archivo');
  const pids = await hubPids(home);
  await first.app.close();
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);

  const { page, menu } = await open();
  await expect(page.getByRole('heading', { name: '¿Qué quieres saber?' })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await page.evaluate(() => innerWidth)).toBe(900);
  await menu('go:data');
  await expect(page.getByText('3.000 filas · 4 columnas')).toBeVisible();
});

test('each service that is killed comes back, with a notice meanwhile', async ({ open, home }) => {
  const { app, page, menu, ask } = await open();
  // The notice may be gone again before a look at the page would find it.
  await page.evaluate(() => {
    window.notices = new Set();
    const note = () => window.notices.add(document.querySelector('.service-notice')?.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true, characterData: true });
  });

  const services = { lake: 'the data service', agents: 'the agents', model: 'the language model', broker: 'the hub' };
  for (const [service, name] of Object.entries(services)) {
    const before = await hubPids(home);
    const running = await app.evaluate(({ app }) => app.getAppMetrics());
    const { pid } = running.find((one) => one.name === `Ventana ${service}`);
    expect(before).toContain(pid);
    process.kill(pid, 'SIGKILL');

    const notices = () => page.evaluate(() => [...window.notices].join('\n'));
    await expect.poll(notices).toContain(`Restarting ${name}.`);
    await expect(page.locator('.service-notice')).toBeHidden();
    await menu('new-question');
    await expect(page.locator('.exchange')).toHaveCount(0);
    await expect(await ask('How many rows are there?')).toContainText('3,000');
  }
});

test('the page has no way out: no Node, no network, no navigation, no file that was not chosen', async ({
  open,
  serve,
  file,
}) => {
  const reached = [];
  const url = await serve((request, response) => response.end(String(reached.push(request.url))));
  const { app, page, errors } = await open();
  const request = (sent) => page.evaluate(async (one) => JSON.parse(await window.ventana.request('id', one)), sent);

  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  expect(await page.evaluate(() => Object.keys(window.ventana))).toEqual(['request', 'cancel', 'listen', 'acceptDrop']);
  await expect(page.evaluate((address) => fetch(address), url)).rejects.toThrow('Failed to fetch');
  await expect(page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<b>x</b>'))).rejects.toThrow(
    'TrustedHTML',
  );

  const path = file('private.csv', 'a\n1\n');
  const refusals = [
    [{ kind: 'tool', name: 'import_data', params: { paths: [path] } }, 'was not chosen'],
    [{ kind: 'desktop', name: 'files.write', params: { path, content: '', encoding: 'utf8' } }, 'was not chosen'],
    [{ kind: 'call', name: 'hub.restart', params: {} }, 'may not use'],
    [{ kind: 'tool', name: 'query', params: { sql: 7 } }, 'sql'],
  ];
  for (const [sent, why] of refusals) expect((await request(sent)).error.message).toContain(why);

  await page.evaluate((address) => {
    window.open(address);
    location.href = address;
  }, url);
  expect((await request({ kind: 'desktop', name: 'app.info', params: {} })).result).toHaveProperty('version');
  const shown = await app.evaluate(({ webContents }) => webContents.getAllWebContents().map((one) => one.getURL()));
  expect(shown).toEqual(['ventana://window/']);
  expect(reached).toEqual([]);
  // The policy's own reports of what it has just refused.
  expect(errors.splice(0).join()).toContain('Content Security Policy');
});

test('a small window needs no sideways scrolling in any view', async ({ open }) => {
  const { page, menu, resize, ask } = await open();
  await resize(640, 480);
  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.page, .page-header, .scroller, .toolbar')]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => element.className),
    );
  await button(await ask('sales by product'), 'Pin').click();
  const signs = {
    ask: '.chart-svg',
    board: '.chart-svg',
    data: '.histogram',
    agents: '.agent-tile',
    audit: '.grid',
    settings: '.list',
  };
  for (const [view, sign] of Object.entries(signs)) {
    await menu(`go:${view}`);
    await expect(page.locator('[aria-current="page"]')).toHaveAttribute('title', new RegExp(view, 'i'));
    await page.locator(sign).first().waitFor();
    await expect.poll(overflowing, { message: view }).toEqual([]);
  }
  await tab(page, 'Access').click();
  await page.getByText('No tokens yet.').waitFor();
  expect(await overflowing()).toEqual([]);
});
