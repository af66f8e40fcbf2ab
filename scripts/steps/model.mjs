// TinyLlama, or, where it cannot be had, SmolLM2 as a stand-in.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, stateFolder } from '../lib/paths.mjs';
import { recordRefusal, wasRefused } from '../lib/refusals.mjs';
import { attach } from '../lib/run.mjs';
import { say } from '../lib/say.mjs';

const ENDED_BY_SIGNAL = 128;
const provided = join(stateFolder, 'model.provided');

/** Once a checkout has had its model, only `npm run setup` looks again: the user may have removed it on purpose. */
export async function provideModel(node, { again }) {
  if (existsSync(provided) && !again) return;
  const hasDefault = await fetchModel(node, 'tinyllama');
  const hasAny = hasDefault || (await fetchModel(node, 'smollm2'));
  if (hasAny) writeFileSync(provided, '');
  if (hasDefault) return;
  if (hasAny) say('Could not get TinyLlama. SmolLM2 135M stands in: it is too small to write good drafts.');
  else say('Could not get a language model. Everything works but drafts and free wording.');
  say('`npm run setup -- --retry` tries again.');
}

/** Fetched here, with progress, so that no test waits for a download. A test that lacks one says so itself. */
export async function provideForTests(node) {
  for (const name of ['smollm2', 'llama.cpp', 'postgresql']) await provide(node, name);
}

async function provide(node, name) {
  const code = await attach(node, [join(root, 'scripts/provide.mjs'), name], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (code > ENDED_BY_SIGNAL) throw new Error('Interrupted. The download resumes next time.');
  return code;
}

async function fetchModel(node, id) {
  if (wasRefused(id)) return false;
  const code = await provide(node, id);
  if (code !== 0) recordRefusal(id, `exit ${code}`);
  return code === 0;
}
