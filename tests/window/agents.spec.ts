import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { button, expect, expectAccessible, rowsOf, submit, tab, test } from './support/test.ts';

const MARKUP = '<script>alert(1)</script> Says hello';

function greeter() {
  return async (request, response) => {
    response.setHeader('content-type', 'application/json');
    if (request.method === 'POST') {
      const { id, params } = await json(request);
      const message = {
        messageId: 'm',
        role: 'ROLE_AGENT',
        parts: [{ text: `Hello, ${params.message.parts[0].text}` }],
      };
      return response.end(JSON.stringify({ jsonrpc: '2.0', id, result: { message } }));
    }
    const card = {
      name: 'Greeter',
      description: MARKUP,
      version: '1',
      supportedInterfaces: [
        { url: `http://${request.headers.host}/`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
      ],
      capabilities: {},
      defaultInputModes: ['text/plain'],
      defaultOutputModes: ['text/plain'],
      skills: [{ id: 'greet', name: 'Greet', description: 'Greets.', tags: [], examples: ['Ana'] }],
    };
    response.end(JSON.stringify(card));
  };
}

test('an agent is tried from its card, which then lists the call', async ({ open }) => {
  const ventana = await open();
  const { page, menu } = ventana;
  await menu('go:agents');
  await expect(page.getByRole('img', { name: 'The hub, live' })).toContainText('ventas');
  await expectAccessible(ventana);
  await page.evaluate(() => {
    const node = document.querySelector('[data-party="ventas"]');
    new MutationObserver(() => (window.wasLit ||= 'busy' in node.dataset)).observe(node, { attributes: true });
  });

  await button(page, 'Ventas').click();
  const card = page.getByRole('dialog');
  await expect(card).toContainText('run_sql');
  await tab(card, 'Try it').click();
  await card.getByLabel('Message').fill('SELECT count(*) AS sales FROM ventas');
  await button(card, 'Send').click();
  await expect.poll(() => rowsOf(card.getByRole('grid'))).toEqual([['3,000']]);
  await expect.poll(() => page.evaluate(() => window.wasLit)).toBe(true);
  await expectAccessible(ventana);

  await card.getByLabel('Message').fill('DROP TABLE ventas');
  await button(card, 'Send').click();
  await expect(card.getByRole('alert')).toBeVisible();
  await tab(card, 'JSON').click();
  await expect(card).toContainText('"defaultInputModes"');
  await tab(card, 'Recent calls').click();
  await expect(card.locator('.recent-call')).toHaveText([/run_sql.*Refused/, /run_sql.*Done/]);
});

test('an outside agent is added, tried and removed, and its markup stays text', async ({ open, serve }) => {
  const { page, menu } = await open();
  await menu('go:agents');
  await button(page, 'Add an outside agent').click();
  await page.getByLabel('Address').fill('not an address');
  await button(page, 'Add').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Address').fill(await serve(greeter()));
  await submit(page, 'Add');

  await expect(page.getByText(MARKUP)).toBeVisible();
  await button(page, 'Greeter').click();
  await tab(page, 'Try it').click();
  await button(page, 'Send').click();
  await expect(page.getByText('Hello, Ana')).toBeVisible();
  await button(page, 'Remove greeter').click();
  await button(page, 'Remove').click();
  await expect(page.getByText(MARKUP)).toHaveCount(0);
});

test('a team is made in the editor, and chosen for a question', async ({ open, home }) => {
  const ventana = await open();
  const { page, menu, ask } = ventana;
  await menu('go:agents');
  await tab(page, 'Teams').click();
  await button(page, 'New team').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('figures');
  await page.getByLabel('translator').uncheck();
  await page.getByLabel('list_tables').check();
  await expectAccessible(ventana);
  await tab(page, 'Conduct and limits').click();
  await page.getByLabel('Most steps').fill('4');
  await page.getByLabel('Give the reason for each step').check();
  await tab(page, 'Model and prompts').click();
  await page.getByLabel('User prompt').fill('No placeholder');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('user_prompt');
  await page.getByLabel('User prompt').fill('{input}');
  await submit(page, 'Save');

  const saved = JSON.parse(readFileSync(`${home}/teams/figures.json`, 'utf8'));
  expect(saved).toMatchObject({ max_iterations: 4, verbose: true, tools: ['list_tables'] });
  expect(saved.workers).not.toContain('translator');

  await menu('go:ask');
  await page.getByLabel('Team').selectOption('figures');
  const exchange = await ask('How many rows are there?');
  await expect(exchange).toContainText('3,000');
  await expect(exchange).toContainText('How the team “figures” worked');
});
