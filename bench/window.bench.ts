// The window: its start beside an empty Electron app's, its idle memory, and typing while long lists scroll.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { AuditLog } from '../runtime/broker/audit/log.ts';
import { ROOT } from '../runtime/host/installation.ts';
import { launch } from '../tests/window/support/launch.ts';
import { elapsedMs, median, percentile, report, scaled, scratchFolder } from './kit.ts';
import { familyMemoryMb, msToFirstPaint, type Started, withStarted } from './window/start.ts';
import { typeWhileScrolling } from './window/typing.ts';

const STARTS = scaled(7, 3);
const ROWS = scaled(100_000, 20_000);
const ENTRIES = scaled(1_000_000, 20_000);
const SETTLING_MS = 2000;
/** Below this, a key seems to appear at once. */
const UNNOTICED_MS = 100;

/** The first thing that the page asks of the lake is its tables, and the log has when they came. */
async function msToFirstData({ page, startedAt }: Started): Promise<number> {
  await page.locator('.starters .notice').waitFor({ timeout: 60_000 });
  const params = { since: new Date(startedAt).toISOString(), outcome: 'ok', agent: 'mcp', after: 0, limit: 1 };
  const request = JSON.stringify({ kind: 'call', name: 'audit.search', params });
  const reply = JSON.parse(await page.evaluate<string>(`ventana.request('bench', ${request})`));
  return Date.parse(reply.result.entries[0].timestamp) - startedAt;
}

async function idleMemory({ page, pid }: Started) {
  await page.locator('.starters .suggestions').waitFor({ timeout: 60_000 });
  await page.waitForTimeout(SETTLING_MS);
  return { memory: familyMemoryMb(pid, 'Pss'), resident: familyMemoryMb(pid, 'Rss') };
}

async function start(): Promise<void> {
  const [home, emptyHome] = [scratchFolder(), scratchFolder()];
  const runs: Record<'emptyPaint' | 'emptyMemory' | 'paint' | 'data' | 'memory' | 'resident', number>[] = [];
  // The first start of each makes its home and warms the disk's cache, and is left out.
  for (let run = 0; run <= STARTS; run++) {
    const empty = await withStarted(join(ROOT, 'bench/window/empty'), emptyHome, async (started) => ({
      emptyPaint: await msToFirstPaint(started),
      emptyMemory: familyMemoryMb(started.pid, 'Pss'),
    }));
    const ours = await withStarted(ROOT, home, async (started) => ({
      paint: await msToFirstPaint(started),
      data: await msToFirstData(started),
      ...(await idleMemory(started)),
    }));
    if (run > 0) runs.push({ ...empty, ...ours });
  }
  const typical = (figure: keyof (typeof runs)[number]) => median(runs.map((one) => one[figure]));
  report('Start to first paint: an empty Electron app', typical('emptyPaint'), 'ms');
  report('Start to the question box', typical('paint'), 'ms');
  report('  over the empty app', typical('paint') / typical('emptyPaint'), 'times', { atMost: 2 });
  report('Start to the first reply of the lake', typical('data'), 'ms');
  report('Idle memory (Pss): an empty Electron app', typical('emptyMemory'), 'MB');
  report('Idle memory (Pss), every process', typical('memory'), 'MB', { atMost: 700 });
  report('  as a sum of Rss, which counts shared pages in each process', typical('resident'), 'MB');
}

function fillLog(home: string): void {
  const log = new AuditLog(home, () => {});
  for (let entry = 0; entry < ENTRIES; entry++) {
    const id = randomUUID();
    log.append({
      sender: 'ventas',
      recipient: 'mcp',
      caller: 'user',
      type: 'tool_call',
      action: 'query',
      outcome: 'sent',
      conversation_id: id,
      correlation_id: id,
      hop_id: id,
      parent_id: null,
      ms: null,
      body: { sql: `SELECT sum(cantidad) FROM ventas WHERE precio > ${entry}` },
    });
  }
  log.close();
}

async function reportTyping(name: string, page: Page, box: Locator, pixelsAFrame: number): Promise<void> {
  const { delays, framesASecond } = await typeWhileScrolling(page, box, pixelsAFrame);
  report(`${name}: key to paint, p95`, percentile(delays, 95), 'ms', { atMost: UNNOTICED_MS });
  report('  frames drawn meanwhile', framesASecond, 'a second');
}

async function longLists(): Promise<void> {
  const home = scratchFolder();
  fillLog(home);
  const { app, page, ask, runSql, menu, question } = await launch(home);
  try {
    const exchange = await ask('total sales');
    const sql = `SELECT DATE '1900-01-01' + range::INT AS day, sin(range / 300) * range AS figure FROM range(${ROWS})`;
    await runSql(exchange, sql);
    await exchange.getByRole('button', { name: /^Load up to/ }).waitFor();
    const charting = await elapsedMs(async () => {
      await exchange.getByRole('tab', { name: 'Chart' }).click();
      await exchange.getByText(/^Aggregated/).waitFor();
    });
    report('Drawing 10,000 points, aggregated and saying so', charting, 'ms');

    await exchange.getByRole('tab', { name: 'Table' }).click();
    const loading = await elapsedMs(async () => {
      await exchange.getByRole('button', { name: /^Load up to/ }).click();
      await exchange.locator(`[aria-rowcount="${ROWS + 1}"]`).waitFor();
    });
    report(`Loading ${ROWS.toLocaleString('en')} rows`, loading, 'ms');
    await reportTyping(`Scrolling ${ROWS.toLocaleString('en')} rows`, page, question, 3000);

    const opening = await elapsedMs(async () => {
      await menu('go:audit');
      await page.getByRole('grid', { name: 'Audit entries' }).waitFor();
    });
    report(`Opening a log of ${ENTRIES.toLocaleString('en')} entries`, opening, 'ms');
    await reportTyping('Scrolling that log', page, page.getByLabel('Search conversations'), 600);
  } finally {
    await app.close();
  }
}

await start();
await longLists();
