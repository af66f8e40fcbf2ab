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
