// Playwright's `test`, with a scratch folder and a way to open the app in it.

import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { launch, type Ventana } from './launch.ts';

export { expect };

interface Fixtures {
  folder: string;
  home: string;
  /** Writes a file in the scratch folder and gives its path. */
  file(name: string, content: string | Uint8Array): string;
  /** Serves on loopback until the test ends, and gives the address. */
  serve(handler: RequestListener): Promise<string>;
  /** Whatever it opens is closed after the test, which fails if the page logged an error. */
  open(env?: object): Promise<Ventana>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ventana-window-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  home: ({ folder }, use) => use(join(folder, 'home')),
  file: ({ folder }, use) =>
    use((name, content) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    }),
  async serve({ folder: _ }, use) {
    const servers: Server[] = [];
    await use(async (handler) => {
      const server = createServer(handler).listen(0, '127.0.0.1');
      servers.push(server);
      await once(server, 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  async open({ folder, home }, use) {
    const opened: Ventana[] = [];
    await use(async (env) => {
      opened.push(await launch(home, { VENTANA_MODELS: join(folder, 'models'), ...env }));
      return opened.at(-1);
    });
    for (const { app, page } of opened) {
      const failed = base.info().errors.length > 0;
      if (failed && !page.isClosed()) await page.screenshot({ path: base.info().outputPath('failure.png') });
      await app.close();
    }
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/** Fails on any serious fault that axe finds in what is on screen, in either theme. */
export async function expectAccessible({ page }: Ventana) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Electron cannot open the second page that axe otherwise works in.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const faults = serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(faults, `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

export function tab(within: Page | Locator, name: string) {
  return within.getByRole('tab', { name, exact: true });
}

/** Opens a menu by its button, and picks one of its items. */
export async function pick(opener: Locator, item: string) {
  await opener.click();
  await opener.page().getByRole('menuitem', { name: item, exact: true }).click();
}

/** Presses a button of the dialog on top, and waits for the dialog to go. */
export async function submit(page: Page, name: string) {
  const open = await page.locator('.dialog').count();
  await button(page.locator('.dialog').last(), name).click();
  await expect(page.locator('.dialog')).toHaveCount(open - 1);
}

export async function rowsOf(grid: Locator) {
  const rows = await grid.locator('.grid-body').getByRole('row').all();
  return Promise.all(rows.map((row) => row.getByRole('gridcell').allTextContents()));
}
