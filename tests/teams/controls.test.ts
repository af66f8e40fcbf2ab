import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userMessage } from '../../runtime/wire/tasks.ts';
import { amountOf, codesOf, never, openOffice, said, TODAY, workersIn } from './support.ts';

const office = await openOffice();
const { ask, team, model, hub } = office;
const [meteo, travel] = [await office.hire('meteo'), await office.hire('travel')];

const MARCH = '¿Cuánto facturamos en marzo de 2024?';
const REPORT = 'Hazme un informe de las ventas de 2024';
const RAIN = 'Will it rain in Lugo?';
const FLIGHT = 'book me a flight to Rome';
const VAGUE = 'Xyzzy plugh';
const inMarch = amountOf(({ fecha }) => fecha.startsWith('2024-03'));

beforeEach(() => {
  Object.assign(model, { calls: [], replies: {} });
  Object.assign(meteo, { heard: [], dropped: 0, reply: () => said('Rain all day.') });
  Object.assign(travel, { heard: [], dropped: 0, reply: () => said('Booked.') });
});

async function progressOf(asking, question) {
  const seen = [];
  const answer = await asking(question, {}, { onProgress: (progress) => seen.push(progress) });
  return { answer, of: (kind) => seen.filter((one) => one.kind === kind) };
}

test('a plain question goes its one way, with no model and nothing said of a team', async () => {
  const answer = await ask(MARCH);
  expect(answer.rows[0][0]).toBeCloseTo(inMarch);
  expect([answer.engine, answer.team, answer.parts, model.calls]).toEqual(['planner', undefined, undefined, []]);
});

describe('prompts and models', () => {
  test('the model chooses among the allowed workers under the system prompt', async () => {
    model.replies.choose = ({ options }) => ({ index: options.indexOf('travel'), probabilities: [] });
    const answer = await (await team({ workers: ['meteo', 'travel'], system_prompt: 'When in doubt, travel.' }))(VAGUE);
    expect(model.calls).toMatchObject([{ options: ['meteo', 'travel'] }]);
    expect(model.calls[0].messages[0]).toMatchObject({
      role: 'system',
      content: expect.stringContaining('When in doubt'),
    });
    expect([answer.text, travel.heard[0].instructions]).toEqual(['Booked.', 'When in doubt, travel.']);
  });

  test('the request is put in the user prompt, as text', async () => {
    await (await team({ workers: ['meteo'], user_prompt: 'Weather in {input}, briefly' }))('Lugo $& {input}');
    expect(meteo.heard[0].text).toBe('Weather in Lugo $& {input}, briefly');
    const report = await (await team({ user_prompt: 'Hazme un informe de {input}' }))('las ventas de 2024');
    expect(report.report.title).toBe('Informe de ventas: 2024');
  });

  test("the team's model and its fallback are those asked, by the supervisor and by its workers", async () => {
    const asking = await team({ workers: ['meteo', 'travel', 'translator'], model: 'large', fallback_model: 'small' });
    await asking(VAGUE);
    await asking('Translate into Spanish: good morning');
    const models = { model: 'large', fallback: 'small' };
    expect(model.calls).toMatchObject([
      { name: 'choose', ...models },
      { name: 'generate', ...models },
    ]);
  });

  test('only the user may name a model', async () => {
    const stranger = office.as('stranger');
    await expect(stranger.ask({ question: MARCH, model: 'other.gguf' })).rejects.toMatchObject({ code: 'forbidden' });
    await stranger.send('translator', userMessage({ text: 'hola', data: { fallback: 'other.gguf' } }));
    expect(model.calls).toEqual([]);
  });
});

