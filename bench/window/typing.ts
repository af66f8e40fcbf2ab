import type { Locator, Page } from '@playwright/test';

const SENTENCE = 'how much did each product sell in the last quarter of the year';
const BETWEEN_KEYS_MS = 80;

/** Runs in the page. Scrolls the last grid at every frame, and notes how long each key takes to be painted. */
const probe = (pixelsAFrame: number) => `{
  const grid = [...document.querySelectorAll('.grid')].at(-1);
  const state = (window.probe = { delays: [], frames: 0, running: true });
  const noteKey = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => state.delays.push(performance.now() - timeStamp)));
  const scroll = () => {
    grid.scrollTop += ${pixelsAFrame};
    state.frames++;
    if (state.running) requestAnimationFrame(scroll);
    else removeEventListener('keydown', noteKey, true);
  };
  addEventListener('keydown', noteKey, true);
  scroll();
}`;

/** Types into `box` while the grid scrolls. Gives each key's delay, and the frames drawn a second. */
export async function typeWhileScrolling(page: Page, box: Locator, pixelsAFrame: number) {
  await box.focus();
  await page.evaluate(probe(pixelsAFrame));
  const started = performance.now();
  await page.keyboard.type(SENTENCE, { delay: BETWEEN_KEYS_MS });
  const { delays, frames } = await page.evaluate<{ delays: number[]; frames: number }>(
    'Object.assign(window.probe, { running: false })',
  );
  return { delays, framesASecond: frames / ((performance.now() - started) / 1000) };
}
