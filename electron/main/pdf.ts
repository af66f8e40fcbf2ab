import { BrowserWindow, session } from 'electron';
import { PAGE_ORIGIN, PAGE_SCHEME } from './pages.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** Prints a self-contained page in a hidden window that runs no script and loads nothing else. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  // Served from memory, in a session of its own: a data: URL could not hold a long report.
  const printing = session.fromPartition(crypto.randomUUID());
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
  printing.protocol.handle(PAGE_SCHEME, () => new Response(html, { headers }));
  const page = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, javascript: false, sandbox: true, spellcheck: false },
  });
  try {
    await page.loadURL(`${PAGE_ORIGIN}/`);
    return await page.webContents.printToPDF({ pageSize: 'A4', printBackground: true });
  } finally {
    page.destroy();
  }
}
