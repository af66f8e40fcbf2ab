import { execFileSync } from 'node:child_process';
import { button, expect, expectAccessible, submit, tab, test } from './support/test.ts';

test('HTTP is switched on, and a token is made, restricted and revoked', async ({ open }) => {
  const ventana = await open();
  const { page, menu, clipboard } = ventana;
  await menu('go:settings');
  await expect(page.getByText('Where your data is kept')).toBeVisible();
  await expectAccessible(ventana);
  await tab(page, 'Access').click();
  await page.getByLabel('Port').fill('0');
  await page.getByLabel('Port').press('Enter');
  await page.getByRole('switch', { name: 'Serve other programs' }).click();
  const [url] = (await page.getByText('Listening at').innerText()).match(/http:\S+/);

  await button(page, 'New token').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('spreadsheet');
  await button(page, 'Create').click();
  await button(page, 'Copy').click();
  await expect.poll(clipboard).toMatch(/^vnt_/);
  const headers = { authorization: `Bearer ${await clipboard()}` };
  await submit(page, 'Close');
  const query = (sql) => fetch(`${url}/tool/consulta?${new URLSearchParams({ sql })}`, { headers });
  expect(await (await query('SELECT max(precio) AS most FROM ventas')).json()).toEqual({ resultado: [{ most: 899 }] });

  await button(page, 'Edit spreadsheet').click();
  await page.getByLabel('precio').uncheck();
  await expectAccessible(ventana);
  await submit(page, 'Save');
  await expect(page.getByText('1 of 1 table, some columns hidden')).toBeVisible();
  expect(await (await query('SELECT max(precio) FROM ventas')).json()).toHaveProperty('error');
  expect(await (await query('SELECT max(cantidad) AS most FROM ventas')).json()).toEqual({ resultado: [{ most: 6 }] });
  await expectAccessible(ventana);

  await button(page, 'Remove spreadsheet').click();
  await submit(page, 'Remove');
  expect((await query('SELECT 1')).status).toBe(401);
});

test('a download shows its progress, outlives a look elsewhere and can be cancelled', async ({ open, serve }) => {
  let isRefusing = false;
  const models = await serve((request, response) => {
    if (isRefusing) response.writeHead(403).end();
    else if (request.url.includes('/raw/')) response.end(`oid sha256:${'0'.repeat(64)}\nsize 1100000000`);
    else {
      const trickle = setInterval(() => response.write(Buffer.alloc(500_000)), 100);
      response.on('close', () => clearInterval(trickle));
    }
  });
  const ventana = await open({ HF_ENDPOINT: models });
  const { page, menu } = ventana;
  const showModels = () => menu('go:settings').then(() => tab(page, 'Models').click());
  const model = page.getByRole('listitem', { name: 'Coder 1.5B' });

  await showModels();
  await button(model, 'Download').click();
  await expect(model).toContainText(/[1-9]\d* MB of 1\.1\d? GB/);
  await expectAccessible(ventana);
  await menu('go:ask');
  await showModels();
  await button(model, 'Cancel').click();

  isRefusing = true;
  await button(model, 'Download').click();
  await expect(model.getByRole('alert')).toContainText('403');
});

test("the MCP snippet starts a server for this window's home", async ({ open }) => {
  const ventana = await open();
  const { page, menu, clipboard } = ventana;
  await menu('go:settings');
  await tab(page, 'MCP clients').click();
  await page.getByRole('radio', { name: 'Cursor' }).check();
  await expect(page.getByText('this client may')).toBeVisible();
  await button(page, 'Copy').click();
  await expect.poll(clipboard).toContain('cursor');
  await expectAccessible(ventana);

  const { command, args, env } = JSON.parse(await clipboard()).mcpServers.ventana;
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`;
  expect(JSON.parse(execFileSync(command, args, { env, input })).result.serverInfo.name).toMatch(/ventana/i);
  await tab(page, 'Access').click();
  await expect(page.getByText('mcp:cursor')).toBeVisible();
});