describe('workers and tools', () => {
  test('no one outside the team is asked', async () => {
    const answer = await (await team({ workers: ['llm', 'ventas'] }))(RAIN);
    expect([answer.status, meteo.heard]).toEqual(['declined', []]);
  });

  test('with no model and no card that fits, it says who there is', async () => {
    const answer = await (await team({ workers: ['meteo', 'travel'] }))(VAGUE);
    expect(answer).toMatchObject({
      status: 'declined',
      reason: { code: 'no_worker' },
      text: expect.stringContaining('meteo, travel'),
    });
  });

  test.each([
    ['query', 'SELECT count(DISTINCT tienda) FROM ventas', [3]],
    ['list_tables', 'Which tables are there?', ['ventas', 2688]],
    ['describe_table', 'Describe ventas', ['fecha', 'DATE', 'time']],
    ['search_values', 'Busca «lampara»', ['ventas', 'producto', 'Lámpara']],
  ])('the supervisor calls %s itself', async (tool, request, row) => {
    const answer = await (await team({ workers: ['llm'], tools: [tool] }))(request);
    expect([answer.rows[0], workersIn(answer)]).toEqual([row, [`tool:${tool}`]]);
    expect(await office.trail(answer)).toContainEqual(expect.objectContaining({ sender: 'supervisor', action: tool }));
    expect(workersIn(await (await team({ workers: ['llm'] }))(request))).toEqual(['llm']);
  });

  test('a router hands the whole request to one worker and adds nothing', async () => {
    const both = `${RAIN} Then ${FLIGHT} and a hotel`;
    const routed = await (await team({ workers: ['meteo', 'travel'], router: true }))(both);
    expect([routed.text, routed.team, routed.warnings, meteo.heard]).toEqual(['Booked.', undefined, [], []]);
    expect(travel.heard[0]).toMatchObject({ text: both, messages: [{ kind: 'request' }] });
    expect((await (await team({ workers: ['meteo', 'travel'] }))(both)).text).toBe('Rain all day.\n\nBooked.');
  });

  test('a step is not repeated with the same input', async () => {
    const answer = await ask(`${FLIGHT}; will it rain in Lugo; ${FLIGHT}.`);
    expect(answer.team.steps.map(({ outcome }) => outcome)).toEqual(['answered', 'answered', 'skipped']);
    expect(travel.heard).toHaveLength(1);
  });

  test("a worker's result passes on unaltered", async () => {
    meteo.reply = () => said('  **12,50** mm <b>\n', { mm: 12.5 });
    expect(await ask(RAIN)).toMatchObject({ text: '  **12,50** mm <b>\n', output: { mm: 12.5 }, engine: 'agent' });
  });
});

test.each([
  [true, true, ['request', 'handoff', 'result', 'handback']],
  [false, true, ['request', 'result', 'handback']],
  [true, false, ['request', 'handoff', 'result']],
])('hand-off messages %s and hand-back messages %s', async (handoff_messages, handback_messages, kinds) => {
  const answer = await (await team({ workers: ['meteo'], handoff_messages, handback_messages }))(RAIN);
  expect(answer.team.messages.map(({ kind }) => kind)).toEqual(kinds);
  expect(meteo.heard[0].messages.some(({ kind }) => kind === 'handoff')).toBe(handoff_messages);
});

describe('shared state', () => {
  const state_schema = {
    type: 'object',
    properties: { city: { type: 'string' }, budget: { type: 'number', minimum: 0, default: 100 } },
    additionalProperties: false,
  };

  test("each worker sees the others' updates, which last from turn to turn", async () => {
    meteo.reply = () => said('Dry.', { state: { city: 'Lugo' } });
    const asking = await team({ workers: ['meteo', 'travel'], state_schema });
    const answer = await asking(`${RAIN} Then ${FLIGHT}`, { conversation_id: 'state' });
    await asking(FLIGHT, { conversation_id: 'state', state: { budget: 5 } });
    expect(meteo.heard[0].state).toEqual({ budget: 100 });
    expect(travel.heard.map(({ state }) => state)).toEqual([
      { budget: 100, city: 'Lugo' },
      { budget: 5, city: 'Lugo' },
    ]);
    expect(answer.team.state).toEqual({ budget: 100, city: 'Lugo' });
  });

  test('an update that breaks the schema is refused whole, and the work is kept', async () => {
    meteo.reply = () => said('Dry.', { state: { city: 'Lugo', budget: -1 } });
    const asking = await team({ workers: ['meteo'], state_schema });
    const answer = await asking(RAIN);
    expect([answer.text, answer.team.state]).toEqual(['Dry.', { budget: 100 }]);
    expect(answer.warnings).toEqual([
      { code: 'state_refused', message: expect.stringContaining('budget must be >= 0') },
    ]);
    expect((await asking(RAIN, { state: { colour: 'red' } })).error).toMatchObject({
      code: 'invalid_state',
      message: expect.stringContaining('colour'),
    });
  });
});

