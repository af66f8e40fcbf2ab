// Opens the built app and drives it as its user would. The tests, the benchmark and the README's picture share it.
import { createRequire } from 'node:module';
import { _electron, expect, type Locator } from '@playwright/test';
import type { MenuCommand, Preferences } from '../../../runtime/contracts/window.ts';
import { ROOT } from '../../../runtime/host/installation.ts';

/** Electron refuses to run as root with Chromium's own sandbox. */
export const ELECTRON_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function electronPath(): string {
  return createRequire(import.meta.url)('electron');
}

/** In English, whatever the machine's language. */
export function environmentFor(home: string, extra = {}): Record<string, string> {
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
  return { ...inherited, VENTANA_HOME: home, LANGUAGE: 'en_GB', LANG: 'en_GB.UTF-8', ...extra };
}

export type Ventana = Awaited<ReturnType<typeof launch>>;

export async function launch(home: string, env = {}, flags: string[] = []) {
  const app = await _electron.launch({
    executablePath: electronPath(),
    args: [ROOT, ...ELECTRON_FLAGS, ...flags],
    env: environmentFor(home, env),
    colorScheme: null,
    timeout: 120_000,
  });
  const page = await app.firstWindow({ timeout: 120_000 });
  page.setDefaultTimeout(60_000);
  /** What the page threw or logged as an error, a breach of its content policy included. */
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const question = page.locator('.composer-box > input');
  await question.waitFor();

  /** Picks an item of the native menu, as its shortcut does. */
  const menu = (command: MenuCommand) =>
    app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), command);

  /** The system's dialogs cannot be driven, so this stands in for what the user picks in the next one. */
  const willChoose = (...filePaths: string[]) =>
    app.evaluate(({ dialog }, paths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths });
    }, filePaths);

  return {
    app,
    page,
    home,
    errors,
    question,
    menu,
    /** Gives the exchange once it has been answered. */
    async ask(text: string) {
      const asked = await page.locator('.exchange').count();
      await question.fill(text);
      await question.press('Enter');
      const exchange = page.locator('.exchange').nth(asked);
      await exchange.locator('.answer').waitFor();
      return exchange;
    },
    willChoose,
    /** Puts other SQL in the place of an answer's, and runs it. */
    async runSql(exchange: Locator, sql: string) {
      await exchange.getByRole('tab', { name: 'SQL' }).click();
      const editor = exchange.getByRole('textbox', { name: 'SQL' });
      await editor.press('ControlOrMeta+a');
      await editor.press('Backspace');
      await page.keyboard.insertText(sql);
      await exchange.getByRole('button', { name: 'Run', disabled: false }).click();
    },
    /** Imports a file as it is previewed, and leaves its report on screen. */
    async importFile(path: string) {
      await willChoose(path);
      await menu('import-files');
      const start = page.locator('.dialog:has(fieldset.import) .dialog-footer [data-look="primary"]');
      const done = page.locator('.dialog .notice[data-tone="good"]').first();
      await start.click();
      // A preview that is read again disables the button for a moment, and a press in that moment does nothing.
      await expect(async () => {
        if (await start.isVisible()) await start.click({ timeout: 2000 });
        await done.waitFor({ timeout: 5000 });
      }).toPass({ timeout: 60_000 });
    },
    willSaveAs: (path: string) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path),
    clipboard: () => app.evaluate(({ clipboard }) => clipboard.readText()),
    resize: (width: number, height: number) =>
      app.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
        {
          width,
          height,
        },
      ),
    async prefer({ language, theme }: Partial<Preferences>) {
      await menu('go:settings');
      for (const value of [language, theme]) if (value) await page.locator(`input[value="${value}"]`).check();
    },
  };
}
