// Models that cannot load, crash or hang, beside the real SmolLM2.
import { readFileSync, truncateSync } from 'node:fs';
import { totalmem } from 'node:os';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { modelService } from '../../runtime/model/service.ts';
import { isRunning } from '../../runtime/wire/processes.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFile } from '../support/scratch.ts';
import { FRANCE, LONG_STORY, ONE_THREAD, provided, serving } from './support.ts';

const PATIENCE = { timeout: 60_000 };
const workers = [];
let running;
let smolLm2;

const generate = (params, options?) =>
  running.hub.call('model.generate', { messages: FRANCE, max_tokens: 10, ...params }, options);
const lastFallback = async () =>
  (await running.hub.call('audit.search', {})).entries.find(({ action }) => action === 'model.fallback').body;

beforeAll(async () => {
  smolLm2 = provided('smollm2');
  Object.assign(process.env, ONE_THREAD);
  const info = ({ worker }) => worker && workers.push(worker);
  const model = (context) => modelService({ ...context, log: { ...context.log, info } });
  running = await startTestHub({ services: { lake: null, agents: null, model } });
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => running.close());

test('a model loads at first need, unloads when idle, and comes back', async () => {
  await running.hub.call('models.list', {});
  expect(workers).toEqual([]);

  vi.stubEnv('VENTANA_MODEL_IDLE', '0.05');
  await generate({ model: 'smollm2' });
  await expect.poll(() => isRunning(workers[0]), PATIENCE).toBe(false);

  vi.unstubAllEnvs();
  expect((await generate({ model: 'smollm2' })).text).toContain('Paris');
  expect(workers).toHaveLength(2);
});

describe('the fallback takes over, and the audit log says so,', () => {
  test('when the first model crashes in mid-reply', async () => {
    const notes = [];
    const crash = vi.fn().mockImplementationOnce(() => process.kill(workers.at(-1), 'SIGKILL'));
    const onProgress = (update) => {
      if (update.kind === 'note') notes.push(update.message);
      crash();
    };
    const params = { messages: LONG_STORY, max_tokens: 60, model: smolLm2, fallback: 'smollm2' };

    expect(await generate(params, { onProgress })).toMatchObject({ model: 'smollm2', replaced: smolLm2 });
    expect(notes).toEqual(['The model stopped unexpectedly (SIGKILL). smollm2 takes over.']);
    expect(await lastFallback()).toMatchObject({ failed: smolLm2, code: 'model_crashed' });
  });

  test('when the first model does not load', async () => {
    const model = scratchFile('notes.gguf', 'Not a model at all.');
    const reply = await generate({ model, fallback: 'smollm2' });

    expect(reply).toMatchObject({ text: expect.stringContaining('Paris'), replaced: model });
    expect(await lastFallback()).toMatchObject({ failed: model, fallback: 'smollm2', code: 'model_invalid' });
  });

  test('when the first model never answers', async () => {
    vi.stubEnv('VENTANA_MODEL_TIMEOUT', '2');
    // Only the first model is held to the short limit.
    const model = await serving(() => vi.unstubAllEnvs());

    expect(await generate({ model, fallback: 'smollm2' })).toMatchObject({ replaced: model });
    expect(await lastFallback()).toMatchObject({ failed: model, code: 'model_timeout' });
  });
});

describe('a bad file gets a clear message, and is not chosen:', () => {
  const firstBytes = (count) => readFileSync(smolLm2).subarray(0, count);
  const foreign = () => {
    const bytes = readFileSync(smolLm2);
    bytes.write('zebra', bytes.indexOf('llama', bytes.indexOf('general.architecture')));
    return bytes;
  };
  const largerThanMemory = () => {
    const path = scratchFile('model.gguf', 'GGUF');
    // A sparse file: it takes no space.
    truncateSync(path, totalmem() + 1);
    return path;
  };
  const holding = (content) => () => scratchFile('model.gguf', content());

  test.each([
    ['empty', holding(() => ''), 'is not a GGUF model'],
    ['a web page', holding(() => '<!doctype html>'), 'is not a GGUF model'],
    ['cut in its header', holding(() => firstBytes(5000)), 'is cut short or damaged'],
    ['cut in its weights', holding(() => firstBytes(20_000_000)), 'is cut short or damaged'],
    ['of an unknown architecture', holding(foreign), /cannot be used as a chat model.*zebra/],
    ['larger than the memory', largerThanMemory, 'too little memory'],
    ['missing', () => `${scratchFile('other', '')}.gguf`, 'is missing or cannot be read'],
  ])('%s', async (_, make, message) => {
    await expect(running.hub.call('models.use', { id: make() })).rejects.toThrow(message);
    expect(await running.hub.call('settings.get', {})).toMatchObject({ model: null });
  });
});
