import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { openOffice, said, workersIn } from './support.ts';

// With no files, the home has its sample: sales of computer equipment, whose names are on the help desk's card too.
const office = await openOffice({ files: {} });
const { ask, model } = office;
const [meteo] = await Promise.all(['meteo', 'travel', 'helpdesk'].map((id) => office.hire(id)));
beforeEach(() => Object.assign(model, { calls: [], replies: {} }));

/** Whose result is wanted, at the first try. A report is the writer's, although the researcher runs first. */
async function firstChoice(request) {
  const [first, second] = workersIn(await ask(request, { verbose: true, engine: 'planner' }));
  return first === 'researcher' && second === 'writer' ? second : first;
}

// The requests are model-labelled. The router has since been mended on them, so they guard it and no longer measure it.
test('at least nine requests in ten go to the right worker, with no model to ask', async () => {
  const lines = readFileSync(new URL('routing.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const misrouted = [];
  for (const { request, worker } of lines.map((line) => JSON.parse(line))) {
    const chosen = await firstChoice(request);
    if (chosen !== worker) misrouted.push(`${request} → ${chosen}, not ${worker}`);
  }
  expect(misrouted.length, misrouted.join('\n')).toBeLessThanOrEqual(lines.length / 10);
});

test.each([
  '¿Cuántas impresoras vendimos en abril?',
  'How much did we make on keyboards and mice?',
  'Total sales of submarines',
  '¿Cuándo se vendió el último monitor y por qué importe?',
])('"%s" is a data question, and costs no model call', async (question) => {
  expect([await firstChoice(question), model.calls]).toEqual(['llm', []]);
});

test('an agent gets the requests that fit its card from the moment it is added, in the other language too', async () => {
  const request = '¿Por dónde va mi envío?';
  expect(await firstChoice(request)).toBe('llm');
  const skills = [{ id: 'track', name: 'Track a parcel', description: 'Says where a shipment is.', tags: ['courier'] }];
  await office.hire('post', { name: 'Post', description: 'Follows parcels.', skills });
  expect((await ask(request)).text).toBe('post has done it.');
  await office.hub.call('agents.remove', { id: 'post' });
  expect(await firstChoice(request)).toBe('llm');
});

test('where no card fits the model chooses, unless it is a stand-in', async () => {
  const choice = ({ options }) => ({ index: options.indexOf('travel'), probabilities: [] });
  model.replies.choose = choice;
  expect(await firstChoice('Xyzzy plugh')).toBe('travel');
  model.replies.choose = (asked) => ({ ...choice(asked), stand_in: true });
  expect(await firstChoice('Xyzzy plugh')).toBe('llm');
});

test('a follow-up stays with the agent that answered, and a new question leaves it', async () => {
  const next = async (question) => workersIn(await ask(question, { conversation_id: 'sky', verbose: true }));
  expect([
    await next('¿Lloverá hoy en Lugo?'),
    await next('¿Y mañana?'),
    await next('¿Cuánto vendimos en marzo?'),
  ]).toEqual([['meteo'], ['meteo'], ['llm']]);
});

test('two things in one request go to two workers, and the data keeps its SQL', async () => {
  const answer = await ask('¿Cuánto vendimos en marzo y qué tiempo hará en Lugo?');
  expect([workersIn(answer), answer.parts[0].sql]).toEqual([['llm', 'meteo'], expect.stringContaining('SELECT')]);
  expect(meteo.heard.at(-1).text).toBe('qué tiempo hará en Lugo?');
});

test('when an agent declines, the next best card is tried', async () => {
  meteo.reply = () => ({ ...said('Not mine.'), state: 'REJECTED' });
  const answer = await ask('Will the weather or a storm delay my flight?');
  expect([workersIn(answer), answer.text]).toEqual([['meteo', 'travel'], 'travel has done it.']);
});