describe('limits', () => {
  test('at the limit of iterations it gives what there is, and says why', async () => {
    const answer = await (await team({ max_iterations: 2 }))(`${REPORT} y tradúcelo al inglés`);
    expect([answer.status, answer.lang, workersIn(answer)]).toEqual(['answered', 'es', ['researcher', 'writer']]);
    expect(answer.warnings).toEqual([
      { code: 'iteration_limit', message: expect.stringMatching(/2 pasos.*tradúcelo/) },
    ]);
  });

  test('at the time limit the running work is cancelled, and the rest is kept', async () => {
    travel.reply = never;
    const answer = await (await team({ workers: ['meteo', 'travel'], time_limit_seconds: 4 }))(
      `${RAIN} Then ${FLIGHT}`,
    );
    expect([answer.text, codesOf(answer), answer.team.steps[1].outcome]).toEqual([
      'Rain all day.',
      ['time_limit'],
      'stopped',
    ]);
    await vi.waitFor(() => expect(travel.dropped).toBe(1), 30_000);
  });

  test('with nothing to show for it, the time limit is a failure', async () => {
    meteo.reply = never;
    expect(await (await team({ workers: ['meteo'], time_limit_seconds: 0.2 }))(RAIN)).toMatchObject({
      status: 'failed',
      error: { code: 'time_limit' },
    });
  });

  test("the user's own cancelling is no answer", async () => {
    const controller = new AbortController();
    meteo.reply = () => {
      controller.abort();
      return never();
    };
    await expect(ask(RAIN, {}, { signal: controller.signal })).rejects.toThrow();
    await vi.waitFor(() => expect(meteo.dropped).toBe(1), 30_000);
  });
});

test.each([
  ['fails', () => ({ ...said('No satellites.'), state: 'FAILED' }), 'No satellites.'],
  ['talks nonsense', () => said(' '), 'no text and no data'],
  ['hangs', never, 'was cancelled'],
])('a worker that %s is reported, and the rest of the work is kept', async (_, reply, cause) => {
  meteo.reply = reply;
  const answer = await (await team({ workers: ['meteo', 'travel'], time_limit_seconds: 6 }))(`${RAIN} Then ${FLIGHT}`);
  expect([answer.status, answer.text]).toEqual(['answered', 'Booked.']);
  expect(answer.warnings).toEqual([
    { code: 'worker_failed', message: expect.stringMatching(`^meteo failed: .*${cause}`) },
  ]);
});

describe('memory', () => {
  const FOLLOW_UP = '¿y en abril?';
  const inApril = amountOf(({ fecha }) => fecha.startsWith('2024-04'));

  test('a conversation outlives a restart', async () => {
    const first = await openOffice();
    await first.ask(MARCH, { conversation_id: 'kept' });
    await first.close();
    const { rows } = await (await openOffice({ home: first.home })).ask(FOLLOW_UP, { conversation_id: 'kept' });
    expect(rows[0][0]).toBeCloseTo(inApril);
  });

  test('without it each request stands alone, and none is stored', async () => {
    const asking = await team({ workers: ['meteo'], memory: false });
    for (const question of [RAIN, RAIN]) await asking(question, { conversation_id: 'forgotten' });
    expect(meteo.heard[1].messages).toHaveLength(2);
    expect(await hub.call('conversations.turns', { id: 'forgotten' })).toEqual([]);
  });

  test.each([
    [-1, 10],
    [3, 3],
    [0, 0],
  ])('context_messages %i passes on %i', async (context_messages, count) => {
    const asking = await team({ workers: ['meteo'], context_messages });
    for (const question of ['First?', 'Second?', 'Third?']) await asking(question, { conversation_id: `c${count}` });
    expect(meteo.heard[2].messages ?? []).toHaveLength(count);
    if (count > 0) expect(meteo.heard[2].messages.at(-2).text).toBe('Third?');
  });

  test('an outside agent that the team does not name is told nothing of earlier turns', async () => {
    for (const question of [MARCH, RAIN]) await ask(question, { conversation_id: 'private' });
    expect(meteo.heard[0].messages.map(({ text }) => text)).toEqual([RAIN, 'Handing over to meteo.']);
  });

  test('an outside agent that asks back gets the reply, in the same task', async () => {
    travel.reply = ({ taskId }) => (taskId ? said('Booked.') : { ...said('Which day?'), state: 'INPUT_REQUIRED' });
    expect((await ask(FLIGHT, { conversation_id: 'back' })).status).toBe('clarify');
    expect((await ask('Monday', { conversation_id: 'back' })).text).toBe('Booked.');
  });
});

