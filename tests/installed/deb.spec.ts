// The app that dpkg installed, used by someone who is not root and has no Node, no models and no network.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { chromium, expect, test } from '@playwright/test';

const NOBODY = 65_534;
const folder = mkdtempSync(join(tmpdir(), 'ventana-user-'));
const userEnv = { HOME: folder, PATH: '/usr/bin:/bin', LANG: 'en_GB.UTF-8', DISPLAY: process.env.DISPLAY };

/** The arguments with which `setpriv` runs a program as that user. */
const asUser = (...command) => [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', ...command];
const ventana = (...args) =>
  JSON.parse(execFileSync('setpriv', asUser('ventana', ...args), { env: userEnv, cwd: folder, encoding: 'utf8' }));

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  expect(Object.keys(networkInterfaces())).toEqual(['lo']);
  execFileSync('dpkg', ['--install', process.env.VENTANA_DEB]);
  chownSync(folder, NOBODY, NOBODY);
  writeFileSync(join(folder, 'orders.csv'), 'country,quantity,price\nSpain,2,10.5\nPeru,3,100\nSpain,1,1000\n');
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('it takes under 560 MB without its model, and the command imports and answers', () => {
  const megabytes = execFileSync('du', ['-s', '--block-size=1MB', '--exclude=*.gguf', '/opt/Ventana'], {
    encoding: 'utf8',
  });
  console.info(`Installed size without models: ${Number.parseInt(megabytes, 10)} MB`);
  expect(Number.parseInt(megabytes, 10)).toBeLessThan(560);
  const { ok, checks } = ventana('doctor', '--json');
  expect(ok).toBe(true);
  expect(checks.find(({ name }) => name === 'reader').status).toBe('ok');
  ventana('import', 'orders.csv', '--json');
  expect(ventana('ask', 'Total revenue', '--json').rows).toEqual([[1321]]);
});

test('the window answers a question, and its hub gives a draft from the bundled model', async () => {
  // The fuses shut the inspector that Playwright's Electron driver needs, so it attaches as to a browser.
  const app = spawn('setpriv', asUser('ventana-desktop', '--remote-debugging-port=0'), { env: userEnv, cwd: folder });
  const ended = once(app, 'close');
  let address: string | undefined;
  createInterface(app.stderr).on('line', (line) => (address ??= line.match(/ws:\/\/\S+/)?.[0]));
  try {
    await expect.poll(() => address).toBeDefined();
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator('.composer-box > input').fill('Revenue in Spain');
    await page.keyboard.press('Enter');
    await expect(page.locator('.answer')).toContainText('1,021');

    expect(ventana('doctor', '--json').hub.kind).toBe('window');
    const draft = ventana('ask', 'List all orders', '--engine', 'model', '--json');
    expect(draft).toMatchObject({ status: 'draft', engine: 'model' });
    await page.close();
    await ended;
  } finally {
    app.kill();
  }
});

test('an MCP client works from the snippet', async () => {
  const { command, args, env } = ventana('mcp', '--config', 'claude-desktop').mcpServers.ventana;
  const client = new Client({ name: 'installed', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: 'setpriv', args: asUser(command, ...args), env: { ...userEnv, ...env } }),
  );
  const { structuredContent } = await client.callTool({ name: 'ask', arguments: { question: 'Revenue in Peru' } });
  await client.close();
  expect(structuredContent.rows).toEqual([[300]]);
});

test("removing it keeps the user's data", () => {
  const { home } = ventana('doctor', '--json');
  execFileSync('dpkg', ['--purge', 'ventana']);
  expect(['/opt/Ventana', '/usr/bin/ventana'].filter(existsSync)).toEqual([]);
  expect(readdirSync(home)).toContain('lake.duckdb');
});
