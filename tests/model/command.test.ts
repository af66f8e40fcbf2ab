// The commands that use a model, as their user runs them.
import { existsSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ventana } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { ONE_THREAD, provided, serving } from './support.ts';

let smolLm2;
beforeAll(() => {
  smolLm2 = provided('smollm2');
});

/** A new user, with no model. */
function newUser(more = {}) {
  const [home, folder] = [scratchFolder(), scratchFolder()];
  const env = { ...ONE_THREAD, VENTANA_MODELS: folder, ...more };
  return { folder, run: (...args) => ventana(home, args, { env }) };
}

test('with no model, the list says what is missing, and nothing is downloaded', async () => {
  const requests = [];
  const { run } = newUser({ HF_ENDPOINT: await serving(({ url }, response) => response.end(`${requests.push(url)}`)) });

  expect((await run('models')).stdout).toContain('No model is installed');
  expect(await run('models', 'use', 'tinyllama')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ventana models fetch tinyllama'),
  });
  expect(requests).toEqual([]);
});

test('a fetch that is refused, or of an unknown model, gets one line', async () => {
  const { run } = newUser({ HF_ENDPOINT: await serving((_, response) => response.writeHead(403).end()) });

  expect(await run('models', 'fetch', 'tinyllama')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ventana: .* refused .*\(HTTP 403\)\.\n$/),
  });
  expect((await run('models', 'fetch', 'huge')).stderr).toContain('The catalogue has tinyllama');
});

test('an installed model is in use until it is removed', async () => {
  const { folder, run } = newUser();
  const installed = join(folder, basename(smolLm2));
  symlinkSync(smolLm2, installed);

  expect((await run('models', '--json')).json()).toContainEqual(
    expect.objectContaining({ id: 'smollm2', installed: true, chosen: true, stand_in: true }),
  );
  expect(await run('models', 'remove', 'smollm2')).toMatchObject({ code: 0 });
  expect(existsSync(installed)).toBe(false);
});

test("the user's own GGUF can be chosen, and removing it only forgets it", async () => {
  const { run } = newUser();
  const mine = join(scratchFolder(), 'my model.gguf');
  symlinkSync(smolLm2, mine);

  expect((await run('models', 'use', mine, '--json')).json()).toMatchObject({ id: mine, chosen: true });
  await run('models', 'remove', mine);
  expect((await run('models', '--json')).json().filter(({ chosen }) => chosen)).toEqual([]);
  expect(existsSync(mine)).toBe(true);
});

test('with no model, the planner still answers, and a draft or a wording says what is missing', async () => {
  const { run } = newUser();

  expect(await run('ask', '--reword', 'Total cantidad by producto')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Monitor'),
    stderr: expect.stringContaining('No language model is installed'),
  });
  expect((await run('ask', '--engine', 'model', '--json', 'Total cantidad')).json().text).toContain(
    'ventana models fetch',
  );
});

describe('with SmolLM2', () => {
  const COUNT = 'How many ventas are there?';
  let run;

  beforeAll(() => {
    const user = newUser();
    symlinkSync(smolLm2, join(user.folder, basename(smolLm2)));
    run = user.run;
  });

  test('eval scores it beside the reference SQL, and counts drafts apart', async () => {
    const cases = [
      { question: COUNT, sql: 'SELECT count(*) FROM ventas' },
      { question: COUNT, sql: 'SELECT count(*) + 1 FROM ventas' },
    ];
    const file = scratchFile('cases.jsonl', cases.map((one) => JSON.stringify(one)).join('\n'));
    const [ofPlanner] = (await run('eval', file, '--json')).json();
    const [ofModel] = (await run('eval', file, '--model', 'smollm2', '--json')).json();

    expect(ofPlanner.counts).toMatchObject({ right: 1, wrong: 1 });
    expect(ofModel.counts).toMatchObject({ right: 0, draft_right: 1, draft_wrong: 1 });
  });

  test('a draft is labelled as unchecked until it is saved', async () => {
    const draft = (await run('ask', '--engine', 'model', '--json', COUNT)).json();
    expect(draft).toMatchObject({ status: 'draft', engine: 'model', text: expect.stringMatching(/^[^.]*checked/i) });

    await run('saved', 'add', COUNT, '--sql', draft.sql);
    expect((await run('ask', '--json', COUNT)).json()).toMatchObject({
      status: 'answered',
      engine: 'saved',
      rows: draft.rows,
    });
  });

  test('the setting adds a wording to every answer', async () => {
    await run('models', 'wording', 'on');
    const { wording } = (await run('ask', '--json', 'Total cantidad')).json();
    expect(wording).toMatchObject({ model: 'smollm2' });
  });
});