describe('streaming and reasons', () => {
  test('each result is streamed as it comes, unless the team says not', async () => {
    const request = `${RAIN} Then ${FLIGHT}`;
    const streamed = await progressOf(await team({ workers: ['meteo', 'travel'] }), request);
    expect(streamed.of('text').map(({ text }) => text)).toEqual(['Rain all day.', '\n\nBooked.']);
    expect((await progressOf(await team({ workers: ['meteo', 'travel'], stream: false }), request)).of('text')).toEqual(
      [],
    );
  });

  test('verbose mode gives each delegation and its reason', async () => {
    const told = await progressOf(await team({ verbose: true }, 'talker'), RAIN);
    expect(told.of('note')).toEqual([{ kind: 'note', message: 'talker → meteo: its card speaks of rain' }]);
    expect(told.answer.team.steps[0].reason).toBe('its card speaks of rain');
    const quiet = await progressOf(ask, RAIN);
    expect([quiet.of('note'), quiet.answer.team.steps[0].reason]).toEqual([[], undefined]);
  });
});

describe('a team as a worker', () => {
  test('one team works for another, through the broker, by the skills of its workers', async () => {
    await team({ workers: ['llm', 'ventas', 'researcher', 'writer'] }, 'analysts');
    await team({ workers: ['meteo'] }, 'outdoors');
    const asking = await team({ workers: ['analysts', 'outdoors', 'translator'] }, 'desk');
    const answer = await asking(`${REPORT} y tradúcelo al inglés`);
    expect([workersIn(answer), answer.report.title]).toEqual([['analysts', 'translator'], 'Sales report: 2024']);
    expect(await office.trail(answer)).toContainEqual(
      expect.objectContaining({ sender: 'analysts', recipient: 'writer' }),
    );
    expect(workersIn(await asking(RAIN))).toEqual(['outdoors']);

    await asking(MARCH, { conversation_id: 'nested' });
    const { rows } = await asking('¿y en abril?', { conversation_id: 'nested' });
    expect(rows[0][0]).toBeCloseTo(amountOf(({ fecha }) => fecha.startsWith('2024-04')));
    expect(await hub.call('conversations.turns', { id: 'nested' })).toHaveLength(2);
  });

  test('a team is an A2A agent', async () => {
    await team({ workers: ['meteo'], description: 'Knows the sky.' }, 'sky');
    const { card, kind } = (await hub.call('agents.list', {})).find(({ id }) => id === 'sky');
    expect([kind, card.description, card.skills.map(({ id }) => id)]).toEqual([
      'team',
      'Knows the sky.',
      ['ask', 'prevision', 'avisos'],
    ]);
    const task = await office.as('stranger').send('sky', userMessage({ text: RAIN }));
    expect(task.artifacts[0].parts[0].text).toBe('Rain all day.');
  });

  test('a request that comes back to its team by way of an outside agent is refused', async () => {
    meteo.reply = async ({ text, chain }) =>
      said((await office.as('proxy').ask({ question: text, chain, today: TODAY })).text);
    expect((await ask(RAIN)).text).toContain('default → default');
    expect(meteo.heard).toHaveLength(1);
  });
});
