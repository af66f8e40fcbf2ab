// The real SmolLM2, through the broker.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startTestHub } from '../support/hub.ts';
import { asking, FRANCE, LONG_STORY, ONE_THREAD, provided } from './support.ts';

let running;
const call = (name, params, options?) => running.hub.call(name, { model: 'smollm2', ...params }, options);

beforeAll(async () => {
  provided('smollm2');
  Object.assign(process.env, ONE_THREAD);
  running = await startTestHub({ services: { lake: null, agents: null } });
});
afterAll(() => running.close());

describe('generating', () => {
  test('streams the reply, and says that a stand-in wrote it', async () => {
    const pieces = [];
    const onProgress = ({ text }) => pieces.push(text);
    const reply = await call('model.generate', { messages: FRANCE, max_tokens: 12 }, { onProgress });

    expect(reply).toMatchObject({ text: expect.stringContaining('Paris'), model: 'smollm2', stand_in: true });
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join('')).toBe(reply.text);
  });

  test('never shows a stop string, even one that spans tokens', async () => {
    const pieces = [];
    const onProgress = ({ text }) => pieces.push(text);
    const reply = await call('model.generate', { messages: FRANCE, stop: ['ce is'] }, { onProgress });

    expect(reply).toMatchObject({ text: 'The capital of Fran', truncated: false });
    expect(pieces.join('')).toBe(reply.text);
  });

  test('says when the reply was cut short', async () => {
    expect(await call('model.generate', { messages: LONG_STORY, max_tokens: 3 })).toMatchObject({ truncated: true });
  });

  test('answers requests that arrive together, each with its own reply', async () => {
    const capitalOf = (country) =>
      call('model.generate', { messages: asking(`What is the capital of ${country}?`), max_tokens: 10 });
    const replies = await Promise.all(['Italy', 'Japan', 'Spain'].map(capitalOf));

    expect(replies.map(({ text }) => text.match(/Rome|Tokyo|Madrid/)?.[0])).toEqual(['Rome', 'Tokyo', 'Madrid']);
  });

  test('can be cancelled, and the next request works', async () => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };

    await expect(call('model.generate', { messages: LONG_STORY, max_tokens: 2000 }, options)).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect((await call('model.generate', { messages: FRANCE, max_tokens: 10 })).text).toContain('Paris');
  });

  test('refuses a prompt beyond the context, instead of cutting it', async () => {
    const messages = asking('one more word '.repeat(3000));
    await expect(call('model.generate', { messages })).rejects.toMatchObject({ code: 'prompt_too_long' });
  });
});

describe('choosing', () => {
  test.each([
    [['Berlin', 'Paris', 'Lima'], 1],
    [['Paris', 'Lima', 'Berlin'], 0],
  ])('picks the likeliest of %j', async (options, index) => {
    const choice = await call('model.choose', { messages: FRANCE, options });

    expect(choice.index).toBe(index);
    expect(choice.probabilities.reduce((sum, one) => sum + one)).toBeCloseTo(1);
  });

  test('tells apart options that begin alike', async () => {
    const options = ['The capital is Lima', 'The capital is Paris'];
    expect(await call('model.choose', { messages: FRANCE, options })).toMatchObject({ index: 1 });
  });
});

describe('filling a schema', () => {
  test('gives a value of that shape', async () => {
    const properties = {
      city: { type: 'string', maxLength: 20 },
      continent: { enum: ['Europe', 'Asia'] },
      coastal: { anyOf: [{ type: 'boolean' }, { type: 'null' }] },
    };
    const schema = { type: 'object', properties, required: Object.keys(properties) };
    const { value } = await call('model.fill', { messages: FRANCE, schema });

    expect(Object.keys(value)).toEqual(['city', 'continent', 'coastal']);
    expect(properties.continent.enum).toContain(value.continent);
  });

  test('fails on a rule that the grammar cannot hold the model to', async () => {
    const schema = { type: 'string', maxLength: 4, pattern: '^ZZ99$' };
    await expect(call('model.fill', { messages: FRANCE, schema })).rejects.toMatchObject({
      code: 'model_output_invalid',
    });
  });

  test('names a schema that is not one', async () => {
    await expect(call('model.fill', { messages: FRANCE, schema: { type: 'colour' } })).rejects.toMatchObject({
      code: 'invalid_schema',
    });
  });
});
