import { afterAll, expect, test } from 'vitest';
import { startTestHub } from '../support/hub.ts';
import { scratchFile } from '../support/scratch.ts';

const { hub, close } = await startTestHub();
afterAll(close);
const trips = 'origin,destination,fare\nLeón,Soria,10\nSoria,León,32\nLeón,Lugo,5\nLugo,Soria,1\n';
await hub.tool('import_data', { paths: [scratchFile('trips.csv', trips)] });
const ask = (question) => hub.ask({ question, engine: 'planner' });

test('a value that is in two columns is asked about', async () => {
  const { status, options } = await ask('total fare for León');
  expect(status).toBe('clarify');
  expect(options.map(({ label }) => label).sort()).toEqual([
    expect.stringMatching(/destination/),
    expect.stringMatching(/origin/),
  ]);
});

test.each([
  ['total fare with destination León', 32],
  ['Return the total fare where the origin is León', 15],
])('"%s" says which', async (question, fare) => {
  expect((await ask(question)).rows).toEqual([[fare]]);
});

test('two readings that give the same rows are answered', async () => {
  const loops = 'sender,receiver,postage\nAvilés,Utrera,8\nUtrera,Avilés,8\nUtrera,Baza,5\nBaza,Utrera,3\n';
  await hub.tool('import_data', { paths: [scratchFile('parcels.csv', loops)] });
  expect(await ask('total postage for Avilés')).toMatchObject({ status: 'answered', rows: [[8]] });
  expect(await ask('total postage for Baza')).toMatchObject({ status: 'clarify' });
});

test('a follow-up to a question that was asked back goes on from it, and is asked back too', async () => {
  const say = (question) => hub.ask({ question, engine: 'planner', conversation_id: 'unsettled' });
  expect((await say('total fare for León')).status).toBe('clarify');
  const { status, options } = await say('and the average?');
  expect(status).toBe('clarify');
  expect(options[0].label).toMatch(/average.*León/i);
});
