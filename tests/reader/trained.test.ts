// The trained reader as it is shipped, against what its trainer made of the same questions.
import { cpSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import wabt from 'wabt';
import { ROOT } from '../../runtime/host/installation.ts';
import { openReader } from '../../runtime/model/reader/index.ts';
import { installedReader, readerFolder } from '../../runtime/model/reader/installed.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = readerFolder(ROOT);
const reader = openReader(folder);
const examples = JSON.parse(readFileSync(join(folder, 'examples.json'), 'utf8'));

/** How far two opinions differ, for every label of every aspect that either believes in. */
function differences(ours, theirs) {
  const [our, their] = [ours, theirs].map(({ whole, words }) => [whole, ...words]);
  expect(our.map(Object.keys)).toEqual(their.map(Object.keys));
  return their.flatMap((aspects, at) =>
    Object.entries(aspects).flatMap(([aspect, belief]) =>
      Object.keys({ ...belief, ...our[at][aspect] }).map((label) =>
        Math.abs((belief[label] ?? 0) - (our[at][aspect][label] ?? 0)),
      ),
    ),
  );
}

describe('the runtime', () => {
  test.each(examples.map((one) => [one.input.question.words.join(' '), one]))(
    "gives the trainer's opinion, but for rounding, of: %s",
    (_, { input, opinion }) => {
      const all = differences(reader(input), opinion);
      expect(Math.max(...all)).toBeLessThan(0.12);
      expect(all.reduce((sum, one) => sum + one) / all.length).toBeLessThan(0.01);
    },
  );

  test('the same question gives the same opinion, whatever was read before it', () => {
    const first = openReader(folder)(examples[0].input);
    for (const { input } of examples) reader({ ...input, names: input.names.slice(0, 2) });
    expect(reader(examples[0].input)).toEqual(first);
  });

  test('reads the longest question that the planner takes, however long its words', () => {
    const words = Array.from({ length: 80 }, (_, i) => `zxqv${i}wkjh`.repeat(5));
    const opinion = reader({ question: { words, hints: words.map(() => '') }, names: examples[0].input.names });
    expect(opinion.words.filter(({ kind }) => Object.keys(kind).length > 0)).toHaveLength(80);
  });

  test('the kernel is what its source assembles to', async () => {
    const source = readFileSync(join(ROOT, 'runtime/model/reader/multiply.wat'), 'utf8');
    const { buffer } = (await wabt()).parseWat('multiply.wat', source).toBinary({});
    expect(Buffer.from(buffer)).toEqual(readFileSync(join(folder, 'multiply.wasm')));
  });
});

test('it takes less than 45 MB', () => {
  const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  expect(bytes).toBeLessThan(45e6);
});

test('weights that are cut short are not used, and the log says why', () => {
  const root = scratchFolder();
  cpSync(folder, readerFolder(root), { recursive: true });
  truncateSync(join(readerFolder(root), 'reader.safetensors'), 1e6);
  const warnings = [];
  expect(installedReader(root, { warn: ({ err }) => warnings.push(err.message) })).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('is not whole')]);
});
