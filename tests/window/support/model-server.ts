import type { Ventana } from './launch.ts';
import { button, submit, tab } from './test.ts';

/** An OpenAI-compatible server whose model says `script.says`; while that is null, it never finishes. */
export function scriptedModel(script: { says: string | null }) {
  return (request, response) => {
    if (request.url.endsWith('/models')) return response.end(JSON.stringify({ data: [{ id: 'scripted' }] }));
    if (script.says === null) return response.flushHeaders();
    const choice = { delta: { content: script.says }, finish_reason: 'stop' };
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  };
}

export async function useModelServer({ page, menu }: Ventana, url: string) {
  await menu('go:settings');
  await tab(page, 'Models').click();
  await button(page, 'Use a server').click();
  await page.getByLabel('Address of an OpenAI-compatible server').fill(url);
  await page.getByLabel('Name of its model').fill('scripted');
  await submit(page, 'Use');
}
