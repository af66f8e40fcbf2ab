// Some invented books, imported into a real hub and asked about as a user would.
import { afterAll, beforeAll, expect } from 'vitest';
import { startTestHub } from '../support/hub.ts';
import { scratchFile } from '../support/scratch.ts';

export function openBooks(tables: Record<string, string>, edits = []) {
  let running: Awaited<ReturnType<typeof startTestHub>>;
  const ask = (question, more = {}) => running.hub.ask({ question, today: '2025-06-15', engine: 'planner', ...more });
  const edit = (change) => running.hub.tool('edit_catalog', { edit: change });
  const load = (name, text, more = {}) =>
    running.hub.tool('import_data', { paths: [scratchFile(`${name}.csv`, text)], ...more });
  async function answered(question, more = {}) {
    const answer = await ask(question, more);
    expect(answer.status, `${question}: ${answer.text}`).toBe('answered');
    return answer;
  }

  beforeAll(async () => {
    running = await startTestHub();
    for (const [name, text] of Object.entries(tables)) await load(name, text);
    for (const change of edits) await edit(change);
  });
  afterAll(() => running.close());
  return {
    ask,
    answered,
    edit,
    load,
    rowsOf: async (question, more = {}) => (await answered(question, more)).rows,
    running: () => running,
  };
}

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
export const warningOf = ({ warnings }, wanted) => warnings.find(({ code }) => code === wanted)?.message;
