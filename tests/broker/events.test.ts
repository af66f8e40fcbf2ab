import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { saying } from '../support/a2a-agent.ts';
import { answerOf, openScriptedHub, TOKEN } from './door.ts';

async function follow(url, headers = {}) {
  const request = get(url, { headers: { authorization: `Bearer ${TOKEN}`, ...headers }, agent: false });
  const [response] = await once(request, 'response');
  /** Reads nothing until it is called. */
  return async function take(count) {
    const entries = [];
    for await (const line of createInterface(response).on('error', () => {})) {
      if (line.startsWith('data: ') && entries.push(JSON.parse(line.slice(6))) === count) break;
    }
    request.destroy();
    return entries;
  };
}

test('/events gives new entries, and resumes after the last one seen', async () => {
  const { url, client } = await openScriptedHub();
  const take = await follow(`${url}/events`);
  await (await client()).sendMessage(saying('hola'));
  const [query] = await take(1);
  expect(query).toMatchObject({ type: 'query', recipient: 'supervisor' });
  const [response] = await (await follow(`${url}/events`, { 'last-event-id': query.seq }))(1);
  expect(response).toMatchObject({ seq: query.seq + 1, type: 'response' });
});

test('/events takes the filters of a search, and refuses a bad one', async () => {
  const { url, client, http } = await openScriptedHub();
  const take = await follow(`${url}/events?conversation_id=b`);
  for (const contextId of ['a', 'b']) await (await client()).sendMessage(saying('hola', { contextId }));
  expect((await take(2)).map((entry) => entry.conversation_id)).toEqual(['b', 'b']);
  expect([(await http('/events?after=x')).status, (await http('/events?since=x')).status]).toEqual([400, 400]);
});

test('a reader that has stopped holds up nobody, and then misses nothing', async () => {
  const { url, client, broker } = await openScriptedHub();
  const { audit } = broker.core;
  const take = await follow(`${url}/events`);
  const first = audit.lastSeq + 1;
  audit.inBulk(() => {
    for (let n = 0; n < 3000; n++) audit.note({ action: 'filler', body: '-'.repeat(7000) });
  });
  expect(answerOf(await (await client()).sendMessage(saying('hola')))).toBe('echo: hola');
  expect((await take(3002)).map(({ seq }) => seq - first)).toEqual([...Array(3002).keys()]);
});
